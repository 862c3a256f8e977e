import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const packages = fileURLToPath(new URL("packages", import.meta.url));

export default defineConfig({
  resolve: {
    alias: [
      { find: /^@ksbundle\/([a-z]+)$/, replacement: `${packages}/$1/src/index.ts` },
      { find: /^@ksbundle\/([a-z]+)\/([a-z]+)$/, replacement: `${packages}/$1/src/$2/index.ts` },
    ],
  },
  test: {
    globalSetup: ["scripts/compile-signatures.ts", "scripts/assemble-collector.ts"],
    include: ["packages/*/test/**/*.test.ts", "test/**/*.test.ts"],
    maxWorkers: "100%",
    testTimeout: 300_000,
    hookTimeout: 180_000,
  },
});

import { test } from "vitest";
import { ROOT } from "./support/cli.ts";
import { expectInstallToWork } from "./support/installed.ts";

// npm builds the last commit, and fetches the build's tools to do so.
test("a git URL installs and works", () => {
  expectInstallToWork("--prefer-offline", `git+file://${ROOT}`);
});

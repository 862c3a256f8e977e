import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import globals from "globals";
import { builtinModules } from "node:module";
import tseslint from "typescript-eslint";

const LIBRARIES = [
  "text",
  "parser",
  "redact",
  "cluster",
  "matcher",
  "signatures",
  "bundle",
  "report",
  "browse",
  "pseudonyms",
];

/** The import table of docs/architecture.md. */
const MAY_IMPORT = {
  collector: [],
  text: [],
  parser: ["text"],
  redact: [],
  pseudonyms: ["text", "parser", "redact"],
  cluster: ["text", "parser", "redact"],
  matcher: ["text", "cluster", "parser", "redact"],
  signatures: ["cluster", "matcher", "parser"],
  bundle: ["text"],
  report: ["text", "matcher"],
  browse: ["text", "cluster", "parser", "redact", "report", "matcher"],
  analyzer: LIBRARIES,
  cli: [...LIBRARIES, "analyzer", "collector"],
  page: [...LIBRARIES, "analyzer", "collector"],
};
const PURE = ["text", "parser", "redact", "cluster", "matcher", "signatures", "report", "browse", "pseudonyms"];

function importRules(name, { mayUseNode }) {
  const forbidden = Object.keys(MAY_IMPORT).filter((other) => !MAY_IMPORT[name].includes(other));
  const patterns = [
    { regex: `^@ksbundle/(${forbidden.join("|")})(/|$)`, message: "See the import table." },
    { regex: "^(\\.\\./)+[a-z]+/src/", message: "Import another package by its name." },
  ];
  if (name === "report" || name === "browse")
    patterns.push({ group: ["@ksbundle/matcher"], allowTypeImports: true, message: "Types only." });
  if (!mayUseNode) {
    patterns.push({
      regex: `^(node:.*|${builtinModules.join("|")}|fast-glob|@ksbundle/[a-z]+/node)$`,
      message: "This code also runs in a browser.",
    });
  }
  return { "@typescript-eslint/no-restricted-imports": ["error", { patterns }] };
}

export default defineConfig(
  { ignores: ["dist/", ".lab/", "**/*.generated.*"] },
  js.configs.recommended,
  { files: ["**/*.{ts,tsx}"], extends: [tseslint.configs.strict] },
  { languageOptions: { globals: globals.node } },
  {
    files: ["packages/*/src/**/*.{ts,tsx}", "scripts/**/*.ts"],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: { "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }] },
  },
  Object.keys(MAY_IMPORT).map((name) => ({
    files: [`packages/${name}/src/**/*.{ts,tsx}`],
    rules: importRules(name, { mayUseNode: name === "cli" }),
  })),
  ["bundle", "analyzer"].map((name) => ({
    files: [`packages/${name}/src/node/**/*.ts`],
    rules: importRules(name, { mayUseNode: true }),
  })),
  {
    files: PURE.map((name) => `packages/${name}/src/**/*.ts`),
    rules: {
      "no-restricted-globals": ["error", "process", "Buffer", "fetch", "performance", "setTimeout", "navigator"],
      "no-restricted-properties": [
        "error",
        { object: "Date", property: "now" },
        { object: "Math", property: "random" },
      ],
      "no-restricted-syntax": [
        "error",
        { selector: "NewExpression[callee.name='Date'][arguments.length=0]", message: "This package has no clock." },
      ],
    },
  },
);

import base from "./vitest.config.js";

// Checks that need more than a clone: the npm registry, or the labelled cases and captures in ../shared.
export default { ...base, test: { ...base.test, include: ["test/**/*.check.ts"], testTimeout: 600_000 } };

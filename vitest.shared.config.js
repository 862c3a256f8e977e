import base from "./vitest.config.js";

// Checks against the labelled cases and real captures in ../shared, which are not part of this repository.
export default { ...base, test: { ...base.test, include: ["test/**/*.check.ts"], testTimeout: 600_000 } };

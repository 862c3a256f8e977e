export { loadBuiltinSignatures, loadSignatures } from "./load.ts";
export { packSchema } from "./schema.ts";

export { match, SignatureError } from "@ksbundle/matcher";
export type { Finding, MatchOptions, Report, Signature } from "@ksbundle/matcher";
export { loadSignatures } from "@ksbundle/matcher/packs";
export { builtinSignatures } from "@ksbundle/signatures";

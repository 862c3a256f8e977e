export { Decoder, decodeStream, decodeText } from "./decoder.ts";
export { isUtf16 } from "./encoding.ts";
export { listSome, LocalizedError, wordsOfError, type Language, type Localized } from "./localized.ts";

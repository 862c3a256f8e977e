// Matches a text against a signature of one's own, beside the built-in ones.
//   node examples/own-signatures.js examples/pack/licence-expired.yaml < billing.log
import { builtinSignatures, loadSignatures, match } from "ksbundle/matcher";
import { parse } from "ksbundle/parser";
import { readFileSync } from "node:fs";
import { buffer } from "node:stream/consumers";

const [file] = process.argv.slice(2);
const signatures = [...builtinSignatures, ...loadSignatures(readFileSync(file, "utf8"), file)];
const { documents } = parse(await buffer(process.stdin));

for (const finding of match(documents, signatures).findings) {
  console.log(`${finding.signature}, line ${finding.evidence[0].line}: ${finding.cause}`);
}

// The baseline for a large cluster: inflate the bundle, and JSON.parse its JSON files.
import { createReadStream } from "node:fs";
import { createGunzip } from "node:zlib";
import tar from "tar-stream";

const inflated = createReadStream(process.argv[2]).pipe(createGunzip({ chunkSize: 1 << 20 }));
for await (const entry of inflated.pipe(tar.extract())) {
  const chunks = [];
  for await (const chunk of entry) chunks.push(chunk);
  if (entry.header.name.endsWith(".json")) JSON.parse(Buffer.concat(chunks).toString());
}

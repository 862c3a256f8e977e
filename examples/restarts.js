// The parser inside another tool: lists the pods that have restarted, from `kubectl get`, `describe`, JSON or YAML.
//   kubectl get pods -A | node examples/restarts.js
import { parseStream } from "ksbundle/parser";

for await (const document of parseStream(process.stdin)) {
  if (!("objects" in document)) continue;
  for (const object of document.objects) {
    if (object.kind !== "Pod") continue;
    const byContainer = object.status?.containerStatuses?.reduce((sum, status) => sum + (status.restartCount ?? 0), 0);
    const restarts = object.printed?.restarts ?? byContainer ?? 0;
    if (restarts > 0) console.log(`line ${object.startLine}: ${object.metadata.name} restarted ${restarts}×`);
  }
}

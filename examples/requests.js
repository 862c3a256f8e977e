// A bundle inside another tool: lists what the pods on each node request, beside what the node can give.
//   node examples/requests.js bundle.tgz
import { openBundle } from "ksbundle";
import { parseQuantity } from "ksbundle/parser";

const bundle = await openBundle(process.argv.slice(2));
if (!bundle.hasAll("Pod")) console.error("The bundle does not list all pods, so the sums may be too low.");

const amountOf = (amounts, resource) => parseQuantity(amounts?.[resource] ?? "0") ?? 0;
const running = bundle.objects("Pod").filter(({ status }) => !["Succeeded", "Failed"].includes(status?.phase));

for (const { metadata, status } of bundle.objects("Node")) {
  const containers = running.flatMap(({ spec }) => (spec?.nodeName === metadata.name && spec.containers) || []);
  const share = (resource, unit) => {
    const requested = containers.reduce((sum, { resources }) => sum + amountOf(resources?.requests, resource), 0);
    return `${Math.round(requested / unit)} of ${Math.round(amountOf(status?.allocatable, resource) / unit)}`;
  };
  console.log(`${metadata.name}: ${share("cpu", 0.001)} millicores, ${share("memory", 2 ** 20)} MiB`);
}

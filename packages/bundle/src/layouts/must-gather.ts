import { AUXILIARY, defineLayout, type Description, hintsFromNames, outputOf } from "./layout.ts";
import { objectsOf } from "./resources.ts";

/** `oc adm must-gather`, and `oc adm inspect`, which writes its inner tree alone. */
export const mustGather = defineLayout("must-gather", [
  [
    /\/namespaces\/(?<namespace>[^/]+)\/pods\/(?<pod>[^/]+)\/(?<container>[^/]+)\/[^/]+\/logs\/(?<previous>previous)?/,
    hintsFromNames,
  ],
  [
    /\/namespaces\/(?<namespace>[^/]+)\/pods\/([^/]+)\/\2\.yaml$/,
    ({ namespace }) => ({ hints: { namespace, kind: "Pod" } }),
  ],
  // The platform's own ConfigMaps are scripts, dashboards and alerting rules, full of messages that were never printed.
  [/\/namespaces\/openshift[^/]*\/core\/configmaps(\.yaml$|\/)/, AUXILIARY],
  [
    /\/namespaces\/(?<namespace>[^/]+)\/(?<group>core|apps|batch|autoscaling|policy|[^/]+\.[^/]+)\/(?<resource>[a-z\d]+)(\/[^/]+)?\.yaml$/,
    objectsOf,
  ],
  [/\/cluster-scoped-resources\/(?<group>[^/]+)\/(?<resource>[^/]+?)(\/[^/]+)?\.yaml$/, objectsOf],
  [/\/host_service_logs\/[^/]+\/(?<unit>[^/]+)_service\.log$/, hintsFromNames],
  [/\/etcd_info\/(?<name>[a-z_]+)\.json$/, ({ name = "" }) => outputOf(`etcdctl ${name.replace("_", " ")} -w json`)],
  [/\/timestamp$/, { auxiliary: true, describe: readTimestamps }],
  [/\/(event-filter\.html|must-gather\.logs?|gather\.logs)$/, AUXILIARY],
  [/\/monitoring\/(prometheus|alertmanager)\/.*\.(json|stderr)$|\/audit_logs\/|\/ingress_controllers\//, AUXILIARY],
]);

/** The start and the end of each step, as Go prints times. Their zone is the operator's, not the cluster's. */
function readTimestamps(text: string): Description | undefined {
  const last = [...text.matchAll(/^(\d{4}-\d\d-\d\d) (\d\d:\d\d:\d\d)\S* ([+-]\d\d)(\d\d) /gm)].at(-1);
  if (!last) return undefined;
  const [, date = "", clock = "", hours = "", minutes = ""] = last;
  const time = Date.parse(`${date}T${clock}${hours}:${minutes}`);
  return Number.isNaN(time) ? undefined : { collectedAt: new Date(time).toISOString().replace(".000", "") };
}

import { defineLayout, type Names, type Placement } from "./layout.ts";
import { objectsOf } from "./resources.ts";

/** `kk cluster-info dump` of KubeKey 3.1: a folder a member cluster, and one object a file, without its kind. */
export const kubekey = defineLayout("kubekey", [
  [/(\/(?<cluster>[^/]+))?\/clusterResources\/(?<resource>[^/]+)\/[^/]+$/, clusterObjects],
  [
    /\/namespaceResources\/(?<namespace>[^/]+)\/crds\/[^/]+$/,
    ({ namespace }) => ({ hints: { namespace, kind: "ClusterConfiguration" } }),
  ],
  [/\/namespaceResources\/(?<namespace>[^/]+)\/(?<resource>[^/]+)\/[^/]+$/, objectsOf],
]);

function clusterObjects(names: Names): Placement {
  return { ...objectsOf(names), cluster: names.cluster };
}

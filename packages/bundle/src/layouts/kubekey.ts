import { defineLayout } from "./layout.ts";
import { objectsOf } from "./resources.ts";

/** `kk cluster-info dump` of KubeKey 3.1: one object a file, without its kind. */
export const kubekey = defineLayout("kubekey", [
  [/\/clusterResources\/(?<resource>[^/]+)\/[^/]+$/, objectsOf],
  [
    /\/namespaceResources\/(?<namespace>[^/]+)\/crds\/[^/]+$/,
    ({ namespace }) => ({ hints: { namespace, kind: "ClusterConfiguration" } }),
  ],
  [/\/namespaceResources\/(?<namespace>[^/]+)\/(?<resource>[^/]+)\/[^/]+$/, objectsOf],
]);

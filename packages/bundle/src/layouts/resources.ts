import { AUXILIARY, type Names, type Placement, SENSITIVE } from "./layout.ts";

/** By the names that collectors give to files and folders, in lower case and without dashes. */
const KINDS = new Map(
  Object.entries({
    configmaps: "ConfigMap",
    cronjobs: "CronJob",
    daemonsets: "DaemonSet",
    deployments: "Deployment",
    endpoints: "Endpoints",
    endpointslices: "EndpointSlice",
    events: "Event",
    ingress: "Ingress",
    ingresses: "Ingress",
    jobs: "Job",
    namespaces: "Namespace",
    nodes: "Node",
    persistentvolumeclaims: "PersistentVolumeClaim",
    persistentvolumes: "PersistentVolume",
    pods: "Pod",
    pvcs: "PersistentVolumeClaim",
    pvs: "PersistentVolume",
    replicasets: "ReplicaSet",
    replicationcontrollers: "ReplicationController",
    resourcequota: "ResourceQuota",
    resourcequotas: "ResourceQuota",
    serviceaccounts: "ServiceAccount",
    services: "Service",
    statefulsets: "StatefulSet",
    storageclasses: "StorageClass",
    volumeattachments: "VolumeAttachment",
  }),
);

/** Schemas, rights and alerting rules describe failures that have not happened, and are large. */
const NOT_DIAGNOSTIC =
  /^(customresourcedefinitions|(cluster)?role(s|bindings)|prometheusrules|controllerrevisions|apirequestcounts|machineconfigs|controllerconfigs|imagestreams|packagemanifests|clusterserviceversions|installplans)$/;
const BUILT_IN_GROUP = /^(core|apps|batch|extensions|(storage|networking|discovery|events)\.k8s\.io)$/;

/** A file of objects, for patterns with the groups `resource` and perhaps `group` and `namespace`. */
export function objectsOf({ resource = "", group = "core", namespace }: Names): Placement {
  const name = resource.toLowerCase().replaceAll("-", "");
  if (name === "secrets" || name === "imagepullsecrets") return SENSITIVE;
  if (NOT_DIAGNOSTIC.test(name)) return AUXILIARY;
  return { hints: { kind: BUILT_IN_GROUP.test(group) ? KINDS.get(name) : undefined, namespace } };
}

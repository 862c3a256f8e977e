import type * as api from "../../types/objects.ts";
import { boolean, type Check, type Checks, dictionary, list, number, object, text } from "./check.ts";
import { conditions, containerStatuses, metadata, podSpec, reference } from "./shared-shapes.ts";

/** The fields that one kind adds to those of all objects. */
type Body<Kind> = Omit<Kind, keyof api.ObjectBase | "kind">;

const pod = object<Body<api.Pod>>({
  spec: podSpec,
  status: object({
    phase: text,
    reason: text,
    message: text,
    hostIP: text,
    podIP: text,
    startTime: text,
    qosClass: text,
    conditions,
    initContainerStatuses: containerStatuses,
    containerStatuses,
  }),
});

const node = object<Body<api.Node>>({
  spec: object({
    unschedulable: boolean,
    podCIDR: text,
    taints: list(object({ key: text, value: text, effect: text }, "key", "effect")),
  }),
  status: object({
    conditions,
    addresses: list(object({ type: text, address: text }, "type", "address")),
    capacity: dictionary,
    allocatable: dictionary,
    nodeInfo: object({
      kubeletVersion: text,
      containerRuntimeVersion: text,
      osImage: text,
      kernelVersion: text,
      architecture: text,
    }),
  }),
});

const controller: Checks<api.ControllerSpec> = {
  selector: object({ matchLabels: dictionary }),
  template: object({ metadata, spec: podSpec }),
};

const replicated = object<Body<api.Deployment>>({
  spec: object({ ...controller, replicas: number, paused: boolean, serviceName: text }),
  status: object({
    replicas: number,
    readyReplicas: number,
    availableReplicas: number,
    updatedReplicas: number,
    unavailableReplicas: number,
    conditions,
  }),
});

const daemonSet = object<Body<api.DaemonSet>>({
  spec: object(controller),
  status: object({
    desiredNumberScheduled: number,
    currentNumberScheduled: number,
    updatedNumberScheduled: number,
    numberReady: number,
    numberAvailable: number,
    conditions,
  }),
});

const job = object<Body<api.Job>>({
  spec: object({ ...controller, completions: number, parallelism: number, backoffLimit: number }),
  status: object({
    active: number,
    succeeded: number,
    failed: number,
    startTime: text,
    completionTime: text,
    conditions,
  }),
});

const port = { name: text, port: number, protocol: text };

const service = object<Body<api.Service>>({
  spec: object({
    type: text,
    clusterIP: text,
    selector: dictionary,
    ports: list(object({ ...port, nodePort: number, targetPort: (value) => number(value) ?? text(value) }, "port")),
  }),
  status: object({ conditions }),
});

const addresses = list(object<api.EndpointAddress>({ ip: text, targetRef: reference }, "ip"));

const endpoints = object<Body<api.Endpoints>>({
  subsets: list(object({ addresses, notReadyAddresses: addresses, ports: list(object(port, "port")) })),
});

const claim = object<Body<api.PersistentVolumeClaim>>({
  spec: object({ volumeName: text, storageClassName: text, accessModes: list(text), volumeMode: text }),
  status: object({ phase: text, capacity: dictionary, accessModes: list(text), conditions }),
});

const volume = object<Body<api.PersistentVolume>>({
  spec: object({
    capacity: dictionary,
    accessModes: list(text),
    persistentVolumeReclaimPolicy: text,
    storageClassName: text,
    claimRef: reference,
    nfs: object({ server: text, path: text }),
    local: object({ path: text }),
    hostPath: object({ path: text }),
    csi: object({ driver: text, volumeHandle: text }),
  }),
  status: object({ phase: text, reason: text, message: text }),
});

const storageClass = object<Body<api.StorageClass>>({
  provisioner: text,
  reclaimPolicy: text,
  volumeBindingMode: text,
  allowVolumeExpansion: boolean,
  parameters: dictionary,
});

const timeOrNull: Check<string | null> = (value) => (value === null ? null : text(value));

const event = object<Body<api.Event>>({
  type: text,
  reason: text,
  message: text,
  count: number,
  involvedObject: reference,
  source: object({ component: text, host: text }),
  reportingComponent: text,
  firstTimestamp: timeOrNull,
  lastTimestamp: timeOrNull,
  eventTime: timeOrNull,
  series: object({ count: number, lastObservedTime: text }),
});

/** The check for an object of a kind that has no type of its own. */
export const otherShape = object<Body<api.OtherObject>>({
  spec: object({}),
  status: object({ conditions }),
  tree: () => undefined,
});

/** The checks for the kinds that have types of their own. */
export const SHAPES = new Map<string, Check<unknown>>(
  Object.entries({
    Pod: pod,
    Node: node,
    Deployment: replicated,
    ReplicaSet: replicated,
    StatefulSet: replicated,
    DaemonSet: daemonSet,
    Job: job,
    Service: service,
    Endpoints: endpoints,
    PersistentVolumeClaim: claim,
    PersistentVolume: volume,
    StorageClass: storageClass,
    Event: event,
  } satisfies Record<Exclude<api.KubernetesObject["kind"], api.OtherKind>, Check<unknown>>),
);

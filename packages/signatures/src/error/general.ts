import { groupBy, subjectOf, type Snapshot } from "@ksbundle/cluster";
import { defineCheck, type Detail, type Fault, type Findings, type StateCheck } from "@ksbundle/matcher";
import type { ErrorChain, ErrorReason, KubernetesObject } from "@ksbundle/parser";
import { containersOf } from "../workload/containers.ts";
import { unknownFailures, type Failure } from "./failures.ts";
import { describe } from "./plain-words.ts";

const KINDS = {
  unresolved: "name-unresolved",
  "no-instance": "unreachable",
  refused: "connection-refused",
  unreachable: "unreachable",
  "cannot-connect": "unreachable",
  "timed-out": "timed-out",
  "hung-up": "connection-closed",
  tls: "tls",
  "address-in-use": "cannot-listen",
  "address-unavailable": "cannot-listen",
  "command-not-found": "cannot-execute",
  "wrong-format": "cannot-execute",
  "not-found": "object-missing",
  "permission-denied": "permission-denied",
  "read-only": "read-only",
  "no-space": "no-space",
  "out-of-memory": "limit-reached",
  "too-many-files": "limit-reached",
  busy: "conflict",
  "already-exists": "conflict",
  unauthorized: "access-refused",
  forbidden: "access-refused",
  "unknown-flag": "unknown-flag",
  "not-set": "setting-missing",
  malformed: "malformed",
  bug: "program-bug",
  "http-status": "http-status",
} as const satisfies Record<ErrorReason, string>;

type Kind = (typeof KINDS)[ErrorReason] | "file-missing" | "unknown" | "run-failed";

const byKind = new WeakMap<Findings, Map<Kind, Failure[]>>();

/** The check of the signature `error.KIND`. */
export function checkErrors(kind: Kind): StateCheck {
  return defineCheck({
    each: "findings",
    check(findings, { cluster, report }) {
      if (!byKind.has(findings))
        byKind.set(
          findings,
          groupBy(unknownFailures(findings, cluster), ({ error }) => kindOf(error)),
        );
      for (const failure of byKind.get(findings)?.get(kind) ?? []) report(toFault(failure, cluster));
    },
  });
}

function kindOf(error: ErrorChain | undefined): Kind {
  if (!error) return "run-failed";
  if (error.reason === "not-found" && error.operand?.type === "path") return "file-missing";
  // With no peer named, these words may be a guess that a program shows to people.
  if (error.reason === "cannot-connect" && !error.operand) return "unknown";
  if (error.reason === "address-unavailable" && error.action === "dial") return "unreachable";
  return error.reason ? KINDS[error.reason] : "unknown";
}

function toFault(failure: Failure, cluster: Snapshot): Fault {
  const { about, pod, host, unit, confidence, symptoms, quotes, error } = failure;
  const { type, value, port, resource } = error?.operand ?? {};
  const behind = lookUp(failure, cluster);
  const target = behind && subjectOf(behind.object);
  return {
    about,
    subject: pod && cluster.graph.workloadOf(pod),
    host,
    confidence,
    accountsFor: symptoms,
    waitsFor: target && [target],
    details: [describe(failure, cluster), ...(behind ? [behind.detail] : [])],
    values: {
      ...(type && { [type]: value }),
      port: port?.toString(),
      resource,
      unit,
      container: error?.message.container,
      // An event is the kubelet's or a controller's error, not the container's.
      place: about?.kind === "Pod" && error?.message.carrier === "log" ? "pod" : "host",
    },
    cite: quotes,
  };
}

/** The Service, pod or node at the error's address, or the claim on which its path lies. */
function lookUp({ error, pod }: Failure, cluster: Snapshot): { object: KubernetesObject; detail: Detail } | undefined {
  const { type, value = "" } = error?.operand ?? {};
  const namespace = pod?.metadata.namespace;
  if (type === "address") {
    const object = cluster.graph.addresses.lookUp(value, namespace);
    if (!object || object === pod) return undefined;
    const named = `${object.kind} ${object.metadata.name}`;
    return { object, detail: { en: `${value} is the ${named}.`, zh: `${value} 是 ${named}。` } };
  }
  if (type !== "path" || !pod || error?.message.carrier !== "log") return undefined;
  const mount = containersOf(pod)
    .flatMap(({ spec }) => (spec.name === (error.message.container ?? spec.name) ? (spec.volumeMounts ?? []) : []))
    .filter(({ mountPath }) => `${value}/`.startsWith(mountPath.replace(/\/?$/, "/")))
    .sort((left, right) => right.mountPath.length - left.mountPath.length)[0];
  const name = pod.spec?.volumes?.find((volume) => volume.name === mount?.name)?.persistentVolumeClaim?.claimName;
  const object = name ? cluster.find({ kind: "PersistentVolumeClaim", name, namespace }) : undefined;
  return (
    object && { object, detail: { en: `That path lies on the claim ${name}.`, zh: `该路径位于 PVC ${name} 上。` } }
  );
}

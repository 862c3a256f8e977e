import { keyOf, type Snapshot, type Subject } from "@ksbundle/cluster";
import { readInvocation } from "@ksbundle/parser";
import { isAmong } from "../advice/conditions.ts";
import type { Signature, Step } from "../types/signature.ts";
import type { Match } from "./match.ts";

const variants = new WeakMap<Signature, Signature>();

const PLATFORM_NAMESPACE = /^(?:kube|kubesphere|openshift|cattle|calico|longhorn)-/;
/** A pod, or a container under Docker, as installers name them: `kube-apiserver-cp1`, `kubelet`. */
const PLATFORM_NAME = /^(?:kube-|kubelet$|ks-)/;
/** The API server hands etcd's errors on to its clients, which log with klog or name what they write. */
const BY_WAY_OF_API =
  /\b[IWEF]\d{4} [\d:.]+ +\d+ |k8s\.io|kubernetes|leaderelection|Reconciler error|Error from server/i;

/**
 * An application's etcd and its clients say what the control plane's say, and the fault is only that application's.
 * A client is taken to speak of the control plane's only where something else shows the same fault there.
 */
export function placeInApplications(matches: readonly Match[], cluster: Snapshot, copies: readonly Match[]): Match[] {
  const speakers = matches.map((match) => speakerOf(match, cluster, copies));
  const ofControlPlane = new Set(matches.flatMap(({ signature }, index) => (speakers[index] ? [] : signature)));
  return matches.map((match, index) => {
    const { signature } = match;
    const isOwn = speakers[index] === "copy" || (speakers[index] === "client" && !ofControlPlane.has(signature));
    if (!isOwn || !signature.component) return match;
    let variant = variants.get(signature);
    if (!variant) variants.set(signature, (variant = forApplication(signature, signature.component)));
    return { ...match, signature: variant, about: podOf(match), isInApplication: true, isRelayed: false };
  });
}

/** The name of the pod, container or workload whose log it is, unless that is a part of the platform. */
export function applicationSpeaking({ log }: Match): string | undefined {
  const { name, namespace = "" } = log?.pod ?? askedFor(log?.command) ?? { name: log?.container };
  return PLATFORM_NAMESPACE.test(namespace) || PLATFORM_NAME.test(name ?? "") ? undefined : name;
}

/** `kubectl logs deploy/shop` and `docker compose logs` name no pod or container. */
function askedFor(command = ""): { name?: string; namespace?: string } | undefined {
  const { program, operands, flags } = readInvocation(command);
  if (program === "docker-compose" || operands[0] === "compose") return { name: "compose" };
  if (program !== "kubectl" || operands[0] !== "logs") return undefined;
  return { name: operands[1]?.split("/")[1], namespace: (flags.get("n") ?? flags.get("namespace"))?.[0] };
}

function speakerOf(match: Match, { site }: Snapshot, copies: readonly Match[]): "copy" | "client" | undefined {
  const { component } = match.signature;
  if (!component) return undefined;
  const pod = podOf(match);
  if (pod && site.runsOwnCopy(pod, component, match.container)) return "copy";
  if (copies.some((copy) => haveOneSpeaker(copy, match))) return "copy";
  const name = applicationSpeaking(match);
  if (!name || (pod && site.isStaticPod(pod, component))) return undefined;
  if (!pod && name.includes(component)) {
    // RKE's container is `etcd`, and Kubespray's `etcd1`.
    const isInstallers = name.replace(/\d+$/, "") === component || name === `${component}-${match.host ?? ""}`;
    return isInstallers && name === match.container ? undefined : "copy";
  }
  const lines = match.cite.map((each) => ("text" in each ? each.text.line(each.span.endLine) : undefined));
  return lines.some((line) => BY_WAY_OF_API.test(line ?? "")) ? undefined : "client";
}

function podOf({ log, about }: Match): Subject | undefined {
  return log?.pod ?? (about?.kind === "Pod" ? about : undefined);
}

function haveOneSpeaker(one: Match, other: Match): boolean {
  return (
    one.source === other.source &&
    one.host === other.host &&
    one.program === other.program &&
    keyOf(one.log?.pod) === keyOf(other.log?.pod)
  );
}

function forApplication(signature: Signature, component: string): Signature {
  const isMeant = ({ when }: Step) => isAmong("application", when?.[component]);
  return {
    ...signature,
    scope: "object",
    subject: undefined,
    resolvedBy: ["object"],
    checks: signature.checks?.filter(isMeant),
    fixes: signature.fixes?.filter(isMeant),
  };
}

import { parseAge, type Node, type PartialTime, type Pod } from "@ksbundle/parser";
import { isAddress } from "../hosts/hosts.ts";
import { isMasterNode } from "../hosts/site.ts";
import type { Snapshot } from "../snapshot.ts";
import type { Source } from "../source.ts";
import { isMachine, subject, type Subject } from "../subjects.ts";
import { isLater, secondsBetween } from "../time/compare.ts";
import type { Log } from "../time/log.ts";
import { containerStatuses } from "./pod-state.ts";

/** Current state that can show a trouble to be over. */
export type CounterEvidence =
  | "object"
  | "node"
  | "pressure"
  | "api"
  | "etcd"
  | "etcd-member"
  | "etcd-quorum"
  | "etcd-alarms"
  | "runtime"
  | "restart";

/** What a trouble is about, and who reported it when. */
export interface Trouble {
  about?: Subject;
  subject?: Subject;
  host?: string;
  log?: Log;
  program?: string;
  lastSeen?: PartialTime;
}

const WORKLOAD_KINDS = ["Pod", "Deployment", "ReplicaSet", "StatefulSet", "DaemonSet", "Job", "PersistentVolumeClaim"];
/** A unit that systemd keeps restarting is caught running for a moment. */
const STEADY_UNIT_SECONDS = 15;
const FEWEST_REDUNDANT_MEMBERS = 3;

/** Finds state that speaks against a trouble. Each answer is the file that shows it, so that the asker can mind its age. */
export class Recovery {
  readonly #cluster: Snapshot;
  readonly #apiAnswers: Source | undefined;
  /** Every pod of the cluster is listed, and it and every workload is well. */
  readonly allWorkloadsWell: Source | undefined;

  constructor(cluster: Snapshot) {
    this.#cluster = cluster;
    this.#apiAnswers = apiAnswers(cluster);
    const isWell = (kind: string) => cluster.objects(kind).every((object) => cluster.isHealthy(object) !== false);
    const pods = cluster.lists.wholeEverywhere("Pod");
    this.allWorkloadsWell = pods && WORKLOAD_KINDS.every(isWell) ? pods.source : undefined;
  }

  shownBy(by: CounterEvidence, trouble: Trouble): Source | undefined {
    const { etcd } = this.#cluster;
    switch (by) {
      case "object":
        return trouble.about && this.#objectIsWell(trouble.about);
      case "node":
        return this.#nodesAreWell(trouble.host, () => true);
      case "pressure":
        // A node under pressure is still Ready, so a row of a table says nothing.
        return this.#nodesAreWell(trouble.host, (node) => node.status?.conditions !== undefined);
      case "api":
        return this.#isCutOff(trouble.log?.pod, "kube-apiserver") ? undefined : this.#apiAnswers;
      case "etcd":
      case "etcd-member": {
        const named = trouble.subject?.kind === "EtcdMember" ? trouble.subject.name : undefined;
        const member = named === undefined ? undefined : etcd.find(named);
        if (member) return member.healthy && etcd.hasQuorum ? etcd.source : undefined;
        const isMissed = by === "etcd-member" && named !== undefined && !this.#hasMemberOnEachMaster();
        const isLeftOut = isMissed || this.#isOfFormerMember(trouble);
        return etcd.allAnswer && !isLeftOut ? etcd.source : undefined;
      }
      case "etcd-quorum":
        return etcd.hasQuorum && !this.#isCutOff(trouble.log?.pod, "kube-apiserver") ? etcd.source : undefined;
      case "etcd-alarms":
        return etcd.withoutAlarms;
      case "runtime":
        return this.#runtimeAnswers(trouble.host);
      case "restart":
        return this.#hasRestarted(trouble) ? this.speakerRuns(trouble) : undefined;
    }
  }

  /** That all members answer says nothing of an etcd that is no longer one of them. */
  #isOfFormerMember({ log, program, host }: Trouble): boolean {
    return host !== undefined && (log?.container ?? log?.unit ?? program) === "etcd" && this.#hasNoMember(host);
  }

  /** Then a removed member was one too many, such as an installer's bootstrap host. */
  #hasMemberOnEachMaster(): boolean {
    const { etcd, hosts } = this.#cluster;
    const masters = this.#cluster.objects("Node").filter(isMasterNode);
    const places = etcd.members.flatMap((member) => etcd.hostOf(member) ?? []);
    return (
      masters.length >= FEWEST_REDUNDANT_MEMBERS &&
      masters.length === etcd.size &&
      masters.every(({ metadata }) => places.some((place) => hosts.areSame(place, metadata.name)))
    );
  }

  #hasNoMember(host: string): boolean {
    const { etcd, hosts } = this.#cluster;
    // A bare address may be this host's.
    const isElsewhere = (place?: string) => !!place && !isAddress(place) && !hosts.areSame(place, host);
    return etcd.size !== undefined && etcd.members.every((member) => isElsewhere(etcd.hostOf(member)));
  }

  /** Whoever logged the trouble runs now, so that its log goes on even where it is silent. */
  speakerRuns({ log, program, host }: Trouble): Source | undefined {
    const cluster = this.#cluster;
    if (program === "kernel") return log?.source;
    const pod = log?.pod && cluster.find(log.pod);
    if (pod) return cluster.isHealthy(pod) ? cluster.sourceOf(pod) : undefined;
    const unit = cluster.hosts.unit(log?.unit ?? program ?? "", host);
    return unit?.active === "active" ? cluster.sourceOf(unit) : undefined;
  }

  /** It is healthy, or gone from a whole list. */
  #objectIsWell(about: Subject): Source | undefined {
    const cluster = this.#cluster;
    const object = cluster.find(about);
    if (object)
      return cluster.isHealthy(object) && !this.#isCutOff(about, "etcd") ? cluster.sourceOf(object) : undefined;
    if (isMachine(about) || cluster.hasNamesakes(about)) return undefined;
    return cluster.lists.whole(about.kind, about.namespace)?.source ?? this.#isMountedByWellPod(about);
  }

  /**
   * The program's static pod, on a master whose stacked member is silent or removed. That API server knows no other member,
   * and the kubelet may report through it, so the pod stays Ready and the cluster works on.
   */
  #isCutOff(pod: Subject | undefined, program: string): boolean {
    const { etcd, hosts, site } = this.#cluster;
    const host = pod?.kind === "Pod" && site.isStaticPod(pod, program) ? hosts.of(pod) : undefined;
    if (host === undefined) return false;
    if (
      program !== "etcd" &&
      !/^https?:\/\/(?:127\.0\.0\.1|localhost):\d+$/.test(site.flagOf(program, "etcd-servers") ?? "")
    )
      return false;
    const isHere = (place?: string) => place !== undefined && hosts.areSame(place, host);
    return (
      etcd.members.some((member) => member.answers === false && isHere(etcd.hostOf(member))) || this.#hasNoMember(host)
    );
  }

  #isMountedByWellPod({ kind, name, namespace }: Subject): Source | undefined {
    if (kind !== "PersistentVolumeClaim" || namespace === undefined) return undefined;
    const cluster = this.#cluster;
    const mounts = ({ metadata, spec }: Pod) =>
      metadata.namespace === namespace && spec?.volumes?.some((each) => each.persistentVolumeClaim?.claimName === name);
    const pod = cluster.objects("Pod").find((each) => mounts(each) && cluster.isHealthy(each));
    return pod && cluster.sourceOf(pod);
  }

  /** Without a host, all nodes must be. */
  #nodesAreWell(host: string | undefined, showsEnough: (node: Node) => boolean): Source | undefined {
    const cluster = this.#cluster;
    const everyNode = cluster.lists.whole("Node") ? cluster.objects("Node") : [];
    const nodes = host === undefined ? everyNode : [cluster.find(subject("Node", host))];
    const [first] = nodes;
    const areWell = nodes.every((node) => node?.kind === "Node" && cluster.isHealthy(node) && showsEnough(node));
    return first && areWell ? cluster.sourceOf(first) : undefined;
  }

  #runtimeAnswers(host: string | undefined): Source | undefined {
    const cluster = this.#cluster;
    const answer = cluster
      .documents("runtime-version")
      .findLast((version) => version.server && cluster.hosts.areSame(version.host, host));
    return answer && cluster.sourceOf(answer);
  }

  #hasRestarted({ log, lastSeen, program, host }: Trouble): boolean {
    const cluster = this.#cluster;
    if (log?.previous) return true;
    if (!lastSeen) return false;
    const pod = log?.pod && cluster.find(log.pod);
    if (pod?.kind === "Pod") {
      const started = containerStatuses(pod).find(({ name }) => name === log?.container)?.state?.running?.startedAt;
      return started !== undefined && isLater(started, lastSeen);
    }
    const unit = cluster.hosts.unit(log?.unit ?? program ?? "", host);
    const isSteady = (parseAge(unit?.age ?? "") ?? Infinity) > STEADY_UNIT_SECONDS;
    return isSteady && unit?.since !== undefined && (secondsBetween(lastSeen, unit.since) ?? -1) > -1;
  }
}

/** The last answer of an API server, unless a call failed at that time or later. */
function apiAnswers(cluster: Snapshot): Source | undefined {
  const health = cluster.documents("api-health");
  const lists = [cluster.lists.of("Node"), cluster.lists.of("Pod", cluster.objects("Pod")[0]?.metadata.namespace)];
  const answers = [
    ...health.flatMap((each) => (each.passed && cluster.sourceOf(each)) || []),
    ...lists.flatMap((list) => (list?.extent === "whole" ? list.source : [])),
  ];
  const [answer] = cluster.bundles.newestOf(answers, (source) => source);
  const refusals = cluster
    .documents("command-error")
    .filter(
      ({ reason, command = "kubectl" }) => ["unreachable", "timed-out"].includes(reason) && command.includes("kubectl"),
    );
  const failures = [...refusals, ...health.filter(({ passed }) => passed === false)].flatMap(
    (each) => cluster.sourceOf(each) ?? [],
  );
  const { bundles } = cluster;
  return answer && failures.every((failure) => bundles.isLater(bundles.of(answer), bundles.of(failure)))
    ? answer
    : undefined;
}

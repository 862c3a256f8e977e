import { parseAge, type Document, type KubernetesObject, type PartialTime, type Pod } from "@ksbundle/parser";
import { compareText, groupBy, Memo } from "./collections.ts";
import { Transcript } from "./errors/transcript.ts";
import { Graph } from "./graph/graph.ts";
import { readEtcd, type EtcdState } from "./hosts/etcd.ts";
import { Hosts } from "./hosts/hosts.ts";
import { Site } from "./hosts/site.ts";
import { readVersions, type Versions } from "./hosts/versions.ts";
import { identify } from "./identity.ts";
import type { FileContents, Inventory } from "./inventory.ts";
import { Documents, type DocumentOf } from "./objects/documents.ts";
import { mergeEvents, type EventSeries } from "./objects/events.ts";
import { fieldOf, type Field, type Path } from "./objects/fields.ts";
import { Lists, type Extent } from "./objects/lists.ts";
import { isManifest, type Observation } from "./objects/observation.ts";
import { OtherKinds } from "./objects/other-kinds.ts";
import { isGone, ObjectStore, type ObjectOfKind } from "./objects/store.ts";
import { locate, type Citation, type Place } from "./place.ts";
import { isPickedOut, type Source } from "./source.ts";
import { FailingCalls } from "./state/failing-calls.ts";
import { ageOfNewSandbox, isHealthy, readPodState } from "./state/health.ts";
import { restartsOf, type PodState } from "./state/pod-state.ts";
import { replicasOf, type Replicas } from "./state/replicas.ts";
import { keyOf, subjectOf, type Subject } from "./subjects.ts";
import { Bundles, type Origin } from "./time/bundles.ts";
import type { Log } from "./time/log.ts";

export const YOUNG_SECONDS = 120;

/** What only the reader of the files knows. */
export interface Circumstances {
  origins?: readonly Origin[];
  /** `cut` for a file that did not arrive whole, `filtered` for one that its collector kept only a part of. */
  extentOf?: (source: Source) => Extent;
  /** Whether the file is of the cluster that is meant. */
  isWanted?: (source: Source) => boolean;
}

/** One picture of the cluster: what is known, as of when, from which line, and what is not known. Of each log it holds the gist. */
export class Snapshot {
  /** In an order that does not depend on how they arrived: by bundle, the oldest first, and then by name. */
  readonly files: ReadonlyMap<Source, FileContents>;
  readonly bundles: Bundles;
  readonly lists: Lists;
  /** The uid of the namespace `kube-system`, or else of the Service `kubernetes`. */
  readonly id: string | undefined;
  /** Those of tables and descriptions that the parser could not tell the kind of. They show no field, so no check reads them. */
  readonly otherObjects: ObjectStore;
  readonly events: readonly EventSeries[];
  readonly graph: Graph;
  readonly hosts: Hosts;
  readonly etcd: EtcdState;
  readonly versions: Versions;
  readonly site = new Site(this);
  readonly failingCalls = new FailingCalls(this);
  readonly #documents: Documents;
  readonly #store: ObjectStore;
  readonly #eventsByObject: Map<string, EventSeries[]>;
  #logs: Log[] | undefined;
  #logsByPod: Map<KubernetesObject | undefined, Log[]> | undefined;
  readonly #transcripts = new Memo((source: Source) => {
    const contents = this.files.get(source);
    return contents && isPickedOut(source) ? new Transcript(source, contents, this) : undefined;
  });
  readonly #health = new Memo((object: KubernetesObject) => isHealthy(object, this));
  readonly #states = new Memo((pod: Pod) => readPodState(pod, this.observationsOf(pod)));

  /** Throws a `DifferentClustersError` if the inventory holds bundles of several clusters. */
  constructor(inventory: Inventory, circumstances: Circumstances = {}) {
    const { origins = [], extentOf = () => "whole", isWanted = () => true } = circumstances;
    const bundles = (this.bundles = new Bundles(origins, inventory.newestTimes()));
    const rankOf = (source: Source) => bundles.all.indexOf(bundles.of(source));
    const files = [...inventory.files].filter(([source]) => isWanted(source));
    this.files = new Map(
      files.sort(([left], [right]) => rankOf(left) - rankOf(right) || compareText(left.file, right.file)),
    );
    const kept = [...this.files.values()].flatMap(({ documents }) => documents);
    const others = new OtherKinds(kept);
    this.lists = new Lists(kept, others, extentOf, bundles);
    this.id = identify(
      [...groupBy(kept, ({ text }) => bundles.of(text.source))].map(([bundle, own]) => ({
        bundle,
        documents: own.map(({ document }) => document),
        listsNodes: this.lists.isWholeIn(bundle, "Node"),
      })),
    );
    this.#documents = new Documents(kept, bundles);
    this.#store = new ObjectStore(kept, this.lists, bundles);
    this.otherObjects = new ObjectStore(others.documents, this.lists, bundles);
    this.events = mergeEvents(this.#store, bundles);
    this.#eventsByObject = groupBy(this.events, (event) => event.objectKey);
    this.graph = new Graph(this);
    this.hosts = new Hosts(this);
    this.etcd = readEtcd(this);
    this.versions = readVersions(this);
  }

  /** When the newest bundle was collected, where one says so. */
  get collectedAt(): PartialTime | undefined {
    return this.bundles.dated.at(-1)?.collectedAt;
  }

  /** All but events. */
  allObjects(): readonly KubernetesObject[] {
    return this.#store.all;
  }

  objects<Kind extends KubernetesObject["kind"]>(kind: Kind): readonly ObjectOfKind<Kind>[];
  objects(kind: string): readonly KubernetesObject[];
  objects(kind: string): readonly KubernetesObject[] {
    return this.#store.ofKind(kind);
  }

  find(named: Subject): KubernetesObject | undefined {
    return this.#store.find(named);
  }

  /** Whether objects of that name exist, though it may be unclear which is meant. */
  hasNamesakes(named: Subject): boolean {
    return this.#store.namesakesOf(named).length > 0;
  }

  /** Those that the object is merged from, in the order of the input. */
  observationsOf(object: KubernetesObject): readonly Observation[] {
    return this.#store.observationsOf(object);
  }

  /** Set, unset or not shown. This reads the object's text again, so ask only about what is already suspect. */
  field(object: KubernetesObject, path: Path): Field {
    return fieldOf(this.observationsOf(object), path);
  }

  /** Whether the input shows the field, or shows that it is unset. */
  shows(object: KubernetesObject, path: Path): boolean {
    return this.field(object, path).state !== "not-shown";
  }

  /** Every appearance of an event, unmerged. */
  get observedEvents(): ObjectStore["events"] {
    return this.#store.events;
  }

  /** Whether a newer bundle lists all of its kind. */
  isGone(observation: Observation): boolean {
    return isGone(observation, this.lists, this.bundles);
  }

  /** Those that a newer bundle has not replaced. Each has the `host` and `command` that it came from, where they are known. */
  documents<Format extends Document["format"]>(format: Format): readonly DocumentOf<Format>[] {
    return this.#documents.current(format);
  }

  eventsOf(of: KubernetesObject | EventSeries): readonly EventSeries[] {
    return this.#eventsByObject.get("objectKey" in of ? of.objectKey : keyOf(subjectOf(of))) ?? [];
  }

  /** Of the bundle that collected each last. */
  get logs(): readonly Log[] {
    return (this.#logs ??= [...this.files.values()]
      .flatMap(({ logs }) => logs)
      .filter(({ source }) => !source.isBeforeBoot && !this.bundles.isRecollected(source)));
  }

  /** Of all its containers, the previous runs too. */
  logsOf(pod: Pod): readonly Log[] {
    this.#logsByPod ??= groupBy(this.logs, (log) => log.pod && this.find(log.pod));
    return this.#logsByPod.get(pod) ?? [];
  }

  /** Only of a file that somebody picked out. */
  transcriptOf(source: Source): Transcript | undefined {
    return this.#transcripts.get(source);
  }

  /** Undefined where the input does not tell. */
  isHealthy(object: KubernetesObject): boolean | undefined {
    return this.#health.get(object);
  }

  stateOf(pod: Pod): PodState | undefined {
    return this.#states.get(pod);
  }

  replicas(object: KubernetesObject): Replicas | undefined {
    return replicasOf(object, this.observationsOf(object).some(isManifest));
  }

  /** The file that showed it last. */
  sourceOf(of: Citation["of"]): Source | undefined {
    if ("objectKey" in of) return of.place.text.source;
    return (this.#documents.textOf(of) ?? this.observationsOf(of as KubernetesObject).at(-1)?.text)?.source;
  }

  /** Seconds from a time that an object or a document states to the moment at which it was seen. */
  secondsSince(time: PartialTime | undefined, of: Citation["of"]): number | undefined {
    const source = time === undefined ? undefined : this.sourceOf(of);
    return source && time ? this.bundles.ageOf(time, source) : undefined;
  }

  /** When a collector gathered it. Undefined for what somebody pasted. */
  collectionTimeOf(of: Citation["of"]): PartialTime | undefined {
    const source = this.sourceOf(of);
    return source && this.bundles.of(source).collectedAt;
  }

  /** In seconds. */
  ageOf(object: KubernetesObject): number | undefined {
    const created = object.metadata.creationTimestamp ?? (object.kind === "Pod" ? object.status?.startTime : undefined);
    const ages = [
      parseAge(object.printed?.age ?? ""),
      this.secondsSince(created, object),
      ...this.eventsOf(object).map((event) => event.firstAge),
    ];
    // Each is a lower bound, since the input may have been gathered over some time.
    const known = ages.filter((age): age is number => age !== undefined && age >= 0);
    return known.length > 0 ? Math.max(...known) : undefined;
  }

  /** Too new to be called stuck. */
  isYoung(object: KubernetesObject): boolean {
    if (object.kind === "Pod" && (ageOfNewSandbox(object, this) ?? Infinity) < YOUNG_SECONDS) return true;
    if (object.kind === "Pod" && restartsOf(object) >= 3) return false;
    return (this.ageOf(object) ?? Infinity) < YOUNG_SECONDS;
  }

  locate(citation: Citation): Place | undefined {
    const { of } = citation;
    return locate(citation, this.#documents.textOf(of) ?? this.observationsOf(of as KubernetesObject));
  }
}

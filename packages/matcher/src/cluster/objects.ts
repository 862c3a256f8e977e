import type { KubernetesObject, ObjectsDocument } from "@ksbundle/parser";
import { append, ensure } from "../collections.ts";
import type { Sheet } from "../evidence/sheet.ts";
import { namespacesAgree } from "../subjects.ts";
import type { Subject } from "../types/report.ts";

export type ObjectOfKind<Kind extends KubernetesObject["kind"]> = KubernetesObject & { kind: Kind };

/** One appearance of an object in the input. */
export interface Sighting<Shape extends KubernetesObject = KubernetesObject> {
  object: Shape;
  document: ObjectsDocument;
  sheet: Sheet;
}

const DETAIL = { "kubectl-get": 0, "kubectl-describe": 1, "kubernetes-yaml": 2, "kubernetes-json": 2 };

export function detailOf(sighting: Sighting): number {
  return DETAIL[sighting.document.format];
}

/** Every object of the input once, merged from all its sightings. */
export class ObjectStore {
  readonly #byKind = new Map<string, KubernetesObject[]>();
  /** By kind, then by name. */
  readonly #byName = new Map<string, Map<string, KubernetesObject[]>>();
  readonly #sightings = new Map<KubernetesObject, Sighting[]>();

  constructor(sightings: readonly Sighting[]) {
    for (const group of joinSightings(sightings)) {
      const object = merge(group);
      this.#sightings.set(object, group);
      const { kind, metadata } = object;
      append(this.#byKind, kind, object);
      if (metadata.name)
        append(
          ensure(this.#byName, kind, () => new Map<string, KubernetesObject[]>()),
          metadata.name,
          object,
        );
    }
  }

  all(): KubernetesObject[] {
    return [...this.#sightings.keys()];
  }

  ofKind<Kind extends KubernetesObject["kind"]>(kind: Kind): readonly ObjectOfKind<Kind>[];
  ofKind(kind: string): readonly KubernetesObject[];
  ofKind(kind: string): readonly KubernetesObject[] {
    return this.#byKind.get(kind) ?? [];
  }

  /** A subject without a namespace finds its object only if the name is unique. */
  find({ kind, name, namespace }: Subject): KubernetesObject | undefined {
    const named = this.#byName.get(kind)?.get(name);
    if (!named) return undefined;
    const exact = named.find((object) => object.metadata.namespace === namespace);
    if (exact) return exact;
    const agreeing = named.filter((object) => namespacesAgree(object.metadata.namespace, namespace));
    return agreeing.length === 1 ? agreeing[0] : undefined;
  }

  /** In the order of the input. */
  sightingsOf(object: KubernetesObject): readonly Sighting[] {
    return this.#sightings.get(object) ?? [];
  }
}

/** Joins on kind, namespace and name. A sighting without a namespace joins the only object of its name. */
function joinSightings(sightings: readonly Sighting[]): Sighting[][] {
  const byName = new Map<string, Map<string, Sighting[]>>();
  const nameless: Sighting[][] = [];
  for (const sighting of sightings) {
    const { name, namespace = "" } = sighting.object.metadata;
    if (!name) nameless.push([sighting]);
    else {
      const byNamespace = ensure(byName, `${sighting.object.kind}/${name}`, () => new Map<string, Sighting[]>());
      append(byNamespace, namespace, sighting);
    }
  }
  const named = [...byName.values()].flatMap((byNamespace) => {
    const groups = [...byNamespace.values()];
    const joins = groups.length === 2 && byNamespace.has("");
    return joins ? [groups.flat().sort((left, right) => sameFileOrder(left, right))] : groups;
  });
  return [...named, ...nameless];
}

function sameFileOrder(left: Sighting, right: Sighting): number {
  return left.sheet.source === right.sheet.source ? left.object.startLine - right.object.startLine : 0;
}

/** As `{ ...under, ...over }`, which is several times slower. */
function overlay(under: object, over: object): Record<string, unknown> {
  return Object.assign(Object.assign<Record<string, unknown>, object>({}, under), over);
}

/** JSON over a description over a table; among equals, the later. */
function merge(group: Sighting[]): KubernetesObject {
  const objects = group.toSorted((left, right) => detailOf(left) - detailOf(right)).map(({ object }) => object);
  return objects.reduce((merged, object) => {
    const result: Record<string, unknown> = overlay(merged, object);
    for (const part of ["metadata", "spec", "status", "printed"]) {
      const [under, over] = [Reflect.get(merged, part), Reflect.get(object, part)] as (object | undefined)[];
      if (under && over) result[part] = overlay(under, over);
    }
    const [columnsUnder, columnsOver] = [merged.printed?.columns, object.printed?.columns];
    if (columnsUnder && columnsOver)
      result.printed = { ...merged.printed, ...object.printed, columns: overlay(columnsUnder, columnsOver) };
    return result as unknown as KubernetesObject;
  });
}

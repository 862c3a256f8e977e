import type { Snapshot } from "@ksbundle/cluster";
import { defineCheck, type Detail, type Fault, type Match, type StateCheck } from "@ksbundle/matcher";
import { isPullFailure, readImageReference } from "@ksbundle/parser";
import { containerName, containersOf, type PodContainer } from "../workload/containers.ts";
import { imagesInUse, type Meant } from "./in-use.ts";

/** A container whose image cannot be had. */
export interface Pull extends PodContainer {
  image: string;
}

export type Telling = Required<Pick<Fault, "details" | "values" | "cite">>;

export function pullOf({ object, values, container }: Match): Pull | undefined {
  const all = object?.kind === "Pod" ? containersOf(object) : [];
  const failing = all.filter(({ status }) =>
    isPullFailure({ reason: "Failed", message: status?.state?.waiting?.reason }),
  );
  const named = all.filter(({ spec }) => (values.image ? spec.image === values.image : spec.name === container));
  const [found] = [named, failing].find((some) => some.length === 1) ?? [];
  return found?.spec.image ? { ...found, image: found.spec.image } : undefined;
}

/** Says which container wants which image, and whatever else `more` knows. */
export function describePull(more?: (pull: Pull, match: Match, cluster: Snapshot) => Telling | undefined): StateCheck {
  return defineCheck({
    each: "match",
    check(match, { cluster, refine }) {
      const pull = match.isOver ? undefined : pullOf(match);
      const { image } = match.values;
      if (pull) refine(match, tell(pull, more?.(pull, match, cluster), cluster));
      else if (image) refine(match, { details: [{ en: `The image is ${image}.`, zh: `镜像是 ${image}。` }] });
    },
  });
}

export function tell(pull: Pull, more: Telling | undefined, cluster: Snapshot): Telling {
  const { pod, spec, path, image } = pull;
  const name = containerName(pull, cluster);
  return {
    details: [
      { en: `The image of ${name.en} is ${image}.`, zh: `${name.zh}使用的镜像是 ${image}。` },
      ...(more?.details ?? []),
    ],
    values: { container: spec.name, image, ...more?.values },
    cite: [{ of: pod, field: [...path, "image"] }, ...(more?.cite ?? [])],
  };
}

/** A slip in one of these parts of the reference, going by the images that run. */
export function slipIn(parts: readonly Meant["part"][], { pod, image }: Pull, cluster: Snapshot): Telling | undefined {
  const meant = imagesInUse(cluster).meantBy(image, cluster.graph.workloadOf(pod)?.name ?? "");
  if (!meant || !parts.includes(meant.part)) return undefined;
  const [wrong, right] = [image, meant.image].map((each) => readImageReference(each)[meant.part].replace(/^:/, ""));
  const said: Record<Meant["part"], Detail> = {
    registry: {
      en: `Running images come from ${right}, not ${wrong}.`,
      zh: `正在运行的镜像来自 ${right}，而不是 ${wrong}。`,
    },
    repository: { en: `${wrong} looks like a slip for ${right}.`, zh: `${wrong} 很可能是 ${right} 的笔误。` },
    tag: {
      en: `Its tag is ${wrong}, while ${meant.like.image} runs.`,
      zh: `它的标签是 ${wrong}，而正在运行的有 ${meant.like.image}。`,
    },
  };
  return { details: [said[meant.part]], values: { meantImage: meant.image }, cite: [meant.like.cite] };
}

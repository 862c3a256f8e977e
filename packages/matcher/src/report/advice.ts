import type { Cluster } from "../cluster/cluster.ts";
import { troubledContainer } from "../cluster/pod-state.ts";
import { uniqueBy } from "../collections.ts";
import type { Hit } from "../hit.ts";
import type { Fix, Language } from "../types/report.ts";
import type { Step, Wording } from "../types/signature.ts";

export type Names = Readonly<Record<string, string | undefined>>;

const PLACEHOLDER = /\{\{(\w+)(?:\|([^}]*))?\}\}/g;
// Nothing that a shell acts on, no leading dash that would make it a flag, and no way up out of a folder.
const INERT_IN_SHELL = /^(?!-)(?!.*\.\.)[\w@%+=:,./-]{1,512}$/;

export function inLanguage(wording: Wording, language: Language): string {
  return (typeof wording === "string" ? wording : (wording[language] ?? wording.en)).trim();
}

/** A name that is not known stands in capitals, unless the text gives words for that case. */
export function fillText(template: string, names: Names): string {
  return template.replace(
    PLACEHOLDER,
    (_, name: string, otherwise: string | undefined) => known(names, name)?.slice(0, 300) ?? otherwise ?? blank(name),
  );
}

export function fillCommand(template: string, names: Names): string {
  return template.trim().replace(PLACEHOLDER, (_, name: string, otherwise: string | undefined) => {
    const value = known(names, name);
    return value !== undefined && INERT_IN_SHELL.test(value) ? value : (otherwise ?? blank(name));
  });
}

function known(names: Names, name: string): string | undefined {
  return Object.hasOwn(names, name) ? names[name] : undefined;
}

function blank(name: string): string {
  return name.replace(/(?<=[a-z])(?=[A-Z])/g, "_").toUpperCase();
}

/** Each step once for each subject that makes it differ. */
export function fillSteps(steps: readonly Step[], subjects: readonly Names[], language: Language): Fix[] {
  return steps.flatMap((step) => {
    const filled = subjects
      .filter((names) => (step.needs ?? []).every((name) => known(names, name) !== undefined))
      .map((names) => ({ fix: fillStep(step, names, language), blanks: countBlanks(step, names) }));
    const fewest = Math.min(...filled.map(({ blanks }) => blanks));
    const fullest = filled.filter(({ blanks }) => blanks === fewest).map(({ fix }) => fix);
    return uniqueBy(fullest, (fix) => (fix.command === undefined ? "" : `${fix.command} ${fix.host ?? ""}`));
  });
}

function countBlanks({ command = "", host = "" }: Step, names: Names): number {
  return [...`${command}${host}`.matchAll(PLACEHOLDER)].filter((name) => known(names, name[1] ?? "") === undefined)
    .length;
}

function fillStep(step: Step, names: Names, language: Language): Fix {
  const host =
    step.host && countBlanks({ text: "", host: step.host }, names) === 0 ? fillText(step.host, names) : undefined;
  return {
    text: fillText(inLanguage(step.text, language), names),
    ...(step.command !== undefined && { command: fillCommand(step.command, names) }),
    ...(host && { host }),
    destructive: step.destructive ?? false,
  };
}

/** The names that the cluster's relations give for a hit, overlaid with its captures. */
export function namesOf(hit: Hit, cluster: Cluster): Names {
  const { about } = hit;
  const object = about && cluster.find(about);
  const pod = object?.kind === "Pod" ? object : undefined;
  const owner =
    (object && cluster.relations.ownersOf(object).at(-1)) ??
    (/^(?:Deployment|Job|\w+Set)$/.test(about?.kind ?? "") ? about : undefined);
  const claims = about?.kind === "PersistentVolumeClaim" ? [about] : pod ? cluster.relations.claimsOf(pod) : [];
  const unbound = claims.find((claim) => {
    const found = cluster.find(claim);
    return found && cluster.isHealthy(found) === false;
  });
  const derived = {
    kind: about?.kind.toLowerCase(),
    name: about?.name,
    namespace: about?.namespace,
    pod: about?.kind === "Pod" ? about.name : undefined,
    container: hit.container ?? (pod && troubledContainer(pod)?.name),
    claim: (unbound ?? claims[0])?.name,
    workload: owner && `${owner.kind.toLowerCase()}/${owner.name}`,
  };
  return { ...withoutUnknown(derived), ...hit.values, ...withoutUnknown({ host: hit.host }) };
}

function withoutUnknown(names: Names): Names {
  return Object.fromEntries(Object.entries(names).filter(([, value]) => value !== undefined));
}

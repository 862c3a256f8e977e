import type { HostCoverage } from "@ksbundle/matcher";
import { inertLine } from "../inert.ts";
import type { Context } from "./context.ts";
import type { Item } from "./types.ts";

const HOSTS_SHOWN = 12;

/** Which hosts the report has facts from, and why it has none from others. */
export function viewHosts(context: Context): Item[] {
  const { report, words } = context;
  const { hosts = [] } = report.coverage;
  const say = (isMeant: (host: HostCoverage) => boolean, sentence: (names: string) => string) => {
    const names = hosts.filter(isMeant).map(({ name }) => inertLine(name));
    return names.length > 0 ? [sentence(context.sentence(names, HOSTS_SHOWN))] : [];
  };
  const named = new Set(hosts.map(({ name }) => name));
  const others = report.cluster.nodes.filter(({ name }) => !named.has(name)).length;
  return [
    ...(["collected", "some", "none"] as const).flatMap((facts) =>
      say((host) => host.facts === facts && (facts !== "none" || !host.ssh), words.hosts[facts]),
    ),
    ...say(({ ssh }) => ssh === "silent", words.hosts.silent),
    ...Object.entries(words.hosts.why).flatMap(([failure, why]) =>
      say(
        ({ ssh }) => ssh === failure,
        (names) => words.hosts.byHand(names, why),
      ),
    ),
    ...(hosts.length > 0 && others > 0 ? [words.hosts.others(others)] : []),
  ].map((text) => ({ text }));
}

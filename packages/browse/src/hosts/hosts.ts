import { compareText, groupBy, type Snapshot } from "@ksbundle/cluster";
import { BrowseError } from "../answer.ts";
import type { BundleFile } from "../files/file.ts";
import { listWords } from "../lookup.ts";

/** A host of which the inputs hold facts of its own. */
export interface Host {
  name: string;
  role?: "master" | "worker";
  collectedAt?: string;
  files: BundleFile[];
}

export function hostsOf(snapshot: Snapshot, files: readonly BundleFile[]): Host[] {
  return [...groupBy(files, ({ host }) => host)]
    .flatMap(([name, own]): Host | [] => {
      if (name === undefined) return [];
      const bundles = new Set(own.map(({ source }) => snapshot.bundles.of(source)));
      const collectedAt = snapshot.bundles.dated.findLast((bundle) => bundles.has(bundle))?.collectedAt;
      return { name, role: snapshot.site.roleOf(name), collectedAt, files: own };
    })
    .sort((left, right) => compareText(left.name, right.name));
}

/** The things of one host, named in any way that the inputs know; all of them where none is named. */
export function onHost<Thing extends { host?: string }>(
  things: readonly Thing[],
  host: string | undefined,
  snapshot: Snapshot,
): readonly Thing[] {
  if (host === undefined) return things;
  const wanted = snapshot.hosts.identityOf(host);
  const own = things.filter(
    (thing) => thing.host === host || (wanted && snapshot.hosts.identityOf(thing.host) === wanted),
  );
  if (own.length > 0) return own;
  const { en, zh } = listWords(things.flatMap((thing) => thing.host ?? []));
  throw new BrowseError({
    en: `this bundle has none from host "${host}"${en && `; it has some from ${en}`}`,
    zh: `此诊断包中没有主机“${host}”的这类信息${zh && `；有 ${zh} 的`}`,
  });
}

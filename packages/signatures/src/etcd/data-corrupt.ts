import type { Snapshot } from "@ksbundle/cluster";
import { defineCheck, type Fault } from "@ksbundle/matcher";

/** Chooses the way back: from the good majority, from the one good member, or from a snapshot. */
export default defineCheck({
  each: "cluster",
  check(cluster, { matches, refine }) {
    const own = matches("etcd.data-corrupt").filter((each) => !each.isInApplication && !each.values.mismatch);
    const nameOf = (host: string | undefined) => (host === undefined ? undefined : cluster.hosts.nameOf(host));
    const values = wayBack([...new Set(own.flatMap(({ host }) => nameOf(host) ?? []))].sort(), cluster);
    for (const match of own) {
      const isSeed = values?.seedHost !== undefined && nameOf(match.host) === values.seedHost;
      refine(match, { values: { ...values, isSeed: isSeed ? "yes" : undefined } });
    }
  },
});

/** The seed is the member from which the cluster is built again. Nothing is chosen while a member's state is unknown. */
function wayBack(damaged: readonly string[], cluster: Snapshot): Fault["values"] {
  const { etcd, hosts, site } = cluster;
  const isDamaged = (place: string | undefined) =>
    place !== undefined && damaged.some((host) => hosts.areSame(host, place));
  const good = etcd.members.filter((member) => member.answers && !isDamaged(etcd.hostOf(member)));
  if (etcd.hasQuorum && good.length > 0) return { etcdLeft: "majority" };

  const [size, [survivor], [first]] = [sizeOf(cluster), good, damaged];
  if (survivor && good.length === 1 && damaged.length + 1 === size) {
    return { etcdLeft: "one", seedHost: etcd.hostOf(survivor), goodEndpoint: survivor.endpoint };
  }
  if (!survivor && damaged.length === size) {
    return { etcdLeft: "none", seedHost: first, goodEndpoint: site.etcdOn(first).clientUrl };
  }
  return undefined;
}

/** kubeadm's first two masters do not name those that joined after them. */
function sizeOf({ etcd, site }: Snapshot): number | undefined {
  const { form, initialSize = 0 } = site.etcdOn(undefined);
  return etcd.size ?? (initialSize >= (form === "unit" ? 1 : 3) ? initialSize : undefined);
}

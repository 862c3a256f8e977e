import type { Snapshot } from "@ksbundle/cluster";
import { defineCheck, type Fault, type Match } from "@ksbundle/matcher";

/** Chooses the way back: from the good majority, from the one good member, or from a snapshot. */
export default defineCheck({
  each: "cluster",
  check(cluster, { matches, refine }) {
    const own = matches("etcd.data-corrupt").filter((each) => !each.values.mismatch);
    const nameOf = (host: string | undefined) => (host === undefined ? undefined : cluster.hosts.nameOf(host));
    const hostsOf = (some: readonly Match[]) => [...new Set(some.flatMap(({ host }) => nameOf(host) ?? []))].sort();
    // A member that has restarted without a quorum serves nobody, but its own log misses the others only once it has opened its data.
    const voting = matches("etcd.quorum-lost").filter((each) => [each.program, each.container].includes("etcd"));
    const values = wayBack(hostsOf(own), hostsOf(voting), cluster);
    for (const match of own) {
      const isSeed = values?.seedHost !== undefined && nameOf(match.host) === values.seedHost;
      refine(match, { values: { ...values, isSeed: isSeed ? "yes" : undefined } });
    }
  },
});

/** The seed is the member from which the cluster is built again. Nothing is chosen while a member's state is unknown. */
function wayBack(damaged: readonly string[], voting: readonly string[], cluster: Snapshot): Fault["values"] {
  const { etcd, hosts, site } = cluster;
  const isDamaged = (place: string | undefined) =>
    place !== undefined && damaged.some((host) => hosts.areSame(host, place));
  const good = etcd.members.filter((member) => member.answers && !isDamaged(etcd.hostOf(member)));
  if (etcd.hasQuorum && good.length > 0) return { etcdLeft: "majority" };

  const [size, [first]] = [sizeOf(cluster), damaged];
  const survivors =
    good.length > 0
      ? good.map((member) => ({ seedHost: etcd.hostOf(member), goodEndpoint: member.endpoint }))
      : voting.flatMap((host) =>
          isDamaged(host) ? [] : { seedHost: host, goodEndpoint: site.etcdOn(host).clientUrl },
        );
  if (survivors.length === 1 && damaged.length + 1 === size) return { etcdLeft: "one", ...survivors[0] };
  if (survivors.length === 0 && damaged.length === size) {
    return { etcdLeft: "none", seedHost: first, goodEndpoint: site.etcdOn(first).clientUrl };
  }
  return undefined;
}

/** kubeadm's first two masters do not name those that joined after them. */
function sizeOf({ etcd, site }: Snapshot): number | undefined {
  const { form, initialSize = 0 } = site.etcdOn(undefined);
  return etcd.size ?? (initialSize >= (form === "unit" ? 1 : 3) ? initialSize : undefined);
}

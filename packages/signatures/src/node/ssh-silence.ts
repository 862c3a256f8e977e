import { subject, type Citation, type Snapshot } from "@ksbundle/cluster";

/** A firewall sounds like a dead host. If ssh did not reach a host that is known to be up, its silence means nothing. */
const isFiltered = (cluster: Snapshot): boolean =>
  cluster
    .documents("ssh")
    .flatMap(({ attempts }) => attempts)
    .some(({ host, address = host, outcome }) => {
      if (outcome !== "silent") return false;
      const node = cluster.find(subject("Node", cluster.hosts.nameOf(host) ?? host));
      // A node stays Ready for a minute after its death, so one whose etcd member is away proves nothing.
      const answers = cluster.etcd.find(address)?.answers;
      return answers ?? (node !== undefined && cluster.isHealthy(node) === true);
    });

/** The line which shows that the collector's ssh found no route to the host, or got no answer from it. */
export function sshSilence(host: string, cluster: Snapshot): Citation | undefined {
  const attempt = cluster.hosts.sshOf(host);
  const isCollected = cluster.bundles.all.some((bundle) => bundle.host && cluster.hosts.areSame(bundle.host, host));
  return attempt?.span.outcome === "silent" && !isCollected && !isFiltered(cluster) ? attempt : undefined;
}

import { defineCheck } from "@ksbundle/matcher";

const DEFAULT_FOLDER = "/etc/containerd/certs.d";

/** Tells the advice where the node's containerd takes its registries from: it refuses to have both. */
export default defineCheck({
  each: "match",
  check(match, { cluster, refine }) {
    const config = cluster
      .documents("containerd-config")
      .findLast(({ host }) => cluster.hosts.areSame(host, match.host));
    if (!config) return;
    const { version = 1, hasMirrors, registryFolders } = config;
    const registryFolder = registryFolders[0] ?? (version >= 3 && !hasMirrors ? DEFAULT_FOLDER : undefined);
    refine(match, {
      values: registryFolder ? { registries: "config_path", registryFolder } : { registries: "mirrors" },
    });
  },
});

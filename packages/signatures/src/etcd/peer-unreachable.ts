import type { Detector } from "@ksbundle/matcher";
import { absences } from "./roll-call.ts";

/** Members that fail etcdctl while the rest commits. Without a quorum, healthy members fail it too. */
export const detect: Detector = (cluster, matchesOf) => {
  if (!cluster.etcd.hasQuorum) return [];
  const logged = matchesOf("etcd.peer-unreachable");
  return absences(cluster).map(({ address, id, citation }) => {
    const peer = id ?? logged.find(({ values }) => values.address === address)?.values.peer;
    return {
      subject: { kind: "EtcdMember", name: peer ?? address },
      confidence: "confirmed",
      values: { address },
      cite: [citation],
    };
  });
};

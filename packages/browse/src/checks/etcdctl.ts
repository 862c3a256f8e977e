import { isPickedOut, type Snapshot } from "@ksbundle/cluster";
import type { Document } from "@ksbundle/parser";
import { table } from "../align.ts";
import type { Output } from "./outputs.ts";

/** Advice first finds etcdctl and its certificates, and calls that `$ctl`. */
const QUESTION = /^[^]*?&& \$ctl (member list|endpoint status(?= --cluster| --endpoints=))[^;&]* -w table$/;

/** The question that ends the command, where the collector has asked it of all members. */
export function etcdctlOutput(command: string, snapshot: Snapshot): (Output & { command: string }) | undefined {
  const question = QUESTION.exec(command)?.[1];
  const { etcd } = snapshot;
  const output = (document: Document | undefined, text: string) => {
    const source = document && snapshot.sourceOf(document);
    if (!document || !source || isPickedOut(source)) return undefined;
    return {
      command: `etcdctl ${question ?? ""}`,
      source,
      line: document.startLine,
      lines: text.trimEnd().split("\n"),
    };
  };
  if (question === "member list") {
    const list = snapshot.documents("etcdctl-members").at(-1);
    const text = table(list?.members ?? [], {
      ID: ({ id }) => id,
      STATUS: ({ started }) => (started === false ? "unstarted" : "started"),
      NAME: ({ name }) => name,
      "PEER ADDRS": ({ peerURLs }) => peerURLs.join(),
      "IS LEARNER": ({ isLearner }) => isLearner?.toString(),
    });
    return output(list, text);
  }
  if (question === undefined || etcd.size === undefined || etcd.members.some(({ answers }) => answers === undefined))
    return undefined;
  const statuses = snapshot.documents("etcdctl-status");
  const rows = statuses.flatMap(({ endpoints }) => endpoints);
  const text = table(
    etcd.members.map(({ id, endpoint }) => ({ id, endpoint, ...rows.findLast((row) => row.id === id) })),
    {
      ENDPOINT: ({ endpoint }) => endpoint,
      ID: ({ id }) => id,
      VERSION: ({ version }) => version,
      "DB SIZE": ({ dbSizeBytes }) => dbSizeBytes && `${(dbSizeBytes / 1e6).toFixed(1)} MB`,
      "IS LEADER": ({ isLeader }) => isLeader?.toString(),
      "RAFT INDEX": ({ raftIndex }) => raftIndex,
      ERRORS: ({ errors }) => errors?.join(" ") || undefined,
    },
  );
  return output(statuses.at(-1), text);
}

import type { Format } from "../../../format.ts";
import { collapseSpaces } from "../../../readers/lines.ts";
import { withoutGaps } from "../../../records.ts";
import type { Span } from "../../../types/common.ts";
import type { ContainersDocument } from "../../../types/host.ts";
import { scan, lineSpan } from "../scan.ts";

type Row = Omit<ContainersDocument["containers"][number], keyof Span>;

const HEADING = /^CONTAINER(?: ID)?\s+IMAGE\s+(?:COMMAND\s+)?CREATED\s+STAT/;
const PERIOD = String.raw`(?:Less than a|About an?|\d+) [a-z]+`;
const DOCKER_STATUS = String.raw`Up(?: ${PERIOD})?(?: \([\w: ]+\))?|(?:Exited|Restarting) \(-?\d+\)(?: ${PERIOD} ago)?|Created|Dead|Paused|Removal In Progress`;
const DOCKER_ROW = new RegExp(String.raw`^([\da-f]+) (\S+) ".*" ${PERIOD} ago (${DOCKER_STATUS})(?: (.*))?$`);
const CRICTL_ROW = new RegExp(
  String.raw`^([\da-f]+) (\S+) ${PERIOD} ago (Running|Exited|Created|Unknown) (\S+) \d+(?: [\da-f]+(?: (\S+))?(?: \S+)?)?$`,
);

function readRow(text: string): Row | undefined {
  if (!/^[\da-f]{12,64}\s/.test(text)) return undefined;
  const tidy = collapseSpaces(text);
  const docker = DOCKER_ROW.exec(tidy);
  if (docker) {
    const [, id = "", image, status = "", rest] = docker;
    const name = rest?.split(" ").at(-1);
    // Kubernetes' containers are `k8s_CONTAINER_POD_…` to Docker and `k8s://NAMESPACE/POD/CONTAINER` to nerdctl.
    const pod = /^k8s(?:_[^_]+_|:\/\/[^/]+\/)([^_/]+)/.exec(name ?? "")?.[1];
    return { id, image, status, name, pod, running: status.startsWith("Up") && !status.includes("Paused") };
  }
  const [, id, image, status, name, pod] = CRICTL_ROW.exec(tidy) ?? [];
  return id === undefined ? undefined : { id, image, status, name, pod, running: status === "Running" };
}

/** `docker ps`, `nerdctl ps` and `crictl ps`, also without the heading, as `grep` leaves them. */
export const containers: Format = (lines, start) => {
  const rows: ContainersDocument["containers"] = [];
  const end = scan(lines, start, (text, line, index) => {
    const row = readRow(text);
    if (row) rows.push({ ...lineSpan(line), ...withoutGaps(row) });
    return row !== undefined || (index === start && HEADING.test(text));
  });
  return end > start ? { body: { format: "runtime-containers", containers: rows }, end } : undefined;
};

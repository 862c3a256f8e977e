import { BLOCK_LINES, type Format } from "../../format.ts";
import { spanOf } from "../../readers/lines.ts";
import { isRecord } from "../../records.ts";
import { indentOf } from "../../text/shape.ts";
import { scan } from "../host/scan.ts";
import { DEFAULT_YAML_LIMITS, findPassedLimit } from "./limits.ts";
import { toObject } from "./object.ts";
import { loadYaml } from "./yaml-value.ts";

/** What only one kind has in its status. */
const TELLING_WORDS = [
  ["Pod", /^ *(?:- )?(?:(?:init)?[cC]ontainerStatuses:|qosClass: |type: PodScheduled$)/m],
  ["Node", /^ *(?:- )?(?:nodeInfo:|lastHeartbeatTime: )/m],
] as const;

/**
 * The `status` of a pod or node, cut out of its YAML. The object has no name.
 *
 *     status:
 *       phase: Pending
 *       qosClass: Burstable
 */
export const statusFragment: Format = (lines, start) => {
  const head = lines[start]?.text ?? "";
  if (!head.endsWith("status:") || head.trimStart() !== "status:") return undefined;
  const isInside = (text: string, line: { text: string }) => text !== "status:" && indentOf(line.text) > indentOf(head);
  const end = scan(lines, start + 1, isInside, BLOCK_LINES - 1);
  const text = lines
    .slice(start, end)
    .map((line) => line.text)
    .join("\n");
  const kind = TELLING_WORDS.find(([, words]) => words.test(text))?.[0];
  const value = kind && loadYaml(text);
  if (!kind || !isRecord(value) || !isRecord(value.status)) return undefined;
  if (findPassedLimit(value, DEFAULT_YAML_LIMITS, text)) return undefined;
  const object = toObject({ metadata: {}, status: value.status }, kind, spanOf(lines, start, end));
  return { body: { format: "kubernetes-yaml", objects: [object] }, end };
};

import type { Line } from "../../../format.ts";
import { splitKeyValue } from "../../../readers/key-value.ts";
import { nextText } from "../../../readers/lines.ts";
import type { OutlineOptions } from "../../../readers/outline.ts";
import { NODE_CONDITION } from "./conditions.ts";
import { UNHEADED_CONTAINERS } from "./pod.ts";
import { CONDITIONS, CONTAINER, CONTAINERS, DESCRIPTION } from "./sections.ts";

type Place = NonNullable<OutlineOptions["within"]>;

const TOP: Place = [];
const AMONG_CONTAINERS: Place = [[UNHEADED_CONTAINERS, CONTAINERS]];
const IN_CONTAINER: Place = [...AMONG_CONTAINERS, ["", CONTAINER]];
const IN_CONDITIONS: Place = [["Conditions", CONDITIONS]];

const NAME_ALONE = /^[a-z\d][a-z\d.-]*:$/;
const CONDITIONS_HEADER = /^Type\s+Status(?:$|\s+(?:Reason|Last))/;

/** How a piece can start: its first line, its second where the first is not enough, and where it then stands. */
const STARTS: [first: RegExp, second: RegExp | undefined, place: Place][] = [
  [
    /^(?:Last )?State: +(?:Waiting|Running|Terminated)$/,
    /^(?:Reason|Started|Exit Code|Last State|Ready|Message):/,
    IN_CONTAINER,
  ],
  [/^Container ID:/, /^Image:/, IN_CONTAINER],
  [/^Image:/, /^Image ID:/, IN_CONTAINER],
  [/^Ready: +(?:True|False)$/, /^Restart Count:/, IN_CONTAINER],
  [NAME_ALONE, /^Container ID:/, AMONG_CONTAINERS],
  [/^(?:Init )?Containers:$|^Volumes:$/, NAME_ALONE, TOP],
  [/^Conditions:$/, CONDITIONS_HEADER, TOP],
  [CONDITIONS_HEADER, undefined, IN_CONDITIONS],
  [NODE_CONDITION, undefined, IN_CONDITIONS],
  [/^Status: +(?:Pending|Running|Failed|Succeeded)$/, /^(?:Reason|IP):/, TOP],
  [/^Namespace: +\S+$/, /^(?:Priority|Node|Service Account):/, TOP],
  [/^Node: +\S+$/, /^(?:Start Time|Labels|Status):/, TOP],
  [/^QoS Class: +(?:BestEffort|Burstable|Guaranteed)$/, undefined, TOP],
  [/^Node-Selectors:/, /^Tolerations:/, TOP],
  [/^Tolerations: +\S+(?::No|$)/, undefined, TOP],
  [/^Taints: +\S+$/, /^(?:Unschedulable:|\S+:No\w+$)/, TOP],
  [/^Addresses:$/, /^(?:InternalIP|ExternalIP|Hostname):/, TOP],
  [/^Allocatable:$/, /^[a-z][\w./-]*: +\d/, TOP],
  [/^Allocated resources:$|^Volume Claims:$/, undefined, TOP],
  [/^Replicas: +\d+ (?:desired \| \d+ updated|current \/)/, undefined, TOP],
];

/** These stand in inner sections too, where they mean something else. */
const AMBIGUOUS_KEYS = new Set(["Reason", "Type", "Port", "Capacity", "StorageClass"]);

const MAY_START = new RegExp(STARTS.map(([first]) => first.source).join("|"));

/**
 * The sections in which `lines[start]` stands, if a piece of a description starts there. Where the command says that
 * a description follows, any of its outer keys starts one.
 */
export function placeOfPiece(lines: readonly Line[], start: number, isExpected: boolean): Place | undefined {
  const text = lines[start]?.text.trim() ?? "";
  const next = MAY_START.test(text) ? nextText(lines, start + 1) : undefined;
  const known =
    next !== undefined && STARTS.find(([first, second]) => first.test(text) && (second?.test(next) ?? true));
  if (known) return known[2];
  const { key = "", value = "" } = (isExpected && splitKeyValue(text)) || {};
  return value !== "" && !AMBIGUOUS_KEYS.has(key) && DESCRIPTION.keys?.has(key) ? TOP : undefined;
}

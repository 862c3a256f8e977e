import type { Format } from "../../../format.ts";
import type { Span } from "../../../types/common.ts";
import type { EtcdAlarmsDocument } from "../../../types/etcd.ts";
import { at, listAt, numberAt, readJson, stringAt } from "../json.ts";
import { rowFormat } from "../scan.ts";
import { idAt } from "./shared.ts";

/** By their number in etcd's protocol. */
const ALARMS = ["NONE", "NOSPACE", "CORRUPT"];

/** Unlike everywhere else, the id is printed in decimal, and left out when it is 0. */
const simple = rowFormat(
  (text) => {
    const [, id = "0", alarm] = /^(?:memberID:\s?(\d{1,20})\s+)?alarm:\s?(NOSPACE|CORRUPT)$/.exec(text) ?? [];
    return alarm === undefined ? undefined : { id: BigInt(id).toString(16), alarm };
  },
  (alarms) => ({ format: "etcdctl-alarms", alarms }),
);

/** The alarms of an answer in JSON. etcdctl gives each as a number, and the gateway by its name. */
export function alarmsIn(answer: unknown, span: Span): EtcdAlarmsDocument["alarms"] {
  return listAt(answer, "alarms").map((item) => {
    const number = numberAt(item, "alarm") ?? 0;
    const alarm = stringAt(item, "alarm") ?? ALARMS[number] ?? String(number);
    return { ...span, id: idAt(item, "memberID") ?? "0", alarm };
  });
}

const json: Format = (lines, start, { command = "" }) => {
  const read = readJson(lines, start, /^\{(?:"alarms":|"header":\{"cluster_id"|\})/);
  if (!read || (at(read.value, "alarms") === undefined && !/alarm.(?:list|disarm)/.test(command))) return undefined;
  return { body: { format: "etcdctl-alarms", alarms: alarmsIn(read.value, read.span) }, end: read.end };
};

/** `alarm disarm` prints the alarms that it cleared, just as `alarm list` prints those that are raised. */
function withPurpose(format: Format): Format {
  return (lines, start, hints) => {
    const reading = format(lines, start, hints);
    if (reading?.body.format === "etcdctl-alarms" && /\balarm.disarm\b/.test(hints.command ?? ""))
      reading.body.disarmed = true;
    return reading;
  };
}

export const alarmFormats = [simple, json].map(withPurpose);

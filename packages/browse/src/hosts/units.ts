import { compareText, type Snapshot } from "@ksbundle/cluster";
import { notInBundle, theOne } from "../lookup.ts";
import { safeText } from "../masking.ts";
import { onHost } from "./hosts.ts";

/** A systemd unit as `systemctl status` showed it last. */
export interface Unit {
  host?: string;
  name: string;
  load?: string;
  active?: string;
  sub?: string;
  /** How long it had been in this state: `12min`. */
  age?: string;
  /** The command's output, masked and inert. */
  status: string;
}

function unitsOf(snapshot: Snapshot): Unit[] {
  const names = new Set(snapshot.documents("systemctl-status").map(({ unit }) => unit));
  return [...names]
    .flatMap((name) => snapshot.hosts.units(name))
    .map(({ host, unit, load, active, sub, age, text }) => ({
      host,
      name: unit,
      load,
      active,
      sub,
      age,
      status: safeText(text),
    }))
    .sort((left, right) => compareText(left.host ?? "", right.host ?? "") || compareText(left.name, right.name));
}

/** All of them, or those of one name or one host. */
export function chooseUnits(snapshot: Snapshot, request: { unit?: string; host?: string }): readonly Unit[] {
  const all = unitsOf(snapshot);
  const wanted = request.unit?.replace(/\.service$/, "");
  const named = all.filter(({ name }) => name === (wanted ?? name));
  if (wanted === undefined || named.length > 0) return onHost(named, request.host, snapshot);
  throw notInBundle(
    theOne("unit", wanted, "服务"),
    wanted,
    all.map(({ name }) => name),
  );
}

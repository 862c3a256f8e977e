import type { Element } from "hast";
import { h, s } from "hastscript";
import type { Context } from "../view/context.ts";
import { viewTimeline, type Moment, type Tone } from "../view/timeline.ts";
import type { Wording } from "../wording/en.ts";
import { badge, disclosure } from "./parts.ts";

const LANES_SHOWN = 12;
const FIRST_SIGHTINGS_SHOWN = 10;
// Later ones are drawn on top.
const TONES: Tone[] = ["other", "resolved", "warning", "critical"];

/** A lane for each host, then the first sign of each finding, then every entry. */
export function timeline(context: Context): Element | null {
  const { words } = context;
  const moments = viewTimeline(context);
  if (moments.length === 0) return null;
  const firstSightings = moments
    .filter((moment) => moment.title && moment === moments.find((other) => isSameSign(other, moment)))
    .sort((left, right) => Number(left.tone === "resolved") - Number(right.tone === "resolved"))
    .slice(0, FIRST_SIGHTINGS_SHOWN)
    .sort((left, right) => left.position - right.position);
  return h(
    "section.timeline",
    [
      h("h2", words.timeline.title),
      chart(moments, words),
      firstSightings.length > 0 ? [h("h3", words.timeline.firstSigns), entries(firstSightings, false, words)] : null,
      disclosure(words.timeline.entries(moments.length), [entries(moments, true, words)]),
      moments.some(({ isAssumed }) => isAssumed) ? h("p.footnote", words.timeline.assumed) : null,
    ].flat(),
  );
}

function isSameSign(left: Moment, right: Moment): boolean {
  return left.title === right.title && (left.tone === "resolved") === (right.tone === "resolved");
}

function chart(moments: readonly Moment[], words: Wording): Element {
  const worstFirst = moments.toSorted((left, right) => TONES.indexOf(right.tone) - TONES.indexOf(left.tone));
  const hosts = [...new Set(worstFirst.map(({ host }) => host))];
  const lanes = hosts
    .slice(0, LANES_SHOWN)
    .sort()
    .map((host) => {
      const dots = worstFirst.filter((moment) => moment.host === host).map(dot);
      return h("div.lane", [h("span", host), s("svg", { ariaHidden: "true" }, dots.reverse())]);
    });
  const names = { ...words.severity, resolved: words.timeline.resolved, other: words.timeline.other };
  const legend = TONES.toReversed()
    .filter((tone) => moments.some((moment) => moment.tone === tone))
    .map((tone) => h("span.dotted", { className: [tone] }, names[tone]));
  return h("figure", [
    ...lanes,
    h("div.lane", [
      h("span", hosts.length > LANES_SHOWN ? words.more(hosts.length - LANES_SHOWN) : ""),
      h("div.axis", [h("span", moments[0]?.time), h("span", moments.at(-1)?.time)]),
    ]),
    moments.some(({ tone }) => tone !== "other") ? h("figcaption", legend) : null,
  ]);
}

function dot({ position, tone, time, title, text }: Moment): Element {
  const shape = { cx: `${(position * 100).toFixed(1)}%`, cy: "50%", r: tone === "other" ? 3 : 5, className: [tone] };
  return s("circle", shape, s("title", `${time} ${title ?? text}`));
}

function entries(moments: readonly Moment[], inFull: boolean, words: Wording): Element {
  const rows = moments.map(({ time, isAssumed, host, tone, title, subject, place, text }) =>
    h("li", [
      h("span.time", isAssumed ? `${time}*` : time),
      h("span.dotted", { className: [tone] }, host),
      h("div", [
        tone === "resolved" ? badge(tone, words.timeline.resolved) : null,
        " ",
        title ? h("strong", title) : null,
        " ",
        h("span.where", subject),
        inFull ? h("samp", text) : null,
        inFull ? h("span.place", place) : null,
      ]),
    ]),
  );
  return h("ol.entries", rows);
}

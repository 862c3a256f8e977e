import type { Element } from "hast";
import { h, s } from "hastscript";
import type { Context } from "../view/context.ts";
import { viewTimeline, type Moment, type Tone } from "../view/timeline.ts";
import type { Wording } from "../wording/en.ts";
import { badge, citation, disclosure, mentions } from "./parts.ts";

const LANES_SHOWN = 12;
const FIRST_SIGHTINGS_SHOWN = 10;
// Later ones are drawn on top.
const TONES: Tone[] = ["other", "resolved", "warning", "critical"];

/** A lane for each host, then the first sign of each problem, then every entry. */
export function timeline(context: Context): Element | null {
  const { report, words } = context;
  const moments = viewTimeline(context);
  if (moments.length === 0) return null;
  const omitted = report.omitted?.timeline ?? 0;
  const { entries: all, someEntries } = words.timeline;
  const summary = omitted > 0 ? someEntries(moments.length, moments.length + omitted) : all(moments.length);
  return h("section.timeline", [
    h("h2", words.timeline.title),
    chart(moments, words),
    ...firstSigns(moments, context),
    // Many pages that few want, so paper has them only if the reader opened them.
    h("details.more.long", [
      h("summary", [summary, h("span.unprinted", words.aside("", words.notPrinted))]),
      entries(moments, true, words),
    ]),
    omitted > 0 ? h("p.footnote", words.timeline.cut(omitted)) : null,
    moments.some(({ isAssumed }) => isAssumed) ? h("p.footnote", words.timeline.assumed) : null,
  ]);
}

/** The problems come before their effects, the most important first. What finds no room is folded. */
function firstSigns(moments: readonly Moment[], { report, words }: Context): (Element | null)[] {
  const problems = [...report.findings, ...report.resolved];
  const firsts = problems.flatMap((_, index) => moments.find(({ problem }) => problem === index) ?? []);
  if (firsts.length === 0) return [];
  const inOrder = (some: Moment[]) =>
    entries(
      moments.filter((moment) => some.includes(moment)),
      false,
      words,
    );
  const isSameSign = (left: Moment, right: Moment) => left.problem === right.problem && left.title === right.title;
  const ofEffects = moments.filter(
    (moment) => moment.title && moment === moments.find((other) => isSameSign(other, moment)),
  );
  const signs = [...new Set([...firsts, ...ofEffects])];
  const [rest, untimed] = [signs.slice(FIRST_SIGHTINGS_SHOWN), problems.length - firsts.length];
  return [
    h("h3", words.timeline.firstSigns),
    inOrder(signs.slice(0, FIRST_SIGHTINGS_SHOWN)),
    rest.length > 0 ? disclosure(words.timeline.moreSigns(rest.length), [inOrder(rest)]) : null,
    untimed > 0 ? h("p.footnote", words.timeline.untimed(untimed)) : null,
  ];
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
      h("span", hosts.length > LANES_SHOWN ? words.timeline.moreHosts(hosts.length - LANES_SHOWN) : ""),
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
  const rows = moments.map((moment) => {
    const { time, isAssumed, host, tone, title, subject = [], text } = moment;
    return h("li", [
      h("span.time", isAssumed ? `${time}*` : time),
      h("span.dotted", { className: [tone] }, host),
      h("div", [
        tone === "resolved" ? badge(tone, words.timeline.resolved) : null,
        " ",
        title ? h("strong", title) : null,
        " ",
        h("span.where", mentions(subject)),
        inFull ? h("samp", text) : null,
        inFull ? citation(moment) : null,
      ]),
    ]);
  });
  return h("ol.entries", rows);
}

import { en } from "../wording/en.ts";
import { zh } from "../wording/zh.ts";

export const REPORT_STYLE = /* css */ `
.report { display: grid; grid-template-columns: minmax(0, 1fr); gap: 1rem; }
.report h1 { font-size: 1.6rem; line-height: 1.3; }
.report h2 { font-size: 1.15rem; line-height: 1.4; }
.report h3 { font-size: 0.9rem; margin-bottom: 0.25rem; }
.report ul, .lines, .entries { list-style: none; }
.report > section, .finding {
  padding: 1rem clamp(0.75rem, 2.5vw, 1.4rem); background: var(--paper);
  border: 1px solid var(--rule); border-radius: 8px;
}
.report > section > h2 { margin-bottom: 0.5rem; }
.where, .place, .id, .time, .footnote { color: var(--faint); }
.place, .time { font: 0.75rem/1.7 var(--mono); }
.id { font-weight: normal; }
.provenance { color: var(--faint); font-size: 0.8rem; }
.report .bullets { padding-left: 1.2em; list-style: disc; }
.footnote { font-size: 0.8rem; margin-top: 0.5rem; }
.badge {
  display: inline-block; padding: 0 0.55em; border-radius: 4px; white-space: nowrap;
  font-size: 0.8rem; font-weight: 600; color: var(--tone); background: var(--tint);
}
.versions, .counts ul { display: flex; flex-wrap: wrap; gap: 0.3rem 0.4rem; font-size: 0.85rem; }
.report .versions { margin-top: 0.5rem; }
.versions li, .counts li { padding: 0 0.6em; border: 1px solid var(--rule); border-radius: 4px; background: var(--paper); }
summary { cursor: pointer; }
.more > summary { width: fit-content; margin-top: 0.35rem; color: var(--accent); font-size: 0.875rem; }
.columns { columns: 22rem; font-size: 0.85rem; }

.report > .verdict { background: var(--tint); border-color: var(--tone); }
.report > .verdict > h2 { margin-bottom: 0.15rem; color: var(--tone); font-size: 1.3rem; }
.verdict ol { margin: 0.5rem 0; padding-left: 1.9em; }
.verdict ol:last-child { margin-bottom: 0; }
.verdict li > div { display: grid; grid-template-columns: auto minmax(0, 1fr); gap: 0.35em; align-items: baseline; }
.verdict ol ~ p { color: var(--faint); font-size: 0.875rem; }
.verdict li + li { margin-top: 0.2rem; }
.verdict a { color: inherit; text-decoration-color: var(--faint); text-underline-offset: 0.2em; }
.verdict .badge { min-width: 6.2em; margin-right: 0.25em; text-align: center; color: var(--paper); background: var(--tone); }
.verdict .badge:lang(zh) { min-width: 0; }
.verdict a { margin-right: 0.4em; }
.verdict .where { display: inline-block; font-size: 0.85rem; }
.caution { font-weight: 600; }

.panels { display: flex; flex-wrap: wrap; gap: 0.9rem 2rem; }
.panels > div { flex: 1 1 auto; min-width: 0; }
.panels > .counts { flex-basis: 100%; }
.scroll { overflow-x: auto; }
table { width: 100%; border-collapse: collapse; font-size: 0.85rem; white-space: nowrap; }
th, td { padding: 0.2rem 0.8rem 0.2rem 0; text-align: left; }
th { color: var(--faint); font-weight: normal; }
td { border-top: 1px solid var(--rule); }

.finding { border-left: 4px solid var(--tone); scroll-margin-top: 1rem; }
.finding > header { padding-bottom: 0.75rem; border-bottom: 1px solid var(--rule); }
.finding > header p { margin-top: 0.35rem; }
.number { margin-right: 0.2em; color: var(--tone); }
.fields > div { display: grid; grid-template-columns: 6.25rem minmax(0, 1fr); margin-top: 0.75rem; }
dt { color: var(--faint); font-weight: 600; }
.effect { margin-top: 0.75rem; padding: 0.75rem; border: 1px solid var(--rule); border-radius: 6px; }
.steps { padding-left: 1.4em; }
.steps > li + li { margin-top: 0.7rem; }
.steps > li:only-child { list-style: none; margin-left: -1.4em; }
.steps .where { margin-top: 0.2rem; font-size: 0.85rem; }
.danger { color: var(--red); font-weight: 600; }
.command {
  margin-top: 0.25rem; padding: 0.35rem 0.7rem; border-radius: 5px; background: var(--well);
  white-space: pre-wrap; -webkit-user-select: all; user-select: all;
}
.answer { margin-top: 0.25rem; padding-left: 0.7rem; border-left: 3px solid var(--rule); overflow-x: auto; }
.command var {
  padding: 0 0.2em; border: 1px dashed var(--amber); border-radius: 3px;
  background: var(--amber-tint); color: var(--amber); font-weight: 600;
}
.report > .collect { border-left: 4px solid var(--accent); }
.destructive .command { background: var(--red-tint); box-shadow: inset 3px 0 var(--red); }
.items > li + li, .more > .items > li { margin-top: 0.6rem; padding-top: 0.6rem; border-top: 1px solid var(--rule); }

.quote + .quote { margin-top: 0.4rem; }
.quote > summary { color: var(--faint); }
.quote samp { display: block; margin-left: 1rem; color: var(--ink); white-space: pre-wrap; }
.quote[open] samp { display: none; }
mark { border-radius: 2px; background: var(--marker); color: inherit; }
.lines { padding: 0.3rem 0; border-radius: 5px; background: var(--well); font: 0.8125rem/1.55 var(--mono); }
.lines li { display: flex; padding-right: 0.6rem; color: var(--faint); white-space: pre-wrap; }
.lines li::before { content: attr(data-line); flex: none; min-width: 4.5em; padding-right: 1em; text-align: right; }
.lines .cited { color: var(--ink); background: var(--paper); box-shadow: inset 3px 0 var(--accent); }
.quote.rows[open] samp { display: block; }
.rows .lines { display: grid; grid-template-columns: minmax(max-content, 1fr); overflow-x: auto; }
.rows .lines li { white-space: pre; }
.unprinted { display: none; }

.box {
  width: fit-content; padding: 0.35rem 0.7rem; border: 1px solid var(--tone); border-radius: 6px;
  background: var(--tint); font-size: 0.875rem; line-height: 1.45;
}
.box.other { border-color: var(--rule); }
.box > * { display: block; }
.picture ul { margin-left: clamp(0.5rem, 2vw, 1.1rem); }
.picture ul li { position: relative; padding: 0.5rem 0 0 clamp(1rem, 3vw, 1.6rem); border-left: 2px solid var(--rule); }
.picture ul li:last-child { border-color: transparent; }
.picture ul li::before {
  content: ""; position: absolute; top: 0; left: -2px; width: clamp(0.9rem, 2.8vw, 1.5rem); height: 1.55rem;
  border: solid var(--rule); border-width: 0 0 2px 2px; border-bottom-left-radius: 6px;
}
.picture ul li::after {
  content: ""; position: absolute; top: calc(1.55rem - 6px); left: calc(clamp(1rem, 3vw, 1.6rem) - 7px);
  border: 5px solid transparent; border-left: 7px solid var(--faint); border-right: 0;
}

.lane {
  display: grid; grid-template-columns: min(12rem, 28%) 1fr; gap: 0.75rem; align-items: center;
  padding-right: 6px; font-size: 0.85rem;
}
.lane svg {
  width: 100%; height: 1.6rem; overflow: visible;
  background: linear-gradient(var(--rule), var(--rule)) center / 100% 1px no-repeat;
}
circle { fill: var(--tone); stroke: var(--paper); }
circle.warning, .dotted.warning { --tone: #e8a817; }
.axis { display: flex; justify-content: space-between; gap: 1rem; color: var(--faint); font: 0.75rem/1.7 var(--mono); }
.axis > :last-child { text-align: right; }
figcaption { display: flex; flex-wrap: wrap; gap: 0 1rem; margin-top: 0.25rem; font-size: 0.85rem; }
.dotted::before {
  content: ""; display: inline-block; width: 0.65em; height: 0.65em; margin-right: 0.45em;
  border-radius: 50%; background: var(--tone);
}
.report .timeline h3 { margin-top: 1rem; }
.entries li {
  display: grid; grid-template-columns: 14rem 9rem minmax(0, 1fr); gap: 0 0.75rem; align-items: baseline;
  padding: 0.25rem 0; border-top: 1px solid var(--rule); font-size: 0.85rem;
}
.entries samp { display: block; }

@media screen and (max-width: 44rem) {
  .fields > div { display: block; }
  .entries li { grid-template-columns: auto minmax(0, 1fr); }
  .entries li > div { grid-column: 1 / -1; }
}
@media print {
  h2, h3, .finding > header { break-after: avoid; }
  .finding > header, .steps > li, .items > li, .quote, .box, .entries li, figure, tr { break-inside: avoid; }
  .more:not(.long)::details-content { content-visibility: visible; }
  .long:not([open]) .unprinted { display: inline; }
  .more > summary { color: var(--faint); list-style: none; break-after: avoid; }
  .rows .lines li { white-space: pre-wrap; }
  .rows .lines { display: block; }
  .scroll { overflow: visible; }
  .quote > summary { list-style: none; }
  .verdict a { text-decoration: none; }
  table { white-space: normal; }
  @supports not selector(::details-content) {
    .more:not([open], .long) > summary::after { content: " (${en.notPrinted})"; }
    .more:not([open], .long) > summary:lang(zh)::after { content: "（${zh.notPrinted}）"; }
  }
}
`;

/** Colours and type, shared by the HTML report and the page. Paper is always light. */
export const THEME = /* css */ `
:root {
  color-scheme: light;
  --ground: #f5f6f8; --paper: #fff; --well: #f1f3f6; --rule: #d8dde4; --ink: #1b222c; --faint: #586372;
  --accent: #1558c0; --red: #b92525; --amber: #8f5a00; --green: #187039; --marker: #ffe9a3;
  --red-tint: #fdeeee; --amber-tint: #fff5dc; --green-tint: #e7f6ec;
  --mono: ui-monospace, "Cascadia Mono", Menlo, Consolas, "DejaVu Sans Mono", "Microsoft YaHei", monospace;
}
@media screen and (prefers-color-scheme: dark) {
  :root {
    color-scheme: dark;
    --ground: #11151b; --paper: #1a2029; --well: #232b36; --rule: #374150; --ink: #e3e8ef; --faint: #9daaba;
    --accent: #85b6ff; --red: #ff9490; --amber: #efbd5b; --green: #72d394; --marker: #5e4a10;
    --red-tint: #3a1f22; --amber-tint: #372c13; --green-tint: #183123;
  }
}
.critical { --tone: var(--red); --tint: var(--red-tint); }
.warning, .inconclusive { --tone: var(--amber); --tint: var(--amber-tint); }
.resolved, .none-found { --tone: var(--green); --tint: var(--green-tint); }
.other { --tone: var(--faint); --tint: var(--well); }
* { box-sizing: border-box; }
body {
  margin: 0 auto; padding: 2rem clamp(0.75rem, 3vw, 2rem) 4rem; max-width: 70rem;
  background: var(--ground); color: var(--ink); overflow-wrap: anywhere;
  font: 15px/1.55 system-ui, "Segoe UI", "PingFang SC", "Microsoft YaHei", "Noto Sans CJK SC", sans-serif;
}
body:lang(zh) { line-height: 1.7; }
h1, h2, h3, p, ol, ul, dl, dd, pre, figure { margin: 0; padding: 0; }
code, samp { font: 0.8125rem/1.55 var(--mono); }
a { color: var(--accent); }
:focus-visible { outline: 2px solid var(--accent); outline-offset: 2px; }
@page { margin: 12mm; }
@media print {
  :root { --ground: #fff; print-color-adjust: exact; -webkit-print-color-adjust: exact; font-size: 13px; }
  body { padding: 0; max-width: none; font-size: 12px; }
}
`;

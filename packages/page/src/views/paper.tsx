import { inertLine } from "@ksbundle/report";
import { render } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { save } from "../save.ts";
import { language, words } from "../state/language.ts";
import { go, visit, type Route } from "../state/route.ts";
import type { Paper } from "../worker/analyze.ts";
import { CopyButton } from "./copy.tsx";
import { offerFocus, routeTo } from "./parts.tsx";
import { Notice } from "./status.tsx";

const FORMS = [
  ["html", "HTML"],
  ["md", "Markdown"],
  ["json", "JSON"],
] as const;

/** Shows the very HTML that is saved, with links and buttons added. */
export function PaperView({ paper }: { paper: Paper }) {
  const host = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const root = host.current;
    if (!root) return undefined;
    const parsed = new DOMParser().parseFromString(paper.html, "text/html");
    root.replaceChildren(...parsed.querySelectorAll("head > style, main > *"));
    root.lang = parsed.documentElement.lang;
    addLinks(root);
    offerFocus(root.parentElement);
    const holders = [...root.querySelectorAll("pre.command")].map(addCopyButton);
    return () => {
      for (const holder of holders) render(null, holder);
    };
  }, [paper]);
  return (
    <div class="paper" tabIndex={-1}>
      <div class="buttons saving" role="group" aria-label={words.value.saveAs}>
        <span class="help">{words.value.saveAs}</span>
        {FORMS.map(([form, label]) => (
          <button
            onClick={() => {
              save(`${paper.name}.${form}`, paper[form]);
            }}
          >
            {label}
          </button>
        ))}
        <button onClick={print.bind(window)}>{words.value.print}</button>
      </div>
      {paper.slips.length > 0 && (
        <Notice>
          {paper.slips.map((slip) => (
            <p>{inertLine(slip[language.value])}</p>
          ))}
        </Notice>
      )}
      <div ref={host} />
    </div>
  );
}

function addCopyButton(command: Element): Element {
  const [frame, holder] = [document.createElement("div"), document.createElement("span")];
  frame.className = "copyable";
  command.removeAttribute("tabindex");
  command.replaceWith(frame);
  frame.append(command, holder);
  render(<CopyButton text={command.querySelector("code")?.textContent ?? ""} />, holder);
  return holder;
}

function addLinks(root: Element): void {
  // The address must not change, and the report and a comparison may use the same ids.
  for (const link of root.querySelectorAll<HTMLAnchorElement>("a[href^='#']")) {
    link.addEventListener("click", (event) => {
      event.preventDefault();
      go(visit.value.route);
      jumpTo(root.querySelector(`[id="${CSS.escape(link.hash.slice(1))}"]`));
    });
  }
  for (const cited of root.querySelectorAll<HTMLElement>("[data-file]")) {
    const { input = "", file = "", line } = cited.dataset;
    linkTo(cited, { view: "file", text: { input, file }, line: Number(line) });
  }
  for (const named of root.querySelectorAll<HTMLElement>("[data-kind]")) {
    const { kind = "", name = "", namespace } = named.dataset;
    linkTo(named, routeTo({ kind, name, namespace }));
  }
}

/** After the page has put the new entry of the history at its top. */
function jumpTo(target: HTMLElement | null): void {
  requestAnimationFrame(() => {
    target?.setAttribute("tabindex", "-1");
    target?.focus({ preventScroll: true });
    target?.scrollIntoView();
  });
}

function linkTo(element: Element, route: Route): void {
  const link = Object.assign(document.createElement("a"), { href: "#", className: "added" });
  link.addEventListener("click", (event) => {
    event.preventDefault();
    go(route);
  });
  link.append(...element.childNodes);
  element.append(link);
}

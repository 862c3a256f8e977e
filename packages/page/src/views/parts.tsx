import type { Subject } from "@ksbundle/matcher";
import { inertLine } from "@ksbundle/report";
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { words } from "../state/language.ts";
import { go, type Route } from "../state/route.ts";

interface Parent {
  children?: ComponentChildren;
}

export const ROWS_AT_ONCE = 200;

/** For fields that take a bundle's text: some browsers send what they spell-check to a server, and keep what is typed. */
export const PRIVATE_FIELD = { spellcheck: false, autocomplete: "off" } as const;

/** What has just appeared takes the focus, unless a control has it. */
export function offerFocus(element: HTMLElement | null): void {
  if (document.activeElement?.matches("body, main")) element?.focus({ preventScroll: true });
}

export function Link({ to, isCurrent, children }: Parent & { to: Route; isCurrent?: boolean }) {
  const follow = (event: Event) => {
    event.preventDefault();
    go(to);
  };
  return (
    <a href="#" aria-current={isCurrent ? "page" : undefined} onClick={follow}>
      {children}
    </a>
  );
}

export function routeTo(subject: Subject): Route {
  return subject.kind === "Host" ? { view: "hosts", host: subject.name } : { view: "object", subject };
}

export function SubjectLink({ subject }: { subject: Subject }) {
  return (
    <span>
      <span class="help">{inertLine(subject.kind)}</span> <Link to={routeTo(subject)}>{inertLine(subject.name)}</Link>
    </span>
  );
}

/** A button that opens the browser's chooser of files. */
export function Chooser(
  props: Parent & {
    id: string;
    kind: "file" | "files" | "folder";
    class?: string;
    disabled?: boolean;
    onChoose: (files: File[]) => void;
  },
) {
  const field = useRef<HTMLInputElement>(null);
  const take = ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    const files = [...(currentTarget.files ?? [])];
    // Or else choosing the same file again would be no change.
    currentTarget.value = "";
    if (files.length > 0 || props.kind === "folder") props.onChoose(files);
  };
  const choice = { multiple: props.kind === "files", webkitdirectory: props.kind === "folder" };
  return (
    <>
      <button class={props.class} disabled={props.disabled} onClick={() => field.current?.click()}>
        {props.children}
      </button>
      <input ref={field} id={props.id} type="file" hidden {...choice} onChange={take} />
    </>
  );
}

export function Filter({ value = "", onChange }: { value?: string; onChange: (value: string) => void }) {
  const { filter } = words.value.lists;
  return (
    <input
      type="search"
      {...PRIVATE_FIELD}
      aria-label={filter}
      placeholder={filter}
      value={value}
      onInput={({ currentTarget }) => {
        onChange(currentTarget.value);
      }}
    />
  );
}

/** Below a list that shows only its first rows. */
export function More({ shown, count, onMore }: { shown: number; count: number; onMore: () => void }) {
  const { lists } = words.value;
  if (count === 0) return <p class="empty">{lists.nothing}</p>;
  return shown >= count ? null : (
    <p class="buttons more-rows">
      <span class="help">{lists.showing(shown, count)}</span>
      <button onClick={onMore}>{lists.more}</button>
    </p>
  );
}

export function Table({ headings, children }: Parent & { headings: readonly string[] }) {
  return (
    <div class="sideways" tabIndex={0}>
      <table class="grid">
        <thead>
          <tr>
            {headings.map((heading) => (
              <th scope="col">{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>{children}</tbody>
      </table>
    </div>
  );
}

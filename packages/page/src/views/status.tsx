import { formatSize, LIMIT_FLAGS } from "@ksbundle/bundle";
import { inertLine } from "@ksbundle/report";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Failure, Method, Outcome, Progress } from "../protocol.ts";
import { session } from "../state/browsing.ts";
import { language, words } from "../state/language.ts";
import type { Task } from "../state/task.ts";
import { offerFocus } from "./parts.tsx";

function Working({ label, progress, onCancel }: { label: string; progress?: Progress; onCancel: () => void }) {
  const cancel = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    offerFocus(cancel.current);
  }, []);
  return (
    <div class="working">
      <span role="status">{label}</span>
      {progress ? (
        <progress aria-label={label} value={progress.fraction} />
      ) : (
        <progress key="unknown" aria-label={label} />
      )}
      <samp class="help">{progress && `${formatSize(progress.bytes)}  ${inertLine(progress.file)}`}</samp>
      <button ref={cancel} onClick={onCancel}>
        {words.value.cancel}
      </button>
    </div>
  );
}

export function Notice({ children, actions }: { children: ComponentChildren; actions?: ComponentChildren }) {
  return (
    <div class="notice" role="alert">
      <div>{children}</div>
      {actions && <div class="buttons">{actions}</div>}
    </div>
  );
}

/** The cause of a failure, below a line that says what came of it. */
export function Cause({ failure: { kind, message } }: { failure: Failure }) {
  const isAtLimit = Object.values(LIMIT_FLAGS).some((flag) => message?.en.includes(flag));
  return (
    <>
      {kind !== "refused" && <p>{words.value.failures[kind]}</p>}
      {message && <p>{inertLine(message[language.value])}</p>}
      {isAtLimit && <p>{words.value.failures.limit}</p>}
    </>
  );
}

export function TaskProgress<Name extends Method>({ task, label }: { task: Task<Name>; label: string }) {
  return task.isRunning.value ? <Working label={label} progress={task.progress.value} onCancel={task.cancel} /> : null;
}

export function Failed({ failure }: { failure: Failure | undefined }) {
  return (
    failure && (
      <Notice>
        <Cause failure={failure} />
      </Notice>
    )
  );
}

/** Stands in for an answer that has not come. */
export function Unanswered({ outcome }: { outcome: Outcome<unknown> | undefined }) {
  const { progress, stop } = session.value;
  if (outcome) return <Failed failure={outcome.failure} />;
  return (
    <div class="delayed">
      <Working label={words.value.opening} progress={progress.value} onCancel={stop} />
    </div>
  );
}

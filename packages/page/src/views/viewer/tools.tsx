import { useState } from "preact/hooks";
import { session } from "../../state/browsing.ts";
import { words } from "../../state/language.ts";
import type { Text } from "../../worker/lines.ts";
import { PRIVATE_FIELD } from "../parts.tsx";

interface FindProps {
  text: Text;
  sought: string;
  from: number;
  onType: (sought: string) => void;
  onFound: (index: number) => void;
}

/** The browser's own Find sees only the lines in sight. */
export function Find({ text, sought, from, onType, onFound }: FindProps) {
  const said = words.value.viewer;
  const [missed, setMissed] = useState<string>();
  const find = async (step: 1 | -1) => {
    if (sought === "") return;
    const { answer } = await session.value.ask("find", { text, words: sought, from: Math.max(from, -step), step });
    setMissed(answer === undefined ? sought : undefined);
    if (answer !== undefined) onFound(answer);
  };
  return (
    <>
      <input
        type="search"
        {...PRIVATE_FIELD}
        aria-label={said.find}
        placeholder={said.find}
        value={sought}
        onInput={({ currentTarget }) => {
          onType(currentTarget.value);
        }}
        onKeyDown={({ key, shiftKey, isComposing }) => {
          if (key === "Enter" && !isComposing) void find(shiftKey ? -1 : 1);
        }}
      />
      <button aria-label={said.previous} title={said.previous} onClick={() => void find(-1)}>
        ↑
      </button>
      <button aria-label={said.next} title={said.next} onClick={() => void find(1)}>
        ↓
      </button>
      {missed === sought && <span role="status">{said.notFound}</span>}
    </>
  );
}

export function GoToLine({ onGo }: { onGo: (line: number) => void }) {
  const { goTo } = words.value.viewer;
  return (
    <input
      class="go-to"
      inputMode="numeric"
      {...PRIVATE_FIELD}
      aria-label={goTo}
      placeholder={goTo}
      onKeyDown={({ key, currentTarget }) => {
        const digits = currentTarget.value.replace(/\D/g, "");
        if (key === "Enter" && digits !== "") onGo(Number(digits));
      }}
    />
  );
}

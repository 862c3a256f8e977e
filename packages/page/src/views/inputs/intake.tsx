import { signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { takeSources, takeText } from "../../state/intake.ts";
import { words } from "../../state/language.ts";
import { fromFile, fromFolderChoice } from "../../state/sources.ts";
import { Chooser, PRIVATE_FIELD } from "../parts.tsx";

/** Text that is not yet an input. It outlives the box, which a drop closes. */
export const draft = signal("");
export const isPasting = signal(false);

export function Choosers({ isFirst = false }) {
  const { files, folder } = isFirst ? words.value.intake.choose : words.value.intake.add;
  return (
    <>
      <Chooser
        id="files"
        kind="files"
        class={isFirst ? "primary" : undefined}
        onChoose={(chosen) => void takeSources(chosen.map(fromFile))}
      >
        {files}
      </Chooser>
      <Chooser id="folder" kind="folder" onChoose={(chosen) => void takeSources(fromFolderChoice(chosen))}>
        {folder}
      </Chooser>
    </>
  );
}

export function PasteBox({ isFirst = false }) {
  const { intake } = words.value;
  const box = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => {
    if (isPasting.value) box.current?.focus();
  }, []);
  const take = () => {
    takeText(draft.value);
    isPasting.value &&= draft.value.trim() === "";
    draft.value = "";
  };
  return (
    <section class="paste">
      <label for="text">{isFirst ? intake.pasteFirst : intake.pasteMore}</label>
      <textarea
        ref={box}
        id="text"
        wrap="off"
        {...PRIVATE_FIELD}
        placeholder="$ kubectl get pods -A"
        value={draft.value}
        onInput={({ currentTarget }) => (draft.value = currentTarget.value)}
        onKeyDown={({ key, ctrlKey, metaKey }) => {
          if (key === "Enter" && (ctrlKey || metaKey)) take();
        }}
      />
      <div class="buttons">
        <button aria-keyshortcuts="Control+Enter" onClick={take}>
          {intake.analyzeText}
        </button>
        <kbd class="help">Ctrl+Enter</kbd>
      </div>
    </section>
  );
}

/** The page while its list is empty. */
export function Welcome() {
  const { start, intake } = words.value;
  return (
    <div class="welcome">
      <div class="pitch">
        <h2>{start.tagline}</h2>
        <p class="help">{start.privacy}</p>
      </div>
      <section class="drop">
        <h2>{intake.drop}</h2>
        <p class="help">{intake.dropHelp}</p>
        <div class="buttons">
          <Choosers isFirst />
        </div>
      </section>
      <PasteBox isFirst />
    </div>
  );
}

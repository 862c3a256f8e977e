import { useState } from "preact/hooks";
import { words } from "../state/language.ts";

/** It says how the copying went for as long as it has the focus. */
export function CopyButton({ text }: { text: string }) {
  const [state, setState] = useState<"copy" | "copied" | "failed">("copy");
  const press = async () => {
    setState((await copy(text)) ? "copied" : "failed");
  };
  return (
    <button class="copy" aria-live="polite" onClick={() => void press()} onBlur={setState.bind(null, "copy")}>
      {words.value.copy[state]}
    </button>
  );
}

export function Command({ text }: { text: string }) {
  return (
    <div class="copyable">
      <pre class="command">
        <code>{text}</code>
      </pre>
      <CopyButton text={text} />
    </div>
  );
}

/** A page that an intranet serves over plain HTTP has no `navigator.clipboard`. */
async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const supply = (event: ClipboardEvent) => {
      event.clipboardData?.setData("text/plain", text);
      event.preventDefault();
    };
    addEventListener("copy", supply);
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- It is the only way there.
    const isCopied = document.execCommand("copy");
    removeEventListener("copy", supply);
    return isCopied;
  }
}

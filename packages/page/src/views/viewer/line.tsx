import { patternOf } from "@ksbundle/browse";
import { useAnswer } from "../../state/browsing.ts";
import { words } from "../../state/language.ts";
import type { Text } from "../../worker/lines.ts";
import { CopyButton } from "../copy.tsx";

const WHOLE_WIDTH = 100_000;

export function Marked({ text, sought }: { text: string; sought: string }) {
  if (sought === "") return <>{text}</>;
  const { source, flags } = patternOf(sought);
  const pieces = text.split(new RegExp(`(${source})`, flags));
  return <>{pieces.map((piece, index) => (index % 2 === 1 ? <mark>{piece}</mark> : piece))}</>;
}

/** The chosen line, wrapped: an error gives its reason at its end, far to the right. */
export function WholeLine(props: { text: Text; index: number; sought: string; onClose: () => void }) {
  const { text, index, sought, onClose } = props;
  const said = words.value.viewer;
  const { lines: [line] = [], from = index } =
    useAnswer("lines", { text, from: index, count: 1, width: WHOLE_WIDTH })?.answer ?? {};
  if (!line) return null;
  return (
    <section class="whole-line" aria-label={said.chosen}>
      <div class="buttons">
        <strong>{said.line((text.span?.startLine ?? 1) + from)}</strong>
        <CopyButton text={line.text} />
        <button onClick={onClose}>{words.value.close}</button>
      </div>
      <samp tabIndex={0}>
        <Marked text={line.text.trimStart()} sought={sought} />
        {line.length > line.text.length && <span class="help"> {said.longer(line.length - line.text.length)}</span>}
      </samp>
    </section>
  );
}

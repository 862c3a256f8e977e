import { useRef, useState } from "preact/hooks";
import { useAnswer } from "../../state/browsing.ts";
import { words } from "../../state/language.ts";
import { visit } from "../../state/route.ts";
import type { Text } from "../../worker/lines.ts";
import { Unanswered } from "../status.tsx";
import { Marked, WholeLine } from "./line.tsx";
import { ROW, Scroller } from "./scroller.tsx";
import { Find, GoToLine } from "./tools.tsx";

/** Lines are fetched in steps of this many, with a step to spare on either side. */
const STEP = 100;
const SHOWN_WIDTH = 2000;
const ROWS_ABOVE = 6;

/** A text of any length, of which only the lines in sight are in the page. `line` is the file's own number. */
export function Viewer(props: { text: Text; line?: number; sought?: string; atEnd?: boolean }) {
  const { text } = props;
  const said = words.value.viewer;
  const firstNumber = text.span?.startLine ?? 1;
  const offsetOf = (index: number) => Math.max(0, index - ROWS_ABOVE) * ROW;
  const [chosen, setChosen] = useState(props.line === undefined ? undefined : props.line - firstNumber);
  const [wanted, setWanted] = useState(visit.peek().offset ?? (props.atEnd ? Infinity : offsetOf(chosen ?? 0)));
  const [sought, setSought] = useState(props.sought ?? "");
  const [height, setHeight] = useState(0);
  const known = useRef({ count: 0, isComplete: false, widest: 0 }).current;

  const endOf = (count: number) => Math.max(0, count * ROW - height);
  const settled = known.isComplete ? Math.min(wanted, endOf(known.count)) : wanted;
  const from = settled === Infinity ? 0 : Math.max(0, Math.floor(settled / ROW / STEP - 1) * STEP);
  const inSight = Math.ceil(height / ROW) + 1;
  const outcome = useAnswer("lines", { text, from, count: 3 * STEP + inSight, width: SHOWN_WIDTH });
  if (!outcome?.answer) return <Unanswered outcome={outcome} />;

  const { lines, count, isComplete, isCut, from: fetchedFrom } = outcome.answer;
  const offset = Math.min(wanted, endOf(count));
  if (isComplete && !known.isComplete) setWanted(offset);
  Object.assign(known, { count, isComplete });
  const isAhead = !isComplete && wanted > offset;
  const aim = Math.floor(offset / ROW);
  const isFetched = aim >= fetchedFrom && Math.min(aim + inSight, count) <= fetchedFrom + lines.length;
  // Until the right lines come, the last ones that came stay in sight, with their own numbers.
  const top = isFetched ? aim : fetchedFrom;
  const indexes = Array.from({ length: isAhead ? 0 : Math.min(inSight, count - top) }, (_, row) => top + row);
  // The sideways scroll bar would jump if the width followed the lines in sight.
  known.widest = Math.max(known.widest, ...indexes.map((index) => lines[index - fetchedFrom]?.text.length ?? 0));

  const move = (to: number) => {
    setWanted((visit.peek().offset = to));
  };
  const reveal = (index: number) => {
    setChosen(index);
    if (index <= top || index >= top + inSight - 3) move(offsetOf(index));
  };
  const digits = String(firstNumber + count).length;
  return (
    <div class="viewer" style={{ "--digits": digits, "--widest": known.widest }}>
      <div class="buttons">
        <Find text={text} sought={sought} from={chosen ?? top - 1} onType={setSought} onFound={reveal} />
        <GoToLine
          onGo={(line) => {
            reveal(Math.max(0, Math.min(line - firstNumber, isComplete ? count - 1 : Infinity)));
          }}
        />
        <span class="help extent">
          {isCut ? said.cut(count) : isComplete ? said.lines(count) : said.reading(count)}
        </span>
      </div>
      <Scroller label={said.title} rows={count} offset={offset} height={height} onMove={move} onResize={setHeight}>
        {isAhead && <p class="empty delayed">{said.seeking}</p>}
        {indexes.map((index) => {
          const { text: shown = "", length = 0 } = lines[index - fetchedFrom] ?? {};
          return (
            <div key={index} class={index === chosen ? "row chosen" : "row"}>
              <span class="line-number" data-number={firstNumber + index} onClick={setChosen.bind(null, index)} />
              <Marked text={shown} sought={sought} />
              {length > shown.length && <span class="help"> {said.longer(length - shown.length)}</span>}
            </div>
          );
        })}
      </Scroller>
      {chosen !== undefined && chosen < count && (
        <WholeLine text={text} index={chosen} sought={sought} onClose={setChosen.bind(null, undefined)} />
      )}
    </div>
  );
}

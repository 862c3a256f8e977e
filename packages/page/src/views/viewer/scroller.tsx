import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { offerFocus } from "../parts.tsx";

/** In pixels, as in viewer.css. */
export const ROW = 20;
/** Firefox lays out nothing above 17.8 million pixels, and Chromium 33.5 million, divided by the zoom. */
const TALLEST = 3_000_000;

interface Props {
  label: string;
  rows: number;
  /** The window's top, in pixels of the whole list. */
  offset: number;
  height: number;
  onMove: (offset: number) => void;
  onResize: (height: number) => void;
  /** The rows in the window. */
  children: ComponentChildren;
}

/**
 * A window onto any number of rows. Past the tallest element, a pixel of the scroll bar stands for several of the
 * list; the wheel and the keys then move the list itself, so that they still go line by line.
 */
export function Scroller({ label, rows, offset, height, onMove, onResize, children }: Props) {
  const box = useRef<HTMLDivElement>(null);
  const agreedTop = useRef(0);
  const end = Math.max(0, rows * ROW - height);
  const track = Math.min(end, TALLEST);
  const scale = track > 0 ? end / track : 1;
  const moveTo = (to: number) => {
    onMove(Math.max(0, Math.min(end, to)));
  };

  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => {
      onResize(box.current?.clientHeight ?? 0);
    });
    if (box.current) observer.observe(box.current);
    offerFocus(box.current);
    return observer.disconnect.bind(observer);
  }, []);

  useLayoutEffect(() => {
    // Setting it to where it is would end a smooth scroll.
    if (!box.current || Math.abs(offset / scale - agreedTop.current) < 1) return;
    box.current.scrollTop = offset / scale;
    agreedTop.current = box.current.scrollTop;
  }, [offset, scale]);

  const onScroll = ({ currentTarget: { scrollTop } }: { currentTarget: HTMLElement }) => {
    if (scrollTop === agreedTop.current) return;
    agreedTop.current = scrollTop;
    moveTo(scrollTop > track - 1 ? end : scrollTop * scale);
  };
  const onWheel = (event: WheelEvent) => {
    const { deltaX, deltaY, deltaMode, ctrlKey, shiftKey } = event;
    if (scale === 1 || ctrlKey || shiftKey || Math.abs(deltaX) > Math.abs(deltaY)) return;
    event.preventDefault();
    moveTo(offset + deltaY * ([1, ROW, height][deltaMode] ?? 1));
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const page = height - ROW;
    const steps = { ArrowDown: ROW, ArrowUp: -ROW, PageDown: page, PageUp: -page, Home: -end, End: end };
    const step = new Map(Object.entries({ ...steps, " ": event.shiftKey ? -page : page })).get(event.key);
    if (step === undefined || event.altKey) return;
    event.preventDefault();
    moveTo(offset + step);
  };

  return (
    <div ref={box} class="scroller" role="region" aria-label={label} tabIndex={0} {...{ onScroll, onWheel, onKeyDown }}>
      <div class="window" style={{ height: `${height}px` }}>
        <div style={{ marginTop: `${-(offset % ROW)}px` }}>{children}</div>
      </div>
      <div style={{ height: `${track}px` }} />
    </div>
  );
}

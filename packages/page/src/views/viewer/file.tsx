import { inertLine } from "@ksbundle/report";
import type { RouteOf } from "../../state/route.ts";
import { Path } from "../browse/files.tsx";
import { Viewer } from "./viewer.tsx";

export function FileView({ route: { text, line, words, atEnd } }: { route: RouteOf<"file"> }) {
  return (
    <section class="card tall">
      <header class="bar">
        <h2 class="path">
          <Path name={text.file} />
        </h2>
        {text.input !== text.file && <span class="help">{inertLine(text.input)}</span>}
      </header>
      <Viewer text={text} line={line} sought={words} atEnd={atEnd} />
    </section>
  );
}

import { inertLine } from "@ksbundle/report";
import { words } from "../state/language.ts";
import {
  forgetMap,
  isMapUnsaved,
  loadMap,
  map,
  readingMap,
  reveal,
  revealed,
  revealing,
  saveMap,
} from "../state/redaction.ts";
import { fromFile } from "../state/sources.ts";
import { Chooser } from "./parts.tsx";
import { Failed, Notice, TaskProgress } from "./status.tsx";

export function MapCard() {
  const said = words.value.map;
  return (
    <section class="card">
      <h2>{said.title}</h2>
      <p class={map.value ? undefined : "help"} role="status">
        {map.value ? said.loaded(inertLine(map.value.name)) : said.none}{" "}
        {isMapUnsaved.value && <span class="badge warning">{said.unsaved}</span>}
      </p>
      <div class="buttons">
        <Chooser
          id="map"
          kind="file"
          onChoose={([file]) => {
            if (file) loadMap(fromFile(file));
          }}
        >
          {said.load}
        </Chooser>
        {map.value && (
          <>
            <button onClick={saveMap}>{words.value.redact.saveMap}</button>
            <button onClick={forgetMap}>{said.forget}</button>
          </>
        )}
      </div>
      <Failed failure={readingMap.failure.value} />
    </section>
  );
}

export function RevealCard() {
  const said = words.value.reveal;
  const { savedAs, unknown = [] } = revealed.value ?? {};
  const take = ([file]: File[]) => {
    if (file && map.value) reveal(fromFile(file), map.value);
  };
  return (
    <section class="card">
      <h2>{said.title}</h2>
      <p class="help">{said.help}</p>
      <div class="buttons">
        <Chooser id="revealed" kind="file" disabled={!map.value} onChoose={take}>
          {said.choose}
        </Chooser>
        {!map.value && <span class="help">{said.needsMap}</span>}
        {savedAs && <span role="status">{said.saved(inertLine(savedAs))}</span>}
      </div>
      <TaskProgress task={revealing} label={said.working} />
      <Failed failure={revealing.failure.value} />
      {revealed.value && !savedAs && <Notice>{said.unchanged}</Notice>}
      {savedAs && unknown.length > 0 && <Notice>{said.unknown(inertLine(unknown.join(", ")))}</Notice>}
    </section>
  );
}

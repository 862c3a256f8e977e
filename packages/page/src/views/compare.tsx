import { inertLine } from "@ksbundle/report";
import { compare, comparing, comparison, mark, SIDES, sides, sourcesOn } from "../state/comparison.ts";
import { words } from "../state/language.ts";
import { PaperView } from "./paper.tsx";
import { Failed, TaskProgress } from "./status.tsx";

export function Compare() {
  const said = words.value.compare;
  const [before, after] = [sourcesOn("before"), sourcesOn("after")];
  const hasTwo = sides.value.length >= 2;
  return (
    <div class="column">
      <section class="card choices">
        <h2>{said.title}</h2>
        <p class="help">{hasTwo ? said.help : said.needsTwo}</p>
        {hasTwo && <Sides />}
        <div class="buttons">
          <button
            class="primary"
            disabled={before.length === 0 || after.length === 0}
            onClick={compare.bind(null, before, after)}
          >
            {said.run}
          </button>
        </div>
        <TaskProgress task={comparing} label={said.working} />
        <Failed failure={comparing.failure.value} />
      </section>
      {comparison.value && <PaperView paper={comparison.value.paper} />}
    </div>
  );
}

function Sides() {
  const said = words.value.compare;
  return (
    <div class="side-marks">
      {sides.value.map(({ source, side: chosen }, row) => (
        <div key={source} role="radiogroup" aria-label={inertLine(source.name)}>
          <span>{inertLine(source.name)}</span>
          {SIDES.map((side) => (
            <label>
              <input
                type="radio"
                name={`side-${row}`}
                checked={side === chosen}
                onChange={mark.bind(null, source, side)}
              />{" "}
              {said.sides[side]}
            </label>
          ))}
        </div>
      ))}
    </div>
  );
}

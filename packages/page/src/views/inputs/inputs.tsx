import { formatSize } from "@ksbundle/bundle";
import { inertLine } from "@ksbundle/report";
import { sizeOf } from "../../source-size.ts";
import { analysis, analyze, isBehind, report } from "../../state/analysis.ts";
import { inputs, removeInput, tickedSources, tickInput, tickOnly, type Input } from "../../state/inputs.ts";
import { copying, intakeNotice, takeSources } from "../../state/intake.ts";
import { words } from "../../state/language.ts";
import { fromFile } from "../../state/sources.ts";
import { go, visit } from "../../state/route.ts";
import { Chooser } from "../parts.tsx";
import { Cause, Notice, TaskProgress } from "../status.tsx";
import { Choosers, draft, isPasting, PasteBox, Welcome } from "./intake.tsx";

/** Above every view: the list of inputs, the ways to add to it, and how their analysis stands. */
export function Inputs() {
  const isStart = inputs.value.length === 0 && visit.value.route.view === "report";
  const notice = intakeNotice.value;
  return (
    <div class="intake">
      {isStart ? <Welcome /> : <List />}
      {!isStart && (isPasting.value || draft.value !== "") && <PasteBox />}
      {copying.value > 0 && (
        <p class="help delayed" role="status">
          {words.value.intake.copying}
        </p>
      )}
      {notice && (
        <Notice actions={<button onClick={() => (intakeNotice.value = undefined)}>{words.value.close}</button>}>
          {words.value.intake.notices[notice]}
        </Notice>
      )}
      {inputs.value.map((input) => (
        <Refusal key={input.source} input={input} />
      ))}
      <TaskProgress task={analysis} label={words.value.analyzing} />
      {isBehind.value && !analysis.isRunning.value && <Behind />}
    </div>
  );
}

function List() {
  const { inputs: said, intake } = words.value;
  const togglePaste = () => {
    isPasting.value = !isPasting.value && draft.value === "";
    draft.value = "";
  };
  const clear = () => {
    inputs.value = [];
    intakeNotice.value = undefined;
    if (visit.value.route.view !== "report") go({ view: "report" });
  };
  return (
    <section class="input-list" aria-labelledby="inputs-title">
      <h2 id="inputs-title">{said.title}</h2>
      <ul>
        {inputs.value.map((input) => (
          <Entry key={input.source} input={input} />
        ))}
        {inputs.value.length === 0 && <li class="help">{said.none}</li>}
      </ul>
      <div class="buttons">
        <Choosers />
        <button aria-expanded={isPasting.value || draft.value !== ""} onClick={togglePaste}>
          {intake.add.text}
        </button>
        <Chooser id="packs" kind="files" onChoose={(chosen) => void takeSources(chosen.map(fromFile), "pack")}>
          {intake.add.pack}
        </Chooser>
        {inputs.value.length > 0 && <button onClick={clear}>{said.clear}</button>}
      </div>
    </section>
  );
}

function Entry({ input }: { input: Input }) {
  const { source, kind, hint, isTicked, refusal } = input;
  const said = words.value.inputs;
  const name = inertLine(source.name);
  return (
    <li class={`chip ${refusal ? "refused" : isTicked ? "" : "unticked"}`}>
      <label>
        <input type="checkbox" checked={isTicked} onChange={tickInput.bind(null, input, !isTicked)} />
        <span class="name">{kind === "folder" ? `${name}/` : name}</span>
        <span class="help">{kind === "pack" ? said.pack : hint ? inertLine(hint) : formatSize(sizeOf(source))}</span>
      </label>
      <button aria-label={said.remove(name)} title={said.remove(name)} onClick={removeInput.bind(null, input)}>
        ×
      </button>
    </li>
  );
}

function Refusal({ input }: { input: Input }) {
  const said = words.value.inputs;
  if (!input.refusal) return null;
  const hasOthers = input.kind !== "pack" && tickedSources.value.length > 0;
  const actions = (
    <>
      {hasOthers && <button onClick={tickOnly.bind(null, input)}>{said.alone}</button>}
      <button onClick={tickInput.bind(null, input, false)}>{words.value.close}</button>
    </>
  );
  return (
    <Notice actions={actions}>
      <strong>{said.leftOut(inertLine(input.source.name))}</strong>
      <Cause failure={input.refusal} />
    </Notice>
  );
}

function Behind() {
  const said = words.value.inputs;
  const failure = analysis.failure.value;
  return (
    <Notice actions={<button onClick={analyze}>{said.again}</button>}>
      <strong>{report.value ? said.behind : said.noReport}</strong>
      {failure && <Cause failure={failure} />}
    </Notice>
  );
}

import { formatSize } from "@ksbundle/bundle";
import { inertLine } from "@ksbundle/report";
import { save } from "../save.ts";
import { tickedSources } from "../state/inputs.ts";
import { words } from "../state/language.ts";
import { hasPseudonyms, isMapUnsaved, redact, redacted, redacting, saveMap } from "../state/redaction.ts";
import type { Redacted } from "../worker/redact.ts";
import { MapCard, RevealCard } from "./pseudonyms.tsx";
import { Failed, Notice, TaskProgress } from "./status.tsx";

/** An input's own name may hold its host's. */
const BUNDLE_NAME = "ksbundle-redacted.tgz";

export function Redact() {
  const said = words.value.redact;
  const hasInputs = tickedSources.value.length > 0;
  return (
    <div class="column narrow">
      <section class="card">
        <h2>{said.title}</h2>
        <p class="help">{said.help}</p>
        <label class="option">
          <input
            type="checkbox"
            checked={hasPseudonyms.value}
            onChange={() => (hasPseudonyms.value = !hasPseudonyms.value)}
          />
          {said.pseudonyms}
        </label>
        <div class="buttons">
          <button class={redacted.value ? undefined : "primary"} disabled={!hasInputs} onClick={redact}>
            {said.run}
          </button>
          {!hasInputs && <span class="help">{words.value.needsInput}</span>}
        </div>
        <TaskProgress task={redacting} label={said.working} />
        <Failed failure={redacting.failure.value} />
        {redacted.value && <Result {...redacted.value} />}
      </section>
      <MapCard />
      <RevealCard />
    </div>
  );
}

function Result({ bundle, redaction: { keptFiles, changed, dropped, pseudonyms } }: Redacted) {
  const said = words.value.redact;
  const secrets = changed.reduce((sum, { maskedValues, removedSecrets }) => sum + maskedValues + removedSecrets, 0);
  return (
    <div class="redacted">
      <p role="status">
        <strong>{said.summary(keptFiles, secrets)}</strong> {pseudonyms && said.replaced(pseudonyms.replaced)}
      </p>
      {pseudonyms && pseudonyms.commonWords.length > 0 && (
        <p>
          {said.commonWords} <samp>{inertLine(pseudonyms.commonWords.join(", "))}</samp>
        </p>
      )}
      {dropped.length > 0 && (
        <details>
          <summary>{said.dropped(dropped.length)}</summary>
          <ul>
            {dropped.map(({ path, why }) => (
              <li>
                <samp>{inertLine(path)}</samp> <span class="help">{inertLine(why)}</span>
              </li>
            ))}
          </ul>
        </details>
      )}
      <p class="help">{pseudonyms ? said.review : said.namesKept}</p>
      <div class="buttons">
        <button class="primary" onClick={save.bind(null, BUNDLE_NAME, bundle)}>
          {said.saveBundle}
        </button>
        <span class="help">{formatSize(bundle.size)}</span>
      </div>
      {isMapUnsaved.value && (
        <Notice actions={<button onClick={saveMap}>{said.saveMap}</button>}>{said.keepMap}</Notice>
      )}
    </div>
  );
}

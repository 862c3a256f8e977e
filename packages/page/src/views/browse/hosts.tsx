import type { Unit } from "@ksbundle/browse";
import { formatTime, inertLine } from "@ksbundle/report";
import { useAnswer } from "../../state/browsing.ts";
import { words } from "../../state/language.ts";
import type { RouteOf } from "../../state/route.ts";
import type { HostFacts } from "../../worker/files.ts";
import { Link, ROWS_AT_ONCE } from "../parts.tsx";
import { Unanswered } from "../status.tsx";
import { FileTable } from "./files.tsx";

export function Hosts({ route }: { route: RouteOf<"hosts"> }) {
  const said = words.value.hosts;
  const outcome = useAnswer("hosts", null);
  if (!outcome?.answer) return <Unanswered outcome={outcome} />;
  const hosts = outcome.answer;
  const chosen = hosts.find(({ name }) => name === (route.host ?? name));
  const lack = route.host === undefined ? said.none : said.absent(inertLine(route.host));
  if (hosts.length === 0) return <p class="empty">{lack}</p>;
  return (
    <div class="split">
      <nav class="side" aria-label={words.value.tabs.hosts}>
        {hosts.map(({ name, role }) => (
          <Link to={{ view: "hosts", host: name }} isCurrent={name === chosen?.name}>
            <span>{inertLine(name) || said.unnamed}</span> <span class="help">{role}</span>
          </Link>
        ))}
      </nav>
      {chosen ? <Host key={chosen.name} host={chosen} /> : <p class="card empty">{lack}</p>}
    </div>
  );
}

function Host({ host: { name, collectedAt, isNode, units, journals, files } }: { host: HostFacts }) {
  const said = words.value.hosts;
  return (
    <section class="card">
      <header class="bar">
        <h2>{inertLine(name) || said.unnamed}</h2>
        <div class="buttons">
          {collectedAt && <span class="help">{said.collected(formatTime(collectedAt))}</span>}
          {isNode && <Link to={{ view: "object", subject: { kind: "Node", name } }}>{said.node}</Link>}
        </div>
      </header>
      {journals.length > 0 && (
        <>
          <h3>{said.journals}</h3>
          <nav class="pills" aria-label={said.journals}>
            {journals.map(({ unit, text }) => (
              <Link to={{ view: "file", text, atEnd: true }}>{inertLine(unit)}</Link>
            ))}
          </nav>
        </>
      )}
      {units.length > 0 && (
        <>
          <h3>{said.units}</h3>
          <div>{units.map(unitRow)}</div>
        </>
      )}
      {files.length > 0 && (
        <>
          <h3>{words.value.tabs.files}</h3>
          <FileTable files={files.slice(0, ROWS_AT_ONCE)} />
          {files.length > ROWS_AT_ONCE && (
            <Link to={{ view: "files", filter: name }}>{words.value.lists.showing(ROWS_AT_ONCE, files.length)}</Link>
          )}
        </>
      )}
    </section>
  );
}

function unitRow({ name, load, active, sub, age, status }: Unit) {
  const tone = active === "active" ? "resolved" : active === "failed" || active === "activating" ? "critical" : "other";
  const state = active ?? load;
  return (
    <details class="unit">
      <summary>
        <span>{inertLine(name)}</span>
        {state && <span class={`badge ${tone}`}>{inertLine(sub && sub !== state ? `${state} (${sub})` : state)}</span>}
        <span class="help">{inertLine(age ?? "")}</span>
      </summary>
      <pre class="text" tabIndex={0}>
        {status}
      </pre>
    </details>
  );
}

import type { Inspection } from "@ksbundle/browse";
import type { Subject } from "@ksbundle/matcher";
import { inertLine } from "@ksbundle/report";
import { useAnswer } from "../../state/browsing.ts";
import { words } from "../../state/language.ts";
import { visit, type Part, type RouteOf } from "../../state/route.ts";
import type { PodLog } from "../../worker/objects.ts";
import { Link, SubjectLink, Table } from "../parts.tsx";
import { Unanswered } from "../status.tsx";
import { Viewer } from "../viewer/viewer.tsx";

const RELATED_SHOWN = 8;

export function ObjectView({ route }: { route: RouteOf<"object"> }) {
  const said = words.value.object;
  const outcome = useAnswer("object", route.subject);
  if (!outcome?.answer) return <Unanswered outcome={outcome} />;
  const { inspection, logs } = outcome.answer;
  const { kind, namespace, name } = inspection?.subject ?? route.subject;
  const parts: Part[] = [
    ...(inspection ? (["description", "events"] as const) : []),
    ...(kind === "Pod" && (inspection ?? logs.length > 0) ? (["logs"] as const) : []),
    ...(inspection?.yaml ? (["yaml"] as const) : []),
  ];
  const part = parts.find((each) => each === route.part) ?? parts[0];
  const counts: Partial<Record<Part, number>> = { events: inspection?.events?.length, logs: logs.length };
  return (
    <section class={`card ${part === "logs" && logs.length > 0 ? "tall" : ""}`}>
      <header class="bar">
        <h2>
          <span class="help">{inertLine(kind)}</span> {inertLine(namespace ? `${namespace}/${name}` : name)}{" "}
          {inspection?.isUnwell && <span class="badge critical">{said.unwell}</span>}
        </h2>
        <div class="buttons">
          {kind === "Node" && <Link to={{ view: "hosts", host: name }}>{said.host}</Link>}
          <Link to={{ view: "search", words: name }}>{said.search}</Link>
        </div>
      </header>
      {inspection ? <Related subjects={inspection.related} /> : <p class="help">{said.absent}</p>}
      {part && (
        <nav class="tabs" aria-label={said.parts}>
          {parts.map((each) => (
            <Link to={{ view: "object", subject: route.subject, part: each }} isCurrent={each === part}>
              {said[each]} <span class="help">{counts[each]}</span>
            </Link>
          ))}
        </nav>
      )}
      {(part === "description" || part === "yaml") && (
        <pre class="text" tabIndex={0}>
          {inspection?.[part]}
        </pre>
      )}
      {part === "events" && <Events events={inspection?.events} />}
      {part === "logs" && <Logs logs={logs} route={route} />}
    </section>
  );
}

function Related({ subjects }: { subjects: Subject[] }) {
  const links = subjects.map((subject) => <SubjectLink subject={subject} />);
  if (links.length === 0) return null;
  if (links.length <= RELATED_SHOWN) return <p class="related">{links}</p>;
  return (
    <details>
      <summary>{words.value.object.related(links.length)}</summary>
      <p class="related">{links}</p>
    </details>
  );
}

function Events({ events }: Pick<Inspection, "events">) {
  const said = words.value.object;
  if (!events?.length) return <p class="empty">{events ? said.noEvents : said.eventsAbsent}</p>;
  return (
    <Table headings={said.eventHeadings}>
      {events.map((cells) => (
        <tr class={cells[0] === "Warning" ? "unwell" : undefined}>
          {cells.map((cell, column) => (
            <td class={column === cells.length - 1 ? "prose" : undefined}>{cell}</td>
          ))}
        </tr>
      ))}
    </Table>
  );
}

function Logs({ logs, route }: { logs: PodLog[]; route: RouteOf<"object"> }) {
  const said = words.value.object;
  const chosen = logs[route.log ?? 0] ?? logs[0];
  if (!chosen) return <p class="empty">{said.noLogs}</p>;
  const labelOf = ({ container = said.logs, isPrevious }: PodLog) =>
    isPrevious ? said.previous(container) : container;
  const isTwin = (log: PodLog) => logs.some((other) => other !== log && labelOf(other) === labelOf(log));
  return (
    <>
      <nav class="pills" aria-label={said.containers}>
        {logs.map((log, index) => (
          <Link to={{ ...route, part: "logs", log: index }} isCurrent={log === chosen}>
            {inertLine(isTwin(log) ? `${labelOf(log)} · ${log.text.input}: ${log.text.file}` : labelOf(log))}
          </Link>
        ))}
      </nav>
      <Viewer key={visit.value.id} text={chosen.text} atEnd />
    </>
  );
}

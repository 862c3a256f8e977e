import type { Listing } from "@ksbundle/browse";
import { inertLine } from "@ksbundle/report";
import { useAnswer } from "../../state/browsing.ts";
import { words } from "../../state/language.ts";
import { amend, type RouteOf } from "../../state/route.ts";
import { Filter, Link, More, ROWS_AT_ONCE, Table } from "../parts.tsx";
import { Unanswered } from "../status.tsx";

const FIRST_KINDS = ["Pod", "Node", "Event", "Deployment", "StatefulSet", "DaemonSet", "Service"];

/** Kinds of which there are none come last. */
function rankOf({ kind, count }: { kind: string; count: number }): number {
  if (count === 0) return FIRST_KINDS.length + 1;
  return FIRST_KINDS.includes(kind) ? FIRST_KINDS.indexOf(kind) : FIRST_KINDS.length;
}

export function Objects({ route }: { route: RouteOf<"objects"> }) {
  const outcome = useAnswer("kinds", null);
  if (!outcome?.answer) return <Unanswered outcome={outcome} />;
  const kinds = outcome.answer.toSorted((left, right) => rankOf(left) - rankOf(right));
  const chosen = kinds.find(({ kind }) => kind === route.kind) ?? kinds[0];
  if (!chosen) return <p class="empty">{words.value.objects.none}</p>;
  return (
    <div class="split">
      <nav class="side" aria-label={words.value.objects.kinds}>
        {kinds.map(({ kind, count }) => (
          <Link to={{ view: "objects", kind }} isCurrent={kind === chosen.kind}>
            <span>{inertLine(kind)}</span> <span class="help">{words.value.number(count)}</span>
          </Link>
        ))}
      </nav>
      <List key={chosen.kind} kind={chosen.kind} route={route} />
    </div>
  );
}

function List({ kind, route }: { kind: string; route: RouteOf<"objects"> }) {
  const { filter = "", most = ROWS_AT_ONCE } = route;
  const outcome = useAnswer("list", { kind, filter, most });
  const listing = outcome?.answer;
  const change = (filter: string, most?: number) => {
    amend({ ...route, filter, most });
  };
  return (
    <section class="card">
      <header class="bar">
        <h2>{inertLine(kind)}</h2>
        <Filter value={filter} onChange={change} />
      </header>
      {listing ? (
        <>
          {!listing.isWhole && <p class="help">{words.value.objects.partial}</p>}
          {listing.count > 0 && <Rows listing={listing} linked={kind === "Event" ? "OBJECT" : "NAME"} />}
          <More shown={most} count={listing.count} onMore={change.bind(null, filter, most * 2)} />
        </>
      ) : (
        <Unanswered outcome={outcome} />
      )}
    </section>
  );
}

function Rows({ listing: { headings, rows }, linked }: { listing: Listing; linked: string }) {
  return (
    <Table headings={headings}>
      {rows.map(({ cells, subject, isUnwell }) => (
        <tr class={isUnwell ? "unwell" : undefined}>
          {cells.map((cell, column) => (
            <td>
              {subject && headings[column] === linked ? <Link to={{ view: "object", subject }}>{cell}</Link> : cell}
            </td>
          ))}
        </tr>
      ))}
    </Table>
  );
}

import type { BundleFile } from "@ksbundle/browse";
import { formatSize } from "@ksbundle/bundle";
import { inertLine } from "@ksbundle/report";
import { useAnswer } from "../../state/browsing.ts";
import { words } from "../../state/language.ts";
import { amend, type RouteOf } from "../../state/route.ts";
import { Filter, Link, More, ROWS_AT_ONCE, Table } from "../parts.tsx";
import { Unanswered } from "../status.tsx";

export function Files({ route }: { route: RouteOf<"files"> }) {
  const { filter = "", most = ROWS_AT_ONCE } = route;
  const outcome = useAnswer("files", { filter, most });
  if (!outcome?.answer) return <Unanswered outcome={outcome} />;
  const { files, count } = outcome.answer;
  const change = (filter: string, most?: number) => {
    amend({ ...route, filter, most });
  };
  return (
    <section class="card">
      <header class="bar">
        <h2>
          {words.value.tabs.files} <span class="help">{words.value.number(count)}</span>
        </h2>
        <Filter value={filter} onChange={change} />
      </header>
      {count > 0 && <FileTable files={files} />}
      <More shown={most} count={count} onMore={change.bind(null, filter, most * 2)} />
    </section>
  );
}

export function FileTable({ files }: { files: readonly BundleFile[] }) {
  const said = words.value.files;
  // A bundle's own folder says nothing where all the files are in it.
  const top = /^[^/]+\//.exec(files[0]?.name ?? "")?.[0] ?? "";
  const start = files.every(({ name, source }) => source.layout === "ksbundle" && name.startsWith(top))
    ? top.length
    : 0;
  return (
    <Table headings={said.headings}>
      {files.map(({ source: { input, file }, name, size, command = "", isWithheld }) => (
        <tr>
          <td class="file">
            {isWithheld ? (
              inertLine(name.slice(start))
            ) : (
              <Link to={{ view: "file", text: { input, file } }}>
                <Path name={name.slice(start)} />
              </Link>
            )}
          </td>
          <td class="figure">{size === undefined ? "" : formatSize(size)}</td>
          <td class="help rest">{isWithheld ? said.withheld : inertLine(command)}</td>
        </tr>
      ))}
    </Table>
  );
}

/** The folders are fainter than the file's own name. */
export function Path({ name }: { name: string }) {
  const cut = name.lastIndexOf("/") + 1;
  return (
    <>
      <span class="folders">{inertLine(name.slice(0, cut))}</span>
      {inertLine(name.slice(cut))}
    </>
  );
}

import { useLayoutEffect, useRef } from "preact/hooks";
import { report } from "../state/analysis.ts";
import { session } from "../state/browsing.ts";
import { evidence } from "../state/inputs.ts";
import { language, otherLanguage, words } from "../state/language.ts";
import { visit, type Route } from "../state/route.ts";
import { WORDING } from "../wording/index.ts";
import { Files } from "./browse/files.tsx";
import { Hosts } from "./browse/hosts.tsx";
import { ObjectView } from "./browse/object.tsx";
import { Objects } from "./browse/objects.tsx";
import { Search } from "./browse/search.tsx";
import { Compare } from "./compare.tsx";
import { Inputs } from "./inputs/inputs.tsx";
import { Link } from "./parts.tsx";
import { Redact } from "./redact.tsx";
import { Report } from "./report.tsx";
import { FileView } from "./viewer/file.tsx";

declare const KSBUNDLE_VERSION: string;

const TABS = ["report", "objects", "hosts", "files", "search", "compare", "redact"] as const;

export function App() {
  const { id, route, scrollY = 0, focus } = visit.value;
  const main = useRef<HTMLElement>(null);
  const firstId = useRef(id);
  useLayoutEffect(() => {
    if (id === firstId.current && !focus) return;
    const target = focus instanceof HTMLElement && focus.isConnected ? focus : main.current;
    (main.current?.querySelector<HTMLElement>("[data-first]") ?? target)?.focus({ preventScroll: true });
    scrollTo(0, scrollY);
  }, [id]);
  return (
    <>
      <Masthead />
      <Inputs />
      <main ref={main} tabIndex={-1}>
        {/* It stays, so that what was opened in it is still open on coming back. */}
        <div hidden={route.view !== "report"}>
          <Report />
        </div>
        <View key={session.value} route={route} />
      </main>
    </>
  );
}

function Masthead() {
  const { view } = visit.value.route;
  const current = view === "object" ? "objects" : view === "file" ? "files" : view;
  const other = WORDING[otherLanguage.value];
  return (
    <header class="masthead">
      <h1>
        ksbundle <small>{KSBUNDLE_VERSION}</small>
      </h1>
      <nav class="tabs" aria-label={words.value.views}>
        {TABS.map((tab) => (
          <Link to={{ view: tab }} isCurrent={tab === current}>
            {words.value.tabs[tab]}
          </Link>
        ))}
      </nav>
      <button lang={other.tag} onClick={() => (language.value = otherLanguage.value)}>
        {other.languageName}
      </button>
    </header>
  );
}

function View({ route }: { route: Route }) {
  if (route.view === "report") return null;
  if (route.view === "compare") return <Compare />;
  if (route.view === "redact") return <Redact />;
  if (!report.value) {
    return <p class="empty">{evidence.value.length > 0 ? words.value.needsReport : words.value.needsInput}</p>;
  }
  const { id } = visit.value;
  switch (route.view) {
    case "objects":
      return <Objects route={route} />;
    case "object":
      return <ObjectView key={JSON.stringify(route.subject)} route={route} />;
    case "hosts":
      return <Hosts route={route} />;
    case "files":
      return <Files route={route} />;
    case "file":
      return <FileView key={id} route={route} />;
    case "search":
      return <Search key={id} route={route} />;
  }
}

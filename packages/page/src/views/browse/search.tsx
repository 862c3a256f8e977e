import { session, useAnswer } from "../../state/browsing.ts";
import { words } from "../../state/language.ts";
import { go, type RouteOf } from "../../state/route.ts";
import type { FileHits } from "../../worker/search.ts";
import { Link, PRIVATE_FIELD } from "../parts.tsx";
import { Failed } from "../status.tsx";
import { Path } from "./files.tsx";

export function Search({ route }: { route: RouteOf<"search"> }) {
  const said = words.value.search;
  const submit = (event: Event & { currentTarget: HTMLFormElement }) => {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    go({ view: "search", words: form.get("words") as string, isRegex: form.has("isRegex") });
  };
  return (
    <section class="card">
      <form class="buttons" role="search" onSubmit={submit}>
        <input
          class="wide"
          type="search"
          name="words"
          {...PRIVATE_FIELD}
          aria-label={said.prompt}
          placeholder={said.prompt}
          defaultValue={route.words}
          data-first
        />
        <button class="primary">{words.value.tabs.search}</button>
        <label>
          <input type="checkbox" name="isRegex" defaultChecked={route.isRegex} /> {said.regex}
        </label>
      </form>
      {route.words ? <Results words={route.words} isRegex={route.isRegex === true} /> : <p class="help">{said.help}</p>}
    </section>
  );
}

function Results(request: { words: string; isRegex: boolean }) {
  const said = words.value.search;
  const outcome = useAnswer("search", { words: request.words, isRegex: request.isRegex });
  if (outcome?.failure) return <Failed failure={outcome.failure} />;
  const { files = [], isComplete = false, isCut = false } = outcome?.answer ?? {};
  const lines = files.reduce((sum, { count }) => sum + count, 0);
  return (
    <>
      <p class="buttons">
        <span role="status">{isComplete ? said.found(lines, files.length) : said.searching}</span>
        {isCut && <strong>{said.cut}</strong>}
        {!isComplete && <button onClick={session.value.stop}>{words.value.cancel}</button>}
      </p>
      {files.map((hits) => (
        <Hits hits={hits} sought={request.isRegex ? undefined : request.words} />
      ))}
    </>
  );
}

function Hits({ hits: { input, file, name, count, shown }, sought }: { hits: FileHits; sought?: string }) {
  const placeOf = (line?: number, found?: string) =>
    ({ view: "file", text: { input, file }, line, words: sought ?? found }) as const;
  const last = shown.at(-1);
  return (
    <ol class="hits">
      {shown.map(({ line, before, words, after }) => (
        <li>
          <Link to={placeOf(line, words)}>
            <Path name={name} />:{line}
          </Link>
          <samp>
            {before}
            <mark>{words}</mark>
            {after}
          </samp>
        </li>
      ))}
      {count > shown.length && (
        <li class="others">
          <Link to={placeOf(last?.line, last?.words)}>{words.value.search.more(count - shown.length)}</Link>
        </li>
      )}
    </ol>
  );
}

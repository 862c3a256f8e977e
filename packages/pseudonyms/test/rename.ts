import { newMap, Pseudonymiser, reveal, Survey } from "../src/index.ts";

/** Both passes over some files. */
export function rename(texts: string | string[], known = newMap()) {
  const survey = new Survey(["no such file or directory", "kube-apiserver"]);
  const files = [texts].flat().map((text) => {
    const surveyor = survey.file("in", {}, true);
    surveyor.write(text);
    return { text, surveyed: surveyor.end() };
  });
  const pseudonymiser = new Pseudonymiser(survey, known);
  const copies = files.map(({ text, surveyed }) => {
    const lines: string[] = [];
    const writer = pseudonymiser.file(surveyed, (line) => lines.push(line));
    for (const line of text.split("\n")) writer.line(line);
    writer.end();
    return lines.join("\n");
  });
  const { map } = pseudonymiser.outcome();
  const [copy = ""] = copies;
  // Pseudonyms are drawn, so expectations show each as its name in angle brackets.
  const shown = copy.replace(/(?:host|ns|user|domain)-\d+[a-z]{5}/gi, (found) => `<${reveal(found, map).text}>`);
  return { copy, copies, shown, map, back: reveal(copy, map).text };
}

import "./older-browsers.ts";
import type { Source } from "./protocol.ts";
import { saveCollector, saveReport } from "./save.ts";
import { element, Screen } from "./screen.ts";
import { Session } from "./session.ts";
import { fromDrop, fromFile, fromFolderChoice, fromText } from "./sources.ts";

const screen = new Screen();
const session = new Session(screen);
const text = element("text", HTMLTextAreaElement);

function onPress(id: string, act: () => void): void {
  element(id, HTMLButtonElement).addEventListener("click", act);
}

function analyze(sources: readonly Source[]): void {
  if (sources.length > 0) session.analyze(sources, element("keep", HTMLInputElement).checked);
}

function analyzeText(): void {
  if (text.value.trim() === "") screen.notify(["noText"]);
  else analyze([fromText(text.value)]);
}

function offerChooser(id: string, toSources: (files: File[]) => Source[]): void {
  const chooser = element(id, HTMLInputElement);
  onPress(`choose-${id}`, () => {
    chooser.click();
  });
  chooser.addEventListener("change", () => {
    const sources = toSources([...(chooser.files ?? [])]);
    // Or else choosing the same file again would be no change.
    chooser.value = "";
    if (sources.length === 0) screen.notify(["emptyFolder"]);
    analyze(sources);
  });
}

/** The whole window takes a drop, since a browser that gets one leaves the page for the file. */
function acceptDrops(): void {
  const highlight = (isOn: boolean) => document.body.classList.toggle("dragging", isOn);
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    highlight(true);
  });
  addEventListener("dragleave", () => highlight(false));
  addEventListener("drop", (event) => {
    highlight(false);
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    fromDrop(event.dataTransfer).then(analyze, () => {
      screen.notify(["unreadableDrop"]);
    });
  });
}

screen.speak(navigator.language.toLowerCase().startsWith("zh") ? "zh" : "en");
acceptDrops();
offerChooser("files", (files) => files.map(fromFile));
offerChooser("folder", fromFolderChoice);
onPress("analyze-text", analyzeText);
text.addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
  if (key === "Enter" && (ctrlKey || metaKey)) analyzeText();
});
onPress("cancel", session.cancel.bind(session));
onPress("language", session.switchLanguage.bind(session));
onPress("save-collector", saveCollector);
onPress("print", print.bind(window));
for (const extension of ["html", "md", "json"] as const) {
  onPress(`save-${extension}`, () => {
    if (session.report) void saveReport(session.report, extension);
  });
}

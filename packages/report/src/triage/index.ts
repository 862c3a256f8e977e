import type { Triage } from "@ksbundle/matcher";

export { renderTriageText, triageSteps } from "./text.ts";

/** The index of a triage as one HTML file, which has no script and links to the reports beside it. */
export async function renderTriageHtml(triage: Triage): Promise<string> {
  const { toHtml } = await import("./html.ts");
  return toHtml(triage);
}

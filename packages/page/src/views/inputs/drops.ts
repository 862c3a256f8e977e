import { intakeNotice, takeSources } from "../../state/intake.ts";
import { fromDrop } from "../../state/sources.ts";

/** The whole window takes a drop, since a browser that gets one leaves the page for the file. */
export function acceptDrops(): void {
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
    fromDrop(event.dataTransfer).then(takeSources, () => (intakeNotice.value = "unreadableDrop"));
  });
}

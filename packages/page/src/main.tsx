import "./older-browsers.ts";
import { effect } from "@preact/signals";
import { render } from "preact";
import { followInputs } from "./state/analysis.ts";
import { followReport } from "./state/browsing.ts";
import { followLanguage } from "./state/comparison.ts";
import { words } from "./state/language.ts";
import { followChoices } from "./state/redaction.ts";
import { followHistory } from "./state/route.ts";
import { App } from "./views/app.tsx";
import { acceptDrops } from "./views/inputs/drops.ts";

followHistory();
followInputs();
followReport();
followLanguage();
followChoices();
acceptDrops();
effect(() => {
  document.documentElement.lang = words.value.tag;
});
document.body.replaceChildren();
render(<App />, document.body);

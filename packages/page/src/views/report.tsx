import collectorScript from "@ksbundle/collector/ksbundle-collect.generated.sh";
import { save } from "../save.ts";
import { analysis, report } from "../state/analysis.ts";
import { evidence, tickedSources } from "../state/inputs.ts";
import { words } from "../state/language.ts";
import { Command } from "./copy.tsx";
import { PaperView } from "./paper.tsx";

const COLLECTOR = "ksbundle-collect.sh";

export function Report() {
  const { start } = words.value;
  const isUnticked = evidence.value.length > 0 && tickedSources.value.length === 0;
  return (
    <>
      {report.value && <PaperView paper={report.value.paper} />}
      {isUnticked && <p class="empty">{words.value.needsReport}</p>}
      {(report.value ?? !analysis.isRunning.value) && (
        <footer class="colophon">
          <p>{report.value ? start.collectMore : start.collect}</p>
          <div class="buttons">
            <button onClick={save.bind(null, COLLECTOR, collectorScript)}>{start.saveCollector}</button>
            {!report.value && <Command text={`sudo sh ${COLLECTOR} --hosts auto --output bundle.tgz`} />}
          </div>
        </footer>
      )}
    </>
  );
}

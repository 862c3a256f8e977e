import { Browser, isChoiceOfCluster, type LoadOptions } from "@ksbundle/analyzer";
import { openBrowser, openInputs } from "@ksbundle/analyzer/node";
import { BundleError } from "@ksbundle/bundle";
import { isLoss, type Gap, type Language } from "@ksbundle/matcher";
import { LANGUAGE, say } from "../language.ts";
import { limitsOf, type LimitFlags } from "../limit-flags.ts";
import { warn } from "../output.ts";
import { withProgress } from "../progress.ts";

const GAPS_SHOWN = 3;

type Flags = LimitFlags & { bundle: string[]; cluster?: string };

/** What the cluster's lists lack is of no concern to one who looks at hosts or files. */
type Concern = "objects" | "files";

/** For a command that shows a file's text, and so reads its inputs twice. */
export function browse(flags: Flags, concern: Concern): Promise<Browser> {
  return read(flags, concern, (options) => openBrowser(flags.bundle, options));
}

/** For one that does not: a pipe is not held in memory. */
export function survey(flags: Flags, concern: Concern): Promise<Pick<Browser, "snapshot" | "files">> {
  return read(flags, concern, (options) => Browser.open(() => openInputs(flags.bundle), options));
}

async function read(
  flags: Flags,
  concern: Concern,
  open: (options: LoadOptions & { language: Language }) => Promise<Browser>,
): Promise<Browser> {
  const browser = await withProgress((onProgress) =>
    open({ language: LANGUAGE, cluster: flags.cluster, limits: limitsOf(flags), onProgress }),
  );
  reportGaps(
    browser.gaps.filter((gap) => concern === "objects" || gap.reason !== "not-collected" || isChoiceOfCluster(gap)),
  );
  return browser;
}

/** Only the gaps that make a listing look shorter than it was. An input that is no text at all is an error. */
export function reportGaps(gaps: readonly Gap[]): void {
  const unusable = gaps.find(({ reason, file }) => reason === "binary" && file === undefined);
  if (unusable) throw new BundleError(unusable.input, unusable.detail);
  const losses = gaps.filter(isLoss);
  const shown = [...gaps.filter(isChoiceOfCluster), ...losses.slice(0, GAPS_SHOWN)];
  for (const { input, file, detail } of shown) warn(`${file ?? input}: ${detail}`);
  if (losses.length > GAPS_SHOWN)
    warn(
      say(
        `${losses.length - GAPS_SHOWN} more files could not be read to their end`,
        `另有 ${losses.length - GAPS_SHOWN} 个文件未能读完`,
      ),
    );
}

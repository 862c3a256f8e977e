import type { Limits as BundleLimits } from "@ksbundle/bundle";
import { groupBy, type Source } from "@ksbundle/cluster";
import type { LocalizedGap } from "@ksbundle/matcher";
import { withDefaultYamlLimits, type Document, type YamlLimits } from "@ksbundle/parser";
import type { Localized } from "@ksbundle/text";

/** Bounds on what is read of an input. */
export interface Limits extends BundleLimits, YamlLimits {}

const EXCESS: Record<keyof YamlLimits, (most: number) => Localized> = {
  maxYamlAliases: (most) => ({
    en: `for YAML aliases that repeat more than ${most} values; raise --max-yaml-aliases`,
    zh: `YAML 别名展开后超过 ${most} 个值；可调大 --max-yaml-aliases`,
  }),
  maxYamlDepth: (most) => ({
    en: `for nesting more than ${most} levels deep; raise --max-yaml-depth`,
    zh: `嵌套超过 ${most} 层；可调大 --max-yaml-depth`,
  }),
};

/** Notes the objects of one file that the parser skipped, so that each limit gives one gap however many they are. */
export class SkippedObjects {
  readonly #skipped: { startLine: number; limit: keyof YamlLimits }[] = [];

  constructor(
    private readonly source: Source,
    private readonly limits: Partial<YamlLimits>,
  ) {}

  note(documents: readonly Document[]): void {
    for (const document of documents) {
      if ("skipped" in document) for (const object of document.skipped ?? []) this.#skipped.push(object);
    }
  }

  gaps(): LocalizedGap[] {
    return [...groupBy(this.#skipped, ({ limit }) => limit)].map(([limit, objects]) => {
      const line = objects[0]?.startLine ?? 1;
      const which =
        objects.length > 1 ? `${objects.length} objects from line ${line} on were` : `the object at line ${line} was`;
      const { en, zh } = EXCESS[limit](withDefaultYamlLimits(this.limits)[limit]);
      const detail = { en: `${which} skipped ${en}`, zh: `从第 ${line} 行起跳过了 ${objects.length} 个对象：${zh}` };
      return { input: this.source.input, file: this.source.file, reason: "limit", detail };
    });
  }
}

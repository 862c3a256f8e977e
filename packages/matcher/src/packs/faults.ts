import type { Localized } from "@ksbundle/text";
import type * as z from "zod/mini";
import { FORMAT_VERSION } from "./schema.ts";

/** The one of zod's issues that a pack's writer should see, in words. */
export function describe(issues: readonly z.core.$ZodIssue[]): { path: PropertyKey[]; message: Localized } {
  // A newer format explains all else, and a misspelt key explains the one that is missing.
  const issue =
    issues.find(({ path }) => path[0] === "formatVersion") ??
    issues.find(({ code }) => code === "unrecognized_keys") ??
    issues[0];
  if (!issue) return { path: [], message: { en: "is not valid", zh: "无效" } };
  const { path } = issue;
  if (path[0] === "formatVersion")
    return {
      path,
      message: {
        en: `must be ${FORMAT_VERSION}; a higher one needs a newer ksbundle`,
        zh: `应为 ${FORMAT_VERSION}；更高的版本需要更新的 ksbundle`,
      },
    };
  if (issue.input === undefined && issue.code !== "custom") return { path, message: { en: "is missing", zh: "缺失" } };
  switch (issue.code) {
    case "invalid_union": {
      const fitsType = (branch: z.core.$ZodIssue[]) =>
        branch.some((each) => each.path.length > 0 || !each.code.startsWith("invalid_"));
      const closest =
        issue.errors.filter(fitsType).sort((left, right) => left.length - right.length)[0] ?? issue.errors[0] ?? [];
      const inner = describe(closest);
      return { path: [...path, ...inner.path], message: inner.message };
    }
    case "unrecognized_keys":
      return {
        path: [...path, ...issue.keys.slice(0, 1)],
        message: { en: "is not a known field", zh: "不是已知的字段" },
      };
    case "invalid_type": {
      const { en, zh } = TYPE_NAMES[issue.expected] ?? { en: `a ${issue.expected}`, zh: ` ${issue.expected}` };
      return { path, message: { en: `must be ${en}`, zh: `应为${zh}` } };
    }
    // Only an id has a format.
    case "invalid_format":
      return { path, message: { en: "must be family.name, in lower case", zh: "应为小写的 family.name" } };
    case "custom":
      return { path, message: { en: issue.message, zh: String(issue.params?.zh ?? `“${issue.message}”`) } };
    case "invalid_value":
      return {
        path,
        message: { en: `must be one of ${issue.values.join(", ")}`, zh: `应为以下之一：${issue.values.join("、")}` },
      };
    case "too_small":
      return {
        path,
        message:
          issue.origin === "array"
            ? { en: "must not be empty", zh: "不能为空" }
            : { en: `must be at least ${issue.minimum}`, zh: `至少为 ${issue.minimum}` },
      };
    default:
      return { path, message: { en: issue.message, zh: `无效：“${issue.message}”` } };
  }
}

const TYPE_NAMES: Record<string, Localized | undefined> = {
  array: { en: "a list", zh: "列表" },
  object: { en: "a mapping of fields", zh: "字段映射" },
  record: { en: "a mapping of fields", zh: "字段映射" },
  string: { en: "a text; put it in quotes", zh: "文本；请加上引号" },
  number: { en: "a number", zh: "数字" },
  int: { en: "a whole number", zh: "整数" },
  boolean: { en: "true or false", zh: " true 或 false" },
};

import { parseAge, parseQuantity, parseVersion, squash } from "@ksbundle/parser";
import { wordsOfError } from "@ksbundle/text";
import * as z from "zod/mini";
import { compilePattern } from "../rules/patterns.ts";
import { anchorsOf, SHORTEST_LITERAL, shortestLiteral } from "../rules/phrases.ts";
import type { Signature } from "../types/signature.ts";

export const FORMAT_VERSION = 1;

/** The words of a refinement. zod passes `params` on to the issue. */
const fault = (en: string, zh: string) => ({ error: en, params: { zh } });

const filled = z.string().check(z.refine((text) => squash(text) !== "", fault("must not be empty", "不能为空")));
const phrases = z.optional(z.array(filled).check(z.minLength(1)));
const duration = z
  .string()
  .check(
    z.refine(
      (text) => parseAge(text) !== undefined,
      fault("must be a duration such as 90s, 10m or 2h", "应为时长，如 90s、10m 或 2h"),
    ),
  );
const version = z.optional(
  z
    .string()
    .check(
      z.refine(
        (text) => parseVersion(text) !== undefined,
        fault('must be a version in quotes, such as "1.20"', '应为带引号的版本号，如 "1.20"'),
      ),
    ),
);
const wording = z.union([filled, z.strictObject({ en: filled, zh: z.optional(filled) })]);

const pattern = z.string().check(
  z.superRefine((text, context) => {
    try {
      compilePattern(text);
    } catch (error) {
      context.addIssue({
        code: "custom",
        input: text,
        message: `is not valid RE2: ${error instanceof Error ? error.message : ""}`,
        params: { zh: `不是有效的 RE2 正则表达式：${wordsOfError(error).zh}` },
      });
    }
  }),
);

const testFields = {
  all: phrases,
  any: phrases,
  none: phrases,
  pattern: z.optional(pattern),
  carriers: z.optional(z.array(z.enum(["event", "status", "log", "command", "text"]))),
  levels: z.optional(z.array(z.enum(["debug", "info", "warning", "error", "fatal"]))),
  from: phrases,
};

const isSearchable = z.refine<{ all?: string[]; any?: string[] }>(
  (test) => shortestLiteral(anchorsOf(test)) >= SHORTEST_LITERAL,
  fault(
    `needs a phrase in "all" with a run of ${SHORTEST_LITERAL} plain characters, or such a run in each phrase of "any"`,
    `需要 all 中有一个短语含连续 ${SHORTEST_LITERAL} 个普通字符，或 any 的每个短语都如此`,
  ),
);

const messageTest = z.strictObject(testFields).check(isSearchable);
const clauseFields = {
  confidence: z.optional(z.enum(["confirmed", "likely", "possible"])),
  lasting: z.optional(duration),
};

const messageClause = z
  .strictObject({
    ...testFields,
    ...clauseFields,
    atLeast: z.optional(z.int().check(z.minimum(1))),
    alongside: z.optional(messageTest),
    without: z.optional(messageTest),
    relayed: z.optional(z.boolean()),
  })
  .check(isSearchable);

const quantity = z
  .string()
  .check(
    z.refine(
      (text) => parseQuantity(text) !== undefined,
      fault("must be a quantity such as 16Mi", "应为数量，如 16Mi"),
    ),
  );
const amount = z.optional(
  z.union([
    z.number(),
    z.pipe(
      quantity,
      z.transform((text) => parseQuantity(text) ?? NaN),
    ),
  ]),
);

const fieldTest = z.union([
  z.string(),
  z.number(),
  z.boolean(),
  z.array(z.union([z.string(), z.number()])),
  z.strictObject({
    contains: z.optional(z.string()),
    atLeast: amount,
    below: amount,
    present: z.optional(z.boolean()),
  }),
]);

const scalar = z.union([z.string(), z.number()]);
const conditions = z.optional(z.record(z.string(), z.union([z.string(), z.number(), z.array(scalar)])));

const step = z.strictObject({
  text: wording,
  command: z.optional(filled),
  host: z.optional(filled),
  needs: z.optional(z.array(filled)),
  site: conditions,
  when: conditions,
  unless: conditions,
  destructive: z.optional(z.boolean()),
  risk: z.optional(z.enum(["disrupts", "loses-data"])),
});

const range = z.optional(z.strictObject({ atLeast: version, below: version }));

export const signatureSchema = z.strictObject({
  id: z.string().check(z.regex(/^[a-z][a-z0-9-]*\.[a-z0-9][a-z0-9-]*$/)),
  severity: z.enum(["critical", "warning", "note"]),
  scope: z.enum(["object", "host", "cluster"]),
  symptomOnly: z.optional(z.boolean()),
  component: z.optional(z.enum(["etcd"])),
  match: z.optional(
    z.array(
      z.union([
        messageClause,
        z.strictObject({ ...clauseFields, kind: filled, fields: z.record(z.string(), fieldTest) }),
      ]),
    ),
  ),
  captures: z.optional(z.array(pattern)),
  subject: z.optional(z.strictObject({ kind: filled, name: filled, namespace: z.optional(filled) })),
  breaks: z.optional(z.array(filled)),
  needs: z.optional(z.array(filled)),
  needsIn: z.optional(z.array(filled)),
  explains: z.optional(z.array(filled)),
  resolvedBy: z.optional(
    z.array(
      z.enum([
        "object",
        "node",
        "pressure",
        "api",
        "etcd",
        "etcd-member",
        "etcd-quorum",
        "etcd-alarms",
        "runtime",
        "restart",
      ]),
    ),
  ),
  endedBy: z.optional(z.array(messageTest)),
  window: z.optional(z.union([z.literal("never"), duration])),
  versions: z.optional(z.strictObject({ kubernetes: range, kubesphere: range, etcd: range })),
  title: wording,
  cause: wording,
  checks: z.optional(z.array(step)),
  fixes: z.optional(z.array(step)),
  examples: z.optional(z.strictObject({ fires: z.array(filled), quiet: z.array(filled) })),
}) satisfies z.ZodMiniType<Signature>;

/** A pack is data only, so its signatures need clauses. */
export const packSchema = z.extend(signatureSchema, {
  formatVersion: z.literal(FORMAT_VERSION),
  match: signatureSchema.shape.match.def.innerType.check(z.minLength(1)),
});

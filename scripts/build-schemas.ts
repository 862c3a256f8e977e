import { packSchema } from "@ksbundle/matcher/packs";
import { createGenerator } from "ts-json-schema-generator";
import * as z from "zod/mini";

/** The JSON Schemas that ship, each made from the one definition that the code itself uses. */
export function buildSchemas(): Record<"report" | "signature", object> {
  const generator = createGenerator({
    path: "packages/matcher/src/types/report.ts",
    tsconfig: "tsconfig.json",
    skipTypeCheck: true,
    // Later releases may add fields.
    additionalProperties: true,
  });
  return {
    report: generator.createSchema("Report"),
    signature: { title: "A ksbundle signature", ...z.toJSONSchema(packSchema, { target: "draft-7", io: "input" }) },
  };
}

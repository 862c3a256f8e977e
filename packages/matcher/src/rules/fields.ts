import type { FieldTest, ObjectClause } from "../types/signature.ts";

function valuesAt(value: unknown, path: readonly string[]): unknown[] {
  if (value === undefined || value === null) return [];
  if (path.length === 0) return [value];
  if (typeof value !== "object") return [];
  if (path[0] === "*") return Object.values(value).flatMap((item) => valuesAt(item, path.slice(1)));
  // A label's name can hold dots, so the longest key that exists wins.
  for (let length = path.length; length > 0; length--) {
    const key = path.slice(0, length).join(".");
    if (Object.hasOwn(value, key)) return valuesAt(Reflect.get(value, key), path.slice(length));
  }
  return [];
}

function passes(value: unknown, test: FieldTest): boolean {
  if (Array.isArray(test)) return test.some((each) => passes(value, each));
  const text = typeof value === "object" ? JSON.stringify(value) : String(value as string | number | boolean);
  if (typeof test !== "object") return text === String(test);
  return (
    (test.contains === undefined || text.includes(test.contains)) &&
    (test.atLeast === undefined || Number(text) >= test.atLeast) &&
    (test.below === undefined || Number(text) < test.below)
  );
}

/** If the object passes every test: words by which to find the deciding line. */
export function matchFields(object: object, clause: ObjectClause): { words?: string } | undefined {
  let words: string | undefined;
  for (const [path, test] of Object.entries(clause.fields)) {
    const values = valuesAt(object, path.split("."));
    if (typeof test === "object" && !Array.isArray(test) && test.present === false) {
      if (values.length > 0) return undefined;
      continue;
    }
    const passing = values.find((value) => passes(value, test));
    if (passing === undefined) return undefined;
    if (typeof passing === "string") words ??= passing;
  }
  return { words };
}

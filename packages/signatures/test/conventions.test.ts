import { DERIVED_NAMES, explains, failingExamples, names } from "@ksbundle/matcher";
import { builtinSignatures } from "@ksbundle/signatures";
import { describe, expect, test } from "vitest";
import { isForOperator } from "./blanks.ts";

const placeholders = (text) =>
  [...text.matchAll(/\{\{(\w+)(\|[^}]*)?\}\}/g)].map(([, name, words]) => ({ name, words }));

/** Where the site is known to be k3s or RKE2, so is its folder. */
const isKnown = (name, when) =>
  name in when ||
  (name === "rancherDir" && [when.layout ?? when.etcdSetup].flat().every((each) => ["k3s", "rke2"].includes(each)));

describe.each(builtinSignatures.map((signature) => [signature.id, signature]))("%s", (_, signature) => {
  const { checks = [], fixes = [], title, cause } = signature;
  const steps = [...checks, ...fixes];
  const wordings = [{ text: title }, { text: cause }, ...steps];

  test("its examples fire, and its near misses do not", () => {
    expect(signature.examples.fires.length).toBeGreaterThan(0);
    expect(signature.examples.quiet.length).toBeGreaterThan(0);
    expect(failingExamples(signature, builtinSignatures)).toEqual([]);
  });

  test("it has advice, in English and Chinese", () => {
    if (signature.severity !== "note") expect(Math.min(checks.length, fixes.length)).toBeGreaterThan(0);
    for (const { text } of wordings)
      expect(text).toEqual({ en: expect.stringMatching(/[a-z]/), zh: expect.stringMatching(/[一-鿿]/) });
  });

  test("its advice reads well when a name is unknown", () => {
    const bare = wordings.flatMap(({ text, needs = [], when = {} }) =>
      placeholders(`${text.en} ${text.zh}`).filter(
        ({ name, words }) => words === undefined && !needs.includes(name) && !isKnown(name, when),
      ),
    );
    expect(bare).toEqual([]);
  });

  test("its advice uses only names that it can know", () => {
    const patterns = JSON.stringify([signature.match, signature.captures]);
    const unknown = placeholders(JSON.stringify([wordings, signature.subject]))
      .map(({ name }) => name)
      .concat(
        steps.flatMap(({ needs = [], site, when, unless }) => [
          ...needs,
          ...Object.keys({ ...site, ...when, ...unless }),
        ]),
      )
      .filter((name) => !DERIVED_NAMES.includes(name) && !isForOperator(name) && !patterns.includes(`<${name}>`));
    // A detector can supply any name.
    expect(signature.stateChecks ? [] : unknown).toEqual([]);
  });

  test.runIf(signature.id.startsWith("etcd."))("it has advice of its own for an application's etcd", () => {
    expect(signature.component).toBe("etcd");
    for (const part of [checks, fixes]) expect(part.filter(({ when }) => when?.etcd === "application")).not.toEqual([]);
  });

  test("it explains only ids that exist", () => {
    expect((signature.explains ?? []).filter((id) => !builtinSignatures.some((other) => names(id, other.id)))).toEqual(
      [],
    );
  });
});

test("no signature explains itself by way of others", () => {
  const cleared = new Set();
  const cycles = [];
  const visit = (signature, trail) => {
    if (trail.includes(signature))
      cycles.push([...trail.slice(trail.indexOf(signature)), signature].map(({ id }) => id).join(" → "));
    else if (!cleared.has(signature)) {
      for (const next of builtinSignatures) if (explains(signature, next)) visit(next, [...trail, signature]);
      cleared.add(signature);
    }
  };
  for (const signature of builtinSignatures) visit(signature, []);
  expect(cycles).toEqual([]);
});

test("no two signatures share a title or a cause", () => {
  const texts = builtinSignatures.flatMap(({ title, cause }) => [title.en, title.zh, cause.en, cause.zh]);
  expect(texts.filter((text, index) => texts.indexOf(text) !== index)).toEqual([]);
});

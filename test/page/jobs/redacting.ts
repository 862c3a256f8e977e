import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { ksbundle } from "../../support/cli.ts";
import { file, lab, openDesk } from "../desk.ts";

const unpacked = ({ path }) => gunzipSync(readFileSync(path)).toString();

test("redacts with pseudonyms, keeps them with a loaded map, and turns a report back", async () => {
  const desk = await openDesk();
  const redact = async () => {
    await desk.button("Redact").click();
    return desk.save("Save the bundle");
  };
  await desk.tab("Redact");
  await desk.drop(...lab("haproxy-single-backend", "master2"), file("notes.txt", "password=Tr0ub4dor-Xq7\n"));
  const copy = await redact();
  expect(copy.name).toBe("ksbundle-redacted.tgz");
  expect(unpacked(copy)).not.toMatch(/master2|10\.77\.0\.|Tr0ub4dor/);
  const map = await desk.download(() => desk.page.getByRole("alert").getByRole("button").click());
  const mapFile = file(map.name, map.text);

  await desk.button("Forget it").click();
  expect(await desk.button("Save the bundle").count()).toBe(0);
  await desk.page.setInputFiles("#map", file("other.json", "{}"));
  expect(await desk.alert()).toContain("other.json: is not a map of pseudonyms");
  await desk.page.setInputFiles("#files", mapFile);
  await desk.page.getByText(`Using ${map.name}`).waitFor();
  expect(unpacked(await redact())).toContain(JSON.parse(map.text).names.master2.pseudonym);

  const report = file("report.md", ksbundle(["analyze", copy.path, "--format", "markdown"]).stdout);
  const revealed = await desk.download(() => desk.page.setInputFiles("#revealed", report));
  expect(revealed.name).toBe("report-real-names.md");
  expect(revealed.text).toContain("master2");
  expect(revealed.text).toBe(ksbundle(["reveal", report, "--pseudonyms", mapFile]).stdout);
});

import { expect, test } from "vitest";
import { compareVersions, parseAge, parseQuantity, parseTime, parseVersion, toPartialTime } from "../src/index.ts";

test.each([
  ["119s", 119],
  ["5d17h", 493_200],
  ["2y30d", 65_664_000],
  ["1m30.5s", 90.5],
  ["250ms", 0.25],
  ["1min 50s ago", 110],
  ["1 day 2h ago", 93_600],
  ["<invalid>", undefined],
  ["12", undefined],
  ["5 pods", undefined],
  ["", undefined],
])("the age %j is %j seconds", (text, seconds) => {
  expect(parseAge(text)).toBe(seconds);
});

test.each([
  ["100m", 0.1],
  ["1.5Gi", 1_610_612_736],
  ["12e6", 12_000_000],
  ["2E", 2e18],
  ["2.1 GB", 2_100_000_000],
  ["20 kB", 20_000],
  ["4GiB", 4_294_967_296],
  ["3mi", undefined],
  ["<none>", undefined],
])("the quantity %j is %j", (text, value) => {
  expect(parseQuantity(text)).toBe(value);
});

test("a version keeps its suffix and invents no patch number", () => {
  expect(parseVersion("v1.27.3+k3s1")).toEqual({ major: 1, minor: 27, patch: 3, suffix: "+k3s1" });
  expect(parseVersion("docker://19.3")).toEqual({ major: 19, minor: 3 });
  expect(parseVersion("latest")).toBeUndefined();
});

test("versions are ordered by number, with pre-releases first and vendors' suffixes ignored", () => {
  const ordered = ["1.9.11", "1.10.0-alpha.2", "1.10.0-rc.2", "1.10.0-rc.10", "1.10.0", "1.10.1"].map(parseVersion);
  expect(ordered.toReversed().toSorted(compareVersions)).toEqual(ordered);
  expect(compareVersions(parseVersion("v1.24.7-eks-49a6c0"), parseVersion("1.24.7"))).toBe(0);
});

test.each([
  ["Mon, 06 May 2024 08:10:11 +0800", "2024-05-06T08:10:11+08:00"],
  ["一 2024-05-06 08:10:11 CST", "2024-05-06T08:10:11"],
  ["Mon 2024-05-06 08:10:11 UTC", "2024-05-06T08:10:11Z"],
  ["2024-05-06 08:10:11.5 +0800 CST m=+3.1", "2024-05-06T08:10:11.5+08:00"],
  ["May  6 08:10:11 2024 GMT", "2024-05-06T08:10:11Z"],
  ["May 06, 2024 08:10 UTC", "2024-05-06T08:10:00Z"],
  ["Mon May  6 08:10:11 PM UTC 2024", "2024-05-06T20:10:11Z"],
  ["2024年 05月 06日 星期一 08:10:11 CST", "2024-05-06T08:10:11"],
  ["十二月 06 08:10:11", "--12-06T08:10:11"],
  ["0229 08:10:11.000131", "--02-29T08:10:11.000131"],
  ["2023-02-29T08:10:11Z", undefined],
  ["Foo 06 08:10:11", undefined],
])("the time %j is spelled %j", (text, spelled) => {
  expect(toPartialTime(text)).toBe(spelled);
});

test("a time is comparable only with all its parts, and says which were assumed", () => {
  const epochMs = Date.UTC(2024, 4, 6, 0, 10, 11);
  const assume = { year: 2024, offsetMinutes: 480 };
  expect(parseTime("2024-05-06T08:10:11+0800", { offsetMinutes: 0 })).toEqual({ epochMs, assumed: [] });
  expect(parseTime("5月 06 08:10:11", assume)).toEqual({ epochMs, assumed: ["year", "zone"] });
  expect(parseTime("--05-06T08:10:11", { year: 2024 })).toBeUndefined();
  expect(parseTime("--02-29T08:10:11", { ...assume, year: 2023 })).toBeUndefined();
});

import fc from "fast-check";
import { expect, it } from "vitest";
import { formatMap, parseMap } from "../src/index.ts";
import { rename } from "./rename.ts";

const numberOf = (address: string) => address.split(".").reduce((sum, octet) => sum * 256 + Number(octet), 0);
const sharedBits = (left: string, right: string) => Math.clz32(numberOf(left) ^ numberOf(right));

it("keeps the prefix that two addresses share, also from one run to the next", () => {
  const octet = fc.nat(255);
  const address = fc.tuple(octet, octet, octet).map((rest) => `10.${rest.join(".")}`);
  fc.assert(
    fc.property(address, address, (one, other) => {
      const first = rename(one);
      const second = rename([other, one], parseMap(formatMap(first.map), "map"));
      expect(second.copies[1]).toBe(first.copy);
      expect(sharedBits(first.copy, second.copy)).toBe(sharedBits(one, other));
      expect([first.copy.slice(0, 4), second.back]).toEqual(["240.", other]);
    }),
    { numRuns: 40 },
  );
});

it.each(["10.96.0.0/12", "10.233.64.0/18", "172.30.0.0/16", "192.168.8.0/22", "10.128.0.0/14", "10.1.2.64/26"])(
  "keeps %s a network, with its first address",
  (range) => {
    const [start, length] = range.split("/");
    const first = start.replace(/\d+$/, (last) => String(Number(last) + 1));
    const [address, network] = rename(`${first} ${range}`).copy.split(/[ /]/).map(numberOf);
    expect([network % 2 ** (32 - Number(length)), address - network]).toEqual([0, 1]);
  },
);

it.each([
  "ip-10-77-3-12",
  "10-77-3-12.default.pod.cluster.local",
  "12.3.77.10.in-addr.arpa",
  "3.77.10.in-addr.arpa",
  "10.77.3.*",
  "10.77.3.12.6443 > 10.77.3.13.51234",
  "10.77.3.12-10.77.3.40",
  "10.77.3.12-40",
  "https___10.77.3.12_2379",
  "node_10_77_3_12",
  String.raw`^10\\.77\\.3\\.12$`,
  String.raw`a\n10.77.3.12 \u003e10.77.3.12 \x2210.77.3.12`,
  "https%3A%2F%2F10.77.3.12%3A6443%2010.77.3.12",
  "\x1b[31m10.77.3.12",
  "k8s-1-10-77-3-12",
  "[::ffff:10.77.3.12]:80",
  "地址10.77.3.12不通",
])("replaces the address in %j, and puts it back", (text) => {
  const { copy, back } = rename([text, "10.77.3.1"]);
  expect(copy).toContain("240");
  expect(copy).not.toMatch(/10\W+77|77\W+10|10_77/);
  expect(back).toBe(text);
});

it.each([
  "127.0.0.1 0.0.0.0/0 255.255.255.0 169.254.25.10 224.0.0.18 8.8.8.8 ::1 ff02::1 fe80::/64",
  "1.2.3.4-5 v1.2.3.4 5.15.0.91-generic version 2.4.6.8 Chrome/120.0.0.0 1.3.6.1.4.1.311 3.10.0.1.el7",
  "2023-10-12-10-30-59 10-12-30-59 12:30:59 std::vector face::add",
  "00:00:00:00:00:00 ff:ff:ff:ff:ff:ff ee:ee:ee:ee:ee:ee",
  "AB:CD:EF:01:23:45:67:89:AB:CD:EF:01:23:45:67:89:AB:CD:EF:01",
])("leaves %j", (text) => {
  expect(rename(text).copy).toBe(text);
});

it.each([
  ["inet6 fd12:3456:789a:1::5/64 and [FD12:3456:789A:1::5]:6443", /fd12|789a/i],
  ["fe80::5054:ff:fea1:b2c3%eth0", /5054|fea1/],
  ["2408:8207:1851:a1b0:11:22:33:44:8080", /2408|8207/],
  ["http%3A%2F%2F%5Bfd12%3A3456%3A%3A5%5D", /fd12|3456/],
  ["52:54:00:a1:b2:c3 52-54-00-A1-B2-C3 enx525400a1b2c3", /a1.?b2.?c3/i],
  ["MAC=52:54:00:a1:b2:c3:52:54:00:d4:e5:f6:08:00", /a1:b2:c3|d4:e5:f6/],
])("replaces %j, and puts it back", (text, original) => {
  const { copy, back } = rename(text);
  expect(copy).not.toMatch(original);
  expect(back).toBe(text);
});

it("keeps an IPv6 range around its addresses", () => {
  const [range, first] = rename("fd12:3456:789a::/108 fd12:3456:789a::1").copy.split(" ");
  expect(first).toBe(range.replace("/108", "1"));
});

it("gives a real address that is an earlier pseudonym another", () => {
  const first = rename("10.77.3.12");
  const { copy, back } = rename(`10.77.3.12 ${first.copy}`, first.map);
  expect(new Set(copy.split(" ")).size).toBe(2);
  expect(back).toBe(`10.77.3.12 ${first.copy}`);
});

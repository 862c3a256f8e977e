import { isReport, renderDiffHtml, renderDiffMarkdown, renderDiffText, toJson } from "@ksbundle/report";
import { describe, expect, test } from "vitest";
import { analyzeInputs, compare, survey } from "../src/index.ts";
import { bundleFiles, deployment, FULL_DISK, inputOf, list, pods, ROOMY_DISK, table } from "./sites.ts";

async function diffOf(before, after, options) {
  const look = async (content) => JSON.parse(JSON.stringify(await survey([inputOf(content)], options)));
  return compare(await look(before), await look(after));
}

const groupsOf = (diff) =>
  ["fixed", "remaining", "new", "unknown"].flatMap((group) =>
    diff[group].map(({ signature, doubts = [] }) =>
      [group, signature, ...doubts.map(({ reason }) => reason)].join(" "),
    ),
  );
const names = (subjects) => subjects?.map(({ name }) => name);

const BAD = pods(["shop web-66d68966bf-ggqf9 InvalidImageName"]);
const CRASHING = pods(["shop web-66d68966bf-ggqf9 CrashLoopBackOff"]);
const WHY = `$ kubectl logs -n shop web-66d68966bf-ggqf9 --previous\npanic: open /etc/web/app.yaml: no such file or directory\n`;

describe("a workload's fault", () => {
  test.each([
    ["a new pod runs", pods(["shop web-7f789f9d9c-vcp9f Running"]), "fixed image.invalid-name"],
    ["a new pod has it too", pods(["shop web-7f789f9d9c-vcp9f InvalidImageName"]), "remaining image.invalid-name"],
    [
      "another namespace is shown",
      pods(["bank db-0 Running"], "kubectl get pods -n bank"),
      "unknown image.invalid-name object-missing",
    ],
    ["prose is pasted", "It works now, thanks.\n", "unknown image.invalid-name object-missing"],
    [
      "the API is down",
      "$ kubectl get pods -A\nUnable to connect to the server: EOF\n",
      "unknown image.invalid-name no-api",
    ],
    ["it is scaled to zero", list([deployment("web", { replicas: 0 })]), "unknown image.invalid-name scaled-to-zero"],
  ])("where %s", async (_, after, expected) => {
    expect(groupsOf(await diffOf(BAD, after))).toContain(expected);
  });

  test("is fixed once its pod gets further, and fails there", async () => {
    const groups = groupsOf(await diffOf(BAD, CRASHING));
    expect(groups).toContain("fixed image.invalid-name");
    expect(groups.join()).toContain("workload.crash-loop");
  });

  test("remains while one of three has it, and names the others", async () => {
    const [a, b, c] = ["shop cart-66d68966bf-ggqf9", "shop pay-66d68966bf-x7k2p", "bank web-66d68966bf-mmsjl"];
    const diff = await diffOf(
      pods([a, b, c].map((pod) => `${pod} InvalidImageName`)),
      pods([`${a} Running`, `${b} InvalidImageName`], "kubectl get pods -n shop"),
    );
    expect(groupsOf(diff)).toEqual(["remaining image.invalid-name"]);
    expect(names(diff.remaining[0].mended)).toEqual(["cart-66d68966bf-ggqf9"]);
    expect(names(diff.remaining[0].unchecked)).toEqual(["web-66d68966bf-mmsjl"]);
  });

  test("is not fixed by the replica that was always well", async () => {
    const well = "shop web-5c5d8f7b9c-x7k2p Running";
    const before = pods([well, "shop web-66d68966bf-ggqf9 InvalidImageName"]);
    const diff = await diffOf(before, pods([well], "kubectl get pods -A | grep Running"));
    expect(groupsOf(diff)).toEqual(["unknown image.invalid-name object-missing"]);
  });

  test("a symptom whose cause is found remains, and a cause whose symptom goes on is not fixed", async () => {
    const found = await diffOf(CRASHING, CRASHING + WHY);
    expect(groupsOf(found)).toEqual([expect.stringMatching(/^remaining error\./)]);
    expect(found.remaining[0].causeOf).toHaveLength(1);
    expect(groupsOf(await diffOf(CRASHING + WHY, CRASHING))).toEqual([
      "remaining workload.crash-loop",
      expect.stringMatching(/^unknown error\.\S+ still-failing$/),
    ]);
  });

  test("is not fixed by being ignored under its new name", async () => {
    const after = pods(["shop web-7f789f9d9c-vcp9f InvalidImageName"]);
    expect((await diffOf(BAD, after, { ignore: ["image.invalid-name:web-7f789f9d9c-vcp9f"] })).fixed).toEqual([]);
  });
});

describe("a host's fault", () => {
  const full = bundleFiles({ host: "node1", api: false, files: { "host/df.txt": FULL_DISK } });
  const later = (changes) =>
    bundleFiles({ host: "node1", at: "10:00", files: { "host/df.txt": ROOMY_DISK }, ...changes });

  test.each([
    ["the host is collected again", {}, /^fixed \S+$/, []],
    ["another host is", { host: "master1" }, /^unknown \S+ host-missing$/, []],
    ["its disks are not", { files: {} }, /^unknown \S+ output-missing$/, []],
    ["the second is the older", { at: "08:00" }, /^unknown \S+ older$/, ["after-is-older"]],
    ["the second is of another site", { site: 2 }, /^unknown \S+ other-cluster$/, ["different-clusters"]],
  ])("where %s", async (_, changes, expected, cautions) => {
    const diff = await diffOf(full, later(changes));
    expect(groupsOf(diff)).toEqual([expect.stringMatching(expected)]);
    expect(diff.cautions).toEqual(cautions);
  });
});

describe("changes", () => {
  const nodes = (rows, command = "kubectl get nodes") => table(command, "NAME STATUS ROLES AGE VERSION", rows);
  const shown = ({ changes }) =>
    changes.map(({ change, subject, field, before, after }) =>
      [change, subject?.name, field, before, after].filter(Boolean).join(" "),
    );

  test("of versions and nodes; what a partial list lacks is not removed", async () => {
    const before = nodes(["master1 Ready master 9d v1.22.1", "node1 Ready worker 9d v1.22.1"]);
    const row = ["master1 Ready master 9d v1.23.4"];
    const upgraded = ["changed Kubernetes v1.22.1 v1.23.4", "changed master1 kubelet v1.22.1 v1.23.4"];
    expect(shown(await diffOf(before, nodes(row, "kubectl get nodes master1")))).toEqual(upgraded);
    const whole = bundleFiles({ files: { "cluster/get/nodes.txt": nodes(row).replace(/.*\n/, "") } });
    expect(shown(await diffOf(before, whole))).toEqual([...upgraded, "removed node1"]);
  });

  test("of images, variables and files, with no secret in any form", async () => {
    const look = (at, image, level, secret) =>
      bundleFiles({
        at,
        files: {
          "cluster/get/deployments.json": list([
            deployment("web", {
              image,
              env: [
                { name: "LEVEL", value: level },
                { name: "DB_PASSWORD", value: secret },
              ],
            }),
          ]),
          "host/files/etc/containerd/config.toml": `# <b>${level}\x1b[2J\nversion = 2\nsandbox_image = "${image}"\npassword = "${secret}"\n`,
        },
      });
    const [before, after] = [
      look("09:00", "web:1", "info", "Zq81-first"),
      look("10:00", "web:2", "debug", "Zq81-second"),
    ];
    const diff = await diffOf(before, after);
    expect(shown(diff)).toEqual([
      "changed web app web:1 web:2",
      "changed web containers.app.env.LEVEL info debug",
      'changed master1 /etc/containerd/config.toml # <b>info\x1b[2J\nsandbox_image = "web:1" # <b>debug\x1b[2J\nsandbox_image = "web:2"',
    ]);
    expect(JSON.stringify(await survey([inputOf(after)]))).not.toContain("Zq81");
    expect(renderDiffText(diff)).not.toContain("\x1b");
    expect(await renderDiffHtml(diff)).not.toContain("<b>");
  });
});

test.each([
  ["en", "1 new, 1 could not be checked."],
  ["zh", "1 个新出现，1 个无法确认。"],
])("each format in %s gives the tally, and is no evidence itself", async (language, headline) => {
  const diff = await diffOf(BAD, pods(["bank db-0 CrashLoopBackOff"], "kubectl get pods -n bank"), { language });
  const texts = [renderDiffText(diff), await renderDiffMarkdown(diff), await renderDiffHtml(diff)];
  for (const text of texts) expect(text).toContain(headline);
  for (const text of [...texts, toJson(diff)]) {
    expect(isReport(text)).toBe(true);
    expect((await analyzeInputs([inputOf(text)])).coverage.gaps[0].reason).toBe("own-report");
  }
});

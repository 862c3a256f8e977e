import { groupBy } from "@ksbundle/cluster";
import { builtinSignatures } from "@ksbundle/signatures";
import { expect, test } from "vitest";

function row({ id, severity, symptomOnly, title, fixRunOn = [] }) {
  const cell = (text) => text.replace(/[|<*_]/g, "\\$&");
  return `| \`${id}\` | ${severity}${symptomOnly ? ", symptom only" : ""} | ${cell(title.en)} | ${cell(title.zh)} | ${fixRunOn.join(", ")} |`;
}

test("docs/catalogue.md lists the built-in signatures; `./run test -u` rewrites it", async () => {
  const families = [...groupBy(builtinSignatures, ({ id }) => id.split(".")[0])].map(
    ([family, signatures]) =>
      `## ${family}\n\n| Id | Severity | Title | 标题 | Fix run on 修复已验证 |\n| --- | --- | --- | --- | --- |\n${signatures.map(row).join("\n")}\n`,
  );
  const lead = `# Catalogue\n\nThe ${builtinSignatures.length} built-in signatures, generated from their files. \`ksbundle explain ID\` shows one's advice, causes and effects.\n`;
  const run = builtinSignatures.filter(({ fixRunOn }) => fixRunOn).length;
  const legend = `The last column names the [lab's sites](lab.md) on which the fix was run as printed and cured the fault: ${run} have been.\n最后一列是该修复已按原样执行并确认有效的[实验环境](lab.md)，目前共 ${run} 个；留空表示尚未执行过。\n`;
  await expect([lead, legend, ...families].join("\n")).toMatchFileSnapshot("../docs/catalogue.md");
});

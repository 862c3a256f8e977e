import { readPacks } from "@ksbundle/analyzer/node";
import { failingExamples, fillText, inLanguage, names, type Signature } from "@ksbundle/matcher";
import { inert, pad, toJson } from "@ksbundle/report";
import { withSignatures } from "../analysis-flags.ts";
import { command, type Command } from "../command.ts";
import { EXIT } from "../exit-codes.ts";
import { severityOf, withBuiltins } from "../known-signatures.ts";
import { LANGUAGE, say } from "../language.ts";
import { oneOf } from "../options.ts";
import { print } from "../output.ts";

const list = command(
  "list",
  say("List the known failures", "列出已知故障"),
  (yargs) => withSignatures(yargs).option("format", oneOf(["text", "json"], say("Form of the list", "列表格式"))),
  async (flags) => {
    const rows = withBuiltins(await readPacks(flags.signatures ?? [])).map(({ id, severity, title }) => ({
      id,
      severity,
      title: fillText(inLanguage(title, LANGUAGE), {}),
    }));
    const width = Math.max(...rows.map(({ id }) => id.length));
    const lines = rows.map((row) => `${row.id.padEnd(width)}  ${pad(severityOf(row), 8)}  ${inert(row.title)}`);
    await print(`${flags.format === "json" ? toJson(rows) : lines.join("\n")}\n`);
  },
);

const test = command(
  "test <path>",
  say("Check your own signatures and run their examples", "检查自定义故障特征并运行其示例"),
  (yargs) =>
    yargs.positional("path", {
      type: "string",
      demandOption: true,
      describe: say("A YAML file or a folder of them", "YAML 文件或其所在目录"),
    }),
  async ({ path }) => {
    const slips: { id: string; message: string }[] = [];
    const pack = await readPacks([path], ({ localized }, id) => slips.push({ id, message: localized[LANGUAGE] }));
    const all = withBuiltins(pack);
    const results = pack.map((signature) => ({
      id: signature.id,
      faults: [
        ...slips.flatMap(({ id, message }) => (id === signature.id ? message : [])),
        ...faultsOf(signature, all),
      ],
    }));
    const failed = results.filter(({ faults }) => faults.length > 0).length;
    if (failed > 0) process.exitCode = EXIT.findings;
    const lines = results.flatMap(({ id, faults }) => [
      `${faults.length > 0 ? say("FAIL", "失败") : say("ok  ", "通过")}  ${id}`,
      ...faults.map((fault) => `      ${inert(fault)}`),
    ]);
    const passed = results.length - failed;
    await print(
      `${lines.join("\n")}\n${say(`${passed} passed, ${failed} failed`, `${passed} 个通过，${failed} 个失败`)}\n`,
    );
  },
);

function faultsOf(signature: Signature, all: readonly Signature[]): string[] {
  const unknown = (signature.explains ?? []).filter((id) => !all.some((other) => names(id, other.id)));
  return [
    ...(signature.examples?.fires.length
      ? []
      : [say("it has no example under examples.fires", "examples.fires 下没有示例")]),
    ...unknown.map((id) => say(`it explains ${id}, which does not exist`, `explains 中的 ${id} 不存在`)),
    ...failingExamples(signature, all).map((fault) => fault[LANGUAGE]),
  ];
}

export const signaturesCommand: Command = (program) =>
  program.command(
    "signatures",
    say("List the known failures, or test signatures of your own", "列出已知故障，或测试自定义故障特征"),
    (yargs) =>
      test(list(yargs))
        .demandCommand(
          1,
          say('say "signatures list" or "signatures test PATH"', "请使用“signatures list”或“signatures test PATH”"),
        )
        .example("$0 signatures list --lang zh", "")
        .example("$0 signatures test ./our-pack", ""),
  );

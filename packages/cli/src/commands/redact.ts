import type { Redaction } from "@ksbundle/analyzer";
import { redactBundle } from "@ksbundle/analyzer/node";
import { inert } from "@ksbundle/report";
import { command } from "../command.ts";
import { UsageError } from "../exit-codes.ts";
import { LANGUAGE, say } from "../language.ts";
import { limitsOf, withArchiveLimits } from "../limit-flags.ts";
import { single, typedPath } from "../options.ts";
import { abortOnSignals, mayBeGlobbed, print } from "../output.ts";
import { withProgress } from "../progress.ts";

export const redactCommand = command(
  "redact <input..>",
  say("Copy a bundle without its secrets, to send it elsewhere", "生成诊断包的脱敏副本，以便外发"),
  (yargs) =>
    withArchiveLimits(yargs)
      .positional("input", {
        type: "string",
        array: true,
        default: undefined,
        demandOption: true,
        describe: say(
          "An archive, a folder or a text file; - is standard input",
          "压缩包、目录或文本文件；- 表示标准输入",
        ),
      })
      .option("output", { ...single(say("The .tgz to write", "要写入的 .tgz 文件")), demandOption: true })
      .option(
        "pseudonyms",
        single(
          say(
            "Replace names and addresses too, by this map; it is made or extended",
            "按此映射表把名称和地址也换成化名；映射表会被创建或补充",
          ),
        ),
      )
      .example("$0 redact sosreport.tar.xz --output clean.tgz", "")
      .example("$0 redact master1.tgz node1.tgz --output clean.tgz --pseudonyms map.json", "")
      .epilogue(
        say(
          "Without --pseudonyms, addresses and names stay. The input is never changed.",
          "不加 --pseudonyms 时保留地址和名称。输入不会被改动。",
        ),
      ),
  async (flags) => {
    const [inputs, output] = [flags.input.map(typedPath), typedPath(flags.output)];
    const pseudonyms = flags.pseudonyms && typedPath(flags.pseudonyms);
    for (const [flag, path] of Object.entries({ output, pseudonyms }))
      if (path === "-" || path === "")
        throw new UsageError(say(`--${flag} takes the name of a file`, `--${flag} 应为文件名`));
    const options = {
      pseudonyms,
      language: LANGUAGE,
      limits: limitsOf(flags),
      signal: abortOnSignals(),
      mayBeGlobbed: mayBeGlobbed(output, inputs),
    };
    const redaction = await withProgress((onProgress) => redactBundle(inputs, output, { ...options, onProgress }));
    const lines = [...summaryOf(redaction, output), ...namesIn(redaction, pseudonyms ?? "")];
    await print(lines.map((line) => `${inert(line)}\n`).join(""));
  },
);

function summaryOf({ keptFiles, changed, dropped }: Redaction, output: string): string[] {
  const total = (count: "maskedValues" | "removedSecrets") => changed.reduce((sum, file) => sum + file[count], 0);
  const files = (count: number) => counted(count, "file", "文件");
  const secrets = (count: number) => counted(count, "Secret", " Secret");
  const values = (count: number) => counted(count, "value", "值");
  const [kept, lost, removed, masked] = [
    files(keptFiles),
    files(dropped.length),
    secrets(total("removedSecrets")),
    values(total("maskedValues")),
  ];
  return [
    ...dropped.map(({ path, why }) => `${say("dropped", "已丢弃")}  ${path}: ${why}`),
    ...changed.flatMap(({ path, maskedValues, removedSecrets }) => [
      ...(removedSecrets > 0 ? [`${say("removed", "已删除")}  ${path}: ${secrets(removedSecrets)}`] : []),
      ...(maskedValues > 0 ? [`${say("masked ", "已遮盖")}  ${path}: ${values(maskedValues)}`] : []),
    ]),
    say(
      `Wrote ${kept} to ${output}: dropped ${lost}, removed ${removed}, masked ${masked}.`,
      `已将 ${kept}写入 ${output}：丢弃 ${lost}，删除 ${removed}，遮盖 ${masked}。`,
    ),
  ];
}

function namesIn({ pseudonyms }: Redaction, mapFile: string): string[] {
  if (!pseudonyms)
    return [
      say(
        "Addresses and names are kept. Read the copy before you send it.",
        "地址和名称均已保留。发送前请先检查副本。",
      ),
    ];
  const { host, domain, user, namespace, address } = pseudonyms.replaced;
  const words = pseudonyms.commonWords.join(say(", ", "、"));
  return [
    say(
      `Replaced: hosts ${host}, parts of domains ${domain}, users ${user}, namespaces ${namespace}, networks and addresses ${address}.`,
      `已替换：主机 ${host} 个，域名片段 ${domain} 个，用户 ${user} 个，命名空间 ${namespace} 个，网段和地址 ${address} 个。`,
    ),
    words &&
      say(
        `These are common words, and were replaced only where they stand as names: ${words}.`,
        `以下名称是常用词，只在用作名称的位置作了替换：${words}。`,
      ),
    say(
      `Keep ${mapFile} at the site. The names of workloads and images stay. Read the copy before you send it.`,
      `请把 ${mapFile} 留在现场。工作负载和镜像的名称仍然保留，发送前请先检查副本。`,
    ),
  ].filter(Boolean);
}

function counted(count: number, en: string, zh: string): string {
  return say(`${count} ${en}${count === 1 ? "" : "s"}`, `${count} 个${zh}`);
}

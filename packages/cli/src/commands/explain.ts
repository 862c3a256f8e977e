import { readPacks } from "@ksbundle/analyzer/node";
import {
  explains,
  fillCheck,
  fillFix,
  fillText,
  inLanguage,
  labelOf,
  riskOf,
  type Conditions,
  type Language,
  type Signature,
  type Step,
} from "@ksbundle/matcher";
import { inert } from "@ksbundle/report";
import { withSignatures } from "../analysis-flags.ts";
import { command } from "../command.ts";
import { requireSignatures, severityOf, withBuiltins } from "../known-signatures.ts";
import { LANGUAGE, say } from "../language.ts";
import { print } from "../output.ts";

const HEADINGS = {
  en: {
    checks: "Check",
    fixes: "Fix",
    effects: "Can cause",
    causes: "Can follow from",
    example: "Looks like",
    risk: { disrupts: "DISRUPTIVE: ", "loses-data": "DESTRUCTIVE: " },
    when: "only where",
    unless: "not where",
    host: "on",
    run: (sites: string[]) => `In a lab, this fix was run as printed and cured the fault, on: ${sites.join("; ")}.`,
    notRun: "This fix has not been run in a lab.",
    sites: {
      units: "systemd units with KubeKey's etcd, and containerd",
      kubeadm: "kubeadm's static pods, and containerd",
      docker: "Kubernetes 1.18 on Docker",
    },
  },
  zh: {
    checks: "确认",
    fixes: "修复",
    effects: "可能引发",
    causes: "可能源于",
    example: "典型输出",
    risk: { disrupts: "【会中断服务】", "loses-data": "【可能丢失数据】" },
    when: "仅适用于",
    unless: "不适用于",
    host: "执行主机",
    run: (sites: string[]) => `此修复已在实验环境中按原样执行并确认有效，环境：${sites.join("；")}。`,
    notRun: "此修复尚未在实验环境中执行过。",
    sites: {
      units: "systemd 服务、KubeKey 式 etcd 与 containerd",
      kubeadm: "kubeadm 静态 Pod 与 containerd",
      docker: "Docker 上的 Kubernetes 1.18",
    },
  },
};

export const explainCommand = command(
  "explain <id>",
  say("Show what a signature means and advises", "显示一个故障特征的含义和处理建议"),
  (yargs) =>
    withSignatures(yargs)
      .positional("id", {
        type: "string",
        demandOption: true,
        describe: say(
          'An id from a report or from "ksbundle signatures list"',
          "报告中或“ksbundle signatures list”列出的 ID",
        ),
      })
      .example("$0 explain storage.nfs-client-missing", ""),
  async (flags) => {
    const all = withBuiltins(await readPacks(flags.signatures ?? []));
    const pages = requireSignatures(flags.id, all).map((signature) => explain(signature, all, LANGUAGE));
    await print(pages.join("\n"));
  },
);

function explain(signature: Signature, all: readonly Signature[], language: Language): string {
  const headings = HEADINGS[language];
  const filled = (wording: Signature["title"]) => fillText(inLanguage(wording, language), {});
  const stepLines = (fill: typeof fillFix) => (step: Step, index: number, steps: readonly Step[]) => {
    const risk = riskOf(step);
    const before = steps[index - 1];
    const isVariant = before?.command && step.command && filled(before.text) === filled(step.text);
    const limits = [
      step.site && labelOf(step.site, language).slice(0, -1),
      step.when && `${headings.when} ${inWords(step.when)}`,
      step.unless && `${headings.unless} ${inWords(step.unless)}`,
      step.host && `${headings.host} ${filled(step.host)}`,
    ].filter(Boolean);
    return [
      ...(isVariant && riskOf(before) === risk ? [] : [`- ${risk ? headings.risk[risk] : ""}${filled(step.text)}`]),
      ...(limits.length > 0 ? [`  (${limits.join("; ")})`] : []),
      ...(step.command === undefined ? [] : fill(step.command, {}).replace(/^/gm, "    ").split("\n")),
    ];
  };
  const section = (heading: string, lines: string[] = []) =>
    lines.length > 0 ? ["", heading, ...lines.map((line) => `  ${line}`)] : [];
  const effects = all.filter((other) => explains(signature, other)).map(({ id }) => id);
  const causes = all.filter((other) => explains(other, signature)).map(({ id }) => id);
  const sites = signature.fixRunOn?.map((site) => headings.sites[site]);
  const fixes = signature.fixes?.flatMap(stepLines(fillFix)) ?? [];
  const lines = [
    `${signature.id} (${severityOf(signature)})`,
    filled(signature.title),
    "",
    filled(signature.cause),
    ...section(headings.example, signature.examples?.fires[0]?.trimEnd().split("\n")),
    ...section(headings.checks, signature.checks?.flatMap(stepLines(fillCheck))),
    ...section(headings.fixes, fixes),
    ...(fixes.length > 0 ? ["", `  ${sites ? headings.run(sites) : headings.notRun}`] : []),
    ...section(headings.effects, effects),
    ...section(headings.causes, causes),
  ];
  return `${lines.map(inert).join("\n")}\n`;
}

function inWords(conditions: Conditions): string {
  return Object.entries(conditions)
    .map(([name, values]) => `${name} = ${[values].flat().join(" | ")}`)
    .join(", ");
}

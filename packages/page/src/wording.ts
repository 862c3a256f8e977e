import type { Language } from "@ksbundle/matcher";

const en = {
  tagline: "Diagnoses a Kubernetes or KubeSphere cluster from a bundle or pasted output.",
  privacy: "Everything happens in this page. Its security policy forbids any connection.",
  otherLanguage: "中文",
  dropTitle: "Drop bundles here",
  dropHelp: "Archives (.tgz, .zip, .tar.xz), folders or text files. Several at once are read as one cluster.",
  chooseFiles: "Choose files",
  chooseFolder: "Choose a folder",
  pasteTitle: "Or paste command output or logs",
  analyzeText: "Analyze the text",
  keep: "Add the next input to this report (the same cluster)",
  collectorHelp: "No bundle yet? Run the collector on a master, and on each host in trouble:",
  saveCollector: "Save the collector",
  cancel: "Cancel",
  saveAs: "Save the report as",
  print: "Print",
  reading: "Analyzing…",
  cancelled: "Cancelled.",
  noText: "Paste some text first.",
  emptyFolder: "That folder has no files.",
  unreadableDrop: "The browser could not read what was dropped. Choose it with the buttons instead.",
  filtered:
    'In a dropped folder, this browser hides files with : | ? or the like in their names. If yours has any, use "Choose a folder".',
  refused: "This input cannot be analyzed.",
  limitsHelp: "Limits can be raised only on the command line.",
  fault: "ksbundle failed. This is a fault in ksbundle, and says nothing about the cluster.",
};

export type Wording = typeof en;

const zh: Wording = {
  tagline: "根据诊断包或粘贴的命令输出，诊断 Kubernetes 和 KubeSphere 集群。",
  privacy: "分析全部在本页面内完成，页面的安全策略禁止任何网络连接。",
  otherLanguage: "English",
  dropTitle: "把诊断包拖到这里",
  dropHelp: "支持压缩包（.tgz、.zip、.tar.xz）、文件夹和文本文件。同时拖入多个时，按同一个集群分析。",
  chooseFiles: "选择文件",
  chooseFolder: "选择文件夹",
  pasteTitle: "或粘贴命令输出、日志",
  analyzeText: "分析文本",
  keep: "把接下来的输入并入当前报告（同一集群）",
  collectorHelp: "还没有诊断包？请在一台 master 和每台故障主机上运行采集脚本：",
  saveCollector: "保存采集脚本",
  cancel: "取消",
  saveAs: "保存报告",
  print: "打印",
  reading: "正在分析…",
  cancelled: "已取消。",
  noText: "请先粘贴文本。",
  emptyFolder: "该文件夹中没有文件。",
  unreadableDrop: "浏览器无法读取拖入的内容，请改用按钮选择。",
  filtered: "拖入文件夹时，此浏览器会隐藏名称中含有 : | ? 等字符的文件。如有此类文件，请改用“选择文件夹”。",
  refused: "无法分析该输入。",
  limitsHelp: "读取上限只能在命令行中调整。",
  fault: "ksbundle 运行出错。这是 ksbundle 自身的问题，与集群状态无关。",
};

export const WORDING: Record<Language, Wording> = { en, zh };
export const LANGUAGE_TAGS: Record<Language, string> = { en: "en", zh: "zh-CN" };

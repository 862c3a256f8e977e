import { decodeText } from "@ksbundle/text";

/* eslint-disable no-control-regex -- colour codes */
/** What a terminal, a forum or a mail program adds: colours, quoting and indentation. */
const DRESSING = /\x1b\[[\d;]*m|^[ \t>]+|\r/gm;
/* eslint-enable no-control-regex */
/** A fence, or the command that printed the report, as in `[root@master1 ~]# ksbundle analyze site.tgz`. */
const LEAD = /^(?:(?:`{3,}\w*|.*\bksbundle\S* (?:analyze|diff) .*|)\n)+/;

/** How each format begins, in both languages. A beginning that was once released stays here. */
const BEGINNINGS = [
  // `ksbundle: site.tgz (4 files)`, the versions, and after an empty line the verdict
  /^ksbundle: .*\n(?:.*\n){0,20}?(?:Found \d.* problem|No known failure was found|Inconclusive: |发现 \d.*问题|.*未发现已知故障|无法判断：)/,
  /^(?:Inconclusive: |无法判断：).*\n*$/,
  /^(?:# )?(?:Cluster diagnosis|集群诊断报告)\n+ksbundle: /,
  /^<!doctype html>[^]*<title>(?:Cluster diagnosis: |集群诊断报告：)/i,
  /^(?:# |ksbundle: )?(?:Comparison of two inputs|两次输入的对比)\n+(?:ksbundle: |Before |之前 )/,
  /^<!doctype html>[^]*<meta name="generator" content="ksbundle/i,
  /^\{\s*"schemaVersion":\s*\d+,[^{[]*"verdict":\s*"(?:problems|inconclusive|none-found)"/,
];

/** A report quotes the errors of its day and words others in its advice, and these would be found again. */
export function isOwnReport(head: Uint8Array): boolean {
  const start = decodeText(head);
  if (!/ksbundle|schemaVersion|<title>|Inconclusive|无法判断/.test(start)) return false;
  const text = start.replace(DRESSING, "").replace(LEAD, "");
  return BEGINNINGS.some((beginning) => beginning.test(text));
}

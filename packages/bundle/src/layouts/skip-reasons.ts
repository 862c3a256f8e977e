import type { Localized } from "@ksbundle/text";

/** The collector writes its reasons in English, whatever its language. `$1` is the pattern's group. */
const IN_CHINESE: readonly (readonly [RegExp, string])[] = [
  [/^deadline$/, "已到采集时限"],
  [/^interrupted$/, "采集被中断"],
  [/^needs (--[\w-]+)$/, "需要加 $1"],
  [/^(--[\w-]+)$/, "指定了 $1"],
  [/^(\S+) is not installed$/, "未安装 $1"],
  [/^(\S+) timed out three times in a row$/, "$1 连续三次超时"],
  [/^(\S+) is not running, and asking could start it$/, "$1 未运行，查询可能会把它启动"],
  [/^(\S+) is not known to run, and asking could start it$/, "无法确认 $1 是否在运行，查询可能会把它启动"],
  [/^the API server did not answer$/, "API Server 无响应"],
  [/^the API server failed three lists in a row$/, "API Server 连续三次未能返回列表"],
  [/^the same list as a table: failed$/, "同一列表的表格形式获取失败"],
  [/^the same list as a table: timed out$/, "同一列表的表格形式获取超时"],
  [/^the same list as a table: denied$/, "无权获取同一列表的表格形式"],
  [/^over (\d+) pods: the failing ones came first$/, "Pod 超过 $1 个，优先采集了异常的"],
  [/^the cluster has no namespace (\S+)$/, "集群中没有命名空间 $1"],
  [/^over (\d+) objects: see the table$/, "对象超过 $1 个，只采集了表格形式"],
];

/** A reason of a later collector is quoted as it is. */
export function skipReason(en: string | undefined): Localized {
  if (en === undefined) return { en: "no reason given", zh: "未说明原因" };
  const known = IN_CHINESE.find(([pattern]) => pattern.test(en));
  return { en, zh: known ? en.replace(...known) : `“${en}”` };
}

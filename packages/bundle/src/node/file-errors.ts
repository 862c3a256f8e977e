import { wordsOfError, type Localized } from "@ksbundle/text";
import { getSystemErrorMap } from "node:util";

const IN_CHINESE: Partial<Record<string, string>> = {
  EACCES: "权限不足",
  EDQUOT: "超出磁盘配额",
  EFBIG: "文件过大",
  EIO: "输入/输出错误",
  EISDIR: "是一个目录",
  ELOOP: "符号链接层数过多",
  EMFILE: "打开的文件过多",
  ENAMETOOLONG: "文件名过长",
  ENOENT: "没有该文件或目录",
  ENOSPC: "磁盘空间不足",
  ENOTDIR: "路径中有一段不是目录",
  EPERM: "不允许该操作",
  EROFS: "文件系统只读",
};

/** The system's words for an error, such as "no such file or directory", without Node's code and call. */
export function describeFileError(error: unknown): Localized {
  const { errno } = error as NodeJS.ErrnoException;
  const [code, en] = (errno === undefined ? undefined : getSystemErrorMap().get(errno)) ?? [];
  return code && en ? { en, zh: IN_CHINESE[code] ?? `系统错误 ${code}` } : wordsOfError(error);
}

/** yargs wants a singular and a plural here, though its types allow only a string. */
const always = (words: string) => ({ one: words, other: words }) as unknown as string;

/** yargs' own words in Chinese. It would read its translations from files, and the command is one file. */
export const YARGS_IN_CHINESE = {
  "Commands:": "命令：",
  "Positionals:": "参数：",
  "Options:": "选项：",
  "Examples:": "示例：",
  "Show help": "显示帮助",
  "Show version number": "显示版本号",
  array: "可多个",
  boolean: "开关",
  string: "文本",
  number: "数字",
  required: "必填",
  "default:": "默认:",
  "choices:": "可选:",
  "Did you mean %s?": "是否是 %s？",
  "Invalid values:": "取值无效：",
  "Argument: %s, Given: %s, Choices: %s": "--%s 不能是 %s，可选 %s",
  "Not enough arguments following: %s": "选项 %s 缺少取值",
  "Missing required argument: %s": always("缺少必填项：%s"),
  "Unknown argument: %s": always("无法识别：%s"),
  "Unknown command: %s": always("无法识别的命令：%s"),
  "Not enough non-option arguments: got %s, need at least %s": always("缺少参数：给了 %s 个，至少需要 %s 个"),
  "Too many non-option arguments: got %s, maximum of %s": always("参数过多：给了 %s 个，最多 %s 个"),
};

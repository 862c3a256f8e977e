const SHEBANG = /^#!\/(?:usr\/)?bin\//;
const COMMENT = /^\s*# /;
const SETTING = /^\s*(?:- )?(?:--[a-z][\w-]*(?:=\S*)?|[a-z][\w.-]*(?::|(?: ?= ?|: )\S+))$/;
/** A pipeline into grep, an echo, a rule's pattern, or an alert's query and text. */
const QUOTING =
  /^\s*(?:(?:if )?(?:journalctl|dmesg|kubectl|cat|tail) [^:|]{0,200}\| *e?grep |echo ["']|expr: )|"pattern": *"|\{\{ ?\$labels\./;

/** For each line of a paragraph, whether it is from a script or a configuration, where errors are only quoted. */
export function scriptLines(texts: readonly string[]): boolean[] {
  const shebang = texts.findIndex((text) => SHEBANG.test(text));
  return texts.map(
    (text, index) =>
      (shebang >= 0 && index >= shebang) ||
      QUOTING.test(text) ||
      (COMMENT.test(text) && SETTING.test(texts[index + 1] ?? "")),
  );
}

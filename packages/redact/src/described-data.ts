import type { Tracker } from "./blocks.ts";
import { maskRest } from "./spans.ts";
import { isPlaceholder, isSecretName } from "./vocabulary.ts";

const END_OF_DATA = /^\s*(?:BinaryData$|Events:|Name: )/;

/** `kubectl describe configmap` prints a key, a line of dashes, and then the value. */
export function trackDescribedData(): Tracker {
  let key: string | undefined;
  let isSecret = false;

  return (line, field) => {
    const above = key;
    key = field?.valueStart === line.length ? field.name : undefined;
    if (above !== undefined && line.trimStart() === "----") isSecret = isSecretName(above);
    else if (isSecret && END_OF_DATA.test(line)) isSecret = false;
    else if (isSecret && key === undefined && !isPlaceholder(line.trimStart()))
      return maskRest(line, line.search(/\S/));
    return undefined;
  };
}

import { defineLayout, hintsFromNames } from "./layout.ts";
import { objectsOf } from "./resources.ts";

/**
 * `kubectl cluster-info dump --output-directory`. No path is its own for certain, so it gives only hints that the
 * text would overrule. What it prints without that flag is one text, which the parser cuts apart.
 */
export const clusterInfoDump = defineLayout("cluster-info-dump", [
  [/\/(?<resource>replication-controllers)\.(json|yaml|txt)$/, objectsOf],
  [/\/(?<namespace>[a-z\d-]+)\/(?<pod>[a-z\d.-]+)\/logs\.txt$/, hintsFromNames],
]);

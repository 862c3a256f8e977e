import { defineLayout, hintsFromNames, SENSITIVE } from "./layout.ts";

/** crust-gather. Its objects state their own kinds. */
export const crustGather = defineLayout("crust-gather", [
  [/\/namespaces\/[^/]+\/v1\/secret\//, SENSITIVE],
  [
    /\/namespaces\/(?<namespace>[^/]+)\/v1\/pod\/(?<pod>[^/]+)\/(?<container>[^/]+)\/(current|(?<previous>previous))\.log$/,
    hintsFromNames,
  ],
]);

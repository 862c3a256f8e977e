import { whenDecidedBy } from "./obstacle.ts";

export const accepts = whenDecidedBy("pod-count");

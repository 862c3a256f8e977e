export type * from "./types/common.ts";
export type * from "./types/document.ts";
export type * from "./types/etcd.ts";
export type * from "./types/host.ts";
export type * from "./types/installers.ts";
export type * from "./types/kubectl.ts";
export type * from "./types/logs.ts";
export type * from "./types/objects.ts";

import type { BuiltinSignature } from "@ksbundle/matcher";

/** What people read of a signature. */
export type Prose = Pick<BuiltinSignature, "title" | "cause" | "checks" | "fixes" | "examples">;

/** What matching needs of it. */
export type Rules = Omit<BuiltinSignature, keyof Prose>;

/** One signature, whose prose is fetched only when it is read. */
export function joinHalves(rules: Rules, prose: () => Prose): BuiltinSignature {
  return {
    ...rules,
    get title() {
      return prose().title;
    },
    get cause() {
      return prose().cause;
    },
    get checks() {
      return prose().checks;
    },
    get fixes() {
      return prose().fixes;
    },
    get examples() {
      return prose().examples;
    },
  };
}

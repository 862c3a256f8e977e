/** A version number. A part that the text lacks is absent. */
export interface Version {
  major: number;
  minor: number;
  patch?: number;
  /** What follows the numbers, as printed: `-rc.1`, `+k3s1`, `-eks-49a6c0`. */
  suffix?: string;
}

const VERSION = /^(?:[a-z-]+:\/\/)?v?(\d+)\.(\d+)(?:\.(\d+))?([-+~_.][\w.+~-]*)?$/i;
const PRERELEASE = /^[-~](alpha|beta|rc)\.?(\d*)(?![a-z])/;
const STAGES = ["alpha", "beta", "rc"];

/** Reads `v1.18.6`, `3.4`, `v1.27.3+k3s1` or a node's `containerd://1.6.4`. Gives `undefined` for anything else. */
export function parseVersion(text: string): Version | undefined {
  const match = VERSION.exec(text.trim());
  if (!match) return undefined;
  const [, major, minor, patch, suffix] = match;
  return {
    major: Number(major),
    minor: Number(minor),
    ...(patch !== undefined && { patch: Number(patch) }),
    ...(suffix !== undefined && { suffix }),
  };
}

/**
 * Negative if `a` is older than `b`, positive if it is newer, else 0. A missing patch number counts as 0. An alpha,
 * beta or release candidate precedes its release; a vendor's suffix makes no difference.
 */
export function compareVersions(a: Version, b: Version): number {
  const [stageA, stepA] = maturity(a);
  const [stageB, stepB] = maturity(b);
  return Math.sign(
    a.major - b.major || a.minor - b.minor || (a.patch ?? 0) - (b.patch ?? 0) || stageA - stageB || stepA - stepB,
  );
}

function maturity({ suffix = "" }: Version): [stage: number, step: number] {
  const [, stage, step] = PRERELEASE.exec(suffix) ?? [];
  return stage === undefined ? [STAGES.length, 0] : [STAGES.indexOf(stage), Number(step)];
}

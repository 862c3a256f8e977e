/** The first and the last minor version of Kubernetes 1.x. One that a source calls experimental counts. */
type Minors = readonly [first: number, last: number];

/** What ks-installer's README, KubeKey 3.1.11 and the website's prerequisites each say; they often disagree. */
export type Sources = Partial<Record<"ks-installer" | "KubeKey" | "kubesphere.io", Minors>>;

/** By KubeSphere release. One that is absent has not been checked. */
export const supportedVersions: Partial<Record<string, Sources>> = {
  "2.1.0": { "ks-installer": [13, 15] },
  "2.1.1": { "ks-installer": [15, 17], KubeKey: [15, 18] },
  "3.0.0": { "ks-installer": [15, 18], KubeKey: [15, 18] },
  "3.1.0": { "ks-installer": [17, 20], KubeKey: [15, 20], "kubesphere.io": [17, 20] },
  "3.1.1": { "ks-installer": [17, 20], KubeKey: [15, 20], "kubesphere.io": [17, 20] },
  "3.2.0": { "ks-installer": [19, 22], KubeKey: [19, 22] },
  "3.2.1": { "ks-installer": [19, 22], KubeKey: [19, 22] },
  "3.3.0": { "ks-installer": [20, 23], KubeKey: [19, 23], "kubesphere.io": [19, 23] },
  "3.3.1": { "ks-installer": [20, 23], KubeKey: [19, 24] },
  "3.3.2": { "ks-installer": [20, 23], KubeKey: [19, 24] },
  "3.4.0": { "ks-installer": [20, 23], KubeKey: [19, 26], "kubesphere.io": [20, 26] },
  "3.4.1": { "ks-installer": [20, 23], KubeKey: [21, 26], "kubesphere.io": [20, 26] },
  "4.1.3": { "kubesphere.io": [21, 30] },
};

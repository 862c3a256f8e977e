import type { Cluster, Detection, Detector } from "@ksbundle/matcher";
import type { DiskFreeDocument } from "@ksbundle/parser";

type Filesystem = DiskFreeDocument["filesystems"][number];

// The kubelet's default for its own file system: it evicts with less than a tenth free.
const EVICTION_PERCENT = 90;
const NODE_FOLDERS = ["/", "/var/lib/kubelet", "/var/lib/docker", "/var/lib/containerd", "/var/log/pods"];
// A read-only image is always full.
const IMAGE = /^(?:\/dev\/(?:loop|sr)\d|squashfs|iso9660|composefs|erofs)/;

export const detect: Detector = (cluster) =>
  latestListings(cluster).flatMap((listing) =>
    nodeFilesystems(listing, cluster)
      .filter(({ usedPercent = 0 }) => usedPercent >= EVICTION_PERCENT)
      .map((full): Detection => ({ host: listing.host, confidence: "likely", cite: [{ of: listing, span: full }] })),
  );

/** Where a paste shows a disk before and after it was cleaned, the later counts. */
function latestListings(cluster: Cluster): DiskFreeDocument[] {
  const all = cluster.documents("df");
  return all.filter(
    (each) => each === all.findLast(({ host, measure }) => host === each.host && measure === each.measure),
  );
}

function nodeFilesystems({ filesystems, host }: DiskFreeDocument, cluster: Cluster): Filesystem[] {
  const runtimeFolders = cluster
    .documents("runtime-info")
    .flatMap((info) => (info.rootDirectory && cluster.hosts.areSame(info.host, host) ? [info.rootDirectory] : []));
  const deepestFirst = filesystems.toSorted((left, right) => right.mountedOn.length - left.mountedOn.length);
  const holders = [...NODE_FOLDERS, ...runtimeFolders].map((folder) =>
    deepestFirst.find(({ mountedOn }) => mountedOn === "/" || `${folder}/`.startsWith(`${mountedOn}/`)),
  );
  return filesystems.filter(
    (each) => holders.includes(each) && !IMAGE.test(each.filesystem) && !IMAGE.test(each.type ?? ""),
  );
}

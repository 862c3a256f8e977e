import { subjectOf, type Detector } from "@ksbundle/matcher";

const VOLUME_DEVICE = /^\/dev\/(?:longhorn\/|rbd\d)/;
const VOLUME_MOUNT = /\/volumes\/kubernetes\.io~(?:csi|rbd|iscsi|nfs|glusterfs|cephfs|fc)\//;
const VOLUME_NAME = /pvc-[0-9a-f-]{36}/;

/** A persistent volume that `df` shows at 100%, on its node or inside its pod. */
export const detect: Detector = (cluster) =>
  cluster.documents("df").flatMap((document) =>
    document.filesystems.flatMap((row) => {
      const { filesystem, mountedOn, usedPercent } = row;
      if (usedPercent !== 100 || !(VOLUME_DEVICE.test(filesystem) || VOLUME_MOUNT.test(mountedOn))) return [];
      const volume = VOLUME_NAME.exec(`${filesystem} ${mountedOn}`)?.[0];
      const claim = cluster.objects("PersistentVolumeClaim").find(({ spec }) => volume && spec?.volumeName === volume);
      return {
        about: claim && subjectOf(claim),
        host: document.host,
        confidence: "confirmed",
        cite: [{ of: document, span: row }],
      };
    }),
  );

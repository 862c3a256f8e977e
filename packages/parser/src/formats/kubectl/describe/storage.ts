import { childOf, valueOf, type Entry } from "../../../readers/outline.ts";
import type { Cells } from "../../../readers/table.ts";
import type { PersistentVolume, PersistentVolumeClaim, StorageClass } from "../../../types/objects.ts";
import { fieldsOfCells, type Fields } from "../fields.ts";
import { ifAny, shown } from "../values.ts";
import { conditionsOf } from "./conditions.ts";
import { messageOf, metadataOf, statusOf } from "./metadata.ts";
import { sourceTypeOf } from "./pod.ts";
import { asCells, printedColumns } from "./printed.ts";

/** The class that is printed comes from this annotation where there is one, and not from the spec. */
const CLASS_ANNOTATION = "volume.beta.kubernetes.io/storage-class";

function storageCellsOf(root: Entry): Cells {
  const isClassInSpec = metadataOf(root).annotations?.[CLASS_ANNOTATION] === undefined;
  return asCells({
    STATUS: statusOf(root).phase,
    STORAGECLASS: isClassInSpec ? valueOf(root, "StorageClass") : undefined,
    VOLUME: valueOf(root, "Volume"),
    CLAIM: valueOf(root, "Claim"),
    CAPACITY: valueOf(root, "Capacity"),
    "ACCESS MODES": valueOf(root, "Access Modes"),
    "RECLAIM POLICY": valueOf(root, "Reclaim Policy"),
    VOLUMEMODE: valueOf(root, "VolumeMode"),
  });
}

export function claimOf(root: Entry): Pick<PersistentVolumeClaim, "spec" | "status" | "printed"> {
  const { spec, status } = fieldsOfCells("PersistentVolumeClaim", storageCellsOf(root));
  return {
    spec,
    status: ifAny({ ...status, conditions: conditionsOf(childOf(root, "Conditions")) }),
    printed: ifAny({
      status: statusOf(root).printed,
      ...printedColumns({ STORAGECLASS: valueOf(root, "StorageClass") }),
    }),
  };
}

function sourceOf(source: Entry | undefined): PersistentVolume["spec"] {
  const value = (key: string): string | undefined => shown(valueOf(source, key));
  switch (sourceTypeOf(source)) {
    case "NFS":
      return { nfs: ifAny({ server: value("Server"), path: value("Path") }) };
    case "LocalVolume":
      return { local: ifAny({ path: value("Path") }) };
    case "HostPath":
      return { hostPath: ifAny({ path: value("Path") }) };
    case "CSI":
      return { csi: ifAny({ driver: value("Driver"), volumeHandle: value("VolumeHandle") }) };
    default:
      return undefined;
  }
}

export function persistentVolumeOf(root: Entry): Pick<PersistentVolume, "spec" | "status" | "printed"> {
  const { spec, status } = fieldsOfCells("PersistentVolume", storageCellsOf(root));
  return {
    spec: ifAny({ ...spec, ...sourceOf(childOf(root, "Source")) }),
    status: ifAny({ ...status, message: messageOf(root) }),
    printed: ifAny({ status: statusOf(root).printed }),
  };
}

export function storageClassOf(root: Entry): Fields<"StorageClass"> & Pick<StorageClass, "printed"> {
  const cells = asCells({
    PROVISIONER: valueOf(root, "Provisioner"),
    RECLAIMPOLICY: valueOf(root, "ReclaimPolicy"),
    VOLUMEBINDINGMODE: valueOf(root, "VolumeBindingMode"),
    ALLOWVOLUMEEXPANSION: valueOf(root, "AllowVolumeExpansion"),
  });
  return {
    ...fieldsOfCells("StorageClass", cells),
    parameters: parametersOf(shown(valueOf(root, "Parameters"))),
    printed: valueOf(root, "IsDefaultClass") === "Yes" ? { status: "default" } : undefined,
  };
}

/** A value can hold commas, so only a comma before `key=` separates. */
function parametersOf(text: string | undefined): Record<string, string> | undefined {
  const pairs = text?.split(/,(?=[\w./-]{1,320}=)/).filter((pair) => pair.includes("=")) ?? [];
  return ifAny(
    Object.fromEntries(pairs.map((pair) => [pair.slice(0, pair.indexOf("=")), pair.slice(pair.indexOf("=") + 1)])),
  );
}

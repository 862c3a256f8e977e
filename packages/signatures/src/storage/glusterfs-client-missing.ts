import { confirmByMissingProgram } from "./missing-program.ts";

export const detect = confirmByMissingProgram("storage.glusterfs-client-missing", "mount.glusterfs");

import { confirmByMissingProgram } from "./missing-program.ts";

export const detect = confirmByMissingProgram("storage.nfs-client-missing", "mount.nfs");

import { confirmByMissingProgram } from "./missing-program.ts";

export const detect = confirmByMissingProgram("storage.iscsi-missing", "iscsiadm");

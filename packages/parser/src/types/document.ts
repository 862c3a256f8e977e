import type { EtcdAlarmsDocument, EtcdHealthDocument, EtcdMembersDocument, EtcdStatusDocument } from "./etcd.ts";
import type {
  AddressesDocument,
  CertificateDocument,
  ContainerdDocument,
  ContainersDocument,
  DiskFreeDocument,
  EnvironmentDocument,
  HaproxyDocument,
  HostsDocument,
  KeepalivedDocument,
  KubeconfigDocument,
  ProbesDocument,
  ProgramsDocument,
  RuntimeInfoDocument,
  RuntimeVersionDocument,
  SshDocument,
  SwitchesDocument,
  UnitStatusDocument,
} from "./host.ts";
import type { AnsibleDocument, InstallerDocument } from "./installers.ts";
import type {
  ApiHealthDocument,
  KubectlVersionDocument,
  ObjectsDocument,
  TableDocument,
  TreeDocument,
} from "./kubectl.ts";
import type { CommandErrorDocument, EmptyListDocument, LogDocument, LooseDocument } from "./logs.ts";

/** One block of the input; `format` tells which. Later releases may add formats. */
export type Document =
  | ObjectsDocument
  | TableDocument
  | TreeDocument
  | KubectlVersionDocument
  | ApiHealthDocument
  | LogDocument
  | CommandErrorDocument
  | EmptyListDocument
  | LooseDocument
  | EtcdStatusDocument
  | EtcdHealthDocument
  | EtcdMembersDocument
  | EtcdAlarmsDocument
  | UnitStatusDocument
  | RuntimeVersionDocument
  | RuntimeInfoDocument
  | ContainersDocument
  | DiskFreeDocument
  | AddressesDocument
  | CertificateDocument
  | KubeconfigDocument
  | HaproxyDocument
  | KeepalivedDocument
  | ContainerdDocument
  | HostsDocument
  | EnvironmentDocument
  | ProgramsDocument
  | ProbesDocument
  | SshDocument
  | SwitchesDocument
  | AnsibleDocument
  | InstallerDocument;

/** What `parse` returns: the documents in the order of the text. */
export interface ParseResult {
  documents: Document[];
}

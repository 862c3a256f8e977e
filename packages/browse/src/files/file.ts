import type { Source } from "@ksbundle/cluster";

/** One text file of the inputs. */
export interface BundleFile {
  source: Source;
  /** Its path within its input, behind the input's name if another input has that path too. */
  name: string;
  /** In bytes, where it is known before the file is read. */
  size?: number;
  /** The host that it describes. */
  host?: string;
  /** What printed it. For a copy of a host's file, `cat PATH`. */
  command?: string;
  /** The unit whose journal it is, or `kernel`. */
  journal?: string;
  /** It holds Secrets, a key or credentials, and is shown to nobody. */
  isWithheld?: boolean;
}

import type { SshOutcome } from "../../types/host.ts";
import { rowFormat, toNumber } from "./scan.ts";

export const programs = rowFormat(
  (text) => {
    const [, name, place] = /^program\s+(\S+):\s+(absent$|\/)/.exec(text) ?? [];
    return name === undefined ? undefined : { name, present: place !== "absent" };
  },
  (rows) => ({ format: "programs", programs: rows }),
);

export const probes = rowFormat(
  (text) => {
    const [, url, status, why] = /^probe\s+(https?:\/\/\S+):\s+(?:(\d{3})$|failed\b:?\s*(.*))/.exec(text) ?? [];
    return url === undefined ? undefined : { url, status: toNumber(status), error: why === "" ? "failed" : why };
  },
  (rows) => ({ format: "probes", probes: rows }),
);

const SSH_ATTEMPT =
  /^ssh ([\w.:-]+)(?: ([\da-f.:]+))?: (collected|silent|refused|unknown-(?:name|key)|changed-key|denied|no-sudo|timed-out|failed)(?:: (.*))?$/;

export const sshAttempts = rowFormat(
  (text) => {
    const [, host, address, outcome, error] = SSH_ATTEMPT.exec(text) ?? [];
    return host === undefined ? undefined : { host, address, outcome: outcome as SshOutcome, error };
  },
  (rows) => ({ format: "ssh", attempts: rows }),
);

export const switches = rowFormat(
  (text) => {
    const [, path, value = ""] = /^(spec\.\S+\.enabled|status\.\S+\.status): ([a-z]+)$/.exec(text) ?? [];
    return path === undefined ? undefined : { path, value };
  },
  (rows) => ({ format: "kubesphere-switches", switches: rows }),
);

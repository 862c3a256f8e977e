import { secondsBetween, type Cluster, type Detection, type Match } from "@ksbundle/matcher";
import type { CertificateDocument } from "@ksbundle/parser";

// Nothing verifies the kubelet's self-signed serving certificate, and rotation leaves its old ones behind.
const UNUSED = /kubelet\.crt$|kubelet-(?:client|server)-\d{4}-|\.(?:old|bak)\b/;

/** The certificates that something depends on. Where a paste shows a file before and after renewal, the later counts. */
export function certificatesInUse(cluster: Cluster): CertificateDocument[] {
  const all = cluster.documents("x509").filter(({ file }) => !UNUSED.test(file ?? ""));
  return all.filter(
    (each) => !each.file || each === all.findLast(({ file, host }) => file === each.file && host === each.host),
  );
}

export function isKubeletClient({ file, subject }: CertificateDocument): boolean {
  return /kubelet-client-current|kubelet\.conf/.test(file ?? "") || /system:node:/.test(subject ?? "");
}

/** Most logs give no year, but Go's error for an expired certificate states the time in full. */
export function expiredCertificates(cluster: Cluster, refusals: readonly Match[]): CertificateDocument[] {
  const now =
    cluster.now?.startsWith("--") === false ? cluster.now : refusals.find(({ values }) => values.now)?.values.now;
  return certificatesInUse(cluster).filter(
    ({ notAfter }) => now && notAfter && (secondsBetween(notAfter, now) ?? 0) > 0,
  );
}

/** A detection that cites the certificate's end date. */
export function expiryOf(certificate: CertificateDocument): Detection {
  const { file, subject = "", notAfter = "" } = certificate;
  return {
    host: /system:node:([\w.-]+)/.exec(subject)?.[1] ?? certificate.host,
    confidence: "confirmed",
    values: { date: notAfter.slice(0, 10), ...(file && { file }) },
    cite: [{ of: certificate, words: "not after" }],
  };
}

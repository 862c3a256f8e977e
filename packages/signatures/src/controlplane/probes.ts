import { addressOf, type Citation, type Cluster } from "@ksbundle/matcher";
import { isLoopback } from "./masters.ts";

/** A probe that failed at an address which the host's kubeconfigs use. */
export interface FailedEndpoint {
  url: string;
  host: string | undefined;
  /** Something took the connection and closed it. */
  hungUp: boolean;
  unresolved: boolean;
  /** Another API server answered the same host. */
  othersAnswer: boolean;
  cite: Citation[];
}

// curl's words with OpenSSL 1.1, OpenSSL 3, NSS and GnuTLS.
const HUNG_UP = /SSL_ERROR_SYSCALL|unexpected eof|end of file|non-properly terminated|reset by peer|empty reply/i;

export function failedEndpoints(cluster: Cluster): FailedEndpoint[] {
  return cluster.documents("probes").flatMap((of) => {
    const servers = cluster.documents("kubeconfig").flatMap((each) => (each.host === of.host ? each.servers : []));
    const answering = of.probes.filter(({ status }) => status !== undefined && status < 500);
    const failed = of.probes.filter(
      ({ url, error }) => error !== undefined && servers.some((server) => server.url.startsWith(url)),
    );
    return failed.flatMap((probe) => {
      const { url, error = "" } = probe;
      const hungUp = HUNG_UP.test(error);
      // A master's controllers use its own API server, which is no shared endpoint.
      if (!hungUp && isOwn(cluster, addressOf(url), of.host)) return [];
      const cite = [probe, ...answering.slice(0, 1)].map((span) => ({ of, span }));
      return [
        { url, host: of.host, hungUp, unresolved: /resolve/i.test(error), othersAnswer: answering.length > 0, cite },
      ];
    });
  });
}

function isOwn(cluster: Cluster, address: string, host: string | undefined): boolean {
  const listings = cluster.documents("ip-addr").filter((listing) => listing.host === host);
  const primaries = listings
    .flatMap(({ addresses }) => addresses)
    .filter((each) => !each.secondary && each.prefixLength !== 32);
  return isLoopback(address) || primaries.some((each) => each.address === address);
}

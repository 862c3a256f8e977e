import { addressOf, type Citation, type Snapshot } from "@ksbundle/cluster";
import { defineCheck, type CheckContext, type StateCheck } from "@ksbundle/matcher";
import { readConnectionFailure } from "@ksbundle/parser";
import { isLoopback } from "./masters.ts";

/** curl's words for a wait after the connection was made. Before it they are "Connection timed out". */
const STALLED = /Operation timed out after .* bytes received/;

/** A probe that failed at an address which the host's kubeconfigs use. */
export interface FailedEndpoint {
  url: string;
  host: string | undefined;
  failure: "hung-up" | "unresolved" | "no-answer";
  /** Another API server answered the same host. */
  othersAnswer: boolean;
  /** It timed out just as an API server did, to which a working balancer may have passed it. */
  stallsWithServer: boolean;
  cite: Citation[];
}

export function checkFailedEndpoints(
  judge: (endpoint: FailedEndpoint, report: CheckContext["report"]) => void,
): StateCheck {
  return defineCheck({
    each: "probes",
    check(of, { cluster, report }) {
      const servers = cluster.documents("kubeconfig").flatMap((each) => (each.host === of.host ? each.servers : []));
      const answering = of.probes.filter(({ status }) => status !== undefined && status < 500);
      for (const probe of of.probes) {
        const { url, error } = probe;
        if (error === undefined || !servers.some((server) => server.url.startsWith(url))) continue;
        const read = readConnectionFailure(error);
        const failure = read === "hung-up" || read === "unresolved" ? read : "no-answer";
        // A master's controllers use its own API server, which is no shared endpoint.
        if (failure !== "hung-up" && isOwn(cluster, addressOf(url), of.host)) continue;
        const cite = [probe, ...answering.slice(0, 1)].map((span) => ({ of, span }));
        const stalled = of.probes.filter((each) => STALLED.test(each.error ?? ""));
        const stallsWithServer = stalled.includes(probe) && stalled.length > 1;
        judge({ url, host: of.host, failure, othersAnswer: answering.length > 0, stallsWithServer, cite }, report);
      }
    },
  });
}

function isOwn(cluster: Snapshot, address: string, host: string | undefined): boolean {
  const listings = cluster.documents("ip-addr").filter((listing) => listing.host === host);
  const primaries = listings
    .flatMap(({ addresses }) => addresses)
    .filter((each) => !each.secondary && each.prefixLength !== 32);
  return isLoopback(address) || primaries.some((each) => each.address === address);
}

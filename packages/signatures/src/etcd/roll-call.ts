import { addressOf, isNetworkEndpoint, uniqueBy, type Citation, type Snapshot } from "@ksbundle/cluster";
import {
  isRefusedLogin,
  namesAlarm,
  readConnectionFailure,
  readFailedEndpoints,
  type Document,
} from "@ksbundle/parser";
import { isLoopback } from "../controlplane/masters.ts";

/** An endpoint that etcdctl asked in vain. */
export interface Absence {
  address: string;
  /** The member's id, where the input tells. */
  id: string | undefined;
  /** No connection was made. Otherwise the member may be up, and waiting for a leader. */
  unreachable: boolean;
  citation: Citation;
}

/** etcdctl's JSON is one long line, which makes poor evidence where the same was printed as text. */
export function textFirst<Printed extends { text: string }>(documents: readonly Printed[]): Printed[] {
  const isJson = ({ text }: Printed) => Number(/^\s*[[{]/.test(text));
  return documents.toSorted((left, right) => isJson(left) - isJson(right));
}

/** `127.0.0.1` is the member on the host that asked. */
function memberEndpoint(endpoint: string, asker: string | undefined, { etcd, hosts }: Snapshot): string {
  if (asker === undefined || !isLoopback(addressOf(endpoint))) return endpoint;
  const own = etcd.members.find((member) => hosts.identityOf(etcd.hostOf(member)) === hosts.identityOf(asker));
  return own?.endpoint ?? endpoint;
}

/** The endpoints that failed `endpoint health` or `endpoint status`, each once. */
export function absences(cluster: Snapshot): Absence[] {
  const absence = (endpoint: string, error: string, citation: Citation & { of: Document }, id?: string): Absence[] => {
    const failure = readConnectionFailure(error);
    const hasAnswered = failure === "tls" || isRefusedLogin(error) || namesAlarm(error);
    if (!isNetworkEndpoint(endpoint) || hasAnswered) return [];
    const unreachable = failure === "unreachable";
    const address = addressOf(memberEndpoint(endpoint, citation.of.host, cluster));
    return [{ address, id: id ?? cluster.etcd.find(address)?.id, unreachable, citation }];
  };
  const unhealthy = textFirst(cluster.documents("etcdctl-health")).flatMap((of) =>
    of.endpoints.flatMap((row) =>
      row.healthy ? [] : absence(row.endpoint, row.error ?? "", { of, span: row }, row.id),
    ),
  );
  const silent = cluster.bundles
    .newestOf([...cluster.documents("command-error"), ...cluster.documents("etcdctl-health")], (of) =>
      cluster.sourceOf(of),
    )
    .filter((of) => of.format === "command-error")
    .flatMap((of) =>
      readFailedEndpoints(of.message).flatMap(({ endpoint, error }) =>
        absence(endpoint, error, { of, words: `status of endpoint ${endpoint}` }),
      ),
    );
  const unreachableFirst = [...unhealthy, ...silent].sort((a, b) => Number(b.unreachable) - Number(a.unreachable));
  return uniqueBy(unreachableFirst, ({ address }) => address);
}

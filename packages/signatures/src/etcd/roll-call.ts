import { addressOf, isNetworkEndpoint, uniqueBy, type Citation, type Cluster } from "@ksbundle/matcher";

/** An endpoint that etcdctl asked in vain. */
export interface Absence {
  address: string;
  /** The member's id, where the input tells. */
  id: string | undefined;
  /** No connection was made. Otherwise the member may be up, and waiting for a leader. */
  unreachable: boolean;
  citation: Citation;
}

const OTHER_CAUSE = /x509|tls:|handshake|alarm|NOSPACE|permission denied/i;
const NO_CONNECTION = /refused|no route|i\/o timeout|unreachable|failed to connect/i;
const NO_STATUS = /Failed to get the status of endpoint (\S+) \((.*)\)/g;

/** etcdctl's JSON is one long line, which makes poor evidence where the same was printed as text. */
export function textFirst<Printed extends { text: string }>(documents: readonly Printed[]): Printed[] {
  const isJson = ({ text }: Printed) => Number(/^\s*[[{]/.test(text));
  return documents.toSorted((left, right) => isJson(left) - isJson(right));
}

/** The endpoints that failed `endpoint health` or `endpoint status`, each once. */
export function absences(cluster: Cluster): Absence[] {
  const absence = (endpoint: string, error: string, citation: Citation, id?: string): Absence[] => {
    if (!isNetworkEndpoint(endpoint) || OTHER_CAUSE.test(error)) return [];
    const unreachable = NO_CONNECTION.test(error);
    return [{ address: addressOf(endpoint), id: id ?? cluster.etcd.find(endpoint)?.id, unreachable, citation }];
  };
  const unhealthy = textFirst(cluster.documents("etcdctl-health")).flatMap((of) =>
    of.endpoints.flatMap((row) =>
      row.healthy ? [] : absence(row.endpoint, row.error ?? "", { of, span: row }, row.id),
    ),
  );
  const silent = cluster
    .documents("command-error")
    .flatMap((of) =>
      [...of.message.matchAll(NO_STATUS)].flatMap(([, endpoint = "", error = ""]) =>
        absence(endpoint, error, { of, words: `status of endpoint ${endpoint}` }),
      ),
    );
  const unreachableFirst = [...unhealthy, ...silent].sort((a, b) => Number(b.unreachable) - Number(a.unreachable));
  return uniqueBy(unreachableFirst, ({ address }) => address);
}

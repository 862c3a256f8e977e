import type { NameKind } from "../map.ts";

/** What surrounds a word. Escapes are undone. */
export interface Surroundings {
  before: string;
  after: string;
  /** The nearest lines above that are no items of a list. */
  above: string;
  /** The line is part of an object that has this word as its own name, its namespace or its node. */
  isOwnName: boolean;
  /** It stands under the heading `NAMESPACE`. */
  isNamespaceCell?: boolean;
  isRowOf: Partial<Record<NameKind, boolean>>;
}

type Place = readonly [before: RegExp, after: RegExp];

const IS = String.raw`["']?(?::\s+|[:=]|\s=\s)\s*["']?`;
const END = /^(?![\w-]|\.\w)/;
const VALUE_END = /^(?:["',;&})\]]|\s*$|\s\s| [\w.-]+=| -)/;
const ends = (source: string) => new RegExp(`(?:${source})$`, "i");
const ANYWHERE = /^/;
const APART = ends(String.raw`^|[^\w./-]`);

/** Where `master` is a host, and not a role or a branch. */
const OF_HOST: Place[] = [
  [
    ends(
      String.raw`(?:node|host)(?:[_ ]?name)?${IS}|(?:hostname-override|instance|holderIdentity|address|\bCN|ETCD_NAME|--name)${IS}`,
    ),
    /^(?![a-z\d-])/i,
  ],
  [
    ends(
      String.raw`\b(?:csi)?nodes?(?: "|/| named ")|system:node:|/minions/|://|@|DNS:|\bkubelet,? |kube-proxy,? |kube-node-lease/(?:leases/)?`,
    ),
    /^(?![\w-])/,
  ],
  [
    ends(
      String.raw`\b(?:(?:on|from|to|for|registered|register|describe|get|delete|label|taint) nodes?|cordon|uncordon|drain|ssh|lookup|assigned \S+ to|^Linux)[ _]`,
    ),
    END,
  ],
  [ends(String.raw`\bnode `), /^ (?:status|event|not found|is|was|has)\b/],
  // etcd-master, admin-master-key.pem, ksbundle-master-20240101-120000
  [
    ends(String.raw`\b(?:etcd|kube-(?:apiserver|controller-manager|scheduler|proxy|vip)|haproxy|nginx-proxy)-`),
    /^(?![a-z\d-])/i,
  ],
  [ends(String.raw`\b(?:admin|member|node)-`), /^(?:-key)?\.pem/],
  [ends(String.raw`\b(?:ksbundle|sosreport)-|^|/`), /^-(?:\d+-)?20\d\d-?\d\d-?\d\d/],
  // Dec 25 12:21:45 master kubelet[812]:
  [ends(String.raw`\d\d:\d\d:\d\d\S* `), /^ [\w./@()-]+(?:\[\d+\])?: /],
  // A hosts file, haproxy's servers, KubeKey's hosts and its log, and a certificate's names
  [ends(String.raw`^\s*(?:\d+(?:\.\d+){3}|[\da-f]*:[\da-f:]+)\s+(?:[\w.-]+\s+)*`), /^(?:\s+[\w.-]+)*\s*(?:#|$)/],
  [ends(String.raw`^\s*server\s+|\{ *name: `), /^(?:\s+[\w.-]+:\d|, *address)/],
  [
    ends(
      String.raw`(?:success|failed|skipped|message|stdout|fatal|ok|changed|retry): \[|valid for (?:\S+, )*(?:not )?|, not |started\s*[,|]\s*`,
    ),
    END,
  ],
  [APART, /^(?::\d{2,5}\b|=https?:|\.cluster\.local|\.[\da-f]{16}\b|_[\da-f]{8}-|\/\d+\.\d+\.|\s+: ok=)/],
];

/** Where `test` is a namespace. */
const OF_NAMESPACE: Place[] = [
  [ends(String.raw`(?:namespace(?:_?name)?|\bns|kubernetes\.io/metadata\.name)${IS}`), /^(?![a-z\d-])/i],
  [
    ends(
      String.raw`namespaces?(?: ["']|/)|(?:in|for|the|from|get|describe|delete|create) (?:namespace|ns) |serviceaccounts?:|(?:^|[ _])(?:-n|--namespace)[ _=]?"?|"(?:-n|--namespace)", ?"`,
    ),
    /^(?![a-z\d-])/i,
  ],
  [ends(String.raw`\b(?:in|from) (?:the )?["']?`), /^["']? namespace/],
  // pod="test/web-0", but not data/file.db or the image test/web:1
  [
    ends(String.raw`(?<!image\W{1,4})(?:^|[\s"'=([{,])(?:(?:pod|service)/)?`),
    /^\/[a-z\d][a-z\d-]*(?:\.[\da-f]{16}|:[a-z][\w-]*|:)?(?:$|[\s"',)\]}]|\.(?:\s|$)|\/[a-z\d-]+(?:$|\s))/,
  ],
  // web-0_test(UID), k8s_app_web-0_test_UID, /var/log/pods/test_web-0_UID, /var/log/containers/web-0_test_app-ID.log
  [ends(String.raw`[a-z\d]_`), /^(?:\(|_[\da-f]{8}|_[a-z\d-]+-[\da-f]{12}|")/],
  [ends("/pods/|^"), /^_[a-z\d.-]+_[\da-f]{8}/],
  [ANYWHERE, /^\.(?:svc|pod\.cluster)\b/],
  [ends(String.raw`(?://|lookup |tcp |[="' ])[a-z][a-z\d.-]*\.`), /^(?::\d| on \d)/],
  [
    ends(
      String.raw`(?:cluster/(?:get|describe|logs)|host/logs|cluster-resources/[\w./-]+|namespaceResources|/registry/[a-z/]+)/`,
    ),
    /^(?:\/|\.(?:json|ya?ml))/,
  ],
];

const OF_USER: Place[] = [
  [ends(String.raw`(?:user(?:_?name)?|logname|acct|creator|requester|user-ref)${IS}`), VALUE_END],
  [ends(String.raw`\buser ["']|/home/|(?:Accepted|Failed) \S+ for |(?:for|of|invalid) user |sudo(?:\[\d+\])?: +`), END],
  [APART, /^(?:@[a-z\d]|:[^:\s]*:\d{4,}:| +(?:pts\/|tty)\d)/],
];

const PLACES: Record<NameKind, Place[]> = {
  host: OF_HOST,
  namespace: OF_NAMESPACE,
  user: OF_USER,
  domain: [],
  label: [],
};
/** What the lines above say of a list of such names, or of a `name` below them. */
const ABOVE: Partial<Record<NameKind, RegExp>> = {
  host: /hostname|alsoRunOn|metadata\.name|\bkind\W+Node\b|^\W*(?:etcd|master|control-plane|worker)\W*$/m,
  namespace: /namespaces\W*$|metadata\.name|"-n",\s*$|\bkind\W+Namespace\b/m,
  user: /\bkind\W+User\b/,
};
const OWN_NAME = new RegExp(String.raw`(?:^|[\s{,"])name${IS}$`, "i");
const LIST_ITEM = /^\s*(?:- )?["']?$|\[(?:"[^"]*", ?)*"?$/;

/** Whether a common word stands as a name of this kind. */
export function standsAsName(kind: NameKind, surroundings: Surroundings): boolean {
  const { before, after, above, isOwnName, isNamespaceCell, isRowOf } = surroundings;
  if (kind === "namespace" && isNamespaceCell) return true;
  if (PLACES[kind].some(([left, right]) => right.test(after) && left.test(before))) return true;
  const isValue = VALUE_END.test(after);
  if (isValue && OWN_NAME.test(before))
    return isOwnName || /\bkind\W+(?:Node|Namespace|User)\W*$/.test(`${above}${before.replace(OWN_NAME, "")}`);
  if (isValue && LIST_ITEM.test(before) && ABOVE[kind]?.test(above + before)) return true;
  // A row starts with its namespace or its own name, and has its node further on.
  if (!/^(?:\s|$)/.test(after)) return false;
  if (/^\W*$/.test(before)) return isRowOf.namespace === true || isOwnName;
  return (
    (isRowOf.host === true && /\s$/.test(before)) || (isOwnName && /^(?:kube-node-lease\s.*\s|\w+\/)$/.test(before))
  );
}

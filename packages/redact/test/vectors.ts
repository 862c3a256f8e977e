import { dump } from "js-yaml";
import { describePod, podOf } from "./printers.ts";

/** A text, and what masking must hide and must leave of it. Every secret here is invented. */
export interface Vector {
  name: string;
  text: string;
  secrets: string[];
  keeps: string[];
  /** The collector never meets this form. */
  isPasteOnly?: boolean;
}

const lines = (...each: string[]) => each.join("\n");
const indented = (value: unknown) => JSON.stringify(value, null, 4);
const base64url = (text: string) => btoa(text).replace(/=+$/, "");
const pemLine = (edge: string, label: string) => `-----${edge} ${label}-----`;

const JWT_CLAIMS = base64url('{"sub":"nobody-at-all"}');
const JWT = `${base64url('{"alg":"none"}')}.${JWT_CLAIMS}.made-up-signature`;
const KEY_BODY = btoa("this is not a key, only forty-eight plain bytes.");
const KEY_END = btoa("nor is this");
const KEY = [pemLine("BEGIN", "RSA PRIVATE KEY"), KEY_BODY, KEY_END, pemLine("END", "RSA PRIVATE KEY")];
const CERTIFICATE_KEY = "0123abcd".repeat(8);
const CLOUD_KEY = "FakePlum".repeat(4);
const CA_HASH = `sha256:${"fe98".repeat(16)}`;

const ENV = [
  { name: "LDAP_ADMIN_PASSWORD", value: "fake-plum-1" },
  { name: "GREETING", value: "fake-plum-2" },
  { name: "DB_HOST", value: "mysql.shop.svc" },
];
const ENV_CHECK = {
  secrets: ["fake-plum-1", "fake-plum-2"],
  keeps: ["LDAP_ADMIN_PASSWORD", "GREETING", "mysql.shop.svc"],
};
const DESCRIBED = lines(
  "    Environment:",
  "      LDAP_ADMIN_PASSWORD:  fake-plum-1",
  "      GREETING:             fake-plum-2",
  "      BANNER:               fake-plum-3",
  "                            fake-plum-4 goes on",
  "      DB_HOST:              mysql.shop.svc",
  "      DB_PASSWORD:          <set to the key 'password' in secret 'db'>  Optional: false",
  "      POD:                   (v1:metadata.name)",
  "    Mounts:",
  "      /var/run/secrets/kubernetes.io/serviceaccount from default-token-x7k2p (ro)",
);
const DESCRIBED_CHECK = {
  secrets: [...ENV_CHECK.secrets, "fake-plum-3", "fake-plum-4"],
  keeps: [
    ...ENV_CHECK.keeps,
    "<set to the key 'password' in secret 'db'>",
    "(v1:metadata.name)",
    "default-token-x7k2p",
  ],
};

function hides(name: string, text: string, ...keeps: string[]): Vector {
  return { name, text, secrets: text.match(/fake-plum-\d+/g) ?? [], keeps };
}

function leaves(name: string, ...each: string[]): Vector {
  return { name, text: lines(...each), secrets: [], keeps: each };
}

export const vectors: Vector[] = [
  { name: "env in describe", text: DESCRIBED, ...DESCRIBED_CHECK },
  {
    name: "env in describe without indentation",
    text: DESCRIBED.replace(/^ +/gm, "").replace(/ +/g, " "),
    ...DESCRIBED_CHECK,
    isPasteOnly: true,
  },
  {
    name: "env in describe, from below its heading",
    text: DESCRIBED.replace(/.*\n/, ""),
    ...DESCRIBED_CHECK,
    isPasteOnly: true,
  },
  { name: "env in indented JSON", text: JSON.stringify({ env: ENV }, null, 4), ...ENV_CHECK },
  { name: "env in one line of JSON", text: JSON.stringify({ env: ENV }), ...ENV_CHECK },
  {
    name: "env in YAML",
    text: lines("env:", ...ENV.map(({ name, value }) => `- name: ${name}\n  value: ${value}`)),
    ...ENV_CHECK,
  },
  {
    name: "env in the last-applied annotation",
    text: JSON.stringify({ "kubectl.kubernetes.io/last-applied-configuration": JSON.stringify({ env: ENV }) }, null, 4),
    secrets: ENV_CHECK.secrets,
    keeps: ["last-applied-configuration"],
  },
  hides(
    "env values over several lines of YAML",
    lines(
      "env:",
      "- name: NOTE",
      "  value: |",
      "    fake-plum-1",
      "",
      "    fake-plum-2",
      "- name: MOTTO",
      "  value: 'fake-plum-3",
      "    fake-plum-4'",
      "image: shop:1.2",
    ),
    "MOTTO",
    "image: shop:1.2",
  ),
  hides("env in flow YAML", "env: [{name: GREETING, value: fake-plum-1}]", "GREETING"),
  hides(
    "env as kubelet logs it",
    "container start failed: Env:[]EnvVar{EnvVar{Name:GREETING,Value:fake-plum-1 fake-plum-2,ValueFrom:nil,},}: ErrImagePull",
    "ErrImagePull",
  ),
  hides("a quote within a JSON value", JSON.stringify({ password: 'fake-plum-1"fake-plum-2\\', user: "ada" }), "ada"),
  hides("JSON escaped once", JSON.stringify({ log: JSON.stringify({ password: "fake-plum-1", user: "ada" }) }), "ada"),
  hides(
    "JSON escaped twice",
    JSON.stringify({ log: JSON.stringify({ body: JSON.stringify({ token: "fake-plum-1", user: "ada" }) }) }),
    "ada",
  ),
  {
    name: "a number as a password",
    text: '{"password": 90817263, "port": 6379}',
    secrets: ["90817263"],
    keeps: ["6379"],
  },
  hides(
    "flags with an equals sign",
    "app --db-password=fake-plum-1 --token='fake-plum-2 fake-plum-3' --port=80",
    "--port=80",
  ),
  hides("flags with a space", "app --password fake-plum-1 --client-secret fake-plum-2 --port 80", "--port 80"),
  hides("Java properties", "java -Dldap.managerPassword=fake-plum-1 -jar app.jar", "-jar app.jar"),
  hides("flags as items of one line", '{"args":["--password","fake-plum-1","--port","80"]}', '"--port","80"'),
  hides(
    "flags as JSON items",
    JSON.stringify({ args: ["--password", "fake-plum-1", "--port", "8080"] }, null, 4),
    "8080",
  ),
  hides("flags as YAML items", lines("args:", "- --token", "- fake-plum-1", "- --port", '- "8080"'), "8080"),
  hides(
    "flags in describe",
    lines("    Args:", "      --password", "      fake-plum-1", "    State:  Running"),
    "Running",
  ),
  hides("mysql", "mysql -h db.shop.svc -P3306 -uroot -pfake-plum-1 shop", "db.shop.svc", "-P3306"),
  hides("redis-cli", "redis-cli -h cache.shop.svc -p 6379 -a fake-plum-1 ping", "cache.shop.svc", "6379", "ping"),
  hides("redis-cli as items", lines("command:", "- redis-cli", "- -a", "- fake-plum-1", "- ping"), "ping"),
  hides(
    "other programs' password flags",
    lines(
      "sshpass -p fake-plum-1 ssh -p 2222 node1",
      "docker login -u ada -p fake-plum-2 registry.example",
      "curl -u ada:fake-plum-3 http://10.0.0.5/",
      "ldapsearch -x -w fake-plum-4 -b dc=example",
    ),
    "2222",
    "registry.example",
    "10.0.0.5",
  ),
  hides(
    "URL userinfo",
    "HTTPS_PROXY=http://ada:fake-plum-1@proxy.example:3128 redis://:fake-plum-2@fake-plum-3@cache:6379/0",
    "proxy.example:3128",
    "cache:6379",
  ),
  hides("a Go database address", "dial root:fake-plum-1@tcp(db.shop.svc:3306)/shop", "db.shop.svc:3306"),
  hides(
    "query strings",
    "GET /oauth?user=ada&password=fake-plum-1&access_token=fake-plum-2&limit=5 401",
    "limit=5",
    "401",
  ),
  hides(
    "Authorization headers",
    lines("Authorization: Basic fake-plum-1", `curl -H "Authorization: Bearer fake-plum-2" https://10.0.0.1`),
    "https://10.0.0.1",
  ),
  {
    name: "a JWT",
    text: `rejected ${JWT} from 10.0.0.7`,
    secrets: [JWT_CLAIMS, "made-up-signature"],
    keeps: ["10.0.0.7"],
  },
  {
    name: "kubeadm's join command",
    text: lines(
      "[upload-certs] Using certificate key:",
      CERTIFICATE_KEY,
      "[bootstrap-token] Using token: abcdef.0000aaaa1111bbbb",
      `kubeadm join lb.example:6443 --token abcdef.0000aaaa1111bbbb --discovery-token-ca-cert-hash ${CA_HASH} --certificate-key ${CERTIFICATE_KEY}`,
    ),
    secrets: ["0000aaaa1111bbbb", CERTIFICATE_KEY],
    keeps: ["lb.example:6443", CA_HASH],
  },
  { name: "a PEM private key", text: lines(...KEY, "next line"), secrets: [KEY_BODY, KEY_END], keeps: ["next line"] },
  {
    name: "a PEM private key from below its heading",
    text: lines(...KEY.slice(1)),
    secrets: [KEY_BODY, KEY_END],
    keeps: [],
  },
  {
    name: "a PEM private key in JSON",
    text: JSON.stringify({ pem: lines(...KEY), host: "node1" }),
    secrets: [KEY_BODY, KEY_END],
    keeps: ["node1"],
  },
  hides(
    "a kubeconfig",
    lines("server: https://10.0.0.1:6443", "user:", "  client-key-data: fake-plum-1", "  token: fake-plum-2"),
    "https://10.0.0.1:6443",
  ),
  {
    name: "a Secret in YAML",
    text: lines(
      "apiVersion: v1",
      "data:",
      `  dsn: ${btoa("fake-plum-1")}`,
      `  who: ${btoa("plum42")}`,
      "kind: Secret",
      "metadata:",
      "  name: shop-db",
    ),
    secrets: [btoa("fake-plum-1"), btoa("plum42")],
    keeps: ["name: shop-db"],
  },
  ...[0, 4].map((indent) => ({
    name: indent ? "a Secret in indented JSON" : "a Secret in one line of JSON",
    text: JSON.stringify(
      { data: { dsn: btoa("fake-plum-1") }, kind: "Secret", metadata: { name: "shop-db" } },
      null,
      indent,
    ),
    secrets: [btoa("fake-plum-1")],
    keeps: ["shop-db"],
  })),
  hides(
    "a Secret's stringData",
    lines("kind: Secret", "stringData:", "  dsn: fake-plum-1", "  conf: |", "    fake-plum-2", "type: Opaque"),
    "Opaque",
  ),
  {
    name: "Docker's auths",
    text: JSON.stringify({ auths: { "registry.example": { auth: btoa("ada:fake-plum") } } }),
    secrets: [btoa("ada:fake-plum")],
    keeps: ["registry.example"],
  },
  hides(
    "a CIFS login",
    lines(
      "//nas/a /a cifs ro,user=ada%fake-plum-1 0 0",
      "smbclient -U corp/ada%fake-plum-2 //nas/a",
      "GET /?user=ada%40corp",
    ),
    "user=ada%40corp",
  ),
  hides("keepalived", lines("authentication {", "  auth_type PASS", "  auth_pass fake-plum-1", "}"), "auth_type PASS"),
  hides(
    "haproxy",
    lines("listen stats", "  stats auth admin:fake-plum-1", "  user ada insecure-password fake-plum-2"),
    "listen stats",
  ),
  hides(
    "CIFS options",
    "Mounting arguments: -t cifs -o username=ada,password=fake-plum-1,vers=3.0 //10.0.0.9/share /mnt",
    "//10.0.0.9/share",
  ),
  hides(
    "Gluster's key",
    "Parameters: resturl=http://10.0.0.9:8080,restuser=admin,restuserkey=fake-plum-1,volumetype=replicate:3",
    "http://10.0.0.9:8080",
  ),
  hides(
    "kubesphere-config",
    lines(
      "authentication:",
      '  jwtSecret: "fake-plum-1"',
      "ldap:",
      "  host: openldap.kubesphere-system.svc:389",
      "  managerPassword: fake-plum-2",
      "redis:",
      "  password: fake-plum-3 fake-plum-4",
      "s3:",
      "  secretAccessKey: fake-plum-5",
      "es:",
      "  basicAuth: false",
      "  elkPassword: 'fake-plum-6'",
    ),
    "openldap.kubesphere-system.svc:389",
    "basicAuth: false",
  ),
  hides(
    "kubesphere-config within JSON",
    JSON.stringify({
      "kubesphere.yaml": lines('jwtSecret: "fake-plum-1"', "redis:", "  password: fake-plum-2", "  port: 6379"),
    }),
    "port: 6379",
  ),
  hides(
    "the installer's banner",
    lines("Console: http://10.0.0.1:30880", "Account: admin", "Password: fake-plum-1"),
    "http://10.0.0.1:30880",
  ),
  hides(
    "the installer's banner behind timestamps",
    "2021-03-04T05:06:07.1Z Password: fake-plum-1",
    "2021-03-04T05:06:07.1Z",
  ),
  hides(
    "a failed task's command",
    `fatal: [localhost]: FAILED! => {"cmd": "helm upgrade --set secretKey=fake-plum-1 ks-minio", "stderr": "timed out"}`,
    "ks-minio",
    "timed out",
  ),
  hides(
    "KubeKey's hosts",
    "- {name: node1, address: 10.0.0.2, user: root, password: fake-plum-1, port: 22}",
    "10.0.0.2",
    "port: 22",
  ),
  hides(
    "etcd's settings in the journal",
    "etcd[81]: recognized and used environment variable ETCD_ROOT_PASSWORD=fake-plum-1",
    "ETCD_ROOT_PASSWORD",
  ),
  hides("Chinese labels", lines("账号：admin 密码：fake-plum-1，登录失败", "密码是 fake-plum-2"), "登录失败"),
  hides(
    "logins and keys of storage and image tools",
    lines(
      "ctr -n k8s.io images pull --user ada:fake-plum-1 harbor.example/shop/web:1",
      "crictl pull --creds ada:fake-plum-2 harbor.example/shop/web:1",
      "rbd map disk-1 --id admin --key=fake-plum-3 -m 10.0.0.5",
      "iscsiadm -m node -o update -n node.session.auth.password -v fake-plum-4",
      "node.session.auth.password_in = fake-plum-5",
      "ETCDCTL_USER=root:fake-plum-6",
      "kubectl create secret generic db --from-literal=dsn=fake-plum-7 -n shop",
      "keytool -list -storepass fake-plum-8",
    ),
    "harbor.example/shop/web:1",
    "-m 10.0.0.5",
  ),
  hides(
    "short names",
    lines("DB_PW=fake-plum-1", "bindPW: fake-plum-2", "IPSEC_PSK=fake-plum-3", "SECRET_KEY_BASE=fake-plum-4"),
  ),
  hides(
    "chat robots and issued tokens",
    lines(
      "Post https://chat.example/cgi-bin/webhook/send?key=fake-plum-1-of-many: timeout",
      "Post https://chat.example/open-apis/bot/v2/hook/fake-plum-2-of-many: timeout",
      "cannot clone with glpat-fake-plum-3-of-many",
    ),
    "chat.example",
    ": timeout",
  ),
  hides(
    "a URL's password with an @ and a slash",
    "postgres://app:fake-plum-1@fake-plum-2/x@db:5432/shop",
    "@db:5432/shop",
  ),
  hides("a database's address that breaks off in its password", "cannot reach mysql://app:fake-plum-1", "mysql://app:"),
  {
    name: "a quoted password that is refused",
    text: "ValueError: invalid password 'plumfake' for ada",
    secrets: ["plumfake"],
    keeps: ["invalid password", "for ada"],
  },
  hides("a mail address as a URL's user", "http://ada@corp.example:fake-plum-1@proxy:3128", "proxy:3128"),
  hides(
    "colour codes between a name and its value",
    lines("\x1b[36mpassword\x1b[0m=fake-plum-1", JSON.stringify({ log: "\x1b[36mtoken\x1b[0m=fake-plum-2 ok" })),
  ),
  {
    name: "a password in a sentence",
    text: lines("login failed with password Plum7fake", "A temporary password is generated for root@db: Plum8fake"),
    secrets: ["Plum7fake", "Plum8fake"],
    keeps: ["login failed with password", "root@db"],
  },
  {
    name: "a cloud's SK",
    text: lines(
      `ak=FAKEAK sk=${CLOUD_KEY}1`,
      `  OBS_SK: "${CLOUD_KEY}2"`,
      `obsSk:    a-b_${CLOUD_KEY}`,
      `obsutil config --sk ${CLOUD_KEY}`,
      JSON.stringify({ log: `{"sk":"${CLOUD_KEY}3"}` }),
    ),
    secrets: [CLOUD_KEY],
    keeps: ["ak=FAKEAK", "OBS_SK"],
  },
  {
    name: "Redis's AUTH",
    text: lines(
      "AUTH Plum1fake",
      "AUTH 424242",
      "AUTH default Plum1fake",
      "AUTH redis1 1Plumfake",
      '1715.2 [0 10.0.0.4:5120] "auth" "plumfake"',
      '1715.2 [0 10.0.0.4:5120] "AUTH" "default" "plumfake"',
      "127.0.0.1:6379> auth default plumfake",
      "redis-cli -h cache auth plumfake | head",
    ),
    secrets: ["Plum1fake", "1Plumfake", "plumfake", "424242"],
    keeps: ["[0 10.0.0.4:5120]", "redis-cli -h cache auth", "| head"],
  },
  {
    name: "a secret at the end of a folded YAML string, whose quote stays",
    text: lines("message: 'the login was refused for", "  password: it''s-fake-plum-1'", "reason: Failed"),
    secrets: ["fake-plum-1"],
    keeps: ["[REDACTED]'\nreason: Failed"],
  },
  hides(
    "quoted values within a YAML string in single quotes",
    lines(
      "message: 'login with password=''fake-plum-1'' failed, as did mysql --password ''fake-plum-2'' and",
      "  token: ''fake-plum-3'''",
    ),
    "failed, as did",
  ),
  hides(
    "a password in braces, or behind the name of its scheme",
    lines(
      "password: {fake-plum-1}",
      "userPassword: {ssha}fake-plum-2",
      "rootpw {noop}a^b&fake-plum-6",
      "password: {AES}fake-plum-7",
      "rootpw {CRYPT}fake-plum-3",
      "bind with {noop}fake-plum-4 failed",
      "spring.datasource.password: {cipher}fake-plum-5",
    ),
    " failed",
  ),
  leaves(
    "what only resembles these",
    "NOAUTH Authentication required.",
    "ERR AUTH <password> called without any password configured",
    "SMTP AUTH failed for relay",
    "TCP: out of order, sk=ffff8880a1b2c3d4",
    `disk=${"d".repeat(24)} task: ${"t".repeat(24)}`,
    "password: {}",
    "250 AUTH CRAM-MD5 PLAIN",
    "AUTH XOAUTH2 was refused",
    "failed to auth node01",
    "harbor.firma.sk:5000/library/application/backend:1.2",
    `team/app-sk:${"3f78".repeat(10)}`,
    "sk: /var/lib/containerd/snapshots/12",
    "GET /commits/{sha}/comments",
    '  token: pods "web-0" not found',
    "token: {name}",
    "secret: {secretName: db-1}",
  ),
  leaves(
    "names of Secrets",
    'MountVolume.SetUp failed for volume "certs" : secret "db" not found',
    'MountVolume.SetUp failed for volume "shop-token" : failed to sync secret cache: timed out waiting for the condition',
    "couldn't find key password in Secret shop/db",
    '"Unable to retrieve pull secret" pod="shop/web-0" secret="shop/registry"',
    "  default-token-x7k2p:",
    "    Type:        Secret (a volume populated by a Secret)",
    "    SecretName:  default-token-x7k2p",
    "    TokenExpirationSeconds:  3607",
  ),
  leaves(
    "references to Secrets",
    "automountServiceAccountToken: false",
    "env:",
    "- name: DB_PASSWORD",
    "  valueFrom:",
    "    secretKeyRef:",
    "      key: password",
    "      name: db",
    "tolerations:",
    "- key: dedicated",
    "  value: storage",
  ),
  leaves(
    "paths to keys",
    "etcd --key-file=/etc/ssl/etcd/ssl/member-key.pem --client-cert-auth=true --token-auth-file=/etc/tokens.csv",
    "etcdctl --key /etc/ssl/etcd/ssl/admin-key.pem --endpoints=https://10.0.0.1:2379",
    "client-key: /var/lib/kubelet/pki/kubelet-client-current.pem",
    "open /var/run/secrets/kubernetes.io/serviceaccount/token: no such file or directory",
    "sudo: ada : TTY=pts/0 ; PWD=/home/ada ; USER=root",
  ),
  leaves(
    "programs' messages",
    "Unable to authenticate the request due to an error: [invalid bearer token, token has expired]",
    "Unauthorized: authentication required",
    "failed to authorize: failed to fetch oauth token: unexpected status: 401 Unauthorized",
    'failed to fetch anonymous token: Get "https://auth.example/token?scope=pull": dial tcp 10.0.0.3:443: i/o timeout',
    "sudo: a password is required",
    'could not find a JWS signature in the cluster-info ConfigMap for token ID "abcdef"',
    "Access denied for user 'root'@'10.0.0.4' (using password: YES)",
    "pull access denied, may require 'docker login': no basic auth credentials",
    "error getting credentials: exit status 1",
    "密码错误，请重试",
  ),
  leaves(
    "addresses and hashes",
    "until nc -z redis.kubesphere-system.svc 6379; do echo waiting for redis; sleep 2; done",
    `Image ID: docker-pullable://registry.example:5000/shop/web@${CA_HASH}`,
    `docker-pullable://web:1.19@${CA_HASH}`,
    "mkdir -p /var/lib/mysql",
    "Name: worker.17a0c3d2e4f5b6a7",
    CERTIFICATE_KEY,
  ),
  hides(
    "a value whose lines old kubectl prints unindented",
    lines(
      "    Environment:",
      "      NOTE:  fake-plum-1",
      "Name: fake-plum-2",
      "fake-plum-3",
      "    Mounts:",
      "      /data",
    ),
    "/data",
  ),
  hides(
    "the last-applied annotation in describe",
    lines(
      "Annotations:  kubectl.kubernetes.io/last-applied-configuration:",
      '    {"spec":"fake-plum-1...',
      "Status: Up",
    ),
    "Status: Up",
  ),
  hides(
    "a shell line in JSON",
    indented({ args: ["app --token='fake-plum-1", "x", 'db "password=fake-plum-2"'] }),
    "--token=",
  ),
  hides("an ampersand as Go escapes it", '{"url": "redis://:fake-plum-1\\u0026fake-plum-2@cache:6379"}', "cache:6379"),
  hides(
    "a harmless name over a URL",
    indented([{ name: "DB_HOST", value: "pg://ada:fake-plum-1@db:5432" }]),
    "db:5432",
  ),
  hides("containerd's registry login", lines("[registry.auth]", '  password = "fake-plum-1"'), "[registry.auth]"),
  hides("a unit's environment", 'Environment="HTTP_PROXY=http://ada:fake-plum-1@proxy:3128" "A=b"', "proxy:3128"),
  hides("Docker's log format", JSON.stringify({ log: "Password: fake-plum-1\n", stream: "stdout" }), "stdout"),
  hides(
    "an apostrophe or a backslash in a password",
    "password=fake-plum-1'fake-plum-2\\fake-plum-3 user=ada",
    "user=ada",
  ),
  hides("Windows line ends", "auth_pass fake-plum-1\r\nport 80\r", "\r\nport 80\r"),
  {
    name: "what the analysis joins on",
    text: indented({
      image: "registry.example:5000/shop/auth:1.2",
      message: 'secret "db-password" not found',
      taints: [{ effect: "NoSchedule", key: "dedicated", value: "gpu" }],
      topologyKey: "kubernetes.io/hostname",
      secret: { secretName: "shop-token" },
    }),
    secrets: [],
    keeps: ["auth:1.2", "db-password", "gpu", "kubernetes.io/hostname", "shop-token"],
  },
  hides(
    "haproxy's escaped spaces, and headers in configuration files",
    lines(
      "  tcp-check send AUTH\\ fake-plum-1\\r\\n",
      "  option httpchk GET /healthz HTTP/1.1\\r\\nAuthorization:\\ Bearer\\ fake-plum-2",
      '  http-request add-header Authorization "Bearer fake-plum-3"',
      '  Authorization = ["Basic fake-plum-4"]',
    ),
    "GET /healthz",
  ),
  hides(
    "k3s's unit and process",
    lines(
      "\t'--agent-token' \\",
      "\t'fake-plum-1' \\",
      "\t'--node-name' \\",
      "\t'edge-3' \\",
      "",
      "k3s server -t fake-plum-2",
    ),
    "edge-3",
  ),
  hides("a proxy without a scheme", "http_proxy=ada:fake-plum-1@proxy.example:3128", "@proxy.example:3128"),
  hides(
    "text after an escaped line end",
    JSON.stringify({
      log: "start\nmysqldump -pfake-plum-1 shop\nmasterauth fake-plum-2\nstats auth ada:fake-plum-3\n",
    }),
    "shop",
  ),
  hides(
    "Chinese labels in brackets, in JSON and without a colon",
    lines("默认口令「fake-plum-1」请修改", '{"令牌": "fake-plum-2", "用户": "ada"}', "连接失败 秘钥fake-plum-3"),
    "请修改",
    "ada",
  ),
  hides(
    "a keyring and a token file",
    lines("[client.kube]", "  key = fake-plum-1", 'fake-plum-2,ada,7,"system:masters"'),
    "ada,7",
  ),
  {
    name: "a bootstrap token of letters",
    text: "token: plumab.fakeplumfakeplum",
    secrets: ["fakeplumfakeplum"],
    keeps: [],
  },
  ...[indented, dump].map((print) =>
    hides(
      `a ConfigMap in ${print === dump ? "YAML" : "JSON"}`,
      print({
        apiVersion: "v1",
        data: {
          Corefile: ".:53 {\n    forward . /etc/resolv.conf\n}\n",
          DB_HOST: "orders-db",
          MIMA: "fake-plum-1",
          "ledger.yaml": "db:\n  host: cache.shop.svc\n  mima: fake-plum-2\nusers:\n- fake-plum-3\n",
          "run.sh": "set -e\nledgerctl unlock fake-plum-4\n",
        },
        kind: "ConfigMap",
        metadata: { name: "ledger" },
      }),
      "forward . /etc/resolv.conf",
      "orders-db",
      "host: cache.shop.svc",
      "ConfigMap",
    ),
  ),
  hides(
    "kubeadm's ConfigMap",
    lines(
      "data:",
      "  ClusterConfiguration: |",
      "    apiServer:",
      "      extraArgs:",
      "      - name: oidc-client-secret",
      "        value: fake-plum-1",
      "    controlPlaneEndpoint: lb.example:6443",
      "    imageRepository: registry.example/kubernetes",
      "  note: fake-plum-2",
      "kind: ConfigMap",
    ),
    "controlPlaneEndpoint: lb.example:6443",
    "imageRepository: registry.example/kubernetes",
  ),
  {
    name: "encoded fields",
    text: lines(
      "spec:",
      `  kubeconfig: ${btoa("server: x\ntoken: fake-plum\n")}`,
      `  blob: ${btoa("fake-plum ".repeat(6))}`,
      "  type: direct",
    ),
    secrets: [btoa("server: x\ntoken: fake-plum\n"), btoa("fake-plum ".repeat(6))],
    keeps: ["type: direct"],
  },
  hides(
    "Helm's values",
    lines("spec:", "  valuesContent: |-", "    mima: fake-plum-1", "    replicas: 3"),
    "replicas: 3",
  ),
  hides(
    "the query of a probe",
    lines(
      '        "path": "/ready?k=fake-plum-1\\u0026j=fake-plum-2",',
      "    Liveness:  http-get http://:7411/ready?k=fake-plum-3 delay=0s",
      'Liveness probe failed: Get "http://10.0.0.7:7411/ready?k=fake-plum-4": connection refused',
    ),
    "10.0.0.7:7411/ready",
    "connection refused",
  ),
  hides(
    "a variable with a colon in its name",
    lines('{"name":"Db:Mima","value":"fake-plum-1"}', "EnvVar{Name:Db:Mima,Value:fake-plum-2,ValueFrom:nil,}"),
  ),
  {
    name: "logins in a logged script, in XML and in a note",
    text: lines(
      "+ htpasswd -bc /tmp/users ada Plum1fake",
      "+ echo 'Plum2fake' | sudo -S reboot",
      '<entry name="db.password" value="Plum3fake"/>',
      "console login admin/Plum4fake",
      `rejected sk-${CLOUD_KEY}`,
    ),
    secrets: ["Plum1fake", "Plum2fake", "Plum3fake", "Plum4fake", CLOUD_KEY],
    keeps: ["/tmp/users ada", "sudo -S reboot"],
  },
  hides("Docker's variables", indented({ Env: ["MIMA=fake-plum-1", "PATH=/usr/bin:/bin"] }), "PATH=/usr/bin:/bin"),
  hides(
    "a container as the API server refuses it",
    'Invalid value: core.Container{Command:[]string{"ledgerd", "fake-plum-1"}, Env:[]core.EnvVar{core.EnvVar{Name:"MIMA", Value:"fake-plum-2"}}}: field is immutable',
    "field is immutable",
  ),
  hides(
    "a list over several lines of YAML",
    lines("command: [ledgerd, -k,", '  "fake-plum-1", fake-plum-2]', "image: ledger:1.4"),
    "image: ledger:1.4",
  ),
  {
    ...hides(
      "a list below its key",
      lines("args:", "  [", '    "fake-plum-1",', "  ]", "image: ledger"),
      "image: ledger",
    ),
    isPasteOnly: true,
  },
  ...[indented, dump].map((print) =>
    hides(
      `a system pod in ${print === dump ? "YAML" : "JSON"}, whose command line keeps all but what is named a secret`,
      print(podOf({ words: ["etcd", "snapshot", "--cluster-name=east", "--password", "fake-plum-1"] }, "kube-system")),
      "snapshot",
      "--cluster-name=east",
    ),
  ),
  hides(
    "a tenant's description below a system pod's",
    lines(describePod({ words: ["etcd", "snapshot"] }, "kube-system"), "", "    Args:", "      fake-plum-1"),
    "snapshot",
  ),
  hides(
    "a label that names a system namespace",
    dump({ metadata: { labels: { namespace: "kube-system" } }, spec: { args: ["fake-plum-1"] } }),
  ),
  leaves(
    "images, addresses and errors that resemble secrets",
    "web   1/1   mall-auth:2031-rc1   app=web,auth=ldap",
    '    "image": "sso-token:stable",',
    "failed to refresh token: 403 Forbidden",
    "cannot check password: Redis is loading the dataset",
    "request https://api.example:6443?as=ada@corp.example was refused",
    "target s3://nightly-volume-backups-east@cn-north-1/",
    "ETCD_INITIAL_CLUSTER_TOKEN=east-etcd",
    'cannot clean "/var/lib/a~b": stat /var/lib/a~b: transport endpoint is not connected',
    'error: unknown command "lgos" for "kubectl"',
  ),
  ...Object.entries({
    annotations: ["metadata:", "  annotations:", "    a/applied: |", "      §", "    b/note: fake-plum-2"],
    "listed annotations": [
      "annotations:",
      "  kubernetes.io/config.x: |",
      '    {"metadata":{}}',
      "  b/note: fake-plum-2",
    ],
    arguments: ["spec:", "  args:", "  - |", "    §", "    enrol fake-plum-2", "  - fake-plum-3"],
    variables: ["env:", "- name: A", "  value: >-", "    §", "    fake-plum-2", "- name: B", "  value: fake-plum-3"],
    data: ["data:", "  a.json: |", "    §", "    fake-plum-2", "  b: fake-plum-3"],
    "described annotations": ["Annotations:  a/applied:", "                §", "              b/note: fake-plum-2"],
    "described arguments": ["    Args:", "      §", "      -w", "      fake-plum-2"],
  }).map(([place, each]) =>
    hides(
      `${place} below an object on one line`,
      lines(...each).replace("§", '{"kind":"Pod","metadata":{"name":"a"},"spec":{"x":"fake-plum-1"}}'),
    ),
  ),
  ...["Type: plain", "volumes: none"].map((first) =>
    hides(`data that begins with ${first}`, lines("data:", `  ${first}`, "  mima: fake-plum-1")),
  ),
  hides(
    "a long script in the kubelet's journal",
    ["E0304 05:06:07.000000 9 a.go:1] x cmd=[sh -c true", ...Array(250).fill("true"), "enrol fake-plum-1] pod=web-0"]
      .map((line) => `Mar  4 05:06:07 worker-7 kubelet[9]: ${line}`)
      .join("\n"),
    "] pod=web-0",
  ),
  hides(
    "what follows an unquoted list",
    "ran cmd=[enrol fake-plum-1] and got EOF\nthen gave up",
    "and got EOF",
    "gave up",
  ),
  hides("a bracket in an unquoted list", 'execCommand=[enrol a] b[ fake-plum-1] containerName="web"', '"web"'),
  hides("an annotation with a very long key", dump({ annotations: { [`${"a".repeat(1100)}/b`]: "fake-plum-1" } })),
  hides(
    "entries that are commented out",
    lines("spec:", "  args:", "  # - fake-plum-1", "  env:", "  - name: A", "    # value: fake-plum-2", "  image: web"),
    "image: web",
  ),
  {
    ...hides(
      "a hook's query below a fold",
      lines("message: 'HTTP lifecycle hook failed - error:", '  Get "http://10.0.0.5/quit?k=fake-plum-1": EOF\''),
      "EOF",
    ),
    isPasteOnly: true,
  },
  hides("a probe's command in an old log", "Exec-Probe Pod: web-0, Container: web, Command: [enrol fake-plum-1]"),
  hides("a probe's query in flow YAML", "probe:\n  httpGet: {path: /ready?k=fake-plum-1, port: 7412}", "7412"),
  leaves(
    "a volume's path below a probe's",
    "httpGet:",
    "  path: /ready",
    "hostPath:",
    "  path: /var/lib/kubelet/pods/0b7e41c6-52d9-4a83-9f15-c3a8e6d2b701",
  ),
  leaves(
    "a volume that is called data",
    "Volumes:",
    "  data:",
    "    Type:       PersistentVolumeClaim",
    "    ClaimName:  data-ledger-0",
  ),
];

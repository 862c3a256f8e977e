import { endOf, type Rule, trailingGroup } from "../spans.ts";
import { isPlaceholder } from "../vocabulary.ts";

/** A password may hold an `@` of its own, so it runs to the last one before the path. */
const urlPassword: Rule = {
  pattern:
    /:\/\/[^\s/:"'\\]{0,200}:(?!\d{1,5}[/,]|(?<=\.[\w-]+:)\d{1,5}[?:])((?:[^\s"'\\,]|\\{1,8}u|,(?![a-z]{1,12}:\/\/)){1,200}?)@(?!sha256:)(?=[^\s@/"',]{1,300}(?:[\s/"',]|$))/g,
  locate(match) {
    const password = match[1] ?? "";
    const end = endOf(match) - 1;
    return isPlaceholder(password) ? undefined : { start: end - password.length, end };
  },
};

/** Secrets that are known by their form or by what surrounds them, whatever they are called. */
export const shapeRules: readonly Rule[] = [
  urlPassword,
  // A password with an @ and then a slash, before a host and its port.
  trailingGroup(
    /:\/\/[\w.-]{0,80}:([^\s"'\\,@]{1,80}@[^\s"'\\,@/]{0,80}\/[^\s"'\\,?:]{0,80})(?=@(?!sha256:)[\w.-]{1,253}:\d)/g,
  ),
  // A database's address that a terminal broke off inside the password.
  trailingGroup(/(?:postgres|postgresql|mysql|redis|mongodb|amqp):\/\/[\w-]{0,80}:(?![\d$<{[])([^\s"'\\@/]{3,200})$/g),
  // Longhorn writes a backup target as `s3://bucket@region`.
  trailingGroup(/(?<!s3):\/\/([\w-]{20,200})(?=@)/g),
  // A proxy's address without a scheme.
  trailingGroup(/(?<![^\s="'])[\w.-]{1,40}:(?!\/\/)([^\s"'\\]{1,200})(?=@(?!sha256:)[\w.-]{1,253}:\d)/g),
  trailingGroup(/(?<![\w-])[\w-]{1,40}:([^\s"'\\:]{1,200})(?=@(?:tcp|unix)?\()/g),
  // mount.cifs and smbclient: `user=ada%PASSWORD`.
  trailingGroup(/[ \t,](?:user=|username=|-U )[\w./-]{1,80}%([^\s"'\\]{1,200})/g),
  trailingGroup(/[?&](?:sig|signature|x-amz-signature)=([^\s&"'\\]+)/gi),
  // Also as haproxy, nginx and containerd write the header.
  trailingGroup(
    /authorization(?:[\\"' ]{0,16}[:=][\\"' []{0,16}| {1,8}\\{0,15}["']|\\ )(?:basic|bearer|token|negotiate)\\? ([\w.~+/=-]+)/gi,
  ),
  trailingGroup(/\bauthorization[\\"']{0,16}: ?[\\"']{0,16}(?=[a-z]{0,40}\d)([\w.~+/=-]{16,20000})/gi),
  trailingGroup(/\bBearer (?=[A-Za-z._-]{0,40}\d)([\w.~+/=-]{16,20000})/g),
  trailingGroup(/\b(?:Set-)?Cookie: ?[\w.-]{1,80}=([^"'\\]+)/g),
  trailingGroup(/(?<![\w-])(eyJ[\w-]{8,20000}\.[\w-]{8,20000}(?:\.[\w-]*)?)/g),
  // A row of the API server's token file.
  trailingGroup(/^([\w.+/=-]{8,200})(?=,[\w:@.-]{1,200},[\w-]{1,64},"?system:)/g),
  // Ceph keys; a PEM private key in base64; a k3s join token.
  trailingGroup(/(?<![\w+/])(AQ[A-Za-z\d+/]{36}==)/g),
  trailingGroup(/(LS0tLS1CRUdJTiB(?:SU0EgUFJJVkFURS|QUklWQVRF|FQyBQUklWQVRF|PUEVOU1NI)[A-Za-z\d+/=]*)/g),
  trailingGroup(/\bK10[\da-f]{64}::\w{1,20}:(\w+)/g),
  trailingGroup(/\bpassword ?>([^<]{1,200})(?=<\/)/gi),
];

/** A quick way to rule out `shapeRules`. */
export const SHAPE_HINT =
  /@|\w%|(?:res|sql|dis|odb|mqp):\/\/|[?&][sSxX]|uthorization|UTHORIZATION|Bearer |Cookie:|eyJ|==|LS0t|::|ord>|,"?system:/;

/** Tokens that announce their issuer, the addresses of chat robots, and password hashes. */
export const tokenRules: readonly Rule[] = [
  trailingGroup(/(?<![\w-])(?:gh[pousr]_|github_pat_|glpat-|xox[abprs]-|hv[sb]\.|sha256~)([\w-]{16,400})/g),
  trailingGroup(/(?<![\w./-])sk-(?=[\w-]{0,40}[A-Z]|[\da-f]{32})([\w-]{32,400})/g),
  trailingGroup(
    /(?:\/webhook\/send\?key=|\/bot\/v2\/hook\/|hooks\.slack\.com\/services\/|\/bot\d{6,12}:)([\w/-]{8,400})/g,
  ),
  trailingGroup(/\$(?:2[aby]|[156y]|apr1)\$([\w./$=]{20,400})/g),
  // LDAP and Spring put the name of the scheme in front of a password.
  trailingGroup(
    /(?<![/$])\{(?:s?sha\d{0,3}|s?md5|[bs]?crypt|argon2|pbkdf2[\w-]{0,9}|noop|cipher)\}([^\s"'\\]{3,400})/gi,
  ),
  // Chinese clouds call the halves of a key AK and SK. The kernel's `sk=` is shorter, and `.sk:` starts a port or a tag.
  trailingGroup(
    /(?:(?<![A-Za-z\d])(?:sk|SK)|(?<=[a-z])Sk)(?!(?<=[./-]..):\w)(?:[\\"']{0,16} ?[:=：]|(?<=--sk) ) {0,40}[\\"']{0,16}([\w+][\w+/=-]{19,400})/g,
  ),
];

/** A quick way to rule out `tokenRules`. */
export const TOKEN_HINT =
  /gh[pousr]_|_pat_|glpat-|xox|hv[sb]\.|256~|sk-|\/send\?|\/bot|slack|\$|\{[\w-]{3,15}\}|[sS][kK][\\"' ]{0,17}[:=：]|--sk /;

export const bootstrapTokenRules: readonly Rule[] = [
  // A bootstrap token's first half is its public id, which kubeadm's errors name. An Event's name has the same form,
  // but ends in a time in hexadecimal.
  trailingGroup(/(?<![\w./-])[a-z\d]{6}\.(?!1[\da-f]{15})(?=[a-z]{0,15}\d)([a-z\d]{16})(?![\w-]|\.\w)/g),
  trailingGroup(/token:? [a-z\d]{6}\.([a-z]{16})(?![\w-]|\.\w)/g),
];

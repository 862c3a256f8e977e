import type { Format } from "../../format.ts";
import { probes, programs, sshAttempts, switches } from "./collector-lines.ts";
import { containerdConfig } from "./config/containerd.ts";
import { environment } from "./config/environment.ts";
import { haproxyConfig } from "./config/haproxy.ts";
import { hosts } from "./config/hosts.ts";
import { keepalivedConfig } from "./config/keepalived.ts";
import { kubeconfig } from "./config/kubeconfig.ts";
import { diskFree } from "./df.ts";
import { alarmFormats } from "./etcdctl/alarms.ts";
import { etcdGateway } from "./etcdctl/gateway.ts";
import { healthFormats } from "./etcdctl/health.ts";
import { memberFormats } from "./etcdctl/members.ts";
import { statusFormats } from "./etcdctl/status.ts";
import { ansible } from "./installers/ansible.ts";
import { kubeadm } from "./installers/kubeadm.ts";
import { kubekey } from "./installers/kubekey.ts";
import { ipAddresses } from "./ip-addr.ts";
import { containers } from "./runtime/containers.ts";
import { runtimeInfoFormats } from "./runtime/info.ts";
import { runtimeVersionFormats } from "./runtime/version.ts";
import { systemctlStatus } from "./systemctl.ts";
import { certificate } from "./x509.ts";

export const hostFormats: readonly Format[] = [
  systemctlStatus,
  ...statusFormats,
  ...healthFormats,
  ...memberFormats,
  ...alarmFormats,
  etcdGateway,
  ...runtimeVersionFormats,
  ...runtimeInfoFormats,
  containers,
  diskFree,
  ipAddresses,
  certificate,
  kubeconfig,
  haproxyConfig,
  keepalivedConfig,
  containerdConfig,
  hosts,
  environment,
  programs,
  probes,
  sshAttempts,
  switches,
  ansible,
  kubekey,
  kubeadm,
];

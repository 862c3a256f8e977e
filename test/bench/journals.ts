import { createRandom } from "./random.ts";

const START = Date.UTC(2024, 4, 14);
const UNITS = ["kubelet", "etcd", "containerd", "kube-apiserver"];

function vocabulary(random) {
  const pods = Array.from({ length: 400 }, (_, index) => ({
    name: `svc${index % 60}-${random.suffix(9)}-${random.suffix(5)}`,
    uid: random.uid(),
    id: random.hex(64),
  }));
  const klog = (level, time, place, text) =>
    `${level}${time.slice(5, 7)}${time.slice(8, 10)} ${time.slice(11, 23)}${100 + random.below(900)}    1711 ${place}] ${text}`;
  const zap = (level, time, text) =>
    `{"level":"${level}","ts":"${time}","caller":"etcdserver/server.go:${random.below(3) + 1480}",${text}}`;
  const withPod = (line) => (time) => line(time, random.pick(pods));
  return {
    routine: {
      kubelet: [
        withPod((time, pod) =>
          klog(
            "I",
            time,
            "reconciler.go:224",
            `"operationExecutor.VerifyControllerAttachedVolume started for volume \\"config\\" (UniqueName: \\"kubernetes.io/configmap/${pod.uid}-config\\") pod \\"${pod.name}\\"" pod="shop/${pod.name}"`,
          ),
        ),
        withPod((time, pod) =>
          klog(
            "I",
            time,
            "kubelet.go:2114",
            `"SyncLoop (PLEG): event for pod" pod="shop/${pod.name}" event=&{ID:${pod.uid} Type:ContainerStarted Data:${pod.id}}`,
          ),
        ),
        withPod((time, pod) => klog("I", time, "scope.go:110", `"RemoveContainer" containerID="${pod.id}"`)),
      ],
      etcd: [
        (time) =>
          zap(
            "info",
            time,
            `"msg":"finished scheduled compaction","compact-revision":${random.below(1e8)},"took":"${random.below(90)}.${random.below(1e6)}ms"`,
          ),
        (time) => zap("info", time, `"msg":"saved snapshot","snapshot-index":${random.below(1e8)}`),
      ],
      containerd: [
        withPod(
          (time, pod) => `time="${time}" level=info msg="StartContainer for \\"${pod.id}\\" returns successfully"`,
        ),
        withPod((time, pod) => `time="${time}" level=info msg="shim disconnected" id=${pod.id}`),
      ],
      "kube-apiserver": [
        withPod((time, pod) =>
          klog(
            "I",
            time,
            "httplog.go:131",
            `"HTTP" verb="GET" URI="/api/v1/namespaces/shop/pods/${pod.name}" latency="${random.below(9000)}µs" userAgent="kubelet/v1.23.10" srcIP="192.0.2.${random.below(250)}:${30000 + random.below(30000)}" resp=200`,
          ),
        ),
      ],
    },
    // For each unit, an error that a signature knows, then one that none does.
    errors: {
      kubelet: [
        withPod((time, pod) =>
          klog(
            "E",
            time,
            "pod_workers.go:951",
            `"Error syncing pod, skipping" err="failed to \\"StartContainer\\" for \\"app\\" with CrashLoopBackOff: \\"back-off 5m0s restarting failed container=app pod=${pod.name}_shop(${pod.uid})\\"" pod="shop/${pod.name}"`,
          ),
        ),
        withPod((time, pod) =>
          klog(
            "E",
            time,
            "remote_runtime.go:572",
            `"ContainerStatus from runtime service failed" err="rpc error: code = NotFound" containerID="${pod.id}"`,
          ),
        ),
      ],
      etcd: [
        (time) =>
          zap(
            "warn",
            time,
            `"msg":"prober detected unhealthy status","remote-peer-id":"5f3c8a91d04e7b26","rtt":"${random.below(9000)}µs","error":"dial tcp 192.0.2.11:2380: connect: no route to host"`,
          ),
        (time) =>
          zap(
            "error",
            time,
            `"msg":"failed to purge snap file","path":"/var/lib/etcd/member/snap/${random.hex(16)}.snap"`,
          ),
      ],
      containerd: [
        (time) =>
          `time="${time}" level=error msg="PullImage \\"registry.example/app:${random.below(40)}\\" failed" error="failed to pull and unpack image \\"registry.example/app\\": failed to resolve reference: failed to do request: dial tcp 192.0.2.90:443: i/o timeout"`,
        withPod(
          (time, pod) =>
            `time="${time}" level=error msg="collecting metrics for ${pod.id}" error="cgroups: cgroup deleted"`,
        ),
      ],
      "kube-apiserver": [
        (time) =>
          klog(
            "E",
            time,
            "authentication.go:63",
            `"Unable to authenticate the request" err="x509: certificate has expired or is not yet valid: current time ${time.slice(0, 19)}Z is after 2024-05-01T00:00:00Z"`,
          ),
        (time) =>
          klog(
            "E",
            time,
            "status.go:71",
            `apiserver was unable to write a fallback JSON response: http: Handler ${random.below(90)}`,
          ),
      ],
    },
  };
}

/** Eight journals of `bytes` in all. `kind` is `mixed` (1% of lines are errors) or `storm` (each is its unit's known error). */
export function journals(kind, bytes) {
  const random = createRandom(1);
  const { routine, errors } = vocabulary(random);
  return ["cp-a", "cp-b"].flatMap((host) =>
    UNITS.map((unit) => {
      const wording = () =>
        kind === "storm" ? errors[unit][0] : random.pick((random.below(100) === 0 ? errors : routine)[unit]);
      const size = Math.floor(bytes / 8);
      return {
        name: `${host}/journalctl_-u_${unit}.txt`,
        size,
        chunks: lines(size, host, unit, wording),
      };
    }),
  );
}

function* lines(size, host, unit, wording) {
  for (let left = size, number = 0; left > 0;) {
    const batch = Array.from({ length: 2000 }, () => {
      const time = new Date(START + 130 * number++).toISOString();
      return `${time.slice(0, 19)}+0000 ${host} ${unit}[1711]: ${wording()(time)}\n`;
    });
    const chunk = Buffer.from(batch.join("")).subarray(0, left);
    left -= chunk.length;
    yield chunk;
  }
}

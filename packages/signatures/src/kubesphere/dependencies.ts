import type { Dependency } from "@ksbundle/matcher";

const SYSTEM = "kubesphere-system";
const MYSQL = { service: "mysql", namespace: SYSTEM, container: "wait-mysql" };
const ETCD = { service: "etcd", namespace: SYSTEM, container: "wait-etcd" };
const HYPERPITRIX = { service: "hyperpitrix", workload: "openpitrix-hyperpitrix-deployment" };
const APISERVER = { service: "ks-apiserver", container: "wait-apiserver" };
const JENKINS = { service: "devops-jenkins", namespace: "kubesphere-devops-system", container: "wait-jenkins" };
const UPDATE_CENTRE = "uc-jenkins-update-center";

const all = (namespace: string, workloads: string[], gates: Dependency["gates"]): Dependency[] =>
  workloads.map((workload) => ({ workload, namespace, gates }));

/**
 * The init containers of ks-installer's templates, 2.1 to 3.4. A component that only exits at start without a
 * service is not here: some of those connect lazily, so it takes a log line to blame the service.
 */
export const dependencies: readonly Dependency[] = [
  ...all(
    SYSTEM,
    ["ks-account"],
    [
      { service: "redis", workload: "redis-ha-haproxy", container: "wait-redis" },
      { service: "openldap", container: "wait-ldap" },
    ],
  ),
  ...all(SYSTEM, ["openpitrix-import-job"], [APISERVER]),
  ...all(SYSTEM, ["ks-alerting-migration"], [MYSQL, APISERVER]),
  ...all(SYSTEM, ["ks-devops-migration"], [JENKINS, MYSQL, APISERVER]),
  ...all("kubesphere-devops-system", ["ks-jenkins"], [{ service: UPDATE_CENTRE, container: "copy-default-config" }]),
  ...all(
    "kubesphere-devops-system",
    ["ks-sonarqube-sonarqube"],
    [{ service: UPDATE_CENTRE, container: "install-plugins" }],
  ),
  ...all("kubesphere-devops-system", ["ks-devops-db-init-job", "ks-devops-db-ctrl-job"], [MYSQL]),
  ...all(
    "kubesphere-alerting-system",
    ["alerting-client", "alerting-executor", "alerting-manager", "alerting-watcher", "notification-deployment"],
    [MYSQL, ETCD],
  ),
  ...all(
    "kubesphere-alerting-system",
    ["alerting-db-init-job", "alerting-db-ctrl-job", "notification-db-init-job", "notification-db-ctrl-job"],
    [MYSQL],
  ),
  ...all("openpitrix-system", ["openpitrix-hyperpitrix-deployment"], [MYSQL, ETCD]),
  ...all("openpitrix-system", ["openpitrix-rp-kubernetes-deployment"], [ETCD, HYPERPITRIX]),
  ...all("openpitrix-system", ["hyperpitrix-generate-kubeconfig"], [HYPERPITRIX]),
  ...all("openpitrix-system", ["hyperpitrix-release-app-job"], [HYPERPITRIX, HYPERPITRIX]),
  ...all(
    "openpitrix-system",
    [
      "openpitrix-db-init-job",
      ...["app", "attachment", "cluster", "isv", "job", "repo", "runtime", "task"].map(
        (name) => `openpitrix-${name}-db-ctrl-job`,
      ),
    ],
    [MYSQL],
  ),
];

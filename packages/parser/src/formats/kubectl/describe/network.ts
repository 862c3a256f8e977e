import { childOf, itemsOf, valueOf, type Entry } from "../../../readers/outline.ts";
import { withoutGaps } from "../../../records.ts";
import type { EndpointAddress, Endpoints, Service } from "../../../types/objects.ts";
import { ifAny, integer, nonEmpty, selectorOf, shown } from "../values.ts";
import { printedColumns } from "./printed.ts";

type ServicePort = NonNullable<NonNullable<Service["spec"]>["ports"]>[number];
type Subset = NonNullable<Endpoints["subsets"]>[number];

function servicePortsOf(root: Entry): ServicePort[] {
  const ports: ServicePort[] = [];
  for (const { key, value } of root.children) {
    const [, name, port, protocol] = /^(?:(\S+) +)?([\w-]+)\/([A-Z]+)$/.exec(value) ?? [];
    const last = ports.at(-1);
    if (!port) continue;
    if (key === "Port") ports.push(withoutGaps({ name: shown(name), port: integer(port) ?? 0, protocol }));
    else if (last && key === "TargetPort") last.targetPort = integer(port) ?? port;
    else if (last && key === "NodePort") last.nodePort = integer(port);
  }
  return ports;
}

export function serviceOf(root: Entry): Pick<Service, "spec" | "printed"> {
  const endpoints = root.children.filter(({ key }) => key === "Endpoints").map(({ value }) => shown(value));
  return {
    spec: ifAny({
      type: shown(valueOf(root, "Type")),
      clusterIP: shown(valueOf(root, "IP")),
      selector: selectorOf(valueOf(root, "Selector")),
      ports: nonEmpty(servicePortsOf(root)),
    }),
    printed: printedColumns({
      SELECTOR: valueOf(root, "Selector"),
      ENDPOINTS: endpoints.length > 0 ? endpoints.filter(Boolean).join() || "<none>" : undefined,
    }),
  };
}

function addressesOf(text: string): EndpointAddress[] | undefined {
  return shown(text)
    ?.split(",")
    .map((ip) => ({ ip }));
}

function endpointPortsOf(entry: Entry): Subset["ports"] {
  return nonEmpty(
    itemsOf(entry).flatMap((row) => {
      const [, name, port, protocol] = /^(?:(\S+) +)?(\d+) +([A-Z]+)$/.exec(row) ?? [];
      return port ? withoutGaps({ name: shown(name), port: Number(port), protocol }) : [];
    }),
  );
}

export function endpointsOf(root: Entry): Pick<Endpoints, "subsets" | "printed"> {
  const subsets: Subset[] = [];
  for (const entry of childOf(root, "Subsets")?.children ?? []) {
    if (entry.key === "Addresses") subsets.push({ addresses: addressesOf(entry.value) });
    const last = subsets.at(-1);
    if (last && entry.key === "NotReadyAddresses") last.notReadyAddresses = addressesOf(entry.value);
    if (last && entry.key === "Ports") last.ports = endpointPortsOf(entry);
  }
  const ready = subsets.flatMap(({ addresses = [] }) => addresses.map(({ ip }) => ip));
  return {
    subsets: nonEmpty(subsets.map(withoutGaps)),
    printed: printedColumns({ ENDPOINTS: ready.join() || "<none>" }),
  };
}

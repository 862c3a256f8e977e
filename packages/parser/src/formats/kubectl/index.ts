import type { Format } from "../../format.ts";
import { apiHealth } from "./api-health.ts";
import { describedEvents, description } from "./describe/description.ts";
import { headerlessTable } from "./get/headerless.ts";
import { table } from "./get/table.ts";
import { kubectlVersion, kubectlVersionData } from "./version.ts";

export const kubectlFormats: readonly Format[] = [
  table,
  description,
  describedEvents,
  kubectlVersion,
  kubectlVersionData,
  apiHealth,
  headerlessTable,
];

import { checkFailedEndpoints } from "./probes.ts";

export default checkFailedEndpoints(({ url, failure, othersAnswer, stallsWithServer, cite }, report) => {
  if (!othersAnswer || failure !== "no-answer") return;
  report({ confidence: stallsWithServer ? "possible" : "confirmed", values: { url }, cite });
});

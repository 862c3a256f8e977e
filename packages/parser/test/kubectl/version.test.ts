import { expect, test } from "vitest";
import { documentsOf, text } from "./support.ts";

const struct = (version) => `version.Info{Major:"1", Minor:"20+", GitVersion:"${version}", Compiler:"gc"}`;
const data = { clientVersion: { major: "1", gitVersion: "v1.21.3" }, serverVersion: { gitVersion: "v1.20.4-k3s1" } };

test.each([
  ["structs", text(`Client Version: ${struct("v1.21.3")}`, `Server Version: ${struct("v1.20.4-k3s1")}`)],
  ["the short form", text("Client Version: v1.21.3", "Kustomize Version: v4.5.7", "Server Version: v1.20.4-k3s1")],
  ["JSON", JSON.stringify(data, null, 2)],
  ["YAML", text("clientVersion:", "  gitVersion: v1.21.3", "serverVersion:", "  gitVersion: v1.20.4-k3s1")],
])("the versions are read from %s", (_name, input) => {
  expect(documentsOf(input)).toMatchObject([{ format: "kubectl-version", client: "v1.21.3", server: "v1.20.4-k3s1" }]);
});

test("a server that did not answer has no version", () => {
  const [version, error] = documentsOf(text("Client Version: v1.21.3", "Unable to connect to the server: EOF"));
  expect([version.client, version.server, error.format]).toEqual(["v1.21.3", undefined, "command-error"]);
});

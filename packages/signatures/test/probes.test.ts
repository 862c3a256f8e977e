import { describe, expect, test } from "vitest";
import { asDescription, asJson, commandsOf, effectsOf, findingsOf, FORMS, logOf, reportOn, rootsOf } from "./pods.ts";

const [PORT, PROTOCOL, EARLY] = ["port-mismatch", "protocol-mismatch", "too-early"].map((id) => `workload.probe-${id}`);
const [LIVENESS, READINESS] = ["liveness", "readiness"].map((kind) => `workload.${kind}-probe-failing`);

const tcp = (port, more) => ({ tcpSocket: { port }, ...more });
const http = (port, more) => ({ httpGet: { port, path: "/up" }, ...more });
const grpc = (port) => ({ grpc: { port } });
const failed = (kind, detail, ...times) => ["Unhealthy", `${kind} probe failed: ${detail}`, ...times];
const refused = (kind, port, ...times) =>
  failed(kind, `dial tcp 10.42.1.7:${port}: connect: connection refused`, ...times);
const killed = (kind, ...times) => ["Killing", `Container api failed ${kind} probe, will be restarted`, ...times];
const NO_HANDSHAKE = 'timeout: failed to connect service "10.42.1.7:7400" within 1s: context deadline exceeded';
const patchOf = (finding) => JSON.parse(/-p '(.*)'$/.exec(commandsOf(finding)[0])[1]).spec.template.spec.containers[0];

describe.each(FORMS)("from %s", (_, pod) => {
  describe("a liveness probe on the wrong port", () => {
    const container = { livenessProbe: tcp(7401), readinessProbe: tcp(7400) };
    const thrice = [refused("Liveness", 7401, 9, 12, 92), killed("liveness", 3, 12, 72)];
    const looping = { container, restarts: 3, running: 11, last: [12, 30, 143], events: thrice };

    test("is the one root, with the values and a patch", () => {
      const [finding, ...others] = findingsOf(pod(looping));
      expect(others).toEqual([]);
      expect(finding).toMatchObject({ signature: PORT, confidence: "confirmed" });
      expect(finding.cause).toContain("container api of till asks port 7401; the container serves port 7400");
      expect(effectsOf(finding)).toEqual([LIVENESS, "workload.crash-loop"]);
      expect(patchOf(finding)).toEqual({ name: "api", livenessProbe: { tcpSocket: { port: 7400 } } });
      expect(commandsOf(finding)[0]).toContain("patch deployment/till");
    });

    test.each([
      ["before its third failure", { age: 22, events: [refused("Liveness", 7401, 2, 2, 12)] }],
      [
        "after one kill",
        {
          age: 40,
          restarts: 1,
          running: 9,
          last: [10, 30, 137],
          events: [refused("Liveness", 7401, 3, 10, 30), killed("liveness", 1, 10)],
        },
      ],
      ["in its back-off", { ...looping, waiting: "CrashLoopBackOff", last: [12, 30, 2] }],
      ["once the events are gone", { ...looping, age: 90_000, restarts: 300, events: [] }],
    ])("is found %s", (_, moment) => {
      expect(rootsOf(pod({ ...moment, container }))).toEqual([PORT]);
    });

    test("is only possible where nothing shows the program to serve", () => {
      const alone = { ...looping, container: { livenessProbe: tcp(7401) } };
      expect(findingsOf(pod(alone))).toMatchObject([{ signature: PORT, confidence: "possible" }]);
      expect(findingsOf(pod(alone), logOf([[10, "listening on port 7400"]]))).toMatchObject([
        { confidence: "confirmed" },
      ]);
    });

    test("is possible where the other probe fails only while each run starts", () => {
      const starting = { ...looping, ready: false, events: [...thrice, refused("Readiness", 7400, 5, 2, 92)] };
      expect(findingsOf(pod(starting))).toMatchObject([{ signature: PORT, confidence: "possible" }]);
    });

    test.each([
      ["its arguments name the port", { ...looping, container: { ...container, args: ["--health=:7401"] } }],
      [
        "the port answers",
        { ...looping, events: [failed("Liveness", "HTTP probe failed with statuscode: 500", 9, 12, 92), thrice[1]] },
      ],
      [
        "the declared port is closed too",
        { ...looping, ready: false, events: [...thrice, refused("Readiness", 7400, 10, 2, 92)] },
      ],
    ])("is not claimed where %s", (_, given) => {
      expect(rootsOf(pod(given))).toEqual([LIVENESS]);
    });

    test("is not claimed of a program that crashes by itself", () => {
      const crashing = { ...looping, waiting: "CrashLoopBackOff", last: [12, 14, 1], events: [thrice[0]] };
      expect(rootsOf(pod(crashing))).not.toContain(PORT);
    });
  });

  test("a declared port is wrong where the program says that it listens on another", () => {
    const given = pod({
      container: { readinessProbe: http(7400) },
      ready: false,
      events: [refused("Readiness", 7400, 30, 2, 290)],
    });
    expect(findingsOf(given, logOf([[298, "Listening on http://0.0.0.0:3000"]]))[0].cause).toContain(
      "serves port 3000",
    );
    expect(rootsOf(given, logOf([[298, "metrics server listening on :9100"]]))).toEqual([READINESS]);
  });

  describe("a probe in the wrong protocol", () => {
    const unready = (container, detail) =>
      pod({ container, ready: false, events: [failed("Readiness", detail, 28, 3, 290)] });
    const get = (error) => `Get "http://10.42.1.7:7400/up": ${error}`;

    test.each([
      [
        { readinessProbe: http(7400), livenessProbe: grpc(7400) },
        get(String.raw`malformed HTTP response "\x00\x00\x06\x04"`),
        "answers in HTTP/2",
        { httpGet: null, grpc: { port: 7400 } },
      ],
      [
        { readinessProbe: http(7400) },
        get(String.raw`malformed HTTP response "\x00\x00\x06\x04"`),
        "answers in HTTP/2",
        { httpGet: null, tcpSocket: { port: 7400 } },
      ],
      [
        { readinessProbe: http(7400) },
        get(String.raw`malformed HTTP response "\x15\x03\x01\x00"`),
        "answers in TLS",
        { httpGet: { scheme: "HTTPS" } },
      ],
      [
        { readinessProbe: http(7400), livenessProbe: grpc(7400) },
        "HTTP probe failed with statuscode: 400",
        "serves gRPC",
        { httpGet: null, grpc: { port: 7400 } },
      ],
      [
        { readinessProbe: grpc(7400), livenessProbe: http(7400) },
        NO_HANDSHAKE,
        "serves HTTP",
        { grpc: null, httpGet: { port: 7400, path: "/up", scheme: "HTTP" } },
      ],
      [
        { readinessProbe: http(6379), ports: [{ containerPort: 6379 }] },
        'Get "http://10.42.1.7:6379/up": EOF',
        "serves another protocol",
        { httpGet: null, tcpSocket: { port: 6379 } },
      ],
    ])("%j failing with %s", (container, detail, words, readinessProbe) => {
      const [finding, ...others] = findingsOf(unready(container, detail));
      expect([finding.signature, ...others]).toEqual([PROTOCOL]);
      expect(finding.cause).toContain(words);
      expect(patchOf(finding)).toEqual({ name: "api", readinessProbe });
    });

    test.each([
      [{ readinessProbe: grpc(7400), livenessProbe: http(7400) }, 'service unhealthy (responded with "NOT_SERVING")'],
      [{ readinessProbe: grpc(7400), livenessProbe: tcp(7400) }, NO_HANDSHAKE],
      [{ readinessProbe: http(7400), livenessProbe: tcp(7400) }, get("EOF")],
    ])("is not claimed of %j failing with %s", (container, detail) => {
      expect(rootsOf(unready(container, detail))).toEqual([READINESS]);
    });
  });

  describe("a probe that kills a program which is starting", () => {
    const events = [refused("Liveness", 7400, 12, 40, 280), killed("liveness", 4, 40, 260)];
    const given = {
      container: { livenessProbe: tcp(7400) },
      restarts: 4,
      waiting: "CrashLoopBackOff",
      last: [20, 50, 137],
      events,
    };
    const previous = (...lines) => logOf(lines, { previous: true });

    test("is confirmed by the time that its log took", () => {
      const [finding] = findingsOf(
        pod(given),
        previous([69, "loading rules"], [26, "Tomcat started on port(s): 7400 (http)"]),
      );
      expect(finding).toMatchObject({ signature: EARLY, confidence: "confirmed" });
      expect(finding.cause).toMatch(/gives it 20 to 31s to start.* takes 44s to listen/);
      expect(patchOf(finding).livenessProbe).toEqual({ initialDelaySeconds: 90, failureThreshold: 3 });
    });

    test("is not timed by a log of the next run", () => {
      const timeouts = [failed("Liveness", "context deadline exceeded", 9, 2, 82), killed("liveness", 3, 2, 62)];
      const running = { ...given, waiting: undefined, running: 29, last: [30, 30, 137], events: timeouts };
      const next = logOf([
        [-1, "loading rules"],
        [-3, "listening on port 7400"],
      ]);
      expect(rootsOf(pod(running), next)).toEqual([LIVENESS]);
    });

    test("is likely where the readiness probe waits longer", () => {
      const container = { ...given.container, readinessProbe: tcp(7400, { initialDelaySeconds: 60 }) };
      expect(findingsOf(pod({ ...given, container }))).toMatchObject([{ signature: EARLY, confidence: "likely" }]);
    });

    test("counts for a startup probe too, and after one kill where no program could be in time", () => {
      const container = { startupProbe: tcp(7400, { periodSeconds: 1, failureThreshold: 2 }) };
      const once = [refused("Startup", 7400, 2, 58, 59), killed("startup", 1, 58)];
      expect(rootsOf(pod({ container, age: 60, restarts: 1, running: 55, last: [56, 3, 143], events: once }))).toEqual([
        EARLY,
      ]);
    });

    test.each([
      ["nothing shows how long it needs", given, []],
      ["it listened in time", given, previous([69, "loading"], [66, "listening on port 7400"])],
      [
        "it waits for something",
        given,
        previous(...[69, 60, 50, 40, 30, 21].map((at) => [at, "waiting for the queue"])),
      ],
      ["it hung after hours", { ...given, age: 90_000, last: [20, 7000, 137] }, []],
    ])("is not claimed where %s", (_, each, log) => {
      expect(rootsOf(pod(each), log)).toEqual([LIVENESS]);
    });
  });

  describe("a container that is Ready", () => {
    const container = { livenessProbe: http(7401), readinessProbe: http(7400) };
    const hung = (at) => [
      failed("Liveness", "HTTP probe failed with statuscode: 500", 3, at, at + 20),
      killed("liveness", 1, at),
    ];

    test("is not well 30 seconds after a kill", () => {
      const [finding] = findingsOf(
        pod({ container, age: 9000, restarts: 1, running: 29, last: [30, 8970, 143], events: hung(30) }),
      );
      expect(finding.signature).toBe(LIVENESS);
      expect(finding.cause).toContain("asks for /up on port 7401, and gets status 500");
    });

    test.each([
      ["with a probe on an undeclared port", {}],
      ["whose probe failed while it started", { events: [refused("Liveness", 7401, 2, 280, 290)] }],
      ["killed once, long ago", { age: 9000, restarts: 1, running: 2999, last: [3000, 6000, 143], events: hung(3000) }],
      [
        "that outlasted one slow start",
        {
          age: 110,
          restarts: 1,
          running: 79,
          last: [80, 30, 143],
          events: [refused("Liveness", 7401, 4, 70, 100), killed("liveness", 1, 80)],
        },
      ],
    ])("is well %s", (_, given) => {
      expect(rootsOf(pod({ container, ...given }))).toEqual([]);
    });
  });
});

test("a pod of the same template that is well clears the probe", () => {
  const container = { livenessProbe: tcp(7400), readinessProbe: http(7401) };
  const unready = asJson({ container, ready: false, events: [refused("Readiness", 7401, 28, 3, 290)] });
  expect(rootsOf(unready)).toEqual([PORT]);
  expect(rootsOf(unready, asJson({ container, name: "till-5c7d9f8b6-w9m2z" }))).toEqual([READINESS]);
});

test("the revision before, a variable and a Service speak for the right port", () => {
  const env = [{ name: "SERVER_PORT", value: "7400" }];
  const old = asJson({ name: "till-84b6c5d7f-a7h3n", age: 9000, container: { env, readinessProbe: tcp(7400) } });
  const unready = asJson({
    container: { env, readinessProbe: tcp(7401) },
    ready: false,
    events: [refused("Readiness", 7401, 28, 3, 290)],
  });
  const spec = { selector: { app: "till" }, ports: [{ port: 80, targetPort: 7400 }] };
  const [{ cause }] = findingsOf(old, unready, {
    apiVersion: "v1",
    kind: "Service",
    metadata: { name: "till", namespace: "shop" },
    spec,
  });
  expect(cause).toContain(
    "going by the revision before, its declared ports, the variable SERVER_PORT and Service till",
  );
});

test("a port's name that the container lacks", () => {
  const container = { ports: [{ name: "web", containerPort: 7400 }], readinessProbe: http("http") };
  const events = [["Unhealthy", 'Readiness probe errored: strconv.Atoi: parsing "http": invalid syntax', 28, 3, 290]];
  const [finding] = findingsOf(asJson({ container, ready: false, events }));
  expect(finding.cause).toContain(
    "asks the port named http, and the container has none of that name; it declares 7400 (web)",
  );
});

test("a probe that Istio relays is judged by its real port", () => {
  const path = "/app-health/api/readyz";
  const given = (port) => {
    const api = { name: "api", ports: [{ containerPort: 7400 }], readinessProbe: { httpGet: { path, port: 15020 } } };
    const env = [{ name: "ISTIO_KUBE_APP_PROBERS", value: JSON.stringify({ [path]: tcp(port) }) }];
    const events = [failed("Readiness", "HTTP probe failed with statuscode: 500", 28, 3, 290)];
    return [
      asJson({ podSpec: { containers: [api, { name: "istio-proxy", env }] }, ready: false, events }),
      logOf([[290, "listening on port 7400"]]),
    ];
  };
  expect(findingsOf(...given(7401))[0].cause).toContain("asks port 7401; the container serves port 7400");
  expect(rootsOf(...given(7400))).toEqual([READINESS]);
});

test("a table's last restart dates the kill where there is neither an event nor a clock", () => {
  const container = { livenessProbe: tcp(7401), readinessProbe: tcp(7400) };
  const inputs = [
    asDescription({ container, restarts: 2, running: 14, last: [14, 30, 137] }),
    "NAMESPACE   NAME                   READY   STATUS    RESTARTS      AGE\n" +
      "shop        till-5c7d9f8b6-k2x4q   1/1     Running   2 (14s ago)   80s\n",
  ];
  expect(reportOn(inputs, { now: undefined }).findings).toMatchObject([{ signature: PORT }]);
});

describe("a probe that fails while a runtime is down", () => {
  const unanswered = failed("Readiness", "dial tcp 10.42.1.7:7400: connect: no route to host", 9, 5, 60);
  const pod = asJson({ age: 4000, ready: false, container: { readinessProbe: tcp(7400) }, events: [unanswered] });
  const downOn = (host) => `Mar 04 09:59:00 ${host} systemd[1]: Failed to start Docker Application Container Engine.\n`;

  test("follows from the runtime of its own node", () => {
    const findings = findingsOf(pod, downOn("wk-a"));
    expect(findings.map(({ signature }) => signature)).toEqual(["runtime.not-running"]);
    expect(effectsOf(findings[0])).toContain(READINESS);
  });

  test("is a fault of its own on another", () => {
    expect(rootsOf(pod, downOn("wk-b"))).toContain(READINESS);
  });
});

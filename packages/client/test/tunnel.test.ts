// The proxy here never opens a tunnel, so no request goes further than it.

import { once } from "node:events";
import { type AddressInfo, createServer, type Socket } from "node:net";
import { connect } from "@crds/client";
import { manifest } from "@crds/core";
import { KubeConfig } from "@kubernetes/client-node";
import { expect, onTestFinished, test } from "vitest";
import { generated } from "./support/generated.js";

const { Chore } = generated.client;
const chore = manifest(Chore, { metadata: { name: "a" }, spec: { room: "garden" } });

async function setUp(idleTimeout?: number) {
  const proxy = createServer((socket) => socket.resume());
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void proxy.close());
  const address = `127.0.0.1:${(proxy.address() as AddressInfo).port}`;
  const kubeConfig = new KubeConfig();
  kubeConfig.loadFromClusterAndUser(
    {
      name: "a",
      server: `https://${address}`,
      proxyUrl: `http://${address}`,
      skipTLSVerify: false,
    },
    { name: "a" },
  );
  const chores = connect({ kubeConfig, idleTimeout }).resource(Chore, { namespace: "home" });
  return {
    create: (signal?: AbortSignal) => chores.create(chore, { signal }),
    connection: once(proxy, "connection").then(([socket]): Socket => socket),
  };
}

test("a silent proxy fails the call after idleTimeout, and its connection is closed", async () => {
  const { create, connection } = await setUp(500);
  const closed = connection.then((socket) => once(socket, "close"));
  await expect(create()).rejects.toThrow(/through the proxy .*Proxy timeout/);
  await closed;
});

test("a call that waits for a proxy ends when its signal aborts", async () => {
  const { create, connection } = await setUp(0);
  const controller = new AbortController();
  const call = create(controller.signal);
  const socket = await connection;
  onTestFinished(() => void socket.destroy());
  controller.abort(new Error("Enough"));
  await expect(call).rejects.toThrow("Enough");
});

test.each([
  [407, "put a user and a password that it accepts into its address"],
  [403, "check that it may reach the cluster, or do without it"],
])("a proxy's %d is reported as the proxy's", async (code, remedy) => {
  const { create, connection } = await setUp();
  const call = create();
  (await connection).end(`HTTP/1.1 ${code} No\r\n\r\n`);
  await expect(call).rejects.toThrow(`as the proxy answered ${code}: ${remedy}.`);
});

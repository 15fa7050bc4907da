import { once } from "node:events";
import { createConnection, createServer, type Socket } from "node:net";
import { KubeConfig } from "@kubernetes/client-node";
import { onTestFinished } from "vitest";
import { type ApiServer, freePorts } from "../../../../test/support/apiserver.js";

/** A TCP relay to the API server, which a test can cut while the server itself stays up. */
export async function startRelay(server: ApiServer) {
  const sockets = new Set<Socket>();
  let open = true;
  const relay = createServer((near) => {
    if (!open) return void near.destroy();
    const far = createConnection(Number(new URL(server.url).port), "127.0.0.1");
    for (const [from, to] of [
      [near, far],
      [far, near],
    ] satisfies [Socket, Socket][]) {
      sockets.add(from);
      from
        .on("error", () => {})
        .on("close", () => to.destroy())
        .pipe(to);
    }
  });
  const [port] = await freePorts(1);
  await once(relay.listen(port, "127.0.0.1"), "listening");

  function cut() {
    open = false;
    for (const socket of sockets) socket.destroy();
    sockets.clear();
  }
  onTestFinished(() => {
    cut();
    relay.close();
  });

  const kubeConfig = new KubeConfig();
  kubeConfig.loadFromFile(server.kubeconfig);
  kubeConfig.clusters = kubeConfig.clusters.map((cluster) => ({
    ...cluster,
    server: `https://127.0.0.1:${port}`,
  }));
  const mend = () => {
    open = true;
  };
  return { kubeConfig, cut, mend };
}

import { once } from "node:events";
import { readFileSync, statSync } from "node:fs";
import { createServer, type Server } from "node:http";
import { join } from "node:path";
import { afterAll } from "vitest";

const servers: Server[] = [];
afterAll(() => {
  for (const server of servers.splice(0)) server.close().closeAllConnections();
});

/** Serves a folder under a base path, as the plainest static host would, and returns its address. */
export async function serveFiles(folder: string, base = "/some/base/"): Promise<string> {
  const server = createServer(({ method, url = "" }, response) => {
    const path = decodeURIComponent(url.replace(/\?.*/, ""));
    const file = join(folder, path.slice(base.length));
    if (method !== "GET" && method !== "HEAD") response.writeHead(405).end();
    else if (!path.startsWith(base) || !statSync(file, { throwIfNoEntry: false })?.isFile()) {
      response.writeHead(404).end("<h1>Not found</h1>");
    } else {
      response
        .writeHead(200, { "content-type": "application/octet-stream" })
        .end(readFileSync(file));
    }
  }).listen(0, "127.0.0.1");
  servers.push(server);
  await once(server, "listening");
  return `http://127.0.0.1:${server.address().port}${base}`;
}

import { existsSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { delimiter, extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { type Browser, chromium } from "playwright-core";

const types: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

export interface Served {
  readonly url: string;
  readonly traffic: { bytes: number };
  stop(): void;
}

/**
 * Serves a folder on loopback under a base path as GitHub Pages does, compressed and with its 404
 * page, and counts the bytes sent.
 */
export async function serve(folder: string, base: string): Promise<Served> {
  const traffic = { bytes: 0 };
  const server = createServer((request, response) => {
    const path = new URL(request.url ?? "", "http://localhost").pathname.replace(
      /\/$/,
      "/index.html",
    );
    if (!path.startsWith(base)) return response.writeHead(404).end();
    const asked = join(folder, path.slice(base.length));
    const isFound = statSync(asked, { throwIfNoEntry: false })?.isFile();
    const file = isFound ? asked : join(folder, "404.html");
    const body = gzipSync(readFileSync(file));
    traffic.bytes += body.length;
    response.writeHead(isFound ? 200 : 404, {
      "content-type": types[extname(file)] ?? "application/json",
      "content-encoding": "gzip",
    });
    response.end(body);
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${base}`,
    traffic,
    stop: () => server.close(),
  };
}

/**
 * Starts the Chromium that `CHROMIUM` names, or the one on PATH. It can reach nothing but loopback.
 * Its back/forward cache is off, unless asked for.
 */
export function launchChromium({ cachesPages = false } = {}): Promise<Browser> {
  const onPath = ["chromium", "chromium-browser"].flatMap((name) =>
    (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name)),
  );
  const executablePath = process.env.CHROMIUM ?? onPath.find((path) => existsSync(path));
  if (!executablePath)
    throw new Error("This test needs Chromium. Put `chromium` on PATH, or set CHROMIUM.");
  const args = [
    "--disable-gpu",
    "--disable-quic",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
  ];
  const ignoreDefaultArgs = cachesPages ? ["--disable-back-forward-cache"] : [];
  return chromium.launch({ executablePath, args, ignoreDefaultArgs });
}

// A stand-in for npmjs.com on loopback, with its scanning, placeholders and trusted publishing.
import { once } from "node:events";
import { chmodSync } from "node:fs";
import { createServer, type Server } from "node:http";
import { delimiter, join } from "node:path";
import { json } from "node:stream/consumers";
import { afterAll } from "vitest";
import { npmEnvironment } from "../../../test/support/registry.js";
import { scratch } from "../../../test/support/run.js";

const servers: Server[] = [];
afterAll(() => {
  for (const server of servers.splice(0)) server.close().closeAllConnections();
});

// Makes the requests of `npm trust`, and prints what it prints, without needing npm 11.15.
const npmCommand = `#!/usr/bin/env node
const [, verb, name, ...flags] = process.argv.slice(2).flatMap((arg) => arg.split("="));
const flag = (key) => flags[flags.indexOf(key) + 1];
const url = flag("--registry") + "-/package/" + name.replace("/", "%2f") + "/trust";
const body = JSON.stringify({ repository: flag("--repository"), file: flag("--file") });
const request = {
  github: () => fetch(url, { method: "POST", body }),
  list: () => fetch(url),
  revoke: () => fetch(url + "/" + flag("--id"), { method: "DELETE" }),
};
request[verb]().then(async (answer) => {
  if (!answer.ok) process.exit(1);
  if (verb === "list") for (const trust of await answer.json()) console.log("\\n" + JSON.stringify(trust, null, 2));
});
`;

export async function startNpmjs() {
  const npm = {
    url: "",
    token: "a-maintainers-token",
    packuments: new Map(),
    /** By package. An expired one stays listed, and lets nothing be published. */
    trusts: new Map(),
    /** The versions that were taken and are not shown yet, as `name@version`. */
    scanning: new Set<string>(),
    /** Whether a new version joins them. */
    scans: false,
    refused: new Set<string>(),
    /** Each version that was taken, and by whom. */
    log: [] as string[],
    /** Called for each look-up. */
    onLookUp: (_name: string) => {},
  };
  const shown = (name: string) => {
    const packument = npm.packuments.get(name);
    const all = Object.entries(packument?.versions ?? {});
    const versions = all.filter(([version]) => !npm.scanning.has(`${name}@${version}`));
    if (!packument || (all.length > 0 && versions.length === 0)) return undefined;
    return all.length > 0 ? { ...packument, versions: Object.fromEntries(versions) } : packument;
  };

  const put = (name: string, body, isMaintainer: boolean) => {
    const trust = npm.trusts.get(name);
    if (!isMaintainer && (!trust || trust.expired)) return [404, { error: "Not found" }];
    if (npm.refused.has(name)) return [403, { error: "The name is too similar to another" }];
    const before = npm.packuments.get(name);
    if (Object.keys(body._attachments ?? {}).length > 0) {
      const [version] = Object.keys(body.versions);
      const id = `${name}@${version}`;
      if (npm.scanning.has(id)) {
        return [409, { error: `Cannot publish over previously staged version "${version}".` }];
      }
      if (before?.versions?.[version] || before?.time?.unpublished?.versions.includes(version)) {
        return [403, { error: "You cannot publish over the previously published versions" }];
      }
      if (npm.scans) npm.scanning.add(id);
      npm.log.push(`${isMaintainer ? "maintainer" : "workflow"} ${id}`);
    }
    const versions = { ...before?.versions, ...body.versions };
    npm.packuments.set(name, {
      name,
      versions,
      "dist-tags": { ...before?.["dist-tags"], ...body["dist-tags"] },
    });
    return [200, {}];
  };

  const trust = (name: string, method: string, body) => {
    if (!shown(name)?.versions) return [404, {}];
    if (method === "GET") return [200, [npm.trusts.get(name) ?? []].flat()];
    if (method === "DELETE") return [npm.trusts.delete(name) ? 200 : 404, {}];
    if (npm.trusts.has(name)) return [409, {}];
    npm.trusts.set(name, { id: "1", type: "github", ...body });
    return [201, {}];
  };

  const part = (value) => Buffer.from(JSON.stringify(value)).toString("base64url");
  const answer = async (request) => {
    const { method, headers } = request;
    const path = decodeURIComponent(request.url.replace(/\?.*/, ""));
    const body = await json(request).catch(() => ({}));
    const [name] = /@[^/]+\/[^/]+/.exec(path) ?? [];
    if (path === "/identity") {
      return [
        200,
        { value: `${part({ alg: "none" })}.${part({ repository_visibility: "private" })}.x` },
      ];
    }
    if (path.includes("/oidc/token/exchange/")) return [200, { token: "the-workflows" }];
    if (path.includes("/dist-tags")) return [200, {}];
    if (/\/trust(\/|$)/.test(path)) return trust(name, method, body);
    if (method === "PUT") return put(name, body, headers.authorization === `Bearer ${npm.token}`);
    npm.onLookUp(name);
    return path === `/${name}` && shown(name) ? [200, shown(name)] : [404, { error: "Not found" }];
  };
  const server = createServer(async (request, response) => {
    const [status, body] = await answer(request);
    response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
  }).listen(0, "127.0.0.1");
  servers.push(server);
  await once(server, "listening");
  npm.url = `http://127.0.0.1:${server.address().port}/`;
  return npm;
}

/** The environment of a maintainer, whose `npm` command is the stand-in's. */
export function maintainerEnvironment() {
  const bin = scratch({ npm: npmCommand });
  chmodSync(join(bin, "npm"), 0o755);
  return { PATH: `${bin}${delimiter}${process.env.PATH}` };
}

/** The environment of a workflow, which has an identity and no token. */
export function workflowEnvironment(url: string) {
  return {
    ...npmEnvironment(url, ""),
    GITHUB_ACTIONS: "true",
    ACTIONS_ID_TOKEN_REQUEST_URL: `${url}identity`,
    ACTIONS_ID_TOKEN_REQUEST_TOKEN: "job",
  };
}

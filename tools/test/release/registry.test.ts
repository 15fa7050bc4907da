// What a release makes of a registry's answers, and of the ways to log in to one.
import { chmodSync, readFileSync, rmSync } from "node:fs";
import { delimiter, join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { npmEnvironment, type Registry, startRegistry } from "../../../test/support/registry.js";
import { crds, scratch, succeed, writeFiles } from "../../../test/support/run.js";
import { string } from "../diff/crd.js";
import { crdYaml, listed, makeProject, type Project, scoped } from "./project.js";

let registry: Registry;
beforeAll(async () => {
  // As in a company, even reading takes the token.
  registry = await startRegistry({ access: "$authenticated" });
});

const twoGroups = { a: crdYaml("a.dev", { v1: {} }), b: crdYaml("b.dev", { v1: {} }) };
async function refreshed(scope: string, settings = "", sources = twoGroups) {
  const project = await makeProject(registry, sources, scoped(scope, settings));
  await project.ok("refresh");
  await project.commit();
  return project;
}

describe("a look-up", () => {
  let project: Project;
  beforeAll(async () => {
    project = await refreshed("@lookups");
  });

  test.each([
    [503, "{}", /the registry answered 503/],
    [401, "{}", /the registry answered 401/],
    [200, "<html>Log in</html>", /not a package's manifest/],
    [200, "{}", /not a package's manifest/],
  ])(
    "that gets %i %s stops the release before it changes anything",
    async (code, body, message) => {
      project.front.intercept = (_, response) =>
        response.writeHead(code, { "retry-after": "0" }).end(body);
      expect(await project.crds(["release"])).toMatchObject({
        status: 1,
        stderr: expect.stringMatching(message),
      });
      expect([project.front.published, await project.git("status", "--porcelain")]).toEqual([
        [],
        "",
      ]);
    },
  );

  test("that fails for a while is tried again, and another scope gets only its own packages", async () => {
    let requests = 0;
    project.front.intercept = (_, response) =>
      ++requests <= 2 && response.writeHead(requests === 1 ? 429 : 502).end();
    expect(await project.release()).toEqual(
      ["a-dev-v1", "a-dev", "b-dev-v1", "b-dev"].map((name) => `@lookups/${name}@1.0.0`),
    );
    expect((await registry.manifest("@lookups/a-dev-v1", "1.0.0")).dependencies).toEqual({
      "@crds/core": "^1.0.0",
    });
  });

  test("that finds other content under a version stops it too", async () => {
    const twin = await refreshed("@lookups", "", {
      a: crdYaml("a.dev", { v1: { other: string } }),
    });
    const { status, stderr } = await twin.crds(["release"]);
    expect([status, stderr]).toEqual([
      1,
      expect.stringContaining("a-dev-v1@1.0.0: the registry has this version with other content"),
    ]);
  });
});

test("a refused package holds back its group package alone, and no token is printed", async () => {
  const project = await refreshed("@refusals");
  project.front.intercept = ({ method, url, headers }, response) =>
    method === "PUT" &&
    url.endsWith("a-dev-v1") &&
    response.writeHead(403).end(`{ "error": "not ${headers.authorization}" }`);
  const { status, stdout, stderr } = await project.crds(["release"]);
  expect([status, stderr]).toEqual([
    1,
    expect.stringMatching(/error: @refusals\/a-dev-v1@1.0.0: .*403.*not Bearer \*\*\*/),
  ]);
  expect(stdout + stderr).not.toContain(registry.token.slice(-20));
  expect(listed(stdout, "Published")).toEqual([
    "@refusals/b-dev-v1@1.0.0",
    "@refusals/b-dev@1.0.0",
  ]);
  expect(listed(stdout, "Left")).toEqual(["@refusals/a-dev-v1@1.0.0", "@refusals/a-dev@1.0.0"]);
  expect(await project.git("tag")).toBe("@refusals/b-dev-v1@1.0.0\n@refusals/b-dev@1.0.0");
});

test("a source that cannot be fetched for the build holds back only its own packages", async () => {
  const project = await refreshed("@unfetched");
  await project.ok("release", "--version-only");
  for (const folder of [join(project.cwd, ".cache"), project.upstream.a.folder]) {
    rmSync(folder, { recursive: true });
  }
  const { status, stdout, stderr } = await project.crds(["release"]);
  expect([status, stderr]).toEqual([1, expect.stringMatching(/error: .*acme\/a/)]);
  expect(listed(stdout, "Published")).toEqual([
    "@unfetched/b-dev-v1@1.0.0",
    "@unfetched/b-dev@1.0.0",
  ]);
});

test("a publish that went through, though its answer was a 502, counts once", async () => {
  const project = await refreshed("@lost", "", { a: twoGroups.a });
  project.front.intercept = ({ method }, response) => {
    if (method !== "PUT") return;
    project.front.intercept = undefined;
    const writeHead = response.writeHead.bind(response);
    response.writeHead = (_, headers) => writeHead(502, headers);
  };
  expect(await project.release()).toEqual(["@lost/a-dev-v1@1.0.0", "@lost/a-dev@1.0.0"]);
});

test("--registry wins over a scope's registry in .npmrc, which is used without it", async () => {
  const project = await refreshed("@npmrc", "", { a: twoGroups.a });
  writeFiles(project.cwd, { ".npmrc": `@npmrc:registry=${project.front.url}elsewhere/\n` });
  const asked = [];
  project.front.intercept = ({ url }, response) =>
    url.startsWith("/elsewhere/") && asked.push(url) && response.writeHead(404).end();
  expect(await project.release()).toHaveLength(2);
  expect(asked).toEqual([]);
  const { stdout } = await crds(["release", "--dry-run"], project);
  expect([listed(stdout, "Would publish").length, asked.length]).toEqual([2, 4]);

  const withToken = await crds(
    ["release", "--registry", project.front.url.replace("//", "//me:hunter2@")],
    project,
  );
  expect([withToken.status, withToken.stderr.includes("hunter2")]).toEqual([1, false]);
});

describe("with trusted publishing", () => {
  let project: Project;
  const bin = scratch({
    npm: '#!/bin/sh\n[ -e "$0.fails" ] && exit 1\necho "$@" >> "$0.log"\n',
    "npm.fails": "",
  });
  const first = () =>
    project.crds(["release", "--first"], { PATH: `${bin}${delimiter}${process.env.PATH}` });

  /**
   * Releases with no token, as a workflow does: the front gives out an identity, and takes it for a
   * token.
   */
  async function trusted() {
    const { url } = project.front;
    const part = (value) => Buffer.from(JSON.stringify(value)).toString("base64url");
    const identity = `${part({ alg: "none" })}.${part({ repository_visibility: "private" })}.x`;
    project.front.intercept = (request, response) => {
      const answer = (body) =>
        response.writeHead(200, { "content-type": "application/json" }).end(JSON.stringify(body));
      if (request.url.startsWith("/identity")) return answer({ value: identity });
      if (request.url.includes("/oidc/token/exchange/")) return answer({ token: registry.token });
      if (request.method === "GET") request.headers.authorization = `Bearer ${registry.token}`;
    };
    const actions = {
      GITHUB_ACTIONS: "true",
      ACTIONS_ID_TOKEN_REQUEST_URL: `${url}identity`,
      ACTIONS_ID_TOKEN_REQUEST_TOKEN: "job",
    };
    const result = await project.crds(["release", "--trusted", "--push"], {
      ...npmEnvironment(url, ""),
      ...actions,
    });
    expect(result, result.stderr).toMatchObject({ status: 0 });
    return result.stdout;
  }

  beforeAll(async () => {
    chmodSync(join(bin, "npm"), 0o755);
    const sources = { a: twoGroups.a, b: twoGroups.b };
    project = await refreshed(
      "@trusted",
      "repository: git+https://github.com/acme/catalog.git\n",
      sources,
    );
    await project.git("remote", "add", "origin", scratch());
    await succeed("git", [
      "init",
      "--quiet",
      "--bare",
      await project.git("remote", "get-url", "origin"),
    ]);
  });

  test("new packages are listed, not published", async () => {
    const stdout = await trusted();
    expect([listed(stdout, "Published"), listed(stdout, "New").length]).toEqual([[], 4]);
  });

  test("--first publishes them, and goes on with npm trust where it stopped", async () => {
    const stopped = await first();
    expect([stopped.status, listed(stopped.stdout, "Published").length]).toEqual([1, 4]);
    expect((await registry.manifest("@trusted/a-dev", "1.0.0")).repository.url).toBe(
      "git+https://github.com/acme/catalog.git",
    );
    rmSync(join(bin, "npm.fails"));
    expect([(await first()).status, (await first()).status]).toEqual([0, 0]);
    const calls = readFileSync(join(bin, "npm.log"), "utf8").trim().split("\n");
    expect(calls).toHaveLength(4);
    expect(calls[0]).toMatch(
      /^trust github @trusted\/a-dev-v1 --repository acme\/catalog --file release.yml /,
    );
  });

  test("a new member holds back its group package, the rest is published, and all is pushed", async () => {
    project.upstream.a.release("v1.1.0", {
      "crds/main.yaml": crdYaml("a.dev", { v1: {}, v1beta1: {} }),
    });
    await project.git("rm", "catalog/sources/acme/b.yaml", "catalog/locks/acme/b.json");
    await project.ok("refresh");
    const stdout = await trusted();
    expect(listed(stdout, "Published")).toEqual(["@trusted/a-dev-v1@1.1.0"]);
    expect(listed(stdout, "New")).toEqual(["@trusted/a-dev-v1beta1"]);
    expect(listed(stdout, "Left")).toEqual([
      "@trusted/a-dev-v1beta1@1.0.0",
      "@trusted/a-dev@1.1.0",
    ]);
    expect(listed(stdout, "Dropped")).toEqual(["@trusted/b-dev", "@trusted/b-dev-v1"]);

    const head = await project.git("rev-parse", "HEAD");
    const remote = await project.git("ls-remote", "origin");
    expect(remote).toContain(`${head}\trefs/heads/main`);
    expect(remote).toContain(`${head}\trefs/tags/@trusted/a-dev-v1@1.1.0`);
  });

  test("after --first, the next release publishes what was held back", async () => {
    const { stdout } = await first();
    expect(listed(stdout, "Published")).toEqual(["@trusted/a-dev-v1beta1@1.0.0"]);
    expect(listed(stdout, "Deprecated")).toEqual(["@trusted/b-dev", "@trusted/b-dev-v1"]);
    expect(await trusted()).toBe("Published:\n  @trusted/a-dev@1.1.0\n");
  });
});

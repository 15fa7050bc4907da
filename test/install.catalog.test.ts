import { join } from "node:path";
import { expect, test } from "vitest";
import { emptyProject, pack } from "./support/project.js";
import { root, succeed } from "./support/run.js";
import { typeErrors } from "./support/typescript.js";

const program = `import { Order } from "./out/bakery-example-com/v1/index.js";
export const order: Order = { apiVersion: Order.apiVersion, kind: Order.kind, metadata: {}, spec: { customer: "a", lines: [] } };`;

test.each([
  ["the packed @crds/tools", async () => (await pack(["@crds/tools"]))[0]],
  ["a git address of the last commit", async () => `git+file://${root}`],
])(
  "installed from %s, the command generates code that compiles, and searches offline",
  async (_, specifier) => {
    const cwd = await emptyProject({ "main.ts": program });
    await succeed("npm", ["install", await specifier()], { cwd });
    const crds = (...args: string[]) => succeed("node_modules/.bin/crds", args, { cwd });

    await crds("generate", join(root, "catalog/samples"), "--out", "out");
    expect(await typeErrors(cwd)).toEqual([]);
    expect(await crds("search", "certifcate")).toContain("npm i @crds/cert-manager-io");
  },
);

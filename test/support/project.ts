import { mkdirSync, readdirSync, symlinkSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { runWithPnpm } from "../../tools/src/checkout/turbo/pnpm.js";
import { startRegistry } from "./registry.js";
import { root, scratch } from "./run.js";

/** Packs some of the workspace's packages, which must be built, and returns the tarballs. */
export async function pack(names: string[]): Promise<string[]> {
  const folder = scratch();
  await runWithPnpm(root, [
    "pnpm",
    "pack",
    "--pack-destination",
    folder,
    ...names.map((name) => `--filter=${name}`),
  ]);
  return readdirSync(folder).map((file) => join(folder, file));
}

/** An empty project in which npm asks an empty registry on loopback for our scope, and never the real one. */
export async function emptyProject(files: Record<string, string> = {}): Promise<string> {
  const { url } = await startRegistry();
  return scratch({
    "package.json": '{ "type": "module" }',
    ".npmrc": `@crds:registry=${url}\n`,
    ...files,
  });
}

/** A project whose `node_modules` links to folders, absolute or in the checkout, by package name. */
export function linkedProject(links: Record<string, string>): string {
  const project = scratch({ "package.json": '{ "type": "module" }' });
  for (const [name, folder] of Object.entries(links)) {
    mkdirSync(dirname(join(project, "node_modules", name)), { recursive: true });
    symlinkSync(resolve(root, folder), join(project, "node_modules", name));
  }
  return project;
}

/** The `ts` code blocks of a Markdown text. */
export function codeBlocks(markdown: string): string[] {
  return [...markdown.matchAll(/^```ts\n(.*?)^```$/gms)].map(([, code]) => `${code}\nexport {};\n`);
}

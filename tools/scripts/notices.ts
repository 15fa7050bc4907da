import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Metafile } from "esbuild";

/** Gathers the licences of a bundle's libraries, to ship with it. esbuild ran in `folder`. */
export function thirdPartyLicenses(folder: string, { outputs }: Metafile): string {
  const inputs = Object.values(outputs).flatMap((output) => Object.keys(output.inputs));
  const libraries = new Map(
    inputs.flatMap((input): [string, string][] => {
      const [path, name] = /^.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(input) ?? [];
      return path && name ? [[name, join(folder, path)]] : [];
    }),
  );
  const notices = [...libraries].sort().map(([name, path]) => {
    const files = readdirSync(path).filter((file) => /^(licen[cs]e|notice)/i.test(file));
    const { license } = JSON.parse(readFileSync(join(path, "package.json"), "utf8"));
    return [
      `${name} (${license})\n`,
      ...files.map((file) => readFileSync(join(path, file), "utf8")),
    ].join("\n");
  });
  return notices.join(`\n${"-".repeat(80)}\n\n`);
}

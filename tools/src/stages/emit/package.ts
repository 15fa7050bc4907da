import { type Digest, digestOf } from "../../base/digest.js";
import { builtInFamily } from "../../base/group-id.js";
import { type JsonObject, sortedBy } from "../../base/json.js";
import { manifestOf, type PackagePlan } from "../plan/index.js";
import { builtInModules, builtInReadme } from "./built-in.js";
import { inBothFormats } from "./commonjs.js";
import { groupModules, type ImportPath, manifestsModule } from "./group.js";
import { licenseFiles } from "./licenses.js";
import { readme } from "./readme.js";
import { banner, type Files, under } from "./syntax.js";
import { versionModules } from "./version.js";

const core = "@crds/core";

/** The files that a package's build writes, by their paths in the package. */
export async function emitPackage(plan: PackagePlan): Promise<Files> {
  return new Map([
    ...under("dist", inBothFormats(await modulesOf(plan))),
    ["README.md", plan.group === builtInFamily ? builtInReadme(plan) : readme(plan)],
    ...licenseFiles(plan.sources),
  ]);
}

/** The digest of all that a package publishes, apart from version numbers and the changelog. */
export async function contentDigest(plan: PackagePlan): Promise<Digest> {
  return digestOfPackage(manifestOf(plan, "0.0.0"), await emitPackage(plan));
}

/** The {@link contentDigest} of a package with this committed manifest and these built files. */
export function digestOfPackage(
  manifest: JsonObject,
  files: Iterable<readonly [path: string, content: string | Uint8Array]>,
): Digest {
  const digests = sortedBy(files, ([path]) => path).map(([path, text]) => [path, digestOf(text)]);
  return digestOf(JSON.stringify([{ ...manifest, version: "0.0.0" }, digests]));
}

async function modulesOf(plan: PackagePlan): Promise<Files> {
  if (plan.group === builtInFamily) return builtInModules(plan.resources, core);
  return plan.version ? versionModules(plan.resources, core) : groupPackageModules(plan);
}

/** A group package holds the manifests, and re-exports the rest from its version packages. */
function groupPackageModules({ name, versions, resources, crds }: PackagePlan): Files {
  const importPath: ImportPath = (version, module) =>
    module === "index" ? `${name}-${version}` : `${name}-${version}/${module}`;
  const files = new Map([...groupModules(resources, importPath), ...manifestsModule(crds, core)]);
  for (const version of versions) {
    for (const module of ["index", "schemas"] as const) {
      const text = `${banner}export * from "${importPath(version, module)}";\n`;
      files.set(`${version}/${module}.js`, text).set(`${version}/${module}.d.ts`, text);
    }
  }
  return files;
}

import type { JsonObject } from "../../base/json.js";
import type { PackagePlan } from "./types.js";

/** Whether an upstream file is a notice, not a licence. */
export function isNotice(path: string): boolean {
  return /(^|\/)NOTICE[^/]*$/i.test(path);
}

/** Builds a package's `package.json`, at an npm version. */
export function manifestOf(plan: PackagePlan, npmVersion: string): JsonObject {
  const { name, folder, group, version, sources } = plan;
  const pinnedVersions = version ? [] : plan.versions;
  const modules = modulesOf(plan);
  const licenses = [...new Set(sources.map(({ license }) => license))].sort();
  const hasNotice = sources.some(({ licenseFiles }) => Object.keys(licenseFiles).some(isNotice));
  const subject = version ? `${group}/${version}` : group;
  const url = plan.slice.repository;
  return {
    name,
    version: npmVersion,
    ...(plan.private && { private: true }),
    description: `Types, descriptors and schemas for the Kubernetes custom resources of ${subject}`,
    keywords: ["kubernetes", "crd", group],
    license: licenses
      .map((id) => (licenses.length > 1 && id.includes(" ") ? `(${id})` : id))
      .join(" AND "),
    ...(url && { repository: { type: "git", url, directory: `packages/generated/${folder}` } }),
    type: "module",
    sideEffects: false,
    exports: {
      ...Object.fromEntries(
        modules.map(([path, file]) => [path, { types: `./${file}.d.ts`, default: `./${file}.js` }]),
      ),
      "./package.json": "./package.json",
    },
    // The files are named one by one, because a turbo cache hit leaves stale ones beside them.
    files: [
      ...modules.map(([, file]) => `${file}.*`),
      "CHANGELOG.md",
      ...(hasNotice ? ["NOTICE"] : []),
    ],
    scripts: { build: "node ../../../tools/dist/build-package.cjs" },
    dependencies: Object.fromEntries([
      ["@crds/core", "workspace:^1.0.0"],
      ...pinnedVersions.map((pinned) => [`${name}-${pinned}`, "workspace:*"]),
    ]),
  };
}

/** Lists each subpath that a package exports, with its file's path without the extension. */
function modulesOf({ version, versions }: PackagePlan): [subpath: string, file: string][] {
  const pair = (folder: string): [string, string][] => [
    [`.${folder}`, `dist${folder}/index`],
    [`.${folder}/schemas`, `dist${folder}/schemas`],
  ];
  return version
    ? pair("")
    : [...pair(""), ["./crds", "dist/crds"], ...versions.flatMap((name) => pair(`/${name}`))];
}

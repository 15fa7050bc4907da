import { isPreferred, type NamedResource, nameExports } from "../model/index.js";
import type { PackagePlan } from "../plan/index.js";
import { example } from "./example.js";

/** A package's README. It names no upstream release, so that a release which changes no CRD changes no package. */
export function readme(plan: PackagePlan): string {
  const { name, group, version, groupPackage } = plan;
  const kinds = nameExports(version ? plan.resources : plan.resources.filter(isPreferred));
  const first = kinds.find(({ descriptor }) => !descriptor.deprecated) ?? kinds[0];
  const sections = [
    `# ${name}`,
    `TypeScript types, descriptors and schemas for the Kubernetes custom resources of \`${version ? `${group}/${version}` : group}\`.`,
    ...(version
      ? [`\`${groupPackage}\` has every version of the group, and the CRD manifests.`]
      : []),
    `\`\`\`sh\nnpm i ${name} @crds/core\n\`\`\``,
    ...(first ? [`\`\`\`ts\n${example(first, name)}\`\`\``] : []),
    `## Kinds\n\n${table(["Kind", "Plural", "Scope", "Status", "Served versions"], kinds.map(kindRow))}`,
    `## Modules\n\n${table(["Import", "Exports"], moduleRows(plan))}`,
    `## Sources\n\nGenerated from the CRDs of these projects, and under their licences:`,
    plan.sources
      .map(({ name, origin, license }) => `- \`${name}\` (${license}): \`${origin}\``)
      .join("\n"),
  ];
  return `${sections.join("\n\n")}\n`;
}

function kindRow({ descriptor, names }: NamedResource): string[] {
  const { plural, scope, status, servedVersions, deprecated } = descriptor;
  return [
    `\`${names.kind}\`${deprecated ? " (deprecated)" : ""}`,
    plural,
    scope,
    status,
    servedVersions.join(", "),
  ];
}

function moduleRows({ name, version, versions }: PackagePlan): string[][] {
  const rows = [
    [
      name,
      `Each kind's type and descriptor${version ? "" : ", at its preferred version"}; \`resources\``,
    ],
    [`${name}/schemas`, "Each kind's schema, for `@crds/validate` and checked reads; `schemas`"],
  ];
  if (!version) {
    rows.push(
      ...versions.map((served) => [
        `${name}/${served}`,
        `The kinds at ${served}; its \`/schemas\` has theirs`,
      ]),
    );
    rows.push([`${name}/crds`, "`crds`, the CRD manifests"]);
  }
  return rows.map(([path, exports = ""]) => [`\`${path}\``, exports]);
}

function table(head: string[], rows: string[][]): string {
  return [head, head.map(() => "---"), ...rows]
    .map((cells) => `| ${cells.join(" | ")} |`)
    .join("\n");
}

// Where things are, from the root of the site. The browser's script uses these too.

/** Identifies a kind by its plural, since two CRDs of one group may have the same kind. */
interface KindName {
  readonly group: string;
  readonly plural: string;
}

/** The script that hands the search index to a page. */
export const indexAddress = "assets/kinds.js";

/** Returns the address of a group's page. */
export function groupAddress(group: string): string {
  return `groups/${group}.html`;
}

/** Returns the address of a kind's page: at its preferred version, unless another is given. */
export function kindAddress({ group, plural }: KindName, otherVersion?: string): string {
  return `kinds/${group}/${plural}${otherVersion ? `_${otherVersion}` : ""}.html`;
}

/**
 * Returns the address of a JSON Schema, in the layout that kubeconform expects:
 * `{{.Group}}/{{.ResourceKind}}_{{.ResourceAPIVersion}}.json`.
 */
export function schemaAddress({
  group,
  kind,
  version,
}: Record<"group" | "kind" | "version", string>): string {
  return `schemas/${group}/${kind.toLowerCase()}_${version}.json`;
}

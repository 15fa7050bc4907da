// Where things are, from the root of the site. The browser's script uses these too.

/** Identifies a kind by its plural, since two CRDs of one group may have the same kind. */
interface KindName {
  readonly group: string;
  readonly plural: string;
}

/** The script that hands the search index to a page. */
export const indexAddress = "assets/kinds.js";

/** Returns the address of the page that lists a large project's groups. */
export function projectAddress(project: string): string {
  return `projects/${project}.html`;
}

/** Returns the address of a group's page. */
export function groupAddress(group: string): string {
  return `groups/${group}.html`;
}

/** Returns the address of a kind's page at a version, or else at whichever is preferred. */
export function kindAddress({ group, plural }: KindName, version?: string): string {
  return `kinds/${group}/${plural}${version ? `_${version}` : ""}.html`;
}

/** Returns the address of the script that hands a version's fields to its pages. */
export function fieldsAddress({ group, plural }: KindName, version: string): string {
  return `fields/${group}/${plural}_${version}.js`;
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

// Where things are, from the root of the site. The browser's script uses these too.

/** What names a kind. Its plural is unique within its group, and its kind need not be. */
interface KindName {
  readonly group: string;
  readonly plural: string;
}

/** The script that hands the search index to a page. */
export const indexAddress = "assets/kinds.js";

/** A group's page. */
export function groupAddress(group: string): string {
  return `groups/${group}.html`;
}

/** A kind's page, which shows its preferred version; or the page of one of its other versions. */
export function kindAddress({ group, plural }: KindName, otherVersion?: string): string {
  return `kinds/${group}/${plural}${otherVersion ? `_${otherVersion}` : ""}.html`;
}

/** A JSON Schema, in the layout of kubeconform's `{{.Group}}/{{.ResourceKind}}_{{.ResourceAPIVersion}}.json`. */
export function schemaAddress({
  group,
  kind,
  version,
}: Record<"group" | "kind" | "version", string>): string {
  return `schemas/${group}/${kind.toLowerCase()}_${version}.json`;
}

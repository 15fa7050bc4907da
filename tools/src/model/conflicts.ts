import type { CustomResourceDefinition } from "@crds/core";

/** Two CRDs of one group that claim one name. The API server serves only the one that was installed first. */
export interface NameConflict {
  readonly crds: readonly [string, string];
  readonly name: string;
}

/** Kinds and list kinds share one set of names; plurals, singulars and short names share another. */
export function findNameConflicts(crds: readonly CustomResourceDefinition[]): NameConflict[] {
  const owners = new Map<string, string>();
  return crds.flatMap(({ metadata, spec }) => {
    const { kind, listKind = `${kind}List`, plural, singular = kind.toLowerCase(), shortNames = [] } = spec.names;
    const claims = [
      ...[kind, listKind].map((name) => ({ name, key: `kind ${name}` })),
      ...[plural, singular, ...shortNames].map((name) => ({ name, key: `resource ${name}` })),
    ];
    const conflicts = claims.flatMap(({ name, key }): NameConflict[] => {
      const owner = owners.get(key);
      return owner ? [{ crds: [owner, metadata.name], name }] : [];
    });
    for (const { key } of claims) if (!owners.has(key)) owners.set(key, metadata.name);
    return conflicts.slice(0, 1);
  });
}

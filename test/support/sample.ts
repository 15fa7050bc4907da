// The part of the catalog that tests build and walk. Crossplane's providers are half of it, and two
// generators write all of their CRDs, so a fixed sample stands for them unless CRDS_ALL is set.
import { groupIdOf } from "../../tools/src/base/group-id.js";
import { type Catalog, listCrds } from "../../tools/src/checkout/catalog/index.js";

/** Crossplane's providers of a hundred kinds or more, with the groups that stand for each. */
const providers: Record<string, RegExp> = {
  "crossplane-contrib/provider-aws": /^(iam|s3)\./,
  "crossplane-contrib/provider-keycloak": /^(realm|user)\./,
  "crossplane-contrib/provider-openstack": /^compute\./,
  "crossplane-contrib/provider-upjet-aws": /^(aws|eks|iam|s3|wafv2)\./,
  "crossplane-contrib/provider-upjet-azure": /^(azure|containerservice|storage)\./,
  "crossplane-contrib/provider-upjet-digitalocean": /^droplet\./,
  "crossplane-contrib/provider-upjet-gcp": /^(gcp|container|storage)\./,
  "grafana/crossplane-provider-grafana": /^oss\./,
  "upbound/provider-vault": /^(vault|kv)\./,
};

/** The ids of the groups that tests build. */
export function sampledGroups({ locks }: Catalog): Set<string> {
  const crds = [...locks].flatMap(([source, lock]) => {
    const pattern = process.env.CRDS_ALL ? undefined : providers[source];
    if (!pattern) return listCrds(lock);
    const taken = listCrds(lock).filter(({ group }) => pattern.test(group));
    if (taken.length === 0) throw new Error(`The sample has nothing of ${source}.`);
    return taken;
  });
  return new Set(crds.filter(({ versions }) => versions.length > 0).map(groupIdOf));
}

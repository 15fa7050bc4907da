// What the server fills into a CRD, so that a file and a cluster's copy of it can be compared.
import type { CustomResourceDefinition } from "@crds/core";
import { canonical, isObject } from "../../base/json.js";
import { ignoreWarnings } from "../../base/problem.js";
import { withDefaultNames } from "../model/index.js";
import { toCrd } from "./crd.js";
import type { FoundCrd } from "./shipped.js";

/** Reads a CRD with the server's defaults, and without a webhook's certificate. */
export function toComparableCrd(found: FoundCrd): CustomResourceDefinition {
  const crd = toCrd(found, ignoreWarnings);
  crd.spec.names = canonical(withDefaultNames(crd.spec.names));
  crd.spec.conversion ??= { strategy: "None" };
  const { webhook } = crd.spec.conversion;
  if (webhook?.clientConfig) {
    // Each cluster gets a certificate of its own.
    const { caBundle: _, service, ...rest } = webhook.clientConfig;
    const withPort = isObject(service) && { service: { port: 443, ...service } };
    webhook.clientConfig = canonical({ ...rest, ...withPort });
  }
  return crd;
}

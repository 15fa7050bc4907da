import type { CustomResourceDefinition } from "@crds/core";
import type { Digest } from "../../base/digest.js";
import type { GroupName } from "../../base/group-id.js";
import type { Conversion, Resource } from "../model/index.js";

/** What a package says of one of its sources. */
export interface SourceFacts {
  readonly name: string;
  /** The real address, or the path. */
  readonly origin: string;
  readonly license: string;
  readonly private: boolean;
  /** The licence and notice files, by their upstream paths. */
  readonly licenseFiles: { readonly [path: string]: Digest };
}

/** A source, with the texts of its licence and notice files. */
export interface PackageSource extends SourceFacts {
  readonly texts: readonly { readonly path: string; readonly text: string }[];
}

/** A CRD, its one owner, and what that source states about it. */
export interface CrdFacts {
  readonly name: string;
  readonly digest: Digest;
  readonly source: string;
  readonly conversion?: Conversion;
}

/** What the locks and settings say of a group: enough to tell if its packages are up to date. */
export interface GroupFacts extends GroupName {
  readonly scope: string;
  readonly repository?: string;
  readonly sources: readonly SourceFacts[];
  readonly crds: readonly CrdFacts[];
}

/** The facts of a group, with what the store holds for them. */
export interface GroupInput extends GroupFacts {
  readonly sources: readonly PackageSource[];
  readonly crds: readonly (CrdFacts & { readonly crd: CustomResourceDefinition })[];
}

/**
 * A package's `slice.json`. It has digests of all that goes into the package, and is its turbo
 * input. In a version package, a CRD's digest covers only that version's descriptor and schema.
 */
export interface Slice extends GroupFacts {
  readonly format: 1;
  readonly version?: string;
}

/** One package, with all that is needed to emit it. */
export interface PackagePlan extends GroupName {
  readonly name: string;
  /** Its folder in `packages/generated`. */
  readonly folder: string;
  /** The API version of a version package. A group package has none. */
  readonly version?: string;
  readonly groupPackage: string;
  /** The API versions that it covers, in priority order. */
  readonly versions: readonly string[];
  readonly private: boolean;
  readonly resources: readonly Resource[];
  /** The CRD manifests that it ships. A version package has none. */
  readonly crds: readonly CustomResourceDefinition[];
  readonly sources: readonly PackageSource[];
  readonly slice: Slice;
}

// A target is where a release publishes: an npm registry, or a folder.
import { isObject, type JsonObject } from "../../base/json.js";
import { Problem } from "../../base/problem.js";
import {
  addVersion,
  deprecatePackage,
  type PublishedManifest,
  readPackument,
  setTags,
} from "../../checkout/registry/index.js";

/** What a release asks of its target. */
export interface Target {
  /** How many writes may be under way at once. */
  readonly concurrency: number;
  /** Returns what it shows of a package. Only a 404 means nothing; any other failure throws. */
  lookUp(name: string): Promise<Holding>;
  publish(manifest: PublishedManifest, tarball: Buffer): Promise<void>;
  setTags(name: string, tags: Record<string, string>): Promise<void>;
  deprecate(name: string): Promise<void>;
}

/** What a target shows of one package. */
export interface Holding {
  readonly versions: ReadonlyMap<string, JsonObject>;
  readonly tags: JsonObject;
  /** The versions that were unpublished. npm never takes one of those again. */
  readonly spent: ReadonlySet<string>;
}

/** A registry's answer that it will not take a write. */
export class Refusal extends Problem {
  /** @param status The HTTP status, unless pnpm wrote it straight to the terminal. */
  constructor(
    place: string,
    reason: string,
    remedy: string,
    readonly status?: number,
  ) {
    super(place, reason, remedy);
  }

  /** Whether npm has this version already, and hides it while it is scanned. */
  get isStaged(): boolean {
    return this.status === 409 && /previously staged/i.test(this.reason);
  }
}

/** What users are told when they install a package that has left the catalog. */
export const deprecationMessage =
  "Its CRDs are no longer in the catalog, so it gets no more updates.";

/** Reads a packument, or the lack of one. */
export function holdingOf(packument: JsonObject = {}): Holding {
  const objectOf = (value: unknown): JsonObject => (isObject(value) ? value : {});
  const listed = Object.entries(objectOf(packument.versions));
  const versions = new Map(listed.map(([version, manifest]) => [version, objectOf(manifest)]));
  const { versions: unpublished } = objectOf(objectOf(packument.time).unpublished);
  return {
    versions,
    tags: objectOf(packument["dist-tags"]),
    spent: new Set(Array.isArray(unpublished) ? unpublished.map(String) : []),
  };
}

/** Lists a package's real versions. Those start at 1.0.0, and a placeholder is 0.0.x. */
export function realVersionsOf({ versions }: Holding): string[] {
  return [...versions.keys()].filter((version) => !version.startsWith("0.0."));
}

/** Makes the target for a registry folder. */
export function folderTarget(folder: string): Target {
  return {
    concurrency: 1,
    lookUp: async (name) => holdingOf(readPackument(folder, name)),
    publish: async (manifest, tarball) => addVersion(folder, manifest, tarball),
    setTags: async (name, tags) => setTags(folder, name, tags),
    deprecate: async (name) => deprecatePackage(folder, name, deprecationMessage),
  };
}

// Reads the CRDs that are among the inputs, as from `helm template --include-crds`.
import { attempt, formatPlace, ignoreWarnings } from "../../../base/problem.js";
import {
  crdsIn,
  type FoundCrd,
  isSameCrd,
  type ShippedCrd,
  toCrd,
  untemplated,
} from "../../../stages/read/index.js";
import {
  type Bytes,
  type DocumentText,
  parseDocument,
  placeOf,
  splitDocuments,
} from "../../../stages/yaml/index.js";
import type { Input } from "../../inputs/index.js";
import { type Manifest, manifestsIn } from "../manifests.js";
import { isUnreadable } from "../report.js";
import { type CrdsByKind, compress } from "./given.js";

/** What is wrong with a CRD among the inputs: it cannot be read, or it replaces another. */
export interface Fault {
  readonly severity: "error" | "warning";
  readonly path: string;
  readonly reason: string;
  readonly message: string;
}

/** The CRDs among the inputs, and what is wrong with them. */
export interface Supplied {
  readonly crds: CrdsByKind;
  readonly faultOf: (document: DocumentText, manifest: Manifest) => Fault | undefined;
}

/** The end of the kind of a CRD, and of Crossplane's CompositeResourceDefinition. */
const crdKind = "ResourceDefinition";
const crdKindBytes = Buffer.from(crdKind);

const idOf = ({ file, line }: DocumentText, { keys }: Manifest): string =>
  JSON.stringify([file, line, keys]);

/** Gathers the CRDs of the inputs. Of two for one kind the later wins, as under `kubectl apply`. */
export async function readSupplied(inputs: readonly Input[]): Promise<Supplied> {
  const crds = new Map<string, () => FoundCrd>();
  const faults = new Map<string, Fault>();
  for await (const [document, manifest] of possibleCrds(inputs)) {
    const add = (shipped: ShippedCrd): void => {
      const found = { place: placeOf(document), shipped };
      const { group, names } = toCrd(found, ignoreWarnings).spec;
      const earlier = crds.get(`${group} ${names.kind}`)?.();
      crds.set(`${group} ${names.kind}`, compress(found));
      if (!earlier || isSameCrd(earlier, found)) return;
      const earlierPlace = formatPlace(earlier.place);
      const message = `this replaces the different CRD at ${earlierPlace}. Remove one of the two.`;
      faults.set(idOf(document, manifest), {
        severity: "warning",
        path: "",
        reason: "Redefined",
        message,
      });
    };
    const addAll = (): void => crdsIn(manifest.object).forEach(add);
    attempt(addAll, ({ place, reason, remedy }) => {
      faults.set(idOf(document, manifest), {
        severity: "error",
        path: place.field ?? "",
        reason: "Unreadable",
        message: `${reason}. ${remedy}`,
      });
    });
  }
  return {
    crds,
    faultOf: (document, manifest) =>
      faults.size > 0 ? faults.get(idOf(document, manifest)) : undefined,
  };
}

/** Parses only the documents that may hold a CRD. The main pass reports any that are unreadable. */
async function* possibleCrds(inputs: readonly Input[]): AsyncGenerator<[DocumentText, Manifest]> {
  for (const { file, read } of inputs) {
    try {
      const bytes = await read();
      if (!Buffer.isBuffer(bytes) || mayHoldCrd(bytes)) yield* possibleCrdsIn(bytes, file);
    } catch (error) {
      if (!isUnreadable(error)) throw error;
    }
  }
}

function* possibleCrdsIn(bytes: Bytes, file: string): Generator<[DocumentText, Manifest]> {
  for (const document of splitDocuments(bytes, file)) {
    if (!document.text.includes(crdKind)) continue;
    const values = attempt(() => parseDocument(untemplated(document)), ignoreWarnings) ?? [];
    for (const manifest of manifestsIn(values)) yield [document, manifest];
  }
}

/** Spares a small file its decoding. Bytes with a NUL may be UTF-16, which cannot be searched. */
function mayHoldCrd(bytes: Buffer): boolean {
  return bytes.includes(crdKindBytes) || bytes.includes(0);
}

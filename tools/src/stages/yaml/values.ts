import { type DocumentText, notUtf8 } from "../read/index.js";
import { refuseInfinities } from "./infinities.js";
import { parseWithInt64 } from "./integers.js";

/** The values of a document of manifests. It refuses more than the reader of CRDs does, because kubectl does. */
export function parseManifests(document: DocumentText): unknown[] {
  if (document.text.includes("\0")) throw notUtf8(document);
  const values = parseWithInt64(document);
  refuseInfinities(document);
  return values;
}

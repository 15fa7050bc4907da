import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";

/** Decodes UTF-8, or the UTF-16 that PowerShell writes, as the WHATWG Encoding Standard does. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes);
}

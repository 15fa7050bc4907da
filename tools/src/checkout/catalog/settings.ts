import * as z from "zod";
import { parseConfig } from "./config-file.js";
import { licenseId } from "./fields.js";
import type { Source } from "./source.js";

/** The path of the settings, from the root of the checkout. */
export const settingsFile = "catalog/settings.yaml";

const settingsSchema = z.strictObject({
  format: z.literal(1).optional(),
  /** The npm scope of the generated packages. */
  scope: z.string().regex(/^@[a-z\d][a-z\d._-]*$/, 'Use an npm scope in quotes, such as "@acme".'),
  /** The address of the catalog's own repository, for the packages' manifests. */
  repository: z.string().min(1).optional(),
  /** The licences under which packages are published. */
  licenses: z.array(licenseId),
});

/** What holds for the whole catalog. */
export type Settings = Readonly<z.infer<typeof settingsSchema>>;

/** Reads the settings, or throws their first fault. */
export function parseSettings(bytes: Uint8Array): Settings {
  return parseConfig(bytes, settingsFile, settingsSchema).value;
}

/** Whether a source's packages must never be published. */
export function isPrivate(
  source: Pick<Source, "license" | "private">,
  settings: Settings,
): boolean {
  return source.private === true || !settings.licenses.includes(source.license);
}

import { fileURLToPath } from "node:url";
import { bundleLibrary } from "../../tools/scripts/bundle-library.js";

await bundleLibrary(fileURLToPath(new URL(".", import.meta.url)));

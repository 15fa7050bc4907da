// Release: changesets to versions, and versions to the registry. Every step goes by the state that it finds.
export { checkReleased } from "../../checkout/ledger/check.js";
export {
  buildShare,
  planRelease,
  type ReleaseOptions,
  release,
  versionPackages,
} from "./release.js";

// What commands read: files, folders, addresses, releases of sources, pipes and clusters.
export {
  builtInKindsInCluster,
  copiesInCluster,
  crdsAt,
  crdsInCluster,
  distinctCrds,
  distinctCrdsAt,
} from "./crds.js";
export { type Input, inputsAt, isReadFailure } from "./manifests.js";
export { findCrdFaults, findRefusal } from "./refusals.js";

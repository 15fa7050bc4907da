// Validate: checks manifests against CRDs and installed packages, with @crds/validate.
export {
  type Finding,
  type Report,
  type Skipped,
  type ValidateJob,
  validateInputs,
} from "./job.js";
export { asAnnotation, asLine } from "./report.js";

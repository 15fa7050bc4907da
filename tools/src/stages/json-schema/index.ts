// A kind's schema as a draft 7 JSON Schema, for kubeconform and editors.
export { toJsonSchema } from "./schema.js";

// The real package of built-in kinds, for the minor that the tests' server runs.
import { buildBuiltIn } from "../../../../test/support/built-in.js";

export const { load } = await buildBuiltIn("1.34");
export const { ConfigMap, Namespace, SelfSubjectReview } = load("");

import type { Descriptor } from "@crds/core";
import { isObject } from "../raw.js";

/** A test for `waitFor`, which passes it the object and the kind's descriptor. */
export type ConditionTest = (
  object: { metadata: { generation?: number }; status?: unknown },
  descriptor?: Pick<Descriptor, "status">,
) => boolean;

/**
 * Tests for an entry of `status.conditions`. An entry is ignored if its `observedGeneration` is
 * behind the object's generation. An entry without one uses that of the status.
 *
 * @example
 * await certificates.waitFor("tls", condition("Ready"), { timeout: 60_000 });
 */
export function condition(
  type: string,
  value: "True" | "False" | "Unknown" = "True",
): ConditionTest {
  return ({ metadata: { generation = 0 }, status }, descriptor) => {
    if (!isObject(status) || !Array.isArray(status.conditions)) return false;
    const found = status.conditions.filter(isObject).find((entry) => entry.type === type);
    if (found?.status !== value) return false;
    // Some projects write the generation as a string. A few write a hash, which cannot be compared.
    const observed = Number(found.observedGeneration ?? status.observedGeneration ?? Number.NaN);
    // Writing an inline status raises the generation, so even a current status is one behind.
    const allowedLag = descriptor?.status === "inline" ? 1 : 0;
    return Number.isNaN(observed) || observed >= generation - allowedLag;
  };
}

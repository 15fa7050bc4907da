import type { Descriptor } from "@crds/core";
import { isFields } from "../raw.js";

/** A test for `waitFor`, which passes it the descriptor too. */
export type ConditionTest = (
  object: { metadata: { generation?: number }; status?: unknown },
  descriptor?: Pick<Descriptor, "status">,
) => boolean;

/**
 * Tests for an entry of `status.conditions`. One whose `observedGeneration`, or else the status's, is behind the
 * object's generation speaks of an earlier spec, and does not count.
 *
 * @example
 * await certificates.waitFor("tls", condition("Ready"), { timeout: 60_000 });
 */
export function condition(
  type: string,
  value: "True" | "False" | "Unknown" = "True",
): ConditionTest {
  return ({ metadata: { generation = 0 }, status }, descriptor) => {
    if (!isFields(status) || !Array.isArray(status.conditions)) return false;
    const found = status.conditions.filter(isFields).find((entry) => entry.type === type);
    if (found?.status !== value) return false;
    // Some projects keep it as a string, and a few as a hash, which says nothing.
    const observed = Number(found.observedGeneration ?? status.observedGeneration ?? Number.NaN);
    // The write of an inline status itself raises the generation, so a current one is one behind.
    return (
      Number.isNaN(observed) || observed >= generation - (descriptor?.status === "inline" ? 1 : 0)
    );
  };
}

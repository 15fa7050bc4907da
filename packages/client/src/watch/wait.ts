import type { Descriptor } from "@crds/core";
import { WaitError } from "../errors.js";
import { keyOf, type RawObject } from "../raw.js";
import { addressOf } from "../resource/address.js";
import type { Handle } from "../resource/handle.js";
import type { WaitOptions, WithNamespace } from "../resource/options.js";
import { requireShape } from "../resource/shape.js";
import { createLifetime } from "../time.js";
import { type Change, follow } from "./follow.js";

/** Watches one object until it passes the test, and returns it. */
export async function waitFor(
  handle: Handle,
  name: string,
  test: (object: RawObject, descriptor: Descriptor<unknown>) => unknown,
  options: WithNamespace<WaitOptions> = {},
): Promise<RawObject> {
  const address = addressOf(handle, name, options.namespace);
  const fieldSelector = `metadata.name=${name.replace(/[\\,=]/g, "\\$&")}`;
  const { signal, end } = createLifetime(options.signal, options.timeout);
  let last: Change | undefined;
  let listed = false;
  try {
    const steps = follow(handle, { namespace: address.namespace, fieldSelector, signal });
    for await (const step of steps) {
      listed = true;
      if (step === "listed") continue;
      last = step;
      if (step.type === "DELETED") continue;
      const object = requireShape(handle, step.raw, "read");
      if (test(object, handle.descriptor)) return object;
    }
  } catch (error) {
    if (!signal.aborted) throw error;
  } finally {
    end();
  }
  const ended = signal.reason?.name === "TimeoutError" ? "Timed out" : "Stopped";
  const seen = listed ? describeLastSeen(last) : "the server had not answered";
  const message = `${ended} waiting for ${handle.descriptor.kind} ${keyOf(address)}: ${seen}.`;
  throw new WaitError(message, last?.raw, { cause: signal.reason });
}

function describeLastSeen(last: Change | undefined): string {
  if (!last) return "it does not exist";
  const { status, metadata } = last.raw;
  const text = JSON.stringify(status) ?? "absent";
  const shown =
    text.length > 2000 ? `${text.slice(0, 2000)}… (the whole is in this error's last)` : text;
  const deleted = last.type === "DELETED" ? "it was deleted, and " : "";
  return `${deleted}its last status, at generation ${metadata.generation}, was ${shown}`;
}

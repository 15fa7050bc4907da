import type { IncomingMessage } from "node:http";
import { pipeline, type Readable } from "node:stream";
import { createGunzip } from "node:zlib";
import { ClientError } from "../errors.js";
import type { Request } from "./send.js";

/** The server takes a server-side apply only as YAML, of which JSON is nearly a part. */
export const applyPatch = "application/apply-patch+yaml";

/** The bytes of a request's body. */
export function payloadOf({ body, contentType }: Request): Buffer | undefined {
  if (body === undefined) return undefined;
  const json = toJson(body);
  if (contentType !== applyPatch) return Buffer.from(json);
  // JSON lets these stand in a string. YAML refuses them, or takes them for line breaks.
  const escaped = (character: string): string =>
    `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return Buffer.from(json.replace(/[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]/g, escaped));
}

function toJson(body: unknown): string {
  try {
    return JSON.stringify(body, (field, value) => {
      // It would be sent as null, which in a patch removes the field.
      if (typeof value === "number" && !Number.isFinite(value))
        throw new TypeError(`${field} is ${value}`);
      return value;
    });
  } catch (cause) {
    const [reason] = (cause as Error).message.split("\n");
    throw new ClientError(`The object cannot be sent as JSON (${reason}): pass plain data.`, {
      cause,
    });
  }
}

/** A response's whole body. */
export async function readText(response: IncomingMessage): Promise<string> {
  const chunks: Buffer[] = [];
  for await (const chunk of unzipped(response)) chunks.push(chunk);
  return Buffer.concat(chunks).toString();
}

/** A response's lines as they arrive. A last line that was cut short is dropped. */
export async function* readLines(response: IncomingMessage): AsyncGenerator<string> {
  let rest = "";
  for await (const chunk of unzipped(response).setEncoding("utf8")) {
    const lines: string[] = chunk.split("\n");
    lines[0] = rest + lines[0];
    rest = lines.pop() ?? "";
    yield* lines.filter((line) => line.trim() !== "");
  }
}

function unzipped(response: IncomingMessage): Readable {
  if (response.headers["content-encoding"] !== "gzip") return response;
  // An error reaches whoever reads the result.
  return pipeline(response, createGunzip({ chunkSize: 256 * 1024 }), () => {});
}

import type { IncomingMessage } from "node:http";
import { pipeline, type Readable } from "node:stream";
import { createGunzip } from "node:zlib";
import { ClientError } from "../errors.js";
import { unmarkIntegers } from "./integers.js";
import type { Request } from "./send.js";

/** The server accepts a server-side apply only as YAML. JSON is almost a subset of YAML. */
export const applyPatch = "application/apply-patch+yaml";

/** Encodes a request's body, if it has one. */
export function encodeBody({ body, contentType }: Request): Buffer | undefined {
  if (body === undefined) return undefined;
  const json = unmarkIntegers(toJson(body));
  if (contentType !== applyPatch) return Buffer.from(json);
  // JSON allows these characters in a string. YAML refuses them, or reads them as line breaks.
  const escapeCharacter = (character: string): string =>
    `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return Buffer.from(json.replace(/[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]/g, escapeCharacter));
}

/** Stringifies a body, and throws a `ClientError` for what JSON cannot hold. */
export function toJson(body: unknown): string {
  try {
    return JSON.stringify(body, (field, value) => {
      // JSON would send NaN or Infinity as null, which in a patch removes the field.
      if (typeof value === "number" && !Number.isFinite(value)) {
        throw new TypeError(`${field} is ${value}`);
      }
      return value;
    });
  } catch (cause) {
    const [reason] = (cause as Error).message.split("\n");
    throw new ClientError(`The object cannot be sent as JSON (${reason}): pass plain data.`, {
      cause,
    });
  }
}

/** Reads a response's whole body. */
export async function readText(response: IncomingMessage): Promise<string> {
  const chunks: Buffer[] = [];
  for await (const chunk of decompress(response)) chunks.push(chunk);
  return Buffer.concat(chunks).toString();
}

/** Yields a response's lines as they arrive. An incomplete last line is dropped. */
export async function* readLines(response: IncomingMessage): AsyncGenerator<string> {
  let rest = "";
  for await (const chunk of decompress(response).setEncoding("utf8")) {
    const lines: string[] = chunk.split("\n");
    lines[0] = rest + lines[0];
    rest = lines.pop() ?? "";
    yield* lines.filter((line) => line.trim() !== "");
  }
}

function decompress(response: IncomingMessage): Readable {
  if (response.headers["content-encoding"] !== "gzip") return response;
  // The callback can ignore errors, because they also reach the reader of the returned stream.
  return pipeline(response, createGunzip({ chunkSize: 256 * 1024 }), () => {});
}

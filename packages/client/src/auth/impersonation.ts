import type { OutgoingHttpHeaders } from "node:http";
import type { FullUser } from "./file.js";

/** The headers that ask the server to treat a request as someone else's. */
export function impersonationHeaders(user: FullUser): OutgoingHttpHeaders {
  const { impersonateUser, impersonateUid, impersonateGroups, impersonateExtra } = user;
  const extra = Object.entries(impersonateExtra ?? {}).map(([key, values]) => [
    `Impersonate-Extra-${encodeURIComponent(key).replace(/[()]/g, percentEncode)}`,
    values,
  ]);
  const all: { [header: string]: string | string[] | undefined } = {
    "Impersonate-User": impersonateUser,
    "Impersonate-Uid": impersonateUid,
    "Impersonate-Group": impersonateGroups,
    ...Object.fromEntries(extra),
  };
  const headers = Object.entries(all)
    .map(([header, values]) => [header, [values || []].flat().map(asBytes)] as const)
    .filter(([, values]) => values.length > 0);
  if (headers.length > 0 && !impersonateUser) {
    throw new Error("as-uid, as-groups and as-user-extra need a user's name in as");
  }
  return Object.fromEntries(headers);
}

function percentEncode(character: string): string {
  return `%${character.charCodeAt(0).toString(16)}`;
}

/** Node writes a header as Latin-1, and the server reads UTF-8. */
function asBytes(value: string): string {
  return Buffer.from(String(value)).toString("latin1");
}

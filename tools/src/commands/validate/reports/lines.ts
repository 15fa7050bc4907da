import type { Finding } from "../report.js";

/** Puts text on one line, since a CEL rule may span lines and a name may hold anything. */
const oneLine = (text: string): string =>
  text.replace(/[\s\p{Cc}]+/gu, (run) => (/\p{Cc}/u.test(run) ? " " : run));

/** Says on one line which object and field a finding is about, and what is wrong. */
export function describe({ kind, name, path, message }: Finding): string {
  return oneLine(
    [[kind, name].filter(Boolean).join(" "), path, message].filter(Boolean).join(": "),
  );
}

/** Formats a finding as compilers do, so that editors and terminals link to it. */
export function asLine(finding: Finding): string {
  const { file, line, column, severity } = finding;
  return `${oneLine(file)}${line ? `:${line}:${column}` : ""}: ${severity}: ${describe(finding)}`;
}

/** Formats a finding as a GitHub Actions command, which marks its line in a pull request. */
export function asAnnotation(finding: Finding): string {
  const { file, line, column, severity } = finding;
  const escapedFile = oneLine(file).replace(/[%:,]/g, encodeURIComponent);
  const place = `file=${escapedFile}${line ? `,line=${line},col=${column}` : ""}`;
  return `::${severity} ${place}::${describe(finding).replaceAll("%", "%25")}`;
}

// Keeps the rules of docs/architecture.md: which way imports point, and what the stages may touch.
import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { expect, test } from "vitest";
import { root } from "./support/run.js";

const tier = (name: string, folders: string) =>
  folders.split(" ").map((folder) => `${name}/${folder}`);

/** A folder may import only those before it. */
const order = [
  "base",
  ...tier("stages", "yaml model read plan emit diff json-schema"),
  ...tier("checkout", "fetch store catalog registry sync packages turbo ledger"),
  ...tier(
    "commands",
    "terminal inputs check diff generate refresh add release search site serve init sync validate",
  ),
  "main.ts",
];

const pureBase = [
  "base/digest.ts",
  "base/group-id.ts",
  "base/json.ts",
  "base/problem.ts",
  "base/text.ts",
];
const pureLibraries = [
  "@crds/core",
  "@exodus/bytes/encoding-lite.js",
  "js-yaml",
  "json-schema-to-typescript",
  "node:buffer",
  "node:crypto",
];
const impureGlobals =
  /\b(process\.\w|console\.\w|Date\.now|new Date|Math\.random|performance\.\w|fetch\(|setTimeout\()/;
const entryPoints = ["main.ts", "checkout/turbo/task.ts"];

const folderOf = (file: string) => order.find((folder) => `${file}/`.startsWith(`${folder}/`));
const isPure = (file: string) => file.startsWith("stages/") || pureBase.includes(file);

/** The rules that a file of `tools/src` breaks. */
function violations(file: string, text: string): string[] {
  if (!folderOf(file)) return ["is in no known folder"];
  // Generated code holds imports too, inside template literals.
  const code = text.replace(
    /\/\*[\s\S]*?\*\/|\/\/.*|("(?:\\.|[^"\\\n])*")|`(?:\\.|[^`\\])*`/g,
    "$1",
  );
  const specifiers = [...code.matchAll(/(?:^import|\bfrom|\bimport\()\s*"([^"$]+)"/gm)].map(
    (match) => match[1],
  );
  const global = isPure(file) && impureGlobals.exec(code)?.[0];
  return [
    ...specifiers.flatMap((specifier) => importViolation(file, specifier) ?? []),
    ...(global ? [`is pure, but uses ${global}`] : []),
  ];
}

function importViolation(file: string, specifier: string): string | undefined {
  const target = posix.join(posix.dirname(file), specifier).replace(/\.js$/, ".ts");
  if (!specifier.startsWith(".") || target.startsWith("..")) {
    if (specifier === "node:v8" && file !== "base/short-run.ts") return "sets V8's flags";
    return isPure(file) && !pureLibraries.includes(specifier)
      ? `is pure, but imports ${specifier}`
      : undefined;
  }
  const [from, to] = [folderOf(file), folderOf(target)];
  if (isPure(file) && !isPure(target)) return `is pure, but imports ${target}`;
  if (target === "base/short-run.ts" && !entryPoints.includes(file)) return "sets V8's flags";
  if (from === to || to === "base") return undefined;
  if (order.indexOf(to) > order.indexOf(from)) return `imports the later folder ${to}`;
  return target === `${to}/index.ts` ? undefined : `goes round ${to}/index.ts`;
}

test("every file of tools/src keeps the rules", () => {
  const source = join(root, "tools/src");
  const files = readdirSync(source, { recursive: true }).filter((file) => file.endsWith(".ts"));
  const found = files.flatMap((file) =>
    violations(file, readFileSync(join(source, file), "utf8")).map((what) => `${file} ${what}`),
  );
  expect(files).toContain("stages/emit/index.ts");
  expect(found).toEqual([]);
});

test.each([
  ["utils/a.ts", "", "is in no known folder"],
  [
    "checkout/fetch/a.ts",
    'import type { Lock } from "../catalog/index.js";',
    "imports the later folder checkout/catalog",
  ],
  [
    "base/a.ts",
    'export { a } from "../stages/read/index.js";',
    "imports the later folder stages/read",
  ],
  [
    "commands/site/a.ts",
    'await import("../../checkout/ledger/check.js");',
    "goes round checkout/ledger/index.ts",
  ],
  ["stages/emit/a.ts", 'import { readFileSync } from "node:fs";', "is pure, but imports node:fs"],
  [
    "stages/emit/a.ts",
    'import { a } from "../../base/files.js";',
    "is pure, but imports base/files.ts",
  ],
  ["stages/plan/a.ts", "const now = Date.now();", "is pure, but uses Date.now"],
  ["commands/generate/a.ts", 'import { a } from "../../base/short-run.js";', "sets V8's flags"],
])("%s with `%s` %s", (file, text, violation) => {
  expect(violations(file, text)).toEqual([violation]);
});

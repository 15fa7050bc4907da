// Reads `crds.config.yaml`, whose keys are the flags of the command.
import { existsSync, readFileSync } from "node:fs";
import { basename, dirname, join, relative } from "node:path";
import { InvalidArgumentError, type Option } from "commander";
import { closest } from "fastest-levenshtein";
import { isObject } from "../../base/json.js";
import { type Place, Problem } from "../../base/problem.js";
import { decodeStrictly, locatorOf, parseDocument } from "../../stages/yaml/index.js";

const configName = "crds.config.yaml";

/** Tells whether a path is that of a settings file. It is asked of every input. */
export function isConfigFile(path: string): boolean {
  return path.endsWith(configName) && basename(path) === configName;
}

/** Finds the file in a folder or above it, no further up than the root of its repository. */
export function findConfig(folder: string): string | undefined {
  const file = join(folder, configName);
  if (existsSync(file)) return relative(".", file);
  const isTop = dirname(folder) === folder || existsSync(join(folder, ".git"));
  return isTop ? undefined : findConfig(dirname(folder));
}

/** Reads the values that a file gives these flags, each under its name in camel case. */
export function readConfig(file: string, options: readonly Option[]): Record<string, unknown> {
  if (!existsSync(file)) throw new Problem(file, "there is no such file", "Check the path.");
  const document = { file, line: 1, text: decodeStrictly(readFileSync(file), file) };
  const [keys = {}, second] = parseDocument(document);
  if (!isObject(keys) || second !== undefined) {
    throw new Problem(file, "this is not one map of settings", "Write lines of `key: value`.");
  }
  const { format = 1, ...settings } = keys;
  if (format !== 1)
    throw new Problem(file, `format ${format} is not known`, "Upgrade @crds/tools.");

  const locate = locatorOf(document, 1);
  const values: Record<string, unknown> = {};
  for (const [key, value] of Object.entries(settings)) {
    const place = { file, line: locate([0, key]).line, field: key };
    const option = options.find((each) => [each.name(), each.attributeName()].includes(key));
    if (!option) {
      const names = options.map((each) => each.name());
      throw new Problem(place, "there is no such setting", `Did you mean ${closest(key, names)}?`);
    }
    if (value !== null) values[option.attributeName()] = parseValue(value, option, place);
  }
  return values;
}

/** Gives a value, or each item of a list, to the flag's own parser. */
function parseValue(value: unknown, option: Option, place: Place): unknown {
  if (option.isBoolean()) {
    if (typeof value === "boolean") return value;
    throw new Problem(place, `${JSON.stringify(value)} is not valid`, "Write true or false.");
  }
  let parsed: unknown;
  for (const item of [value].flat()) {
    const refuse = (remedy: string): Problem =>
      new Problem(place, `${JSON.stringify(item)} is not valid`, remedy);
    if (typeof item !== "string" && typeof item !== "number") throw refuse("Write text.");
    if (parsed !== undefined && !Array.isArray(parsed)) throw refuse("Give only one value.");
    try {
      parsed = option.parseArg ? option.parseArg(String(item), parsed) : String(item);
    } catch (error) {
      throw error instanceof InvalidArgumentError ? refuse(error.message) : error;
    }
  }
  return parsed;
}

// Walks two schemas side by side, and holds the rules for fields and members.
import type { SchemaNode } from "@crds/core";
import { fieldOf } from "../model/index.js";
import type { Finding } from "./change.js";
import { compareKeywords, compareValues, narrowing, typeNameOf, type Use } from "./values.js";

/** A finding at one place of a schema. */
export interface FieldFinding {
  readonly finding: Finding;
  /** Field names, and `*` for the members of an array or a map. */
  readonly path: readonly string[];
  /** Equal wherever the same field of a like object is meant. */
  readonly shape: string;
}

interface Place extends Omit<FieldFinding, "finding"> {
  readonly use: Use;
}

/** Every resource has these, with types of their own, whether or not its schema lists them. */
const resourceFields = new Set(["apiVersion", "kind", "metadata"]);

/** All that differs between two schemas of one kind. */
export function compareSchemas(before: SchemaNode, after: SchemaNode): FieldFinding[] {
  return [...compareNodes(before, after, { path: [], shape: "", use: "written" })];
}

function* compareNodes(before: SchemaNode, after: SchemaNode, place: Place): Generator<FieldFinding> {
  const [from, to] = [typeNameOf(before), typeNameOf(after)];
  if (from !== to) return yield* at(place, [["major", `changed its type from ${from} to ${to}`]]);

  yield* at(place, compareValues(before, after, place.use));
  yield* at(place, compareKeywords(before, after));
  yield* at(place, compareOpenness(before, after, place.use));
  yield* compareFields(before, after, place);

  const [members, newMembers] = [membersOf(before), membersOf(after)];
  if (members && newMembers) {
    yield* compareNodes(members, newMembers, { ...place, path: [...place.path, "*"], shape: `${place.shape}*` });
  }
}

/** What becomes of the fields that an object does not declare. */
function compareOpenness(before: SchemaNode, after: SchemaNode, use: Use): Finding[] {
  const [from, to] = [opennessOf(before), opennessOf(after)];
  if (from === to) return [];
  if (from === "closed") return [["minor", to === "open" ? "now keeps unknown fields" : "is now a map"]];
  if (from === "typed") return [["major", "no longer declares the type of its members"]];
  return [[narrowing(use), to === "closed" ? "no longer keeps unknown fields" : "now limits the type of its members"]];
}

function* compareFields(before: SchemaNode, after: SchemaNode, parent: Place): Generator<FieldFinding> {
  const isRoot = parent.path.length === 0;
  const isResource = isRoot || after["x-kubernetes-embedded-resource"];
  const siblings = Object.keys(before.properties ?? {}).join();

  for (const name of new Set([...namesIn(before), ...namesIn(after)].sort())) {
    const isStatus = isRoot && name === "status";
    const place: Place = {
      path: [...parent.path, name],
      shape: `${siblings} ${name}`,
      use: isStatus ? "read" : parent.use,
    };
    if (isResource && resourceFields.has(name)) {
      yield* compareResourceField(before, after, name, place);
      continue;
    }
    const [field, newField] = [fieldOf(before, name), fieldOf(after, name)];
    if (field && !newField) yield* at(place, [["major", "was removed"]]);
    else if (!field && newField) yield* at(place, [describeAddition(before, after, name, parent.use, isStatus)]);
    else yield* at(place, comparePresence(before, after, name, isStatus ? "always optional" : place.use));
    if (field && newField) yield* compareNodes(field, newField, place);
  }
}

/** A schema can only add rules and descriptions to these fields, so no change to them breaks a type. */
function* compareResourceField(
  before: SchemaNode,
  after: SchemaNode,
  name: string,
  place: Place,
): Generator<FieldFinding> {
  const implied: SchemaNode = { type: name === "metadata" ? "object" : "string" };
  yield* at(place, comparePresence(before, after, name, "always optional"));
  for (const found of compareNodes(fieldOf(before, name) ?? implied, fieldOf(after, name) ?? implied, place)) {
    yield found.finding[0] === "major" ? { ...found, finding: ["minor", "changed its constraints"] } : found;
  }
}

function describeAddition(before: SchemaNode, after: SchemaNode, name: string, use: Use, isStatus: boolean): Finding {
  if (isStatus) return ["minor", "was added"];
  if (isMandatory(after, name)) return [narrowing(use), "was added, and is required"];
  if (opennessOf(before) === "open") return [narrowing(use), "was added where any value was allowed"];
  return ["minor", "was added"];
}

function comparePresence(before: SchemaNode, after: SchemaNode, name: string, use: Use | "always optional"): Finding[] {
  const [wasListed, isListed] = [isRequired(before, name), isRequired(after, name)];
  const [was, is] = [isMandatory(before, name), isMandatory(after, name)];
  if (was === is || use === "always optional") {
    return wasListed === isListed ? [] : [["minor", isListed ? "is now required" : "is no longer required"]];
  }
  if (is) return [[narrowing(use), wasListed ? "lost its default, and must now be given" : "is now required"]];
  return [[use === "read" ? "major" : "minor", "is now optional"]];
}

function isRequired(object: SchemaNode, name: string): boolean {
  return object.required?.includes(name) ?? false;
}

/** A required field with a default is optional in the types. */
function isMandatory(object: SchemaNode, name: string): boolean {
  return isRequired(object, name) && fieldOf(object, name)?.default === undefined;
}

function namesIn({ properties = {}, required = [] }: SchemaNode): string[] {
  return [...Object.keys(properties), ...required];
}

function membersOf({ items, additionalProperties }: SchemaNode): SchemaNode | undefined {
  return items ?? (typeof additionalProperties === "object" ? additionalProperties : undefined);
}

function opennessOf(node: SchemaNode): "closed" | "open" | "typed" {
  if (membersOf(node)) return "typed";
  return node["x-kubernetes-preserve-unknown-fields"] || node.additionalProperties === true ? "open" : "closed";
}

function at({ path, shape }: Place, findings: readonly Finding[]): FieldFinding[] {
  return findings.map((finding) => ({ finding, path, shape }));
}

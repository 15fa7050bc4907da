// The rules that the server applies to metadata although no schema states them.
import type { EmbeddedMeta, ManagedFieldsEntry, ObjectMeta, OwnerReference } from "@crds/core";
import { type Key, pathOf, type Reason } from "../issue.js";
import { show } from "../json.js";
import { countBytes } from "../text.js";
import {
  dnsLabel,
  dnsSubdomain,
  labelValue,
  type NameRule,
  pathSegment,
  pathSegmentPrefix,
  prefixOf,
  qualifiedName,
} from "./names.js";

/** Receives an issue below `metadata`. The server's `path` is often less exact than the keys. */
export type Fault = (keys: Key[], reason: Reason, message: string, path?: string) => void;

const annotationBytes = 256 * 1024;
const dnsSubdomainPrefix = prefixOf(dnsSubdomain);
const annotationKey: NameRule = (key) => qualifiedName(key.toLowerCase());

/** Checks the metadata of an object that is being created. */
export function checkNewMetadata(metadata: ObjectMeta, group: string, fault: Fault): void {
  const { name, generateName } = metadata;
  // kcp describes RBAC's kinds with CRDs. The server's own API answers for them, and allows names such as `system:a`.
  const isRbac = group === "rbac.authorization.k8s.io";
  if (generateName)
    checkName(isRbac ? pathSegmentPrefix : dnsSubdomainPrefix, generateName, fault, "generateName");
  if (name) checkName(isRbac ? pathSegment : dnsSubdomain, name, fault, "name");
  else fault(["name"], "FieldValueRequired", "name or generateName is required");
  checkCommon(metadata, fault);
}

/** Checks the metadata of an object that replaces an old one. */
export function checkUpdatedMetadata(
  metadata: EmbeddedMeta,
  old: EmbeddedMeta,
  fault: Fault,
): void {
  if (metadata.name !== old.name) fault(["name"], "FieldValueInvalid", "cannot be changed");
  for (const key of ["namespace", "uid"] as const) {
    if (metadata[key] && old[key] && metadata[key] !== old[key])
      fault([key], "FieldValueInvalid", "cannot be changed");
  }
  for (const key of ["deletionTimestamp", "deletionGracePeriodSeconds"] as const) {
    if (metadata[key] !== old[key])
      fault([key], "FieldValueInvalid", "is set only by deleting the object");
  }
  const oldFinalizers = new Set(old.finalizers);
  if (old.deletionTimestamp && metadata.finalizers?.some((name) => !oldFinalizers.has(name))) {
    fault(
      ["finalizers"],
      "FieldValueForbidden",
      "none can be added while the object is being deleted",
    );
  }
  checkCommon(metadata, fault);
}

/** Checks the metadata of an embedded resource, which needs no name. */
export function checkEmbeddedMetadata(metadata: EmbeddedMeta, fault: Fault): void {
  const { name = "", generateName = "", generation = 0, managedFields = [] } = metadata;
  checkName(pathSegmentPrefix, generateName, fault, "generateName");
  checkName(pathSegment, name, fault, "name");
  if (generation < 0) fault(["generation"], "FieldValueInvalid", "must not be negative");
  checkCommon(metadata, fault);
  checkManagedFields(managedFields, fault);
}

function checkName(rule: NameRule, name: string, fault: Fault, field: string, key?: Key): void {
  const flaw = rule(name);
  if (flaw)
    fault(
      key === undefined ? [field] : [field, key],
      "FieldValueInvalid",
      `${show(name)} ${flaw}`,
      field,
    );
}

function checkCommon(
  { namespace, labels, annotations, ownerReferences, finalizers }: ObjectMeta,
  fault: Fault,
): void {
  if (namespace) checkName(dnsLabel, namespace, fault, "namespace");
  for (const key in labels) {
    checkName(qualifiedName, key, fault, "labels", key);
    checkName(labelValue, labels[key] as string, fault, "labels", key);
  }
  if (annotations) checkAnnotations(annotations, fault);
  if (ownerReferences) checkOwners(ownerReferences, fault);
  if (finalizers) checkFinalizers(finalizers, fault);
}

function checkAnnotations(annotations: { [key: string]: string }, fault: Fault): void {
  let text = "";
  for (const key in annotations) {
    checkName(annotationKey, key, fault, "annotations", key);
    text += key + annotations[key];
  }
  if (text.length * 3 > annotationBytes && countBytes(text) > annotationBytes) {
    fault(["annotations"], "FieldValueTooLong", `must be at most ${annotationBytes} bytes in all`);
  }
}

function checkOwners(owners: OwnerReference[], fault: Fault): void {
  let controllers = 0;
  owners.forEach((owner, index) => {
    const invalid = (message: string, ...field: string[]): void =>
      fault(
        ["ownerReferences", index, ...field],
        "FieldValueInvalid",
        message,
        pathOf(["ownerReferences", ...field]),
      );
    if (!/^([^/]*\/)?[^/]+$/.test(owner.apiVersion)) invalid("must name a version", "apiVersion");
    for (const field of ["kind", "name", "uid"] as const)
      if (!owner[field]) invalid("must not be empty", field);
    if (owner.kind === "Event" && /^\/?v1$/.test(owner.apiVersion))
      invalid("an Event cannot be an owner");
    if (owner.controller && ++controllers > 1) invalid("only one owner can be the controller");
  });
}

function checkFinalizers(finalizers: string[], fault: Fault): void {
  for (const [index, name] of finalizers.entries())
    checkName(qualifiedName, name, fault, "finalizers", index);
  if (finalizers.includes("orphan") && finalizers.includes("foregroundDeletion")) {
    fault(["finalizers"], "FieldValueInvalid", "cannot hold both orphan and foregroundDeletion");
  }
}

function checkManagedFields(entries: ManagedFieldsEntry[], fault: Fault): void {
  entries.forEach(
    ({ operation, fieldsType = "FieldsV1", manager = "", subresource = "" }, index) => {
      const at = (field: string): Key[] => ["managedFields", index, field];
      if (operation !== "Apply" && operation !== "Update") {
        fault(at("operation"), "FieldValueInvalid", "must be Apply or Update");
      }
      if (fieldsType !== "FieldsV1")
        fault(at("fieldsType"), "FieldValueInvalid", "must be FieldsV1");
      if (countBytes(manager) > 128)
        fault(at("manager"), "FieldValueTooLong", "must be at most 128 bytes long");
      if (/(?! )[\p{C}\p{Z}]/u.test(manager))
        fault(at("manager"), "FieldValueInvalid", "must be printable");
      if (countBytes(subresource) > 256)
        fault(at("subresource"), "FieldValueTooLong", "must be at most 256 bytes long");
    },
  );
}

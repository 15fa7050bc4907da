// Validates manifests as the API server would, and prints them as YAML that kubectl reads back
// unchanged.
//   usage: write-manifests.ts [--cdk8s]
import { ApplicationSchema } from "@crds/argoproj-io/v1alpha1/schemas";
import { CertificateSchema } from "@crds/cert-manager-io/v1/schemas";
import { validate } from "@crds/validate";
import { ApiObject, App, Chart } from "cdk8s";
import { stringify } from "yaml";
import { application, certificate } from "./manifests.js";

const manifests = [
  { object: application, verdict: validate(ApplicationSchema, application) },
  { object: certificate, verdict: validate(CertificateSchema, certificate) },
];

for (const { object, verdict } of manifests) {
  for (const { path, message } of verdict.issues) {
    console.error(`${object.kind} ${object.metadata.name}: ${path}: ${message}`);
  }
}
if (manifests.some(({ verdict }) => !verdict.valid)) process.exit(1);

/** A manifest is valid as an `ApiObject`'s props, so it can join a chart with other constructs. */
function throughCdk8s(): unknown[] {
  const chart = new Chart(new App(), "web");
  for (const { object } of manifests) new ApiObject(chart, object.kind, object);
  // `app.synth()` would leave a string such as "0o22" unquoted, and kubectl would read a number.
  return chart.toJson();
}

const objects = process.argv.includes("--cdk8s")
  ? throughCdk8s()
  : manifests.map(({ object }) => object);
// kubectl reads a mix of YAML 1.1 and 1.2. `compat` quotes any string that either would misread.
process.stdout.write(
  objects.map((object) => stringify(object, { compat: "yaml-1.1" })).join("---\n"),
);

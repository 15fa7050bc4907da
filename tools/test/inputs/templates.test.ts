import { expect, test } from "vitest";
import { crds, scratch } from "../../../test/support/run.js";

const crd = ({ label, port, size = "{ type: string }" }) => `apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: widgets.example.com
  labels:
    tier: gold
    ${label}
spec:
  group: example.com
  names: { kind: Widget, plural: widgets }
  scope: Namespaced
  conversion:
    strategy: Webhook
    webhook:
      conversionReviewVersions: [v1]
      clientConfig:
        service:
          name: widgets
          namespace: shop
          port: ${port}
  versions:
  - name: v1
    served: true
    storage: true
    schema:
      openAPIV3Schema: { type: object, properties: { size: ${size} } }
`;

const rendered = crd({ label: "app: shop", port: 8443 });
const run = (template, ...args) =>
  crds(args, { cwd: scratch({ "rendered.yaml": rendered, "template.yaml": template }) });

test.each([
  ["bare actions", { label: "app: {{ .Release.Name }}", port: "{{ .Values.port }}" }],
  ["a quoted action", { label: "app: '{{ .Release.Name }}'", port: 8443 }],
  ["included lines", { label: '{{- include "a" . | nindent 4 }}', port: 8443 }],
])("a template with %s is not refused, and equals what Helm makes of it", async (_, parts) => {
  const generated = await run(crd(parts), "generate", "template.yaml", "--out", "out");
  expect(generated).toMatchObject({ status: 0, stderr: "" });
  expect((await run(crd(parts), "diff", "rendered.yaml", "template.yaml")).stdout).toBe(
    "Upgrade: safe\nBump: none (0 changes)\n",
  );
});

test("a template's own fault, and a change to a label that it spells out, still show", async () => {
  const size = '{ type: string, pattern: "(?!a)" }';
  const template = crd({ label: "app: store", port: "{{ .Values.port }}", size });
  const { stdout } = await run(template, "diff", "rendered.yaml", "template.yaml");
  expect(stdout).toMatch(/upgrade refused.*size\.pattern: [^`]*`\n/);
  expect(stdout).toContain("changed the labels");
});

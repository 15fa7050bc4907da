// A kind whose status has one of each sort of check.
import { parse } from "yaml";

export const subresources = {
  status: {},
  scale: { specReplicasPath: ".spec.replicas", statusReplicasPath: ".status.replicas" },
};

export const root = parse(`
  x-kubernetes-validations:
    - rule: "!has(self.status) || !has(self.status.replicas) || self.status.replicas < 100"
  properties:
    spec:
      type: object
      properties:
        replicas: { type: integer, maximum: 9 }
    status:
      type: object
      not: { required: [owner, tags] }
      properties:
        phase: { type: string, enum: [Up, Down], default: Up }
        seen: { type: integer, x-kubernetes-validations: [{ rule: self >= oldSelf }] }
        replicas: { type: integer }
        owner: { type: object, required: [name], properties: { name: { type: string } } }
        tags: { type: array, items: { type: string, maxLength: 3 }, x-kubernetes-list-type: set }
`);

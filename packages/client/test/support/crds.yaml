# Chore has both subresources, and Errand an inline status.
# Service shares its name with a built-in kind.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: chores.client.example.com
spec:
  group: client.example.com
  names: { kind: Chore, plural: chores }
  scope: Namespaced
  versions:
    - name: v1
      served: true
      storage: true
      selectableFields: [{ jsonPath: .spec.room }]
      subresources:
        status: {}
        scale: { specReplicasPath: .spec.workers, statusReplicasPath: .status.workers }
      schema:
        openAPIV3Schema:
          type: object
          required: [spec]
          x-kubernetes-validations: [{ rule: self.metadata.name != 'nap' }]
          properties:
            spec:
              type: object
              required: [room]
              properties:
                room: { type: string, enum: [kitchen, garden] }
                workers: { type: integer, minimum: 0 }
                note: { type: string }
                due: { type: string, format: date-time }
                supplies: { type: object, additionalProperties: { type: integer } }
                steps:
                  type: array
                  x-kubernetes-list-type: map
                  x-kubernetes-list-map-keys: [name]
                  items:
                    type: object
                    required: [name, minutes]
                    properties:
                      name: { type: string }
                      minutes: { type: integer }
                      optional: { type: boolean, default: false }
            status:
              type: object
              properties:
                phase: { type: string }
                notes: { type: array, items: { type: string } }
                workers: { type: integer }
                observedGeneration: { type: integer }
                conditions:
                  type: array
                  x-kubernetes-list-type: map
                  x-kubernetes-list-map-keys: [type]
                  items:
                    type: object
                    required: [type, status]
                    properties:
                      type: { type: string }
                      status: { type: string }
                      reason: { type: string, default: Unknown }
                      lastTransitionTime: { type: string, format: date-time }
                      observedGeneration: { type: integer }
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: errands.client.example.com
spec:
  group: client.example.com
  names: { kind: Errand, plural: errands }
  scope: Namespaced
  versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec:
              type: object
              properties:
                shop: { type: string }
            status:
              type: object
              properties:
                phase: { type: string }
                notes: { type: array, items: { type: string } }
                observedGeneration: { type: integer }
                conditions:
                  type: array
                  x-kubernetes-list-type: map
                  x-kubernetes-list-map-keys: [type]
                  items:
                    type: object
                    required: [type, status]
                    properties:
                      type: { type: string }
                      status: { type: string }
                      reason: { type: string, default: Unknown }
                      lastTransitionTime: { type: string, format: date-time }
                      observedGeneration: { type: integer }
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: services.client.example.com
spec:
  group: client.example.com
  names: { kind: Service, plural: services }
  scope: Namespaced
  versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec:
              type: object
              properties:
                image: { type: string }

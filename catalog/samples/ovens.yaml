# Two versions that differ, and status as a subresource.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: ovens.bakery.example.com
spec:
  group: bakery.example.com
  scope: Namespaced
  names:
    kind: Oven
    plural: ovens
  versions:
    - name: v1beta1
      served: true
      storage: false
      deprecated: true
      deprecationWarning: Use bakery.example.com/v1, which takes a range of temperatures.
      subresources:
        status: {}
      schema:
        openAPIV3Schema:
          description: An Oven bakes orders.
          type: object
          properties:
            spec:
              type: object
              properties:
                celsius:
                  type: integer
            status: &status
              type: object
              properties:
                conditions:
                  type: array
                  items:
                    type: object
                    required: [type, status]
                    properties:
                      type:
                        type: string
                      status:
                        type: string
                        enum: ["True", "False", Unknown]
                      observedGeneration:
                        type: integer
    - name: v1
      served: true
      storage: true
      subresources:
        status: {}
      schema:
        openAPIV3Schema:
          description: An Oven bakes orders.
          type: object
          properties:
            spec:
              type: object
              properties:
                celsius:
                  type: object
                  required: [min, max]
                  x-kubernetes-validations:
                    - rule: self.min <= self.max
                      message: min must not be above max
                  properties:
                    min:
                      type: integer
                    max:
                      type: integer
                      maximum: 300
            status: *status

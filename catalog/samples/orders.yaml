# Inline status: the schema has a status, and there is no subresource for it.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: orders.bakery.example.com
spec:
  group: bakery.example.com
  scope: Namespaced
  names:
    kind: Order
    plural: orders
    shortNames: [ord]
  versions:
    - name: v1
      served: true
      storage: true
      additionalPrinterColumns:
        - { name: Phase, type: string, jsonPath: .status.phase }
      schema:
        openAPIV3Schema:
          description: An Order asks the bakery for bread.
          type: object
          required: [spec]
          properties:
            spec:
              type: object
              required: [customer, lines]
              properties:
                customer:
                  description: Who collects the order.
                  type: string
                  maxLength: 80
                readyBy:
                  type: string
                  format: date-time
                lines:
                  type: array
                  minItems: 1
                  maxItems: 50
                  x-kubernetes-list-type: map
                  x-kubernetes-list-map-keys: [recipe]
                  items:
                    type: object
                    required: [recipe, quantity]
                    properties:
                      recipe:
                        description: The name of a Recipe.
                        type: string
                      quantity:
                        type: integer
                        minimum: 1
                        default: 1
            status:
              type: object
              properties:
                phase:
                  type: string
                  enum: [Queued, Baking, Ready]

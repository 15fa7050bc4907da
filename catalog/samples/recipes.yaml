# A cluster-scoped kind whose list is not called RecipeList.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: recipes.bakery.example.com
spec:
  group: bakery.example.com
  scope: Cluster
  names:
    kind: Recipe
    listKind: Cookbook
    plural: recipes
  versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          description: A Recipe says how one loaf is made.
          type: object
          properties:
            spec:
              type: object
              required: [ingredients]
              properties:
                ingredients:
                  description: Grams, or a percentage of the flour such as "70%".
                  type: object
                  additionalProperties:
                    x-kubernetes-int-or-string: true
                bakeFor:
                  type: string
                  pattern: ^\d+m$
                  default: 40m
                notes:
                  type: object
                  x-kubernetes-preserve-unknown-fields: true

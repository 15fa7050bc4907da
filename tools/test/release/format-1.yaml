# The files of a checkout that @crds/tools 1.0.0 has released, by path. Never bring them up to date.
catalog/locks/acme/a.json: |
  {
    "format": 1,
    "origin": "crds",
    "license": "MIT",
    "licenseFiles": {
      "LICENSE": "sha256:864d18a64f41175d693d2e73e4508725d91beb4d93e892cdb9c7286298fe5f98"
    },
    "stated": {
      "path": "crds",
      "paths": ["*.yaml"],
      "license": "MIT"
    },
    "crds": {
      "widgets.a.dev": {
        "file": "widget.yaml",
        "digest": "sha256:600f9760f3f75c33f37d0d502c422fb55e37536e08d7937379cd6b8d5ae897ae",
        "group": "a.dev",
        "kind": "Widget",
        "plural": "widgets",
        "shortNames": [],
        "versions": ["v1"]
      }
    }
  }
catalog/released/a-dev.json: |
  {
    "format": 1,
    "scope": "@crds",
    "group": "a.dev",
    "inputs": "sha256:9d633a166a40e1c811194a025c1770cbbf2c2b1503d243fdd4868d17d8f90d7e",
    "packages": {
      "@crds/a-dev": {
        "version": "1.0.0",
        "digest": "sha256:707bfd1310c04490b140ffe751008cf3c2591b239793fac777f6f51fbdea033f"
      },
      "@crds/a-dev-v1": {
        "version": "1.0.0",
        "digest": "sha256:0599702f4577e96a44658a4a8ec55b6e8beab06635841b1cc14ccc039aa74990"
      }
    },
    "locks": {
      "acme/a": {
        "crds": {
          "widgets.a.dev": {
            "digest": "sha256:600f9760f3f75c33f37d0d502c422fb55e37536e08d7937379cd6b8d5ae897ae",
            "file": "widget.yaml",
            "group": "a.dev",
            "kind": "Widget",
            "plural": "widgets",
            "shortNames": [],
            "versions": [
              "v1"
            ]
          }
        },
        "format": 1,
        "license": "MIT",
        "licenseFiles": {
          "LICENSE": "sha256:864d18a64f41175d693d2e73e4508725d91beb4d93e892cdb9c7286298fe5f98"
        },
        "origin": "crds",
        "stated": {
          "license": "MIT",
          "path": "crds",
          "paths": [
            "*.yaml"
          ]
        }
      }
    }
  }
catalog/released/generator.json: |
  {
    "format": 1,
    "digest": "sha256:5ab5017703fd8ed9310e001f27523e1bbc100be9b47d6d2c8525f3d8352b4a4a"
  }
catalog/settings.yaml: |
  format: 1

  # The npm scope of the generated packages.
  scope: "@crds"

  # A source under any other licence builds into private packages, which are never published.
  licenses:
    - Apache-2.0
    - BSD-2-Clause
    - BSD-3-Clause
    - ISC
    - MIT
    - MPL-2.0
catalog/sources/acme/a.yaml: |
  path: crds
  paths: ["*.yaml"]
  license: MIT
packages/generated/a-dev-v1/CHANGELOG.md: |
  # @crds/a-dev-v1

  ## 1.0.0

  - The first release, from `acme/a`.
packages/generated/a-dev-v1/package.json: |
  {
    "name": "@crds/a-dev-v1",
    "version": "1.0.0",
    "description": "Types, descriptors and schemas for the Kubernetes custom resources of a.dev/v1",
    "keywords": [
      "kubernetes",
      "crd",
      "a.dev"
    ],
    "license": "MIT",
    "type": "module",
    "sideEffects": false,
    "exports": {
      ".": {
        "types": "./dist/index.d.ts",
        "default": "./dist/index.js"
      },
      "./schemas": {
        "types": "./dist/schemas.d.ts",
        "default": "./dist/schemas.js"
      },
      "./package.json": "./package.json"
    },
    "files": [
      "dist/index.*",
      "dist/schemas.*",
      "CHANGELOG.md"
    ],
    "scripts": {
      "build": "node ../../../tools/dist/build-package.cjs"
    },
    "dependencies": {
      "@crds/core": "workspace:^1.0.0"
    }
  }
packages/generated/a-dev-v1/slice.json: |
  {
    "format": 1,
    "scope": "@crds",
    "group": "a.dev",
    "version": "v1",
    "sources": [
      {
        "name": "acme/a",
        "origin": "crds",
        "license": "MIT",
        "private": false,
        "licenseFiles": {
          "LICENSE": "sha256:864d18a64f41175d693d2e73e4508725d91beb4d93e892cdb9c7286298fe5f98"
        }
      }
    ],
    "crds": [
      {
        "name": "widgets.a.dev",
        "digest": "sha256:4dbac488cb42d8d325448900605cef602ea6d244325287f559daed36cf220117",
        "source": "acme/a"
      }
    ]
  }
packages/generated/a-dev/CHANGELOG.md: |
  # @crds/a-dev

  ## 1.0.0

  - The first release, from `acme/a`.
packages/generated/a-dev/package.json: |
  {
    "name": "@crds/a-dev",
    "version": "1.0.0",
    "description": "Types, descriptors and schemas for the Kubernetes custom resources of a.dev",
    "keywords": [
      "kubernetes",
      "crd",
      "a.dev"
    ],
    "license": "MIT",
    "type": "module",
    "sideEffects": false,
    "exports": {
      ".": {
        "types": "./dist/index.d.ts",
        "default": "./dist/index.js"
      },
      "./schemas": {
        "types": "./dist/schemas.d.ts",
        "default": "./dist/schemas.js"
      },
      "./crds": {
        "types": "./dist/crds.d.ts",
        "default": "./dist/crds.js"
      },
      "./v1": {
        "types": "./dist/v1/index.d.ts",
        "default": "./dist/v1/index.js"
      },
      "./v1/schemas": {
        "types": "./dist/v1/schemas.d.ts",
        "default": "./dist/v1/schemas.js"
      },
      "./package.json": "./package.json"
    },
    "files": [
      "dist/index.*",
      "dist/schemas.*",
      "dist/crds.*",
      "dist/v1/index.*",
      "dist/v1/schemas.*",
      "CHANGELOG.md"
    ],
    "scripts": {
      "build": "node ../../../tools/dist/build-package.cjs"
    },
    "dependencies": {
      "@crds/core": "workspace:^1.0.0",
      "@crds/a-dev-v1": "workspace:*"
    }
  }
packages/generated/a-dev/slice.json: |
  {
    "format": 1,
    "scope": "@crds",
    "group": "a.dev",
    "sources": [
      {
        "name": "acme/a",
        "origin": "crds",
        "license": "MIT",
        "private": false,
        "licenseFiles": {
          "LICENSE": "sha256:864d18a64f41175d693d2e73e4508725d91beb4d93e892cdb9c7286298fe5f98"
        }
      }
    ],
    "crds": [
      {
        "name": "widgets.a.dev",
        "digest": "sha256:600f9760f3f75c33f37d0d502c422fb55e37536e08d7937379cd6b8d5ae897ae",
        "source": "acme/a"
      }
    ]
  }
crds/widget.yaml: |
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: widgets.a.dev}
  spec:
    group: a.dev
    scope: Namespaced
    names: {kind: Widget, plural: widgets}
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
              properties: {size: {type: integer}}

# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/karmada-io/karmada
tags: v*
paths:
  - charts/karmada/_crds/bases/**/*.yaml
  - operator/config/crds/*.yaml
license: Apache-2.0
exclude:
  - crd: "*.multicluster.x-k8s.io"
    reason: Copies of kubernetes-sigs/mcs-api's.

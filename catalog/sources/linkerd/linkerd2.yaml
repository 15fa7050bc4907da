# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/linkerd/linkerd2
tags: edge-*
paths:
  - charts/linkerd-crds/templates/policy/*.yaml
  - charts/linkerd-crds/templates/serviceprofile.yaml
  - charts/linkerd-crds/templates/workload/*.yaml
  - multicluster/charts/linkerd-multicluster/templates/link-crd.yaml
license: Apache-2.0

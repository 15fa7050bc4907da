# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/traefik/hub-crds
tags: v*
paths:
  - pkg/apis/hub/v1alpha1/crd/*.yaml
license: Apache-2.0

# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/solo-io/gloo
tags: v*
paths:
  - install/helm/gloo/crds/*.yaml
license: Apache-2.0

# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/argoproj/argo-events
tags: v*
paths:
  - manifests/base/crds/*.yaml
license: Apache-2.0

# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/clusterpedia-io/clusterpedia
tags: v*
paths:
  - kustomize/crds/*clusterpedia.io_*.yaml
license: Apache-2.0

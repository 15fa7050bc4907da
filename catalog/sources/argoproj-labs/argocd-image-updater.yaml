# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/argoproj-labs/argocd-image-updater
tags: v*
paths:
  - config/crd/bases/*.yaml
license: Apache-2.0

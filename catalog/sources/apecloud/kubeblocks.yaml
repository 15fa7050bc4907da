# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/apecloud/kubeblocks
tags: v*
paths:
  - config/crd/bases/*.yaml
license: AGPL-3.0-only

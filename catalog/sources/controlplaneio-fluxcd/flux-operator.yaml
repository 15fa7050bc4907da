# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/controlplaneio-fluxcd/flux-operator
tags: v*
paths:
  - config/crd/bases/*.yaml
license: AGPL-3.0-only

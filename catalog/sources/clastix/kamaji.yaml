# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/clastix/kamaji
tags: "*-edge"
paths:
  - charts/kamaji/crds/*.yaml
license: Apache-2.0

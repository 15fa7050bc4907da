# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/backube/snapscheduler
tags: v*
paths:
  - config/crd/bases/*.yaml
license: AGPL-3.0-only

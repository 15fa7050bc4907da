# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/minio/operator
tags: v*
paths:
  - resources/base/crds/*.yaml
license: AGPL-3.0-only

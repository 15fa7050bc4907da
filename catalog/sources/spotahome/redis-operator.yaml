# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/spotahome/redis-operator
tags: v*
paths:
  - manifests/databases.spotahome.com_redisfailovers.yaml
license: Apache-2.0

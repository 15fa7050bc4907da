# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/metacontroller/metacontroller
tags: v*
paths:
  - manifests/production/metacontroller-crds-v1.yaml
license: Apache-2.0

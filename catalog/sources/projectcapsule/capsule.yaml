# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/projectcapsule/capsule
tags: v*
paths:
  - charts/capsule/crds/*.yaml
license: Apache-2.0

# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/stakater/Forecastle
tags: v*
paths:
  - deployments/kubernetes/chart/forecastle/crds/*.yaml
license: Apache-2.0

# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/kubecost/cluster-turndown
tags: v*
paths:
  - artifacts/turndown-schedule-definition.yaml
license: Apache-2.0

# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/kubevirt/kubevirt
tags: v*
paths:
  - manifests/generated/kv-resource.yaml
license: Apache-2.0

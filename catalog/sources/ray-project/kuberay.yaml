# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/ray-project/kuberay
tags: v*
paths:
  - ray-operator/config/crd/bases/*.yaml
license: Apache-2.0
licenseReason: The rest of the file is about third parties' code.

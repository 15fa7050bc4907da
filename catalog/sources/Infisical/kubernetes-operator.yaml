# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/Infisical/kubernetes-operator
tags: infisical-k8-operator/v*
paths:
  - config/crd/bases/*.yaml
license: MIT
licenseReason: A note excepts only the parts that have a licence of their own, such as SDKs.

# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/kubearmor/KubeArmor
tags: v*
paths:
  - pkg/KubeArmorController/config/crd/bases/*.yaml
  - pkg/KubeArmorOperator/config/crd/bases/*.yaml
license: Apache-2.0

# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/NVIDIA/ais-k8s
tags: v*
paths:
  - operator/config/base/crd/*nvidia.com_*.yaml
license: MIT

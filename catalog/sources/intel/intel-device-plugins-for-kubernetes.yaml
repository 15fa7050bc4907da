# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/intel/intel-device-plugins-for-kubernetes
tags: v*
paths:
  - deployments/operator/crd/bases/*.yaml
license: Apache-2.0

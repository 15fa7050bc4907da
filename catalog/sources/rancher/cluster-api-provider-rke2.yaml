# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/rancher/cluster-api-provider-rke2
tags: v*
paths:
  - bootstrap/config/crd/bases/*.yaml
  - controlplane/config/crd/bases/*.yaml
license: Apache-2.0

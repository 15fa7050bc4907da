# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/ionos-cloud/cluster-api-provider-proxmox
tags: v*
paths:
  - config/crd/bases/*.yaml
license: Apache-2.0

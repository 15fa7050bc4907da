# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/Azure/karpenter-provider-azure
tags: v*
paths:
  - pkg/apis/crds/karpenter.azure.com_*.yaml
license: Apache-2.0

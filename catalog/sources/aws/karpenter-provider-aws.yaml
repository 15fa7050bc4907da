# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/aws/karpenter-provider-aws
tags: v*
paths:
  - pkg/apis/crds/*.yaml
license: Apache-2.0
exclude:
  - crd: "*.karpenter.sh"
    reason: Copies of kubernetes-sigs/karpenter's.
  - crd: capacitybuffers.autoscaling.x-k8s.io
    reason: A copy of kubernetes/autoscaler's.

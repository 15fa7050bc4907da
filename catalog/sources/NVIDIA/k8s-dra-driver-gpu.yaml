# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/NVIDIA/k8s-dra-driver-gpu
tags: v*
paths:
  - deployments/helm/nvidia-dra-driver-gpu/crds/*.yaml
license: Apache-2.0

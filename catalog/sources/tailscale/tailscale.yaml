# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/tailscale/tailscale
tags: v*
paths:
  - cmd/k8s-operator/deploy/crds/*.yaml
license: BSD-3-Clause

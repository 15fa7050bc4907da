# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/aws/aws-application-networking-k8s
tags: v*
paths:
  - config/crds/bases/*.yaml
license: Apache-2.0
exclude:
  - crd: "*.k8s.io"
    reason: Copies of kubernetes-sigs/external-dns's and, in some releases, kubernetes-sigs/gateway-api's.

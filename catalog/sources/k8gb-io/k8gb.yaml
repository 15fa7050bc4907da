# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/k8gb-io/k8gb
tags: v*
paths:
  - chart/k8gb/crd/*.yaml
license: Apache-2.0
exclude:
  - crd: dnsendpoints.externaldns.k8s.io
    reason: A copy of kubernetes-sigs/external-dns's.

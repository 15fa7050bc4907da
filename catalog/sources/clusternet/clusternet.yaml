# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/clusternet/clusternet
tags: v*
paths:
  - manifests/crds/*.yaml
license: Apache-2.0
licenseReason: The rest of the file is about third parties' code.
exclude:
  - crd: "*.multicluster.x-k8s.io"
    reason: Copies of kubernetes-sigs/mcs-api's.
  - crd: nodefeaturerules.nfd.k8s-sigs.io
    reason: A copy of kubernetes-sigs/node-feature-discovery's.

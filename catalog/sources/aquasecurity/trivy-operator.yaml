# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/aquasecurity/trivy-operator
tags: v*
paths:
  - deploy/helm/crds/*.yaml
license: Apache-2.0

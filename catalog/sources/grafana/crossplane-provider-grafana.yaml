# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/grafana/crossplane-provider-grafana
tags: v*
paths:
  - package/crds/*.yaml
license: Apache-2.0

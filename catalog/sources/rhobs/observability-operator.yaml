# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/rhobs/observability-operator
tags: v*
paths:
  - bundle/manifests/monitoring.rhobs_*.yaml
  - bundle/manifests/observability.openshift.io_*.yaml
license: Apache-2.0

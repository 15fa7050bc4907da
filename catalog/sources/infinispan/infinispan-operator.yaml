# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/infinispan/infinispan-operator
tags: "*"
paths:
  - config/crd/bases/*.yaml
license: Apache-2.0
# integreatly.org is grafana/grafana-operator's former group, which that project no longer ships.

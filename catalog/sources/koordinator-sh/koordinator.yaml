# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/koordinator-sh/koordinator
tags: v*
paths:
  - config/crd/bases/*.yaml
license: Apache-2.0
# scheduling.sigs.k8s.io is kubernetes-sigs/scheduler-plugins' former group, which that project no longer ships.
exclude:
  - crd: noderesourcetopologies.topology.node.k8s.io
    reason: A copy. The project that defines it is not in the catalog, where kubernetes-sigs/node-feature-discovery's copy stands in.

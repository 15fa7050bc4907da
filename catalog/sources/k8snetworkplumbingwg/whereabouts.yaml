# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/k8snetworkplumbingwg/whereabouts
tags: v*
paths:
  - doc/crds/whereabouts.cni.cncf.io_*.yaml
license: Apache-2.0

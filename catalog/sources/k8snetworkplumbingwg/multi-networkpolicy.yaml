# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/k8snetworkplumbingwg/multi-networkpolicy
branch: master
paths:
  - scheme.yml
license: Apache-2.0

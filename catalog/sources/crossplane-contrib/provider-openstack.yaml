# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/crossplane-contrib/provider-openstack
tags: v*
paths:
  - package/crds/*.yaml
license: Apache-2.0

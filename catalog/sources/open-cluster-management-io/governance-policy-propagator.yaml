# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/open-cluster-management-io/governance-policy-propagator
tags: v*
paths:
  - deploy/crds/policy.*.yaml
license: Apache-2.0

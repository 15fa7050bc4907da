# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/kyverno/kyverno
tags: v*
paths:
  - config/crds/**/*.yaml
license: Apache-2.0
# wgpolicyk8s.io is a copy, kept until the project that defines it is in the catalog.

# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/flux-iac/tofu-controller
tags: v*
paths:
  - config/crd/bases/*.yaml
license: Apache-2.0
exclude:
  - crd: ocirepositories.source.toolkit.fluxcd.io
    reason: A copy of fluxcd/source-controller's.

# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/argoproj-labs/argocd-operator
tags: v*
paths:
  - config/crd/bases/*.yaml
license: Apache-2.0
conversion:
  argocds.argoproj.io: Webhook
exclude:
  - crd: applications.argoproj.io
    reason: A copy of argoproj/argo-cd's.
  - crd: applicationsets.argoproj.io
    reason: A copy of argoproj/argo-cd's.
  - crd: appprojects.argoproj.io
    reason: A copy of argoproj/argo-cd's.
  - crd: imageupdaters.argocd-image-updater.argoproj.io
    reason: A copy of argoproj-labs/argocd-image-updater's.

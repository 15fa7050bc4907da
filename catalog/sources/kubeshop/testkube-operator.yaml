# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/kubeshop/testkube-operator
tags: v*
paths:
  - config/crd/bases/*.yaml
# LICENSE puts each file under MIT or under the Testkube Community License, and holds the text of neither.
license: LicenseRef-Testkube

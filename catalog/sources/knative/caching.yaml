# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/knative/caching
branch: main
paths:
  - config/image.yaml
license: Apache-2.0

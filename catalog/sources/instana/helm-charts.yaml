# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/instana/helm-charts
branch: main
paths:
  - instana-agent/crds/*.yml
license: Apache-2.0

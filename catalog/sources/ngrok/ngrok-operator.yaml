# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/ngrok/ngrok-operator
tags: ngrok-operator-*
paths:
  - helm/ngrok-crds/templates/*.yaml
license: MIT

# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/NVIDIA/KAI-Scheduler
tags: v*
paths:
  - deployments/kai-scheduler/crds/*.yaml
license: Apache-2.0

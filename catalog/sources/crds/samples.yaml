# Our own CRDs, so that the pipeline runs with no network.
path: catalog/samples
paths:
  - "*.yaml"
license: MIT
private: true

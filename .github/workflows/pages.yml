name: Pages

on:
  push:
    branches: [main]
  # A release commits changelogs with GITHUB_TOKEN, and such a push starts no workflow.
  workflow_run:
    workflows: [Release]
    types: [completed]
    branches: [main]
  workflow_dispatch:

permissions: {}

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v5
        with:
          ref: main
          persist-credentials: false
      - uses: ./.github/actions/tools
      - run: crds site --out .cache/site
      - uses: actions/upload-pages-artifact@v4
        with:
          path: .cache/site

  # Only this job may deploy, and it runs nothing that reads upstream's files.
  deploy:
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4

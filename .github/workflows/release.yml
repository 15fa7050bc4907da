# npm trusts this file by its name, together with the environment `npm`.
name: Release

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions: {}

# A release that has started is never cancelled; the next one waits for it.
concurrency:
  group: release
  cancel-in-progress: false

defaults:
  run:
    # Named, so that a pipe fails when its first command does.
    shell: bash

env:
  TURBO_API: ${{ vars.TURBO_API }}
  TURBO_TEAM: ${{ vars.TURBO_TEAM }}

jobs:
  version:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: write
    outputs:
      commit: ${{ steps.version.outputs.commit }}
    steps:
      - uses: actions/checkout@v5
        with:
          # The tip, since the release before this one may have added its commit.
          ref: main
          ssh-key: ${{ secrets.RELEASE_DEPLOY_KEY }}
      - uses: ./.github/actions/tools
      - id: version
        run: |
          git config user.name 'github-actions[bot]'
          git config user.email '41898282+github-actions[bot]@users.noreply.github.com'
          crds release --version-only --push
          echo "commit=$(git rev-parse HEAD)" >> "$GITHUB_OUTPUT"

  # With a remote cache, these jobs share the build. Without one, `publish` builds everything itself.
  build:
    needs: version
    if: vars.TURBO_TEAM != ''
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read
    strategy:
      fail-fast: false
      matrix:
        share: [1/4, 2/4, 3/4, 4/4]
    steps:
      - uses: actions/checkout@v5
        with:
          ref: ${{ needs.version.outputs.commit }}
          persist-credentials: false
      - uses: ./.github/actions/tools
      - run: crds release --trusted --share ${{ matrix.share }}
        env:
          TURBO_TOKEN: ${{ secrets.TURBO_TOKEN }}

  publish:
    needs: [version, build]
    if: ${{ !cancelled() && needs.version.result == 'success' }}
    runs-on: ubuntu-latest
    timeout-minutes: 180
    environment: npm
    permissions:
      contents: write
      id-token: write
    steps:
      - uses: actions/checkout@v5
        with:
          ref: ${{ needs.version.outputs.commit }}
          # With the tags, so that only the missing ones are made.
          fetch-depth: 0
      - uses: ./.github/actions/tools
      - run: crds release --trusted --provenance --push | tee -a "$GITHUB_STEP_SUMMARY"
        env:
          TURBO_TOKEN: ${{ secrets.TURBO_TOKEN }}

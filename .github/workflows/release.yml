# Releases into the catalog's own registry, and deploys that with the site. The groups in the variable
# NPM_GROUPS also go to npmjs.com, which trusts this file by its name, with the environment `npm`.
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
  # GitHub throttles anonymous git. crds sends this token to GitHub alone.
  GITHUB_TOKEN: ${{ secrets.SOURCES_TOKEN || github.token }}
  TURBO_API: ${{ vars.TURBO_API }}
  TURBO_TEAM: ${{ vars.TURBO_TEAM }}

jobs:
  version:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    permissions:
      contents: write
      pages: read
    outputs:
      commit: ${{ steps.version.outputs.commit }}
      url: ${{ vars.SITE_URL || steps.pages.outputs.base_url }}
    steps:
      # This fails, before anything is released, unless Pages is turned on.
      - id: pages
        if: vars.SITE_URL == ''
        uses: actions/configure-pages@v5
      - uses: actions/checkout@v5
        with:
          # The tip, since the release before this one may have added its commit.
          ref: main
          # A path source's released CRDs are in the history.
          fetch-depth: 0
          ssh-key: ${{ secrets.RELEASE_DEPLOY_KEY }}
      - uses: ./.github/actions/tools
      - run: bash .github/scripts/registry.sh restore
      - id: version
        run: |
          git config user.name 'github-actions[bot]'
          git config user.email '41898282+github-actions[bot]@users.noreply.github.com'
          crds release --registry .cache/registry --version-only --push
          echo "commit=$(git rev-parse HEAD)" >> "$GITHUB_OUTPUT"
      # actions/cache alone would save nothing after a failure.
      - if: ${{ !cancelled() }}
        uses: actions/cache/save@v4
        with:
          path: .cache/store
          key: store-${{ hashFiles('catalog/locks/**') }}-${{ github.run_id }}

  # With a remote cache, these jobs share the build. Without one, `site` builds everything itself.
  build:
    needs: version
    if: vars.TURBO_TEAM != ''
    runs-on: ubuntu-latest
    timeout-minutes: 60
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
      - uses: ./.github/actions/tools
      - run: bash .github/scripts/registry.sh restore
      - run: crds release --registry .cache/registry --share ${{ matrix.share }}
        env:
          TURBO_TOKEN: ${{ secrets.TURBO_TOKEN }}

  site:
    needs: [version, build]
    if: ${{ !cancelled() && needs.version.result == 'success' }}
    runs-on: ubuntu-latest
    timeout-minutes: 120
    permissions:
      contents: write
    outputs:
      release: ${{ steps.release.outcome }}
    env:
      CRDS_SITE_URL: ${{ needs.version.outputs.url }}
    steps:
      - uses: actions/checkout@v5
        with:
          ref: ${{ needs.version.outputs.commit }}
          # With the tags, so that only the missing ones are made.
          fetch-depth: 0
      - uses: ./.github/actions/tools
      - run: bash .github/scripts/registry.sh restore
      # A group that fails must not keep the others from being deployed, so the run fails only at its end.
      - id: release
        run: crds release --registry .cache/registry --push | tee -a "$GITHUB_STEP_SUMMARY"
        env:
          TURBO_TOKEN: ${{ secrets.TURBO_TOKEN }}
        continue-on-error: true
      # Saved before it is deployed, so that nobody installs a tarball that could still be lost.
      - run: bash .github/scripts/registry.sh save
      - run: |
          crds site --registry .cache/registry --out .cache/site 2>&1 | sed 's/^warning: /::warning::/'
      - uses: actions/upload-pages-artifact@v4
        with:
          path: .cache/site

  # Only this job may deploy, and it runs nothing that reads upstream's files.
  deploy:
    needs: site
    if: ${{ !cancelled() && needs.site.result == 'success' }}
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
      - name: Fail if the release left something out
        if: needs.site.outputs.release == 'failure'
        run: exit 1

  # Provenance names the commit that a run started on. After new versions, that takes another run.
  again:
    needs: [version, site]
    if: ${{ !cancelled() && needs.version.result == 'success' && vars.NPM_GROUPS != '' && needs.version.outputs.commit != github.sha }}
    runs-on: ubuntu-latest
    timeout-minutes: 5
    permissions:
      actions: write
    steps:
      - run: gh workflow run release.yml --ref main --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}

  npm:
    needs: [version, site]
    if: ${{ !cancelled() && vars.NPM_GROUPS != '' && needs.version.outputs.commit == github.sha }}
    runs-on: ubuntu-latest
    timeout-minutes: 180
    environment: npm
    permissions:
      contents: write
      id-token: write
    env:
      CRDS_SITE_URL: ${{ needs.version.outputs.url }}
    steps:
      - uses: actions/checkout@v5
        with:
          # On no branch, so that only tags are pushed: main may have moved on by now.
          ref: ${{ github.sha }}
          fetch-depth: 0
      - uses: ./.github/actions/tools
      - run: bash .github/scripts/registry.sh restore
      - env:
          NPM_GROUPS: ${{ vars.NPM_GROUPS }}
          TURBO_TOKEN: ${{ secrets.TURBO_TOKEN }}
        run: |
          read -r -d '' -a groups <<< "$NPM_GROUPS" || true
          [ "${groups[*]}" != all ] || groups=()
          # A source that has vanished fails here only if it was never released.
          crds sync --registry .cache/registry "${groups[@]}" || true
          crds release --trusted --provenance --wait 30 --push "${groups[@]}" | tee -a "$GITHUB_STEP_SUMMARY"

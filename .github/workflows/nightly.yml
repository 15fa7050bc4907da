# Follows upstream from main, and keeps one pull request up to date with the result.
name: Nightly refresh

on:
  schedule:
    - cron: "17 3 * * *"
  workflow_dispatch:

permissions: {}

concurrency: nightly

jobs:
  refresh:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    permissions:
      contents: write
      pull-requests: write
    steps:
      - uses: actions/checkout@v5
        with:
          ref: main
          # A path source's released CRDs are in the history.
          fetch-depth: 0
          persist-credentials: false
      - uses: ./.github/actions/tools

      # A source that fails must not keep the others from their pull request, so the job fails only at its end.
      - id: refresh
        run: crds refresh --build --report "$RUNNER_TEMP/report.md"
        continue-on-error: true
      # Without a report, the refresh stopped short, and the job stops here.
      - run: cat "$RUNNER_TEMP/report.md" >> "$GITHUB_STEP_SUMMARY"
      # A push with the workflow's token starts no CI, so what CI would check is checked here.
      - id: check
        run: crds check
        continue-on-error: true
      - if: steps.check.outcome == 'failure'
        run: sed -i "1i **crds check failed**, as [the log]($GITHUB_SERVER_URL/$GITHUB_REPOSITORY/actions/runs/$GITHUB_RUN_ID) shows.\n" "$RUNNER_TEMP/report.md"

      - name: Open, update or close the pull request
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          open=$(gh api "repos/$GITHUB_REPOSITORY/pulls?head=$GITHUB_REPOSITORY_OWNER:nightly-refresh" --jq '.[0].number // empty')
          git switch --create nightly-refresh
          git add --all
          if git diff --cached --quiet; then
            [ -z "$open" ] || gh pr close "$open"
            exit
          fi
          git -c user.name='github-actions[bot]' -c user.email='41898282+github-actions[bot]@users.noreply.github.com' \
            commit --quiet --message 'Refresh the catalog'
          gh auth setup-git
          git push --force origin nightly-refresh
          if [ -n "$open" ]; then
            gh pr edit "$open" --body-file "$RUNNER_TEMP/report.md"
          else
            gh pr create --base main --head nightly-refresh --title 'Refresh the catalog' --body-file "$RUNNER_TEMP/report.md"
          fi

      - name: Fail if a source, the build or the check did
        if: steps.refresh.outcome == 'failure' || steps.check.outcome == 'failure'
        run: exit 1

#!/usr/bin/env bash
# Refreshes every source but those whose licence was reworded, and pushes the result to main if it
# passes `crds check` and compiles. Otherwise it leaves the checkout as it found it.
set -euo pipefail
start=$(git rev-parse HEAD)
report=$RUNNER_TEMP/merged.md
trap 'git reset --quiet --hard "$start"; git clean --quiet --force -d' ERR

# A source that fails keeps its lock, and stops no other. With no report, the refresh stopped short.
crds refresh --registry .cache/registry --hold-licenses --report "$report" || test -f "$report"
git add --all
git diff --cached --quiet && exit

crds check
mapfile -t moved < <(
  git diff --cached --name-only --diff-filter=AM -- catalog/locks |
    sed 's|^catalog/locks/||; s|\.json$||'
)
if ((${#moved[@]} > 0)); then
  crds refresh --registry .cache/registry --regenerate --build "${moved[@]}"
fi

git add --all
git commit --quiet --message 'Refresh the catalog'
git push --quiet origin HEAD:main
{ printf '# Merged\n\n'; cat "$report"; printf '\n# For review\n\n'; } >> "$GITHUB_STEP_SUMMARY"

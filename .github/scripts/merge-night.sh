#!/usr/bin/env bash
# Refreshes every source but those whose licence was reworded, and pushes to main as much of the
# result as passes `crds check` and compiles. If it fails, it leaves the checkout as it found it.
set -euo pipefail
start=$(git rev-parse HEAD)
report=$RUNNER_TEMP/merged.md
trap 'git reset --quiet --hard "$start"; git clean --quiet --force -d' ERR

refresh() { crds refresh --registry .cache/registry "$@"; }

# A source that fails keeps its lock, and stops no other. With no report, the refresh stopped short.
refresh --hold-licenses --report "$report" || test -f "$report"
git add --all
git diff --cached --quiet && exit

mapfile -t moved < <(
  git diff --cached --name-only --diff-filter=AM -- catalog/locks |
    sed 's|^catalog/locks/||; s|\.json$||'
)
compiles() { ((${#moved[@]} == 0)) || refresh --regenerate --build "${moved[@]}"; }

if ! { crds check && compiles; }; then
  # One group must not hold back the others, so the sources are taken again, one at a time.
  git reset --quiet --hard
  git clean --quiet --force -d
  : > "$report"
  for source in "${moved[@]}"; do
    if refresh --hold-licenses --build --report "$report.one" "$source"; then
      git add --all
      { cat "$report.one"; echo; } >> "$report"
    else
      git restore .
      git clean --quiet --force -d
    fi
  done
  crds check
fi

git add --all
git diff --cached --quiet && exit
git commit --quiet --message 'Refresh the catalog'
git push --quiet origin HEAD:main
{ printf '# Merged\n\n'; cat "$report"; printf '\n# For review\n\n'; } >> "$GITHUB_STEP_SUMMARY"

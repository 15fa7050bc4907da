#!/usr/bin/env bash
# Keeps the registry folder, .cache/registry, in the ref refs/registry/main of this repository.
# That ref is no branch, so a clone does not fetch it.
#
#   registry.sh restore   Checks the folder out, or makes an empty one if there is no such ref yet.
#   registry.sh save      Commits and pushes it. The push is refused unless it adds to what is there.
set -euo pipefail
ref=refs/registry/main
folder=.cache/registry
export GIT_AUTHOR_NAME=${GIT_AUTHOR_NAME:-crds release} GIT_AUTHOR_EMAIL=${GIT_AUTHOR_EMAIL:-}
export GIT_COMMITTER_NAME=$GIT_AUTHOR_NAME GIT_COMMITTER_EMAIL=$GIT_AUTHOR_EMAIL

case ${1:-} in
  restore)
    # A failure to ask ends the script, so that it is never taken for an empty registry.
    listed=$(git ls-remote origin "$ref")
    if [[ -n $listed ]]; then
      git fetch --quiet --no-tags --depth=1 origin "$ref"
      commit=FETCH_HEAD
    else
      commit=$(git commit-tree -m "Start the registry" "$(git mktree </dev/null)")
    fi
    git worktree add --quiet --detach "$folder" "$commit"
    ;;
  save)
    [[ -e $folder/.git ]] || { echo "Run \`$0 restore\` first." >&2; exit 1; }
    git -C "$folder" add --all --force -- . ':!*.partial' ':!.claim-*'
    if ! git -C "$folder" diff --cached --quiet --diff-filter=DM -- tarballs; then
      echo "A tarball in $folder was changed or removed, so nothing is saved." >&2
      exit 1
    fi
    git -C "$folder" diff --cached --quiet ||
      git -C "$folder" commit --quiet --message "Release $(git rev-parse HEAD)"
    git push --quiet origin "$(git -C "$folder" rev-parse HEAD):$ref"
    ;;
  *)
    echo "Usage: $0 restore|save" >&2
    exit 2
    ;;
esac

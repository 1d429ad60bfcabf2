#!/bin/sh
# Merges the course repository into the home. It always succeeds, so that Jupyter starts; what went wrong is left in
# the container's termination message. The settings come in variables, never as part of the script.
: "${CONTENT_REPOSITORY:?}" "${CONTENT_PATH:?}"
target=$HOME/$CONTENT_PATH

give_up() {
  echo "$1" | tee /dev/termination-log >&2
  exit 0
}

# An attempt that was killed, for lack of memory for instance, would be repeated for ever.
[ ! -e /attempt/made ] || give_up "the last attempt was killed"
touch /attempt/made
command -v gitpuller >/dev/null || give_up "the image has no gitpuller"

# The whole history, so that a merge can find a common ancestor. The volume's owner may be another UID.
export NBGITPULLER_DEPTH=0 GIT_TERMINAL_PROMPT=0 GIT_CONFIG_COUNT=1 GIT_CONFIG_KEY_0=safe.directory GIT_CONFIG_VALUE_0='*'
timeout 15 git ls-remote --quiet -- "$CONTENT_REPOSITORY" HEAD >/dev/null || give_up "the repository cannot be reached or read; check its address"

pull() { timeout 120 gitpuller -- "$CONTENT_REPOSITORY" "${CONTENT_REF:-}" "$1"; }

if [ ! -e "$target" ]; then
  # Cloned aside, so that half a clone is never mistaken for the student's work.
  staging=$HOME/.cache/qiskit-playground/content
  rm -rf "$staging"
  { pull "$staging" && mkdir -p "${target%/*}" && mv "$staging" "$target"; } && exit 0
  rm -rf "$staging"
  give_up "the repository could not be cloned; check the ref, and that the home has room"
fi

{ [ -d "$target/.git" ] && cd "$target"; } || give_up "$CONTENT_PATH exists and is not a clone; rename it"
git remote set-url origin "$CONTENT_REPOSITORY"
pull "$target" && exit 0

# gitpuller has committed the student's edits by now. It cannot merge a tag, or a history that was rewritten from its root.
echo "gitpuller could not merge it; trying with git."
merge() { git -c user.name=nbgitpuller -c user.email=nbgitpuller@localhost merge "$@"; }
merge --abort 2>/dev/null
timeout 60 git fetch origin "${CONTENT_REF:-HEAD}" && merge -Xours --allow-unrelated-histories --no-edit FETCH_HEAD && exit 0
merge --abort 2>/dev/null
give_up "the new version could not be merged"

# shellcheck shell=bash
# present.sh PATH...: names the paths that do not exist. A link whose target is gone counts as present, since a
# container's venv looks like that from outside.
for path in "$@"; do
    [[ -e $path || -L $path ]] || fact missing "$path"
done

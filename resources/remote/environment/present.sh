# shellcheck shell=bash
# present.sh PATH...: names those that do not exist. A link whose target is gone counts as there, since a container's
# venv looks like that from outside.
for path in "$@"; do
    [[ -e $path || -L $path ]] || fact missing "$path"
done

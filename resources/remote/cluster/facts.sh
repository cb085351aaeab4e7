# shellcheck shell=bash
# facts.sh STATE_FOLDER: prints NUL-terminated facts about this login. None of them costs Slurm a query.

# Only ~ and plain variables are expanded. An unset one means that the default applies.
folder=${1/#\~/\$HOME}
expanded=
while [[ $folder =~ ^([^$]*)\$\{?([A-Za-z_][A-Za-z0-9_]*)\}?(.*)$ ]]; do
    name=${BASH_REMATCH[2]}
    if [[ -z ${!name} ]]; then
        expanded='' folder=''
        break
    fi
    expanded+=${BASH_REMATCH[1]}${!name}
    folder=${BASH_REMATCH[3]}
done
folder=$expanded$folder
[[ $folder == /* ]] || folder=$HOME/${folder:-.outrigger}

printf '%s\0' "$(id -un 2>/dev/null || echo "$USER")" "$HOME" "$folder" "$SSH_CONNECTION"
squeue --version

# shellcheck shell=bash
# facts.sh STATE_FOLDER: prints NUL-terminated facts about this login. None of them costs Slurm a query.

# Only ~ and plain variables are expanded. If a variable is unset, the default folder applies.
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
while [[ $folder == ?*/ ]]; do folder=${folder%/}; done
user=$(id -un 2>/dev/null || echo "$USER")

# Prints the folders of the changes that are recorded in $folder, each NUL-terminated.
recorded_changes() {
    local change
    for change in "$folder"/chores/????????-??????-???-????; do
        [[ -O $change && ! -L $change && -f $change/chore.sh && -f $change/about ]] && printf '%s\0' "$change"
    done
}

# The first release left no marker, so its folders are recognised by their contents.
is_ours() {
    local sign
    for sign in "$folder"/{.outrigger-state,probe/source-*/records.sh,notebooks/[0-9]*/serve.sh}; do
        [[ ! -f $sign ]] || return 0
    done
    [[ -n $(recorded_changes | tr -d '\0') ]] ||
        ! find -H "$folder" -mindepth 1 -maxdepth 2 -printf '%P\n' | grep -qvxE 'submissions|checks|notebooks|chores'
}

# A folder that holds the user's own files, or is open to others, is left as it is. Ours is then made inside it.
choose_folder() {
    local inner=$folder/.outrigger-$user change
    if [[ ! -e $inner ]]; then
        if [[ ! -d $folder || (${folder##*/} == .outrigger && ! -L $folder && -O $folder) ]] ||
            { [[ -O $folder && $(stat -L -c %a -- "$folder") == *00 ]] && is_ours; }; then
            inner=$folder
        else
            # The records of changes made while the folder was private move inside, so that they can still be undone.
            while IFS= read -r -d '' change; do
                { [[ -d $inner ]] || mkdir -m 700 -- "$inner"; } && mkdir -p -- "$inner/chores" &&
                    mv -n -- "$change" "$inner/chores/"
            done < <(recorded_changes)
            [[ ! -d $inner || ! -f $folder/environments ]] || cp -n -- "$folder/environments" "$inner/"
        fi
    fi
    printf '%s\0' "$inner"
}

# A file system that hangs must not hold up the login. state.sh refuses a folder that is not private.
IFS= read -r -d '' -t 10 chosen < <(choose_folder 2>/dev/null) && folder=$chosen

printf '%s\0' "$user" "$HOME" "$folder" "$SSH_CONNECTION" "$(timeout 5 id -Gnz 2>/dev/null | tr '\0' ,)"
# Slurm itself would wait a minute for the file to appear.
if [[ -n ${SLURM_CONF-} && ! -r $SLURM_CONF ]]; then
    echo "SLURM_CONF names a file that cannot be read: $SLURM_CONF" >&2
    exit 1
fi
squeue --version

# shellcheck shell=bash disable=SC2154
# Making a snapshot and a run. A snapshot is put together as a draft, from hard links to its parent's files and a tar
# archive of the rest. It gets its name only once its listing is the expected one.

has_listing() {
    local sum
    sum=$(list_entries "$1" 2>/dev/null | sha256sum)
    [[ ${sum:0:64} == "$2" ]]
}

# The app did not know what is here. It is told of the snapshot that is most likely to be near to the new one.
report_nearest() {
    local nearest newest
    rm -f -- "$snapshots/damaged"
    newest=$(find "$snapshots" -mindepth 1 -maxdepth 1 -type d -name '????????????????????' -printf '%T@ %f\n' | sort -n | tail -n 1)
    for nearest in "$snapshot" "$parent" "${newest#* }"; do
        [[ -n $nearest && -d $snapshots/$nearest ]] || continue
        printf '%s\0' differs "$nearest"
        list_with_hashes "$snapshots/$nearest" 2>/dev/null
        exit 0
    done
    reply differs none
}

check_links() {
    local at
    for at in "${!link_targets[@]}"; do
        { expand "${link_targets[at]}" && [[ -e $expanded ]]; } || reply no-link "${link_names[at]}" "${link_targets[at]}"
        link_targets[at]=$expanded
    done
}

begin_draft() {
    local old
    [[ -n $parent && ! -e $snapshots/damaged ]] || report_nearest
    [[ $parent == none ]] || has_listing "$snapshots/$parent" "$parent_digest" || report_nearest
    [[ $parent != "$snapshot" || $parent_digest != "$digest" ]] || return 0
    for old in "$snapshots"/draft-*; do
        [[ ! -e $old || -z $(find "$old" -maxdepth 0 -cmin +1440) ]] || remove_tree "$old"
    done
    remove_tree "$draft"
    [[ ! -e $draft.tar ]] || rm -f -- "$draft.tar"
    if [[ $parent == none ]]; then
        mkdir -- "$draft" || exit
        return
    fi
    # Some file systems have no hard links between folders.
    cp -Rdl -- "$snapshots/$parent" "$draft" 2>/dev/null ||
        { remove_tree "$draft" && cp -Rdp -- "$snapshots/$parent" "$draft"; } || exit
    ((${#removed[@]} == 0)) || (cd -- "$draft" && printf '%s\0' "${removed[@]}" | xargs -0 rm -df --) || exit
    [[ -z $may_leave_empty_folders ]] || find "$draft" -mindepth 1 -type d -empty -delete
}

finish_draft() {
    local complaint
    [[ $parent != "$snapshot" || $parent_digest != "$digest" ]] || return 0
    unpack() { tar -xf - -C "$snapshots" --no-same-owner --warning=no-timestamp 2>&1; }
    if [[ -e $draft.tar ]]; then complaint=$(cat -- "$draft.tar" - | unpack); else complaint=$(unpack); fi
    if ! has_listing "$draft" "$digest"; then
        echo "$complaint" >&2
        report_nearest
    fi
    mv -T -- "$draft" "$snapshots/$snapshot" 2>/dev/null && return
    if [[ -z $renews ]] && is_intact "$snapshots/$snapshot" 2>/dev/null; then
        was_there=1
    else
        # Runs that wait for the damaged one get this one.
        mv -T -- "$snapshots/$snapshot" "$draft.old" && mv -T -- "$draft" "$snapshots/$snapshot" || exit
    fi
}

make_run() {
    local folder=$project_folder/$run at
    mkdir -- "$folder" || exit
    (
        cd -- "$folder" || exit
        [[ $script_path != */* ]] || mkdir -p -- "${script_path%/*}" || exit
        printf %s "$script_text" >"./$script_path" && chmod u+x "./$script_path" || exit
        for at in "${!link_names[@]}"; do
            [[ ${link_names[at]} != */* ]] || mkdir -p -- "${link_names[at]%/*}" || exit
            ln -sT -- "${link_targets[at]}" "${link_names[at]}" || exit
        done
        ((${#log_folders[@]} == 0)) || mkdir -p -- "${log_folders[@]}" || exit
        printf %s "$record" >"$records/$run"
    ) || {
        rm -f -- "$records/$run"
        remove_tree "$folder"
        exit 1
    }
    printf '%s\0' made "$folder"
    [[ -z $was_there ]] || list_with_hashes "$snapshots/$snapshot"
}

remove_draft() {
    local path
    for path in "$draft" "$draft.tar" "$draft.old"; do remove_tree "$path"; done
}

# The archive comes in pieces, each as the input of one command.
send_piece() {
    make_project_folder
    draft=$snapshots/draft-$run
    trap remove_draft EXIT
    trap 'exit 1' HUP PIPE TERM
    check_links
    [[ -z $is_first ]] || begin_draft
    if [[ -z $is_last ]]; then
        cat >>"$draft.tar" || exit
        trap - EXIT
        reply more
    fi
    finish_draft
    make_run
}

abandon_draft() {
    make_project_folder
    draft=$snapshots/draft-$run
    remove_draft
}

reuse_snapshot() {
    use_project "$earlier_project_folder"
    check_links
    is_intact "$snapshots/$snapshot" 2>/dev/null || reply damaged
    make_run
}

describe_snapshot() {
    [[ -d $snapshot_folder ]] || reply damaged
    printf '%s\0' listing
    list_with_hashes "$snapshot_folder"
}

# shellcheck shell=bash disable=SC2154
mark="# Outrigger ${change##*/}"

apply() {
    make_folders "${file%/*}"
    if [[ ! -e $file ]]; then
        touch "$change/created"
    elif is_shared_with_another_environment "$file"; then
        prepare_edit "$file"
    else
        sha256sum <"$file" >"$notes/before"
        touch -r "$file" "$notes/before"
    fi
    [[ ! -s $file || -z $(tail -c 1 -- "$file") ]] || echo >>"$file"
    printf '%s\n' "$mark begins" "$lines" "$mark ends" >>"$file"
}

note_result() {
    note_kept
}

undo() {
    if [[ -d $change/kept ]]; then
        check_kept
        restore_kept
    elif [[ -f $file ]]; then
        take_lines_out
        [[ -s $file || ! -e $change/created ]] || rm -- "$(realpath -- "$file")"
    fi
    remove_made_folders
}

# Removes the very lines that were added, and nothing that stands between or after them.
take_lines_out() {
    local LC_ALL=C text end=$'\n' candidate
    ! IFS= read -r -d '' text <"$file" || stop "$file is no longer a text file, so it was left as it is."
    [[ $text != *"$lines" && $text != *"$mark ends" ]] || text+=$end
    text=$end$text
    if [[ $text != *"$end$mark begins$end$lines$end"* ]]; then
        [[ $text == *"$mark"* || $text == *"$lines"* ]] || return 0
        stop "The added lines in $file were edited later, so it was left as it is. Take them out yourself: $lines"
    fi
    text=${text/"$end$mark begins$end$lines$end"/$end}
    text=${text/"$end$mark ends$end"/$end}
    text=${text#"$end"}

    # The last line may have lacked its end.
    for candidate in "$text" "${text%"$end"}"; do
        printf %s "$candidate" >"$notes/text"
        if [[ -e $notes/before && $(sha256sum <"$notes/text") == "$(<"$notes/before")" ]]; then
            overwrite "$notes/text" "$file"
            touch -r "$notes/before" "$file"
            return
        fi
    done
    printf %s "$text" >"$notes/text"
    if bash -n "$file" 2>/dev/null && ! bash -n "$notes/text" 2>/dev/null; then
        stop "$file would not run without the added lines, so it was left as it is. Take them out yourself: $lines"
    fi
    overwrite "$notes/text" "$file"
}

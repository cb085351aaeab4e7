#!/usr/bin/env bash
# Adds this copy of Outrigger to your menu and to ~/.local/bin, with links. Run it again after moving the folder.
# With --remove, takes them out again. It replaces and removes only what it has made itself.
set -euo pipefail
here=$(dirname "$(realpath "${BASH_SOURCE[0]}")")
data=${XDG_DATA_HOME:-$HOME/.local/share}
entry=$data/applications/outrigger.desktop
files=(bin/outrigger bin/outrigger-cli share/icons/hicolor/scalable/apps/outrigger.svg
    share/mime/packages/outrigger.xml share/man/man1/outrigger{,-cli}.1 share/bash-completion/completions/outrigger-cli)

place_of() {
    if [[ $1 == bin/* ]]; then echo "$HOME/.local/$1"; else echo "$data/${1#share/}"; fi
}

exists() {
    [[ -e $1 || -L $1 ]]
}

# A link to this file in a copy of the archive, or in a folder that has gone since.
is_our_link() {
    local target
    target=$(readlink -- "$(place_of "$1")") && [[ $target == /*/"$1" ]] &&
        [[ -e ${target%/"$1"}/add-to-desktop.sh || ! -e ${target%/"$1"} ]]
}

entry_text() {
    grep -v '^Exec=' "$here/share/applications/outrigger.desktop"
    # The desktop's PATH may lack ~/.local/bin.
    printf 'Exec="%s" %%F\n' "$HOME/.local/bin/outrigger"
}

checksum_line() {
    echo "# Written by add-to-desktop.sh: $(cksum)"
}

# One that nobody has edited. The first release wrote no checksum.
is_our_entry() {
    [[ -f $entry && ! -L $entry ]] &&
        [[ $(tail -n 1 "$entry") == "$(sed '$d' "$entry" | checksum_line)" || $(<"$entry") == "$(entry_text)" ]]
}

foreign=()
for file in "${files[@]}"; do
    ! exists "$(place_of "$file")" || is_our_link "$file" || foreign+=("$(place_of "$file")")
done

if [[ ${1-} == --remove ]]; then
    for file in "${files[@]}"; do
        ! is_our_link "$file" || rm -- "$(place_of "$file")"
    done
    ! is_our_entry || rm -- "$entry"
    ((${#foreign[@]} == 0)) || printf 'Left as it is, since this script did not make it: %s\n' "${foreign[@]}" >&2
elif ((${#foreign[@]})); then
    printf 'This script did not make %s\n' "${foreign[@]}" >&2
    echo "Nothing was changed. Move those files away, and run it again." >&2
    exit 1
else
    for file in "${files[@]}"; do
        place=$(place_of "$file")
        mkdir -p -- "${place%/*}"
        ln -sfn -- "$here/$file" "$place"
    done
    if ! exists "$entry" || is_our_entry; then
        mkdir -p -- "${entry%/*}"
        draft=$entry.$$.part
        trap 'rm -f -- "$draft"' EXIT
        { entry_text && entry_text | checksum_line; } >"$draft"
        [[ ! -e $entry ]] || chmod --reference="$entry" -- "$draft"
        mv -fT -- "$draft" "$entry"
    fi
fi
! exists "$entry" || is_our_entry || echo "Left as it is, since you have changed it: $entry" >&2
update-mime-database "$data/mime" 2>/dev/null || true
update-desktop-database "$data/applications" 2>/dev/null || true

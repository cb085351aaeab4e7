#!/usr/bin/env bash
# Adds this copy of Outrigger to your menu and to ~/.local/bin, with links. Run it again after moving the folder.
# With --remove, takes them out again.
set -euo pipefail
here=$(dirname "$(realpath "${BASH_SOURCE[0]}")")
data=${XDG_DATA_HOME:-$HOME/.local/share}

link() {
    if [[ ${remove-} ]]; then
        [[ ! -L $2 ]] || rm -- "$2"
    else
        mkdir -p -- "${2%/*}"
        ln -sfn -- "$1" "$2"
    fi
}

[[ ${1-} != --remove ]] || remove=yes
for program in outrigger outrigger-cli; do
    link "$here/bin/$program" "$HOME/.local/bin/$program"
done
for file in icons/hicolor/scalable/apps/outrigger.svg mime/packages/outrigger.xml man/man1/outrigger{,-cli}.1 \
    bash-completion/completions/outrigger-cli; do
    link "$here/share/$file" "$data/$file"
done

mkdir -p -- "$data/applications"
rm -f -- "$data/applications/outrigger.desktop"
if [[ ! ${remove-} ]]; then
    # The desktop's PATH may lack ~/.local/bin.
    {
        grep -v '^Exec=' "$here/share/applications/outrigger.desktop"
        printf 'Exec="%s" %%F\n' "$HOME/.local/bin/outrigger"
    } >"$data/applications/outrigger.desktop"
fi
update-mime-database "$data/mime" 2>/dev/null || true
update-desktop-database "$data/applications" 2>/dev/null || true

#!/usr/bin/env bash
# The archive's add-to-desktop.sh replaces and removes only what it has made.
set -euo pipefail
desktop=$(realpath "${BASH_SOURCE[0]%/*}/../../packaging/desktop")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
trap 'echo "FAILED: line $LINENO: $BASH_COMMAND" >&2' ERR
cd "$work"
exec >/dev/null
export HOME=$work/home XDG_DATA_HOME=$work/home/.local/share
program=$HOME/.local/bin/outrigger
entry=$XDG_DATA_HOME/applications/outrigger.desktop
mkdir -p first/share/applications other/bin "${program%/*}"
cp "$desktop/add-to-desktop.sh" first
cp "$desktop/outrigger.desktop" first/share/applications

# A program that was installed from source, and a link of the user's own.
echo mine >"$program"
ln -s "$work/other/bin/outrigger-cli" "$program-cli"
! bash first/add-to-desktop.sh 2>/dev/null || false
[[ ! -e $entry ]]
bash first/add-to-desktop.sh --remove 2>/dev/null
[[ $(<"$program") == mine && $(readlink "$program-cli") == "$work/other/bin/outrigger-cli" ]]
rm "$program" "$program-cli"

# A moved folder, and then a newer release.
bash first/add-to-desktop.sh
mv first moved
bash moved/add-to-desktop.sh
[[ $(readlink "$program") == "$work/moved/bin/outrigger" ]]
cp -r moved newer
echo X-New=yes >>newer/share/applications/outrigger.desktop
bash newer/add-to-desktop.sh
[[ $(readlink "$program") == "$work/newer/bin/outrigger" ]]
grep -qx X-New=yes "$entry"

# The first release's entry had no checksum.
sed -i '$d' "$entry"
bash newer/add-to-desktop.sh --remove
[[ ! -e $entry && -z $(find "$HOME" -type l) ]]

bash newer/add-to-desktop.sh
sed -i 's/%F/--new-window %F/' "$entry"
bash newer/add-to-desktop.sh 2>/dev/null
bash newer/add-to-desktop.sh --remove 2>/dev/null
grep -q -e --new-window "$entry"

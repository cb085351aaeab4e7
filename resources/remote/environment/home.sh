# shellcheck shell=bash
# home.sh VARIABLES CACHE...: facts about the home folder and the login. Caches are relative to the home folder.
cd || exit
# Bash reads only the first of these files that exists.
for startup in .bash_profile .bash_login .profile; do
    [[ -e $startup ]] && break
done
fact startup "$HOME/$startup"
fact groups "$(id -Gn 2>/dev/null)"
for name in $1; do
    fact variable "$name" "$(printenv -- "$name" >/dev/null && echo set)"
done
shift

programs=(.local/bin/*)
if [[ -e ${programs[0]} ]]; then
    on_path=
    IFS=: read -r -a folders <<<"$PATH"
    for folder in "${folders[@]}"; do
        [[ ${folder/#\~/$HOME} -ef .local/bin ]] && on_path=yes
    done
    fact programs "${#programs[@]}" "${programs[0]##*/}" "$on_path"
fi

for cache in "$@"; do
    if [[ -L $cache && ! -e $cache ]]; then
        fact lostCache "$HOME/$cache" "$(realpath -m -- "$cache")"
    elif [[ -d $cache && $(realpath -- "$cache") == "$(pwd -P)/$cache" ]]; then
        fact cache "$HOME/$cache" "$(timeout 20 du -sxB1 -- "$cache" 2>/dev/null | cut -f 1)" \
            "$(timeout 20 du -sx --inodes -- "$cache" 2>/dev/null | cut -f 1)"
    fi
done

kernels=${JUPYTER_DATA_DIR:-${XDG_DATA_HOME:-$HOME/.local/share}/jupyter}/kernels
for kernel in "$kernels"/*/kernel.json; do
    [[ ! -f $kernel ]] || fact kernel "${kernel%/*}" "$(head -c 65536 -- "$kernel")"
done

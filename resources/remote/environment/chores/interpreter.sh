# shellcheck shell=bash disable=SC2154
apply() {
    keep "$venv/pyvenv.cfg" "$venv"/bin/python*
    if [[ -n $wrapper ]]; then
        write_launcher "$venv" "$wrapper" "$python"
    else
        ln -sfn -- "$python" "$venv/bin/python3"
    fi
    link_other_names "$venv"
    others=$(grep -v '^\(home\|executable\) *=' "$venv/pyvenv.cfg")
    printf 'home = %s\n%s\n' "${python%/*}" "$others" >"$venv/pyvenv.cfg"
}

undo() {
    restore
}

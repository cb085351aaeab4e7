# shellcheck shell=bash disable=SC2154
apply() {
    keep "$environment/bin/python3"
    for name in "$environment"/bin/python "$environment"/bin/python3.[0-9] "$environment"/bin/python3.[0-9][0-9]; do
        if exists "$name"; then keep "$name"; fi
    done
    if [[ -n $wrapper ]]; then
        write_launcher "$environment" "$wrapper" "$python"
    elif [[ $(readlink -- "$environment/bin/python3") != "$python" ]]; then
        ln -sfn -- "$python" "$environment/bin/python3"
    fi
    link_other_names "$environment"

    settings=$(sed -E '/^(home|executable) *=/d' "$environment/pyvenv.cfg")
    if [[ -n $sees_base ]]; then
        settings=$(sed '/^include-system-site-packages *=/d' <<<"$settings")$'\ninclude-system-site-packages = true'
    fi
    printf 'home = %s\n%s\n' "${python%/*}" "$settings" | rewrite "$environment/pyvenv.cfg"
    # Where the container keeps its packages in a venv of its own, that setting does not reach them.
    [[ -z $base_packages ]] || echo "$base_packages" | rewrite "$site/outrigger-base.pth"
}

note_result() {
    note_kept
}

undo() {
    check_kept
    restore_kept
}

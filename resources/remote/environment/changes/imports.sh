# shellcheck shell=bash disable=SC2154

# Runs $imports_program as the user would start this Python, after the shell commands in $1.
try_imports() (
    set +e +o pipefail
    load_modules
    if [[ -f $environment/pyvenv.cfg ]]; then
        # shellcheck disable=SC1091
        source "$environment/bin/activate"
    elif [[ -d $environment/conda-meta ]]; then
        export CONDA_PREFIX=$environment
        # shellcheck disable=SC1090
        for script in "$environment"/etc/conda/activate.d/*.sh; do source "$script"; done
    fi
    eval "$1"
    cd / || exit
    export PYTHONDONTWRITEBYTECODE=1 OMP_NUM_THREADS=1 OPENBLAS_NUM_THREADS=1 MKL_NUM_THREADS=1
    renice -n 19 -p "$BASHPID" >/dev/null
    python -c "$imports_program" "$import_depth" "${@:2}"
    true
)

check_before() {
    touch "$notes/checked"
    echo "Checking what can be imported"
    try_imports '' list "${dispensable[@]}" >"$notes/imports-before" 2>&1 ||
        { cat "$notes/imports-before" && stop "The environment could not be entered."; }
    # A Python that does not start has nothing to lose.
    if grep -qx 'outrigger: started' "$notes/imports-before" && ! grep -qx 'outrigger: ended' "$notes/imports-before"; then
        stop "What can be imported could not be found out."
    fi
}

check_after() {
    local names
    echo "Checking that it still can be"
    mapfile -t names < <(sed -n 's/^outrigger: can import //p' "$notes/imports-before")
    try_imports "$added_lines" check "${names[@]}" "${needed_modules[@]}" >"$notes/imports-after" 2>&1 || true
    if ! grep -qx 'outrigger: ended' "$notes/imports-after"; then
        tail -n 5 "$notes/imports-after"
        stop "After the fix, Python did not run."
    fi
    sed -n 's/^outrigger: cannot import //p' "$notes/imports-after" >"$notes/list"
    [[ -s $notes/list ]] || return 0
    head -n 8 "$notes/list"
    stop "After the fix, these could not be imported: $(cut -d : -f 1 "$notes/list" | paste -sd ' ')"
}

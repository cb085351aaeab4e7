# shellcheck shell=bash disable=SC2154
apply() {
    require_free_kernel_name
    load_modules
    # As the kernel will run.
    [[ -z $environment ]] || export PYTHONNOUSERSITE=1
    if ! has_ipykernel; then
        # pip would put it into ~/.local, where it reaches every other Python.
        [[ -n $environment ]] || stop "This Python has no ipykernel. Make an environment on it, and register that."
        keep_packages
        python -m pip install ipykernel
    fi
    register_kernel
}

note_result() {
    note_kept
    note_packages
}

undo() {
    check_kept
    check_packages
    restore_kept
    restore_packages
    remove_made_folders
}

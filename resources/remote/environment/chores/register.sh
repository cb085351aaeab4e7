# shellcheck shell=bash
apply() {
    load_modules
    register_kernel
}

undo() {
    restore
}

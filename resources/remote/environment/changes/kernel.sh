# shellcheck shell=bash disable=SC2154
kernel=${JUPYTER_DATA_DIR:-${XDG_DATA_HOME:-$HOME/.local/share}/jupyter}/kernels/$kernel_name

# Only a kernel that was registered here, for this very Python, is written again.
require_free_kernel_name() {
    exists "$kernel" || return 0
    { [[ ! -L $kernel ]] && cmp -s -- "$kernel/kernel.json" <(printf %s "$kernel_json"); } ||
        stop "Another kernel has that name: $kernel. Choose a different name, or remove that kernel."
}

has_ipykernel() {
    python -c 'import importlib.util, sys; sys.exit(importlib.util.find_spec("ipykernel") is None)'
}

register_kernel() {
    require_free_kernel_name
    make_folders "${kernel%/*}"
    keep "$kernel"
    mkdir -p -- "$kernel"
    printf %s "$kernel_launcher" >"$kernel/launch.sh"
    printf %s "$kernel_json" >"$kernel/kernel.json"
}

# shellcheck shell=bash disable=SC2154

register_kernel() {
    python -c 'import ipykernel' 2>/dev/null || python -m pip install ipykernel
    kernel=${JUPYTER_DATA_DIR:-${XDG_DATA_HOME:-$HOME/.local/share}/jupyter}/kernels/$kernel_name
    keep "$kernel"
    mkdir -p -- "$kernel"
    printf %s "$kernel_launcher" >"$kernel/launch.sh"
    printf %s "$kernel_json" >"$kernel/kernel.json"
}

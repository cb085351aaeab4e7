# shellcheck shell=bash disable=SC2154

# For a Python that has neither pip nor ensurepip. An older Python needs the installer that is kept for its version.
download_pip() {
    local from=${OUTRIGGER_PIP_BOOTSTRAP:-https://bootstrap.pypa.io} version installer
    version=$(python -c 'import sys; print("%d.%d" % sys.version_info[:2])')
    installer=$(curl --fail --silent --location "$from/pip/$version/get-pip.py") ||
        installer=$(curl --fail --silent --show-error --location "$from/get-pip.py") ||
        stop "pip's installer could not be downloaded from $from. If this node has no internet, try the login node."
    printf '%s\n' "$installer" >"$environment/get-pip.py"
    python "$environment/get-pip.py" --no-cache-dir || { rm -- "$environment/get-pip.py" && false; }
    rm -- "$environment/get-pip.py"
}

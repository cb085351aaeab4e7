# shellcheck shell=bash

# write_launcher VENV WRAPPER PYTHON: the module's python3 is a WRAPPER that starts PYTHON inside a container. A link to
# it would lose the venv, so the venv gets a script that enters the container and starts PYTHON under the venv's name.
write_launcher() {
    rm -f -- "$1/bin/python3"
    {
        echo '#!/bin/bash'
        printf 'self=%q wrapper=%q python=%q\n' "$1/bin/python3" "$2" "$3"
        cat <<'SCRIPT'
[[ -z $APPTAINER_CONTAINER$SINGULARITY_CONTAINER ]] || exec -a "$self" "$python" "$@"
exec "$wrapper" -c 'import os, sys; os.execv(sys.argv[1], sys.argv[2:])' "$python" "$self" "$@"
SCRIPT
    } >"$1/bin/python3"
    chmod +x "$1/bin/python3"
}

# Makes python and python3.X lead to python3.
link_other_names() {
    local name
    for name in "$1"/bin/python "$1"/bin/python3.[0-9] "$1"/bin/python3.[0-9][0-9]; do
        [[ (! -e $name && ! -L $name) || $(readlink -- "$name") == python3 ]] || ln -sfn python3 "$name"
    done
}

# shellcheck shell=sh
# serve.sh FOLDER any|lab|classic: becomes Jupyter. It runs in the user's environment, which may be a container.
# With "tensorboard" as its second argument, it becomes TensorBoard instead.
folder=$1
if [ "$2" = tensorboard ]; then
    # The command may belong to another Python than the first on the PATH.
    for python in python3 "$(sed -n '1s/^#! *\([^ ]*python[^ ]*\).*/\1/p' "$(command -v tensorboard)" 2>/dev/null)"; do
        "$python" -c 'import tensorboard' 2>/dev/null && exec "$python" "$folder/board.py" "$folder" >>"$folder/jupyter.log" 2>&1
    done
    echo "ModuleNotFoundError: No module named 'tensorboard'" >&2
    echo "Install it in the environment that the run's script uses: pip install tensorboard" >&2
    exit 127
fi
case $2 in
lab) names=jupyter-lab ;;
classic) names='jupyter-nbclassic jupyter-notebook' ;;
*) names='jupyter-lab jupyter-notebook' ;;
esac

# The first folder on the PATH that has any wins, so that an environment beats the site's own Jupyter.
program=
rest=$PATH:
while [ -n "$rest" ] && [ -z "$program" ]; do
    for name in $names; do
        [ -n "$program" ] || [ ! -x "${rest%%:*}/$name" ] || program=${rest%%:*}/$name
    done
    rest=${rest#*:}
done
if [ -z "$program" ]; then
    echo "${names%% *}: command not found" >&2
    echo "Install Jupyter in this environment (pip install jupyterlab), or load a module that has it." >&2
    exit 127
fi
environment=${VIRTUAL_ENV:-${CONDA_PREFIX:-}}
case $program in
"$environment"/*) ;;
*) echo "foreign=$program" >>"$folder/where" ;;
esac

export JUPYTER_RUNTIME_DIR="$folder" JUPYTER_TOKEN_FILE="$folder/token"
export JUPYTER_CONFIG_PATH="$folder${JUPYTER_CONFIG_PATH:+:$JUPYTER_CONFIG_PATH}"
unset JUPYTER_TOKEN JUPYTER_NO_CONFIG
# Away from 8888, where the next user of this node would listen.
port=$(($(od -An -N2 -tu2 /dev/urandom) % 9000 + 10000))
echo "Starting $program. Its own output is in $folder/jupyter.log while the job runs."
exec "$program" --no-browser --ip="$(sed -n 's/^listen=//p' "$folder/where")" --port="$port" --port-retries=50 \
    --certfile="$folder/key.pem" --keyfile="$folder/key.pem" --notebook-dir="$PWD" >>"$folder/jupyter.log" 2>&1

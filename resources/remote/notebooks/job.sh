# shellcheck shell=bash
# The start of a notebook's job script. It makes the job's owner-only folder, and in it the token.
outrigger_notebook=${outrigger_notebooks:?}/$SLURM_JOB_ID

outrigger_prepare() (
    set -e
    umask 077
    mkdir -p -- "$outrigger_notebook"
    cd -- "$outrigger_notebook"
    rm -f -- ./*server-* where
    # A requeued job keeps its token, so that its URL stays the same.
    if [[ ${SLURM_RESTART_COUNT:-0} == 0 || ! -s token ]]; then
        od -An -N24 -tx1 /dev/urandom | tr -d ' \n' >token
    fi
    # These outrank the user's own settings, which often turn the token off.
    local settings app
    settings="{\"token\": \"$(<token)\", \"certfile\": \"\", \"keyfile\": \"\"}"
    for app in server lab notebook; do
        printf '{"IdentityProvider": %s, "ServerApp": %s, "NotebookApp": %s}\n' \
            "${settings%%,*}}" "$settings" "$settings" >"jupyter_${app}_config.json"
    done
    printf %s "${outrigger_serve:?}" >serve.sh
    : >jupyter.log

    local address listen=0.0.0.0
    address=$(scontrol show node "$SLURMD_NODENAME" | sed -n 's/.*NodeAddr=\([^ ]*\).*/\1/p')
    # A name can stand for another interface here than on the login node.
    [[ ! $address =~ ^[0-9.]+$ ]] || listen=$address
    [[ ${outrigger_route:?} == direct ]] || listen=127.0.0.1
    printf '%s\n' "run=${SLURM_RESTART_COUNT:-0}" "node=$SLURMD_NODENAME" "address=${address:-$SLURMD_NODENAME}" \
        "listen=$listen" "route=$outrigger_route" >where
)

outrigger_finish() {
    local status=$? token said
    echo "ended=$status" >>"$outrigger_notebook/where"
    rm -f -- "$outrigger_notebook"/*server-*
    ((status != 0 && status != 143)) || return
    token=$(<"$outrigger_notebook/token")
    said=$(tail -n 60 -- "$outrigger_notebook/jupyter.log")
    [[ -z $said ]] || printf '%s\n' "${said//"$token"/...}" >&2
}

# A notebook in half of its environment is worse than none. What fails inside a sourced file is that file's business.
outrigger_check() {
    ((${#BASH_SOURCE[@]} <= 2)) || return 0
    echo "This set-up command failed, so Jupyter was not started: $(sed -n "$2p" "$0")" >&2
    exit "$1"
}

trap 'outrigger_check $? $LINENO' ERR
outrigger_prepare
trap outrigger_finish EXIT

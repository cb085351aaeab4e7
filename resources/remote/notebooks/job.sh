# shellcheck shell=bash
# The start of a notebook's job script. It makes the job's owner-only folder, and in it the token.
outrigger_notebook=${outrigger_notebooks:?}/outrigger-$SLURM_JOB_ID
echo "Outrigger starts Jupyter in job $SLURM_JOB_ID."

outrigger_refuse() {
    echo "$1" >&2
    exit 1
}

# Those of IPv4 come first.
outrigger_addresses_of() {
    getent ahosts "$1" | awk '$2 != "STREAM" || $1 ~ /^(0\.0\.0\.0$|::$|fe80:)/ { next }
        $1 ~ /:/ { later = later " " $1; next } { print $1 } END { print later }'
}

outrigger_route_to() {
    PATH=$PATH:/usr/sbin:/sbin ip -o route get "$1" 2>/dev/null
}

# outrigger_choose_address NODEADDR: prints one address of this node that the login node can reach.
outrigger_choose_address() {
    local address facing='' chosen='' route
    for address in $(outrigger_addresses_of "${SLURM_SUBMIT_HOST:-}"); do
        [[ -n $facing ]] || facing=$(outrigger_route_to "$address" | sed -n 's/.* src \([^ ]*\).*/\1/p')
    done
    for address in $(outrigger_addresses_of "$1"); do
        # On the node itself, its name often stands for a loopback address.
        [[ $1 == "$address" || $1 == localhost || ! $address =~ ^(127\.|::1$) ]] || continue
        route=$(outrigger_route_to "$address")
        [[ -z $route || $route == local\ * ]] || continue
        [[ -n $chosen && $address != "$facing" ]] || chosen=$address
    done
    echo "${chosen:-$facing}"
}

outrigger_prepare() (
    set -e
    umask 077
    [[ ! -e $outrigger_notebook ]] || grep -qs '^# serve.sh FOLDER' "$outrigger_notebook/serve.sh" ||
        outrigger_refuse "$outrigger_notebook is not Outrigger's, and was left alone. Start another notebook."
    mkdir -p -- "$outrigger_notebook"
    cd -- "$outrigger_notebook"
    printf %s "${outrigger_serve:?}" >serve.sh
    rm -f -- {jp,nb}server-[0-9]*.{json,html} where
    # A requeued job keeps its token, so that its URL stays the same.
    if [[ ${SLURM_RESTART_COUNT:-0} == 0 || ! -s token ]]; then
        od -An -N24 -tx1 /dev/urandom | tr -d ' \n' >token
    fi
    [[ -O ../outrigger-key.pem && -s ../outrigger-key.pem ]] ||
        outrigger_refuse "The key that encrypts the connection is missing. Start the notebook from Outrigger again."
    cat ../outrigger-key.pem >key.pem
    : >jupyter.log

    local host listen=127.0.0.1
    host=$(scontrol show node "$SLURMD_NODENAME" | sed -n 's/.*NodeAddr=\([^ ]*\).*/\1/p')
    host=${host:-$SLURMD_NODENAME}
    if [[ ${outrigger_route:?} == direct ]]; then
        listen=$(outrigger_choose_address "$host")
        [[ -n $listen ]] || outrigger_refuse "Jupyter has no address to listen on: $host stands for none of this \
node's network addresses, and no route leads to ${SLURM_SUBMIT_HOST:-the login node}. Tell the cluster's support."
        host=$listen
    fi

    # These outrank the user's own settings, which often turn the token off. The browser's side of the tunnel is
    # plain HTTP, over which a cookie that is marked secure would not come back.
    local identity server app
    identity="\"token\": \"$(<token)\", \"cookie_options\": {\"secure\": false}"
    server="$identity, \"client_ca\": \"\", \"ssl_options\": {}, \"sock\": \"\""
    for app in server lab notebook; do
        printf '{"IdentityProvider": {%s}, "ServerApp": {%s}, "NotebookApp": {%s}}\n' \
            "$identity" "$server" "$server" >"jupyter_${app}_config.json"
    done
    # A plain setting of the kernels' address would break those that are set to use sockets instead of ports.
    cat >jupyter_config.py <<'OUTRIGGER_END'
from jupyter_client import KernelManager


def on_loopback(self, *args, original=KernelManager.__init__, **options):
    original(self, *args, **options)
    if self.transport == "tcp":
        self.ip = "127.0.0.1"


KernelManager.__init__ = on_loopback
OUTRIGGER_END

    # The first release would send the token in clear text to a node that is named by "address".
    printf '%s\n' "run=${SLURM_RESTART_COUNT:-0}" "node=$SLURMD_NODENAME" "host=$host" "listen=$listen" \
        "route=$outrigger_route" >where
)

outrigger_finish() {
    local status=$? token said
    echo "ended=$status" >>"$outrigger_notebook/where"
    rm -f -- "$outrigger_notebook"/{{jp,nb}server-[0-9]*.{json,html},key.pem}
    ((status != 0 && status != 143)) || return 0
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

trap 'exit 1' ERR
outrigger_prepare
trap 'outrigger_check $? $LINENO' ERR
trap outrigger_finish EXIT

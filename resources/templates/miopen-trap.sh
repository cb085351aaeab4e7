# shellcheck shell=bash disable=SC2154 # The variables are set by the lines before these.
# This removes the folder at the end, after whatever an earlier trap on EXIT does. A folder of your own stays.
declare -a "earlier_trap=($(trap -p EXIT))"
# shellcheck disable=SC2064
trap "${earlier_trap[2]-}"'
case $miopen_cache in */miopen-*-"$SLURM_JOB_ID"-??????) rm -rf -- "$miopen_cache" || true ;; esac' EXIT

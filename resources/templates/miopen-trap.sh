# shellcheck shell=bash disable=SC2154 # The variables are set by the lines before these.
# This removes the folder at the end, after whatever an earlier trap on EXIT does.
declare -a "earlier_trap=($(trap -p EXIT))"
# shellcheck disable=SC2064
trap "${earlier_trap[2]-}"$'\n''rm -rf -- "$miopen_cache" || true' EXIT

# shellcheck shell=bash
# await.sh FOLDER: a job that ends when the change in FOLDER does, so that other jobs can depend on work on a login node.
while :; do
    case $(cat -- "$1/state") in
    "apply succeeded") exit 0 ;;
    "apply running" | "apply waiting") sleep 5 ;;
    *) exit 1 ;;
    esac
done

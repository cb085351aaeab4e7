# shellcheck shell=bash
# scanlog.sh LOG...: prints the lines in which a Jupyter that was started by hand announces itself, or its end.
for log; do
    [[ -f $log ]] || continue
    LC_ALL=C grep -a -A3 -E 'is running at:|Shutting down |CANCELLED AT' -- "$log" | tail -n 200 | cut -c1-2000
    # Jupyter removes this file when it ends, but its folder may exist only on the node.
    page=$(LC_ALL=C grep -a -o -E 'file:///.*server-[0-9]+-open\.html' -- "$log" | tail -n 1)
    page=${page#file://}
    if [[ -n $page && -d ${page%/*} && ! -e $page ]]; then
        echo "Shutting down 0 kernels"
    fi
done

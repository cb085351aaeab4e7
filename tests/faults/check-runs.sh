# shellcheck shell=bash
# Follows snapshot.sh. It prints "whole" for each run in the queue that has its own code, and other words for a fault.
cd "$SCRATCH"/outrigger-runs/*/.outrigger || exit
for snapshot in snapshots/????????????????????; do is_intact "$snapshot" || echo "damaged $snapshot"; done
squeue -h -o '%j %Z' | grep outrigger-runs | while read -r name folder; do
    snapshot=snapshots/$(grep -oP '"snapshot":"\K\w+' "runs/${folder##*/}")
    grep -qx "#SBATCH --hold -J $name" "$folder/job.sh" && [[ steady-$(<"$snapshot/version") == "$name" ]] && echo whole || echo "wrong $name"
done

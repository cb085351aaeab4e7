#!/bin/bash
#SBATCH --job-name=long-run
#SBATCH --output=%x-%j.out
#SBATCH --time=01:00:00
#SBATCH --nodes=1
#SBATCH --gres=gpu:1
#SBATCH --cpus-per-task=4
#SBATCH --mem=16G
#SBATCH --signal=B:USR1@120
#SBATCH --requeue
#SBATCH --open-mode=append

# Two minutes before the limit, Slurm sends USR1 to this shell. The program is then
# told to stop, and must save its state on TERM and resume from it when it starts.
stop_and_requeue() {
    kill -TERM "$program"
    wait "$program"
    scontrol requeue "$SLURM_JOB_ID"
    exit
}
trap stop_and_requeue USR1

export CHECKPOINT=checkpoint-$SLURM_JOB_ID

# Put your own program here. Keep the &: a shell handles signals only while it waits.
bash -c '
    step=$(cat "$CHECKPOINT" 2>/dev/null || echo 0)
    trap "echo \$step > $CHECKPOINT; exit" TERM
    echo "Starting at step $step"
    while ((++step < ${STEPS:-20})); do sleep 1; done
    echo "Finished"' &
program=$!
wait "$program"

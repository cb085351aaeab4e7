#!/bin/bash
#SBATCH --job-name=pytorch
#SBATCH --output=%x-%j.out
#SBATCH --time=01:00:00
#SBATCH --nodes=2
#SBATCH --gres=gpu:4
#SBATCH --cpus-per-task=16
#SBATCH --mem=64G
#SBATCH --ntasks-per-node=1

# The processes meet on the first node, at a port of this job's own.
first_node=$(scontrol show hostnames "$SLURM_JOB_NODELIST" | head -n 1)
port=$((20000 + SLURM_JOB_ID % 10000))
# Since Slurm 22.05, srun may not inherit the CPU count.
export SRUN_CPUS_PER_TASK=${SLURM_CPUS_PER_TASK:-1}

# Put your own program in place of train.py.
srun torchrun --nnodes="$SLURM_JOB_NUM_NODES" --nproc_per_node=gpu \
    --rdzv_backend=c10d --rdzv_id="$SLURM_JOB_ID" --rdzv_endpoint="$first_node:$port" \
    train.py

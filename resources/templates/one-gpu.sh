#!/bin/bash
#SBATCH --job-name=one-gpu
#SBATCH --output=%x-%j.out
#SBATCH --time=01:00:00
#SBATCH --nodes=1
#SBATCH --gres=gpu:1
#SBATCH --cpus-per-task=4
#SBATCH --mem=16G

echo "Job $SLURM_JOB_ID has GPU ${SLURM_JOB_GPUS:-none} of $SLURMD_NODENAME"

# Put your own command here.
hostname

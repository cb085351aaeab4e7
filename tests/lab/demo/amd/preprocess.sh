#!/bin/bash
#SBATCH --job-name=tokenize-corpus
#SBATCH --cpus-per-task=8
#SBATCH --time=00:15:00
#SBATCH --output=logs/%x-%j.out
#SBATCH --error=logs/%x-%j.err

echo "Demo job: it fails on purpose, by reading a file that is not there."
sleep 5
python3 -c 'open("corpus/shard-0007.jsonl")'

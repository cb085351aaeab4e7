#!/bin/bash
#SBATCH --job-name=tensorflow
#SBATCH --output=%x-%j.out
#SBATCH --time=01:00:00
#SBATCH --nodes=1
#SBATCH --gres=gpu:1
#SBATCH --cpus-per-task=4
#SBATCH --mem=16G

# Put your own program in place of this check.
python3 -c 'import tensorflow as tf; print(tf.config.list_physical_devices("GPU"))'

#!/bin/bash -l
#SBATCH --job-name=vit-finetune
#SBATCH --account=lab-gpu
#SBATCH --gres=gpu:4
#SBATCH --cpus-per-task=16
#SBATCH --time=00:30:00
#SBATCH --output=logs/%x-%j.out

module load pytorch
echo "Demo job on $SLURMD_NODENAME, stand-in GPUs $ROCR_VISIBLE_DEVICES. It trains nothing: the loss is made up."

full='####################'
for epoch in {1..60}; do
    for step in {1..20}; do
        loss=$((1500 + 900000 / (epoch * 20 + step + 20) + RANDOM % 200))
        printf '\r\e[1mepoch %2d/60\e[0m \e[32m%-20s\e[0m %3d%% loss=\e[33m%d.%04d\e[0m' \
            "$epoch" "${full:0:step}" $((step * 5)) $((loss / 10000)) $((loss % 10000))
        sleep 1
    done
    echo
done

#!/bin/bash
# Stands in for a GPU tool in the lab. Installed as FOLDER/nvidia-smi, rocm-smi or amd-smi, it prints the real capture
# in the file of that name plus ".capture". The first line makes the app label what it shows as replayed.
echo "Replayed capture"
cat "$0.capture"

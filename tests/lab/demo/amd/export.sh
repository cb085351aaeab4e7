#!/bin/bash
#SBATCH --job-name=export-model
#SBATCH --time=00:10:00
#SBATCH --output=logs/%x-%j.out

set -e
echo "Demo job: it loads a module that the site has since removed."
module load rocm/5.4.3
echo "The module is loaded, and the job is done."

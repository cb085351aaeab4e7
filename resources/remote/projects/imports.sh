# shellcheck shell=bash
# Puts the run's code before any copy that was installed with pip install -e.
export PYTHONPATH=$OUTRIGGER_IMPORT_PATH${PYTHONPATH:+:$PYTHONPATH}
# After sbatch --export=NONE, srun passes on only the variables that are named here.
case ${SLURM_EXPORT_ENV-ALL} in
ALL | ALL,* | *,ALL | *,ALL,*) ;;
NONE | NIL) export SLURM_EXPORT_ENV=PYTHONPATH ;;
*) export SLURM_EXPORT_ENV=$SLURM_EXPORT_ENV,PYTHONPATH ;;
esac

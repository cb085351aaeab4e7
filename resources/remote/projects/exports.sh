# shellcheck shell=bash disable=SC2154
# After sbatch --export=NONE, srun passes on only the variables that are named here.
case ${SLURM_EXPORT_ENV-ALL} in
ALL | ALL,* | *,ALL | *,ALL,*) ;;
NONE | NIL) export SLURM_EXPORT_ENV=$outrigger_passed_on ;;
*) export SLURM_EXPORT_ENV=$SLURM_EXPORT_ENV,$outrigger_passed_on ;;
esac

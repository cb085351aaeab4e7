# shellcheck shell=bash
# Looks round a site that has no profile, and changes nothing. It prints pairs of a name and a value.
# Paths are printed with their variables, so that they also fit a colleague.
fact() { printf '%s\0%s\0' "$1" "$2"; }
# A file system may hang.
is_writable() { timeout 3 test -d "$1" -a -w "$1"; }

# find_folder NAME "VARIABLES" PATTERN...: GROUP in a pattern stands for each of the user's groups.
find_folder() {
    local name=$1 variable pattern group path
    for variable in $2; do
        [[ ${!variable:-} == /* && ${!variable} != "$HOME" ]] && is_writable "${!variable}" && fact "$name" "\$$variable" && return
    done
    shift 2
    for pattern; do
        for group in "${groups[@]}"; do
            path=${pattern//GROUP/$group}
            is_writable "${path//\$USER/$user}" && fact "$name" "$path" && return
            [[ $pattern == *GROUP* ]] || break
        done
    done
}

find_command() {
    local name=$1 each
    shift
    for each; do
        type -P "${each%% *}" >/dev/null && fact "$name" "$each" && return
    done
}

user=$(id -un)
read -ra groups < <(id -Gn)
groups=("${groups[@]:0:20}")
# shellcheck disable=SC2016 # The profile holds the variable's name.
find_folder scratch "SCRATCH MYSCRATCH PSCRATCH SCRATCH_DIR SCRATCHDIR CINECA_SCRATCH VSC_SCRATCH" \
    /{,lustre/,gpfs/,cluster/,global/,mnt/}scratch/{,users/}'$USER' '/scratch/GROUP/$USER' '/ptmp/$USER' /scratch/GROUP
# shellcheck disable=SC2016
find_folder project "MYSOFTWARE PROJAPPL PROJECT PROJECT_DIR GROUP_HOME WORK VSC_DATA" \
    /{projappl,project,projects,proj,work}/GROUP{'/$USER',} '/work/$USER'

if type vpkg_require >/dev/null 2>&1; then
    fact modules valet
elif [[ -n ${LMOD_CMD:-} ]]; then
    fact modules lmod
elif type module >/dev/null 2>&1; then
    fact modules environment-modules
else
    fact modules none
fi
[[ ${LMOD_EXACT_MATCH:-} != yes && ${MODULES_IMPLICIT_DEFAULT:-} != 0 ]] || fact versions required

find_command runtime apptainer singularity
find_command nvidia nvcc
find_command amd hipcc
find_command quota myquota my_quotas showquota checkquota diskusage_report sh_quota lquota hpcquota csc-workspaces cindata
find_command allocation mybalance sbalance showusage accinfo projinfo csc-projects 'saldo -b'
true

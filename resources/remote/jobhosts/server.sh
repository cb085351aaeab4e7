# shellcheck shell=bash
# Serves one SSH connection on standard input and output, inside a job. Nothing listens, and nothing stays behind.
sshd=$(PATH=$PATH:/usr/sbin:/usr/local/sbin:/sbin type -P sshd) || {
    echo "This node has no sshd program." >&2
    exit 1
}
# The job may be killed without warning, so each file loses its name before it holds anything.
declare -A files
for name in key variables allowed config; do
    file=$(mktemp -t outrigger-ssh.XXXXXX 2>/dev/null || mktemp /tmp/outrigger-ssh.XXXXXX) || exit
    exec {descriptor}<"$file"
    rm -f -- "$file"
    files[$name]=/proc/$$/fd/$descriptor
done
mark=OUTRIGGER_JOB_HOST=${file##*.}
# Where Slurm tracks no cgroup, it would lose what this connection leaves running.
finish() {
    local pid
    for pid in $(ps -u "$UID" -o pid=); do
        ! grep -qzxF "$mark" "/proc/$pid/environ" || kill "$pid"
    done 2>/dev/null
}
trap finish EXIT
trap exit TERM HUP INT
client_key=$OUTRIGGER_CLIENT_KEY
printf '%s\n' "$OUTRIGGER_HOST_KEY" >"${files[key]}" || exit
unset OUTRIGGER_CLIENT_KEY OUTRIGGER_HOST_KEY

# The newest process of the batch script has what the script loaded and activated, which this step has not.
job_environment() {
    local pid entries entry wanted
    while read -r pid; do
        grep -qzxF "SLURM_JOB_ID=$SLURM_JOB_ID" "/proc/$pid/environ" 2>/dev/null || continue
        entries=()
        while IFS= read -r -d '' entry; do
            case $entry in
            SLURM_STEP_ID=* | OUTRIGGER_JOB_HOST=* | APPTAINER_CONTAINER=* | SINGULARITY_CONTAINER=*) continue 2 ;;
            SLURM_CONF=* | SLURMD_NODENAME=*)
                wanted=${entry%%=*}
                [[ ${entry#*=} == "${!wanted-${entry#*=}}" ]] || continue 2
                ;;
            esac
            entries+=("$entry")
        done <"/proc/$pid/environ"
        ((${#entries[@]} == 0)) || { printf '%s\0' "${entries[@]}" && return; }
    done < <(ps -u "$UID" -o pid= --sort=-start_time)
    env -0
}

# The first value of a variable counts. The step's GPUs come first, since one process may have been given only one.
declare -A seen
options=environment=\"$mark\"
while IFS= read -r -d '' entry && ((${#seen[@]} < 900)); do
    name=${entry%%=*}
    [[ $name =~ ^[A-Za-z_][A-Za-z0-9_]*$ && -z ${seen[$name]:-} && $entry != *[$'\n\r']* && $entry != *\\ ]] || continue
    case $name in
    TERM | SSH_* | SHLVL | PWD | OLDPWD | _ | DISPLAY | ENVIRONMENT) continue ;;
    esac
    seen[$name]=1
    options+=,environment=\"${entry//\"/\\\"}\"
done < <(
    env -0 | grep -zE '^((CUDA|ROCR|HIP)_VISIBLE_DEVICES|GPU_DEVICE_ORDINAL)='
    job_environment >"${files[variables]}"
    # sshd takes no more than 1,000, so those that matter most go first.
    grep -zE '^([A-Z_]*PATH|SLURM\w*|VIRTUAL_ENV|CONDA\w*|LOADEDMODULES)=' "${files[variables]}"
    cat "${files[variables]}"
)
printf '%s %s\n' "$options" "$client_key" >"${files[allowed]}"

cat >"${files[config]}" <<CONFIG
HostKey ${files[key]}
AuthorizedKeysFile ${files[allowed]}
AuthenticationMethods publickey
PasswordAuthentication no
ChallengeResponseAuthentication no
PermitUserEnvironment yes
StrictModes no
PidFile none
PrintMotd no
UseDNS no
LogLevel QUIET
Subsystem sftp internal-sftp
CONFIG
"$sshd" -t -f "${files[config]}" </dev/null >&2 || exit
echo outrigger-server-started >&2
"$sshd" -i -e -f "${files[config]}" 2>/dev/null

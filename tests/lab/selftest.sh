#!/usr/bin/env bash
# Checks the lab itself: jobs run on both clusters, every login works, it is fenced in, and it leaves nothing behind.
# shellcheck disable=SC2016 # The remote shells expand what is in single quotes.
set -euo pipefail

here=$(dirname "$(realpath "${BASH_SOURCE[0]}")")
dir=$(mktemp -d /tmp/outrigger-lab.XXXXXX)
failures=0

lab() { "$here/lab" "$1" --dir "$dir" "${@:2}"; }
on() { timeout 90 ssh -n -F "$dir/ssh_config" "$@"; }

# expect WHAT PATTERN COMMAND...: the command's output must match the glob pattern.
expect() {
    local what=$1 pattern=$2 output
    shift 2
    output=$("$@" 2>&1) || true
    # shellcheck disable=SC2053 # It is meant as a pattern.
    if [[ $output == $pattern ]]; then
        echo "ok      $what"
    else
        printf 'FAILED  %s\n  expected: %s\n  found:    %s\n' "$what" "$pattern" "$output"
        failures=$((failures + 1))
    fi
}

# run_job CLUSTER GRES SCRIPT: prints the output of a batch job. sbatch --wait would poll too slowly.
run_job() {
    on "lab-$1" "printf '#!/bin/bash\n%s\ntouch done\n' '$3' | sbatch --quiet --gres=$2 --output=job.out &&
        until [ -e done ]; do sleep 0.2; done && cat job.out"
}

# answering SECRET ALIAS: logs in, answering every prompt with that secret.
answering() {
    LAB_SECRET=$dir/secrets/$1 SSH_ASKPASS=$dir/askpass SSH_ASKPASS_REQUIRE=force \
        on -o NumberOfPasswordPrompts=1 "$2" id -un
}

# Found by their command lines and folders, which is not how the lab finds them.
leftovers() {
    pgrep -af -- "$dir" || true
    find /proc/[0-9]*/cwd -maxdepth 0 -lname "$dir*" 2>/dev/null || true
}

check_jobs() {
    expect "lab-amd runs Slurm 22.05" '* 22.05.*' on lab-amd sinfo --version
    expect "lab-nvidia runs Slurm 24.11" '* 24.11.*' on lab-nvidia sinfo --version
    expect "a job on lab-amd has GPUs, modules and its node's folder" "0,1 5.7.3 $dir/amd/tmp/nid00200?" \
        run_job amd gpu:2 'module load pytorch; echo $ROCR_VISIBLE_DEVICES $ROCM_VERSION $(srun printenv TMPDIR)'
    expect "a job on lab-nvidia has a MIG slice, modules and its node's folder" "? 12.4.0 $dir/nvidia/tmp/gpu002" \
        run_job nvidia gpu:2g.20gb:1 \
        'module load cuda; echo $CUDA_VISIBLE_DEVICES $CUDA_VERSION $(srun printenv TMPDIR)'
    expect "accounting counts GPUs" 'lab|*gres/gpu=2*' \
        on lab-amd 'until sacct -S now-1hours -nPX -o Account,AllocTRES | grep cpu; do sleep 0.2; done'
    expect "a second user can own a job" colleague \
        on lab-nvidia "squeue -h -o %u -j \$($dir/nvidia/sbatch-as-colleague --parsable --wrap true)"
}

check_awkwardness() {
    local cluster
    for cluster in amd nvidia; do
        expect "lab-$cluster's user is no administrator" '*Invalid user id*' on "lab-$cluster" scontrol reconfigure
        expect "but 'lab admin' is" '' lab admin "$cluster" scontrol setdebug info
        expect "lab-$cluster's GPUs belong to two sockets" '*(S:0-1)*' on "lab-$cluster" sinfo -ho %G
    done
    expect "nor may the user change the accounting" '*denied*' on lab-amd sacctmgr -i add qos mine
    expect "a partition is hidden" $'gpuq\ngpuq\nowners' on lab-nvidia 'sinfo -ho %R; sinfo -aho %R'
    expect "sacct refuses a long period" '*Too wide*' on lab-amd sacct --starttime=now-31days
    lab start second
    expect "one login reaches a second cluster" '1;second' on lab-amd sbatch --clusters=second --parsable --wrap true
    expect "whose jobs run and are accounted for" COMPLETED \
        on lab-amd 'until sacct --clusters=second -S now-1hours -nPX -o State | grep COMPLETED; do sleep 0.2; done'
}

check_logins() {
    local alias
    printf '#!/bin/sh\ncat "$LAB_SECRET"\n' >"$dir/askpass"
    chmod +x "$dir/askpass"
    for alias in rsa ecdsa agent certificate certificate-rsa strict restricted tcsh zsh; do
        expect "lab-$alias reaches Slurm" '*is UP' on -o BatchMode=yes "lab-$alias" scontrol ping
    done
    expect "lab-passphrase takes the passphrase" researcher answering passphrase lab-passphrase
    expect "lab-password takes the password" researcher answering password lab-password
    expect "lab-interactive takes the password" researcher answering password lab-interactive
    expect "lab-2fa takes the code" researcher answering code lab-2fa
    expect "lab-password refuses a wrong password" '*Permission denied*' answering code lab-password
    expect "lab-2fa refuses a wrong code" '*Permission denied*' answering password lab-2fa
    expect "lab-noisy prints a banner" '*Welcome*relative*' on lab-noisy printenv SLURM_TIME_FORMAT
    expect "lab-bare has no configuration" '*configuration*' on lab-bare scontrol ping
    expect "a terminal can be opened" '/dev/pts/*' on -q -tt lab-amd tty
}

check_fence() {
    local cluster home
    expect "only the owner can enter the lab" 700 stat -c %a "$dir"
    expect "logins are unprivileged" '[1-9]*' on lab-amd id -u
    for cluster in amd nvidia; do
        home=$dir/$cluster/home
        expect "lab-$cluster's home is inside the lab" "$home $home" on "lab-$cluster" 'echo $HOME ~researcher'
        expect "lab-$cluster's SFTP starts there" "*: $home" sftp -F "$dir/ssh_config" -b - "lab-$cluster" <<<pwd
    done
    local listeners
    listeners=$(lab listeners)
    expect "every kind of server is listed" 'slurmctld slurmd slurmdbd sshd' \
        xargs < <(awk '{ print $3 }' <<<"$listeners" | LC_ALL=C sort -u)
    expect "every listener is on loopback" '' grep -v ' 127\.0\.0\.1:' <<<"$listeners"
}

check_faults() {
    lab stop nvidia/slurmctld
    expect "a controller can be stopped" 1 grep -c slurmctld < <(lab listeners)
    lab start nvidia/slurmctld
    expect "and started again" '*is UP' on lab-nvidia scontrol ping
    lab stop sshd
    expect "sshd can be stopped" '*Connection refused*' on lab-amd true
    lab start sshd

    on lab-amd 'touch connected; sleep 600' 2>/dev/null &
    local connection=$! status=0
    on lab-amd 'until [ -e connected ]; do sleep 0.1; done'
    lab cut
    wait "$connection" || status=$?
    expect "cut drops an open connection" 255 echo "$status"
}

check_down() {
    on lab-amd 'sbatch --quiet --wrap "setsid -f env -i sleep 600; touch started; sleep 600" &&
        until [ -e started ]; do sleep 0.2; done'
    expect "a running job would count as a leftover" '?*' leftovers
    lab down
    expect "down leaves no process" '' leftovers
    expect "down leaves no folder" '' compgen -G "$dir"
}

trap 'lab down' EXIT
expect "up prints the ssh config" "*$dir/ssh_config" lab up --owner $$
((failures == 0)) || exit 1
# Without micromamba, the error output says what the lab lacks.
expect "up on a running lab only prints it again" "$dir/ssh_config" echo "$(lab up 2>/dev/null)"
check_jobs
check_logins
check_fence
check_faults
check_awkwardness
check_down
((failures == 0))

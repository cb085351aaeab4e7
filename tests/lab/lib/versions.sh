# shellcheck shell=bash disable=SC2154,SC2034 # The variables are the lab script's.
# Runs every cluster on the Slurm of another Debian suite, which OUTRIGGER_LAB_SLURM names.

use_other_slurm() {
    [[ -n $other_slurm ]] || return 0
    suite_of=([amd]=$other_slurm [nvidia]=$other_slurm [second]=$other_slurm)
}

prepare_other_slurm() {
    [[ -n $other_slurm ]] || return 0
    [[ $other_slurm =~ ^(bullseye|forky)$ ]] || die "OUTRIGGER_LAB_SLURM takes bullseye or forky, not '$other_slurm'."
    use_other_slurm
    local root=$servers/$other_slurm triplet
    {
        flock 9
        [[ -e $root/ready ]] && return
        say "Unpacking $other_slurm's Slurm into $root"
        triplet=$(cc -print-multiarch)
        rm -rf "$root"
        unpack_suite "$other_slurm" slurmctld slurmd slurmdbd slurm-client
        [[ $other_slurm != bullseye ]] || use_newer_libc "$root"
        relocate_slurm "$other_slurm"
        build_accounting_database
        touch "$root/ready"
    } 9>"$cache_dir/lab/prepare.lock" >&2
}

# The libraries that the lab loads into Slurm need at least bookworm's C library.
use_newer_libc() {
    rm "$1/lib/$triplet"/ld-*
    dpkg -x "$cache_dir"/lab/packages-bookworm/libc6_*.deb "$1"
    find "$1/lib/$triplet" -name '*-2.31.so' -delete
}

# adapt_settings FOLDER: rewrites what this Slurm spells differently.
adapt_settings() {
    case $other_slurm in
    bullseye)
        sed -i 's/^AccountingStoreFlags=.*/AccountingStoreJobComment=YES/' "$1/slurm.conf"
        sed -i 's/ Flags=.*//' "$1/gres.conf"
        rm "$1/cgroup.conf"
        ;;
    forky) echo CgroupPlugin=disabled >"$1/cgroup.conf" ;;
    esac
}

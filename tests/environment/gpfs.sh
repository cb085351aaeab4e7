# shellcheck shell=bash
# Makes ~/gpfs look like the GPFS file system fs1, in which each top folder is a fileset.
set -e
mkdir -p ~/gpfs/{bin,home/cache,project,free}
cd ~/gpfs/bin

cat >./stat <<'TOOL'
#!/bin/bash
if [[ $1 == -f && $* == *"$HOME/gpfs/"* ]]; then echo gpfs; else exec /usr/bin/stat "$@"; fi
TOOL

cat >./df <<'TOOL'
#!/bin/bash
if [[ $1 == --output=source ]]; then printf 'Filesystem\n/dev/fs1\n'; else exec /bin/df "$@"; fi
TOOL

cat >mmlsattr <<'TOOL'
#!/bin/bash
inside=${2#"$HOME/gpfs/"}
printf '%-22s%s\n' 'file name:' "$2" 'storage pool name:' system 'fileset name:' "${inside%%/*}" 'snapshot name:' ''
TOOL

cat >mmlsquota <<'TOOL'
#!/bin/bash
header() {
    echo "mmlsquota:$1:HEADER:version:reserved:reserved:filesystemName:quotaType:id:name:blockUsage:blockQuota:\
blockLimit:blockInDoubt:blockGrace:filesUsage:filesQuota:filesLimit:filesInDoubt:filesGrace:remarks:fid:filesetname:"
}
case $* in
"-u researcher "*"-Y fs1")
    header user
    echo mmlsquota:user:0:1:::fs1:USR:7:researcher:500:1000:2000:0:none:30:0:110:0:none::1:home:
    echo mmlsquota:user:0:1:::fs1:USR:7:researcher:40:5000:6000:0:none:4:0:0:0:none::2:project:
    echo mmlsquota:user:0:1:::fs1:USR:7:researcher:1:0:0:0:none:1:0:0:0:none::3:free:
    ;;
"-g researcher "*"-Y fs1")
    header group
    echo mmlsquota:group:0:1:::fs1:GRP:7:researcher:800:0:0:0:none:690:700:800:0:none::2:project:
    ;;
"-j project "*"-Y fs1")
    header fileset
    echo mmlsquota:fileset:0:1:::fs1:FILESET:2:project:8900:9000:9900:80:none:900:5000:5500:10:none::::
    ;;
*) echo 'mmlsquota: Command failed. Examine previous error messages to determine cause.' >&2 ;;
esac
TOOL
chmod +x ./*

# shellcheck shell=bash
# images.sh OWNER FOLDER [OWNER FOLDER]...: the container images within three levels. A folder may hold variables.
while (($# >= 2)); do
    owner=$1 folder=$2
    shift 2
    [[ $owner != site ]] || folder=$(set -u && eval "printf %s \"$folder\"" 2>/dev/null)
    [[ $folder == /* ]] || continue
    timeout 10 find -H "$folder" -maxdepth 4 \( -name .cache -o -name .git -o -name '.outrigger*' \) -prune \
        -o -name .singularity.d -printf "\\nimage\\0%h\\0$owner\\0\\0%Ts\\0" -prune \
        -o \( -name '*.sif' -o -name '*.simg' \) -xtype f -printf "\\nimage\\0%p\\0$owner\\0%s\\0%Ts\\0" 2>/dev/null
done | head -z -n 5000

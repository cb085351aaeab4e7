# shellcheck shell=bash
# locate.sh FOLDER: prints what the job said about itself, Jupyter's runtime file and its certificate, with NULs between.
[[ -O $1 ]] && cd -- "$1" || exit 0
# Listing the folder also makes NFS look again. A later file is from a server that the user started inside this one.
oldest=
for file in *server-*.json; do
    [[ -n $oldest && $oldest -ot $file ]] || oldest=$file
done
cat where 2>/dev/null
printf '\0'
cat -- "$oldest" 2>/dev/null
printf '\0'
sed -n '/^-----BEGIN CERTIFICATE-----$/,/^-----END CERTIFICATE-----$/p' key.pem 2>/dev/null
exit 0

# shellcheck shell=bash disable=SC2154,SC2034 # The variables are the lab script's and the templates'.
# A Kerberos realm for the login lab-kerberos.

kerberos_tool() {
    local program=$1
    shift
    "${as_lab_user[@]}" "KRB5_CONFIG=$dir/etc/krb5.conf" "KRB5_KDC_PROFILE=$dir/etc/krb5.conf" \
        "$servers/bookworm/usr/sbin/$program" "$@"
}

configure_kerberos() {
    local kdc_port=$((first_port + 28)) plugins
    plugins=$(echo "$servers"/bookworm/usr/lib/*/krb5/plugins)
    render krb5.conf >"$dir/etc/krb5.conf"
}

start_kerberos() {
    is_running kerberos && return
    use_identity amd
    if [[ ! -e $dir/secrets/host.keytab ]]; then
        head -c 12 /dev/urandom | basenc --base64url | sed p | kerberos_tool kdb5_util create -s >>"$dir/logs/kerberos.log"
        kerberos_tool kadmin.local >>"$dir/logs/kerberos.log" 2>&1 <<REQUESTS
addprinc -randkey host/127.0.0.1
ktadd -k $dir/secrets/host.keytab host/127.0.0.1
addprinc -pw $(<"$dir/secrets/password") $lab_user
REQUESTS
    fi
    launch kerberos "${as_lab_user[@]}" "KRB5_CONFIG=$dir/etc/krb5.conf" "KRB5_KDC_PROFILE=$dir/etc/krb5.conf" \
        "$servers/bookworm/usr/sbin/krb5kdc" -n
    await_service kerberos is_listening $((first_port + 28))
    mkdir -p "$dir/kerberos"
    ln -sf "$servers"/bookworm/usr/bin/{kinit,klist} "$dir/kerberos"
}

# shellcheck shell=bash disable=SC2154
apply() {
    eval "$site_command"
}

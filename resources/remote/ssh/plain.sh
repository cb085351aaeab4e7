# shellcheck shell=bash
# Goes before Outrigger's own scripts, so that the user's functions, aliases, options and traps change nothing in them.
# Any command may be a function until outrigger_plain_shell has run, so each is called through `builtin`.
"unset" -f builtin
"builtin" shopt -u expand_aliases

outrigger_plain_options() {
    builtin trap - DEBUG ERR RETURN
    builtin set +aefkuvxCEHPT -Bh +o pipefail +o posix
    builtin unset -v IFS TMOUT 2>/dev/null
}

# Notes an exported variable in $outrigger_for_jobs, and removes it.
outrigger_put_aside() {
    [[ -n ${!1+set} ]] || builtin return 0
    [[ -z $(builtin compgen -e -X "!$1") ]] || outrigger_for_jobs+=$(builtin declare -p "$1")$'\n'
    builtin unset -v "$1" 2>/dev/null
}

# Removes each function that hides a builtin or a program, apart from those named and the module systems' own.
# What it takes out of the environment is left in $outrigger_for_jobs, as commands that put it back.
outrigger_plain_shell() {
    builtin local outrigger_name outrigger_exported
    outrigger_for_jobs=
    for outrigger_name in POSIXLY_CORRECT CDPATH GLOBIGNORE EXECIGNORE FUNCNEST BASH_COMPAT GREP_OPTIONS TAR_OPTIONS \
        QUOTING_STYLE TIME_STYLE {,DF_,DU_}BLOCK_SIZE BLOCKSIZE; do
        outrigger_put_aside "$outrigger_name"
    done
    # Lmod sets BASH_ENV too, and that one is needed.
    [[ ${BASH_ENV-} != [~\$]* && ${BASH_ENV-} != "$HOME"/* ]] || outrigger_put_aside BASH_ENV
    outrigger_plain_options
    builtin export -n SHELLOPTS BASHOPTS
    builtin hash -r
    builtin shopt -u dotglob execfail expand_aliases extdebug extglob failglob globstar inherit_errexit lastpipe \
        localvar_inherit nocaseglob nocasematch nullglob xpg_echo cdable_vars varredir_close 2>/dev/null
    builtin set -f
    # shellcheck disable=SC2046 # These names hold no white space.
    builtin enable builtin $(builtin compgen -A disabled)
    # A variable that is declared as a number, or in one case, would change what our scripts store under its name.
    for outrigger_name in $(builtin declare -i && builtin declare -l && builtin declare -u); do
        [[ ! $outrigger_name =~ ^([[:lower:]_]+)(=|$) ]] || builtin declare -g +ilu "${BASH_REMATCH[1]}" 2>/dev/null
    done
    builtin unalias -a

    outrigger_exported=$(builtin declare -Fx)$'\n'
    for outrigger_name in $(builtin compgen -A function -X '_*'); do
        [[ " module ml conda mamba micromamba spack $* " != *" $outrigger_name "* ]] || builtin continue
        [[ $outrigger_name == command_not_found_handle || -n $(builtin compgen -b -X "!$outrigger_name") ]] ||
            builtin type -P -- "$outrigger_name" >/dev/null || builtin continue
        if [[ $outrigger_exported == *" $outrigger_name"$'\n'* ]]; then
            outrigger_for_jobs+=$(builtin declare -f "$outrigger_name")$'\n'"builtin export -f $outrigger_name"$'\n'
        fi
        # A function that is read-only can only be stepped around.
        builtin unset -f "$outrigger_name" 2>/dev/null || {
            # shellcheck disable=SC2139 # The name is meant to be filled in now.
            builtin alias "$outrigger_name=builtin command $outrigger_name"
            builtin shopt -s expand_aliases
        }
    done
    builtin set +f
}

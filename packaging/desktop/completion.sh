# shellcheck shell=bash
# Bash completion for outrigger-cli. The commands and options come from its help.

_outrigger_cli() {
    local program=$1 current=$2 previous=$3 command='' operands=0 location=() words='' at
    for ((at = 1; at < COMP_CWORD; at++)); do
        case ${COMP_WORDS[at]} in
        --data-dir) location=(--data-dir "${COMP_WORDS[++at]}") ;;
        --ssh-config) ((++at)) ;;
        -*) ;;
        *) if [[ -z $command ]]; then command=${COMP_WORDS[at]}; else ((++operands)); fi ;;
        esac
    done
    if [[ $current == -* ]]; then
        words=$("$program" ${command:+"$command"} --help | sed -nE 's/^  (--[a-z-]+).*/\1/p')
    elif [[ $previous == --data-dir || $previous == --ssh-config ]]; then
        return
    elif [[ -z $command ]]; then
        words=$("$program" --help | sed -nE 's/^  ([a-z][a-z-]*) .*/\1/p')
    elif [[ $previous == --cluster || ($operands == 0 && ! $command =~ ^(lint|clusters|fetch|compare|table|rerun|extend|where)$) ]]; then
        words=$("$program" "${location[@]}" clusters | sed -E '1d; s/  .*//')
    fi 2>/dev/null

    # Not compgen, which would expand a cluster's name.
    local word
    COMPREPLY=()
    while read -r word; do
        [[ -z $word || $word != "$current"* ]] || COMPREPLY+=("$(printf %q "$word")")
    done <<<"$words"
}

complete -o default -F _outrigger_cli outrigger-cli

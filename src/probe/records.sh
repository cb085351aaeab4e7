# shellcheck shell=bash
# Writes the JSON lines that docs/probe-records.md describes. The sourcing script may set `emulated` and `injected`.

node=${SLURMD_NODENAME:-$HOSTNAME}
emulated=false
injected=false

json_string() {
    local text=${1//\\/\\\\}
    text=${text//\"/\\\"}
    # A path need not be UTF-8, but JSON must.
    [[ $text == *[![:ascii:]]* ]] && text=$(iconv -c -f UTF-8 -t UTF-8 <<<"$text" 2>/dev/null)
    printf '"%s"' "${text//[[:cntrl:]]/ }"
}

# record TYPE [FIELDS]: FIELDS is JSON, each field led by a comma.
record() {
    printf '{"v":1,"type":"%s","node":%s,"emulated":%s,"injected":%s%s}\n' \
        "$1" "$(json_string "$node")" "$emulated" "$injected" "${2:-}"
}

begin_check() { record begin ",\"check\":\"$1\""; }

# end_check CHECK OUTCOME CAUSE DETAIL [FIELDS]
end_check() {
    record check ",\"check\":\"$1\",\"outcome\":\"$2\"${3:+,\"cause\":\"$3\"},\"detail\":$(json_string "$4")${5:-}"
}

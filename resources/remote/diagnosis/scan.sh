#!/usr/bin/env bash
# scan.sh LOG FRAGMENTS LARGEST: prints the parts of a log that can explain a failure. FRAGMENTS has one literal text
# a line. A log of more than LARGEST bytes is refused, unless that is 0.
#
# The parts are the end of the log, and the surroundings of the first and last few places where each fragment occurs.
# Each is the fields START, AT, LINE and its bytes in base64: it begins at byte START, and byte AT lies on line LINE.
# The time of the last write comes before them, and "done" after.
# The log is read in pieces of fixed size, so that no program ever holds a long line.
export LC_ALL=C
log=$1
fragments=$2
largest=$3

block=65536
piece_blocks=128
end_blocks=4
most_hits=4000 # in one piece
kept_hits=10   # of each fragment, at either end
page=1024
pages_after=6 # room for a traceback

[[ -e $log ]] || exit 44
[[ -f $log && -r $log ]] || exit 45
size=$(($(wc -c <"$log"))) || exit
((largest == 0 || size <= largest)) || exit 46
printf '%s\0' "$(date -r "$log" +%s)"
end=$((size / block > end_blocks ? size / block - end_blocks : 0))

read_blocks() {
    dd bs="$1" skip="$2" count="$3" <"$log" 2>/dev/null
}

# Drops from the list on standard input the fragments that make up a tenth of the hits in $1, and at least one.
without_floods() {
    awk -v most="$most_hits" '
        NR == FNR { sub(/^[0-9]+:[0-9]+:/, ""); if (++count[tolower($0)] > top) top = count[tolower($0)]; next }
        count[tolower($0)] < top && count[tolower($0)] < most / 10' <(printf '%s\n' "$1") -
}

# Prints "LINE:BYTE:FRAGMENT" for a piece and one block more, for fragments that straddle its end.
search_piece() {
    local wanted=$fragments hits
    while [[ -n $wanted ]]; do
        hits=$(read_blocks "$block" "$1" $(($2 + 1)) | grep -aiFnob -e "$wanted" 2>/dev/null | head -n "$most_hits")
        [[ -n $hits ]] || return 0
        printf '%s\n' "$hits"
        (($(wc -l <<<"$hits") >= most_hits)) || return 0
        wanted=$(without_floods "$hits" <<<"$wanted")
    done
}

# Prints the hits of a piece after a line "piece BYTE LINES", which gives its start and its number of line ends.
report_piece() {
    local count=$((end - $1 < piece_blocks ? end - $1 : piece_blocks))
    ((count > 0)) || return 0
    printf '%s\n' "piece $(($1 * block)) $(read_blocks "$block" "$1" "$count" | wc -l)" "$(search_piece "$1" "$count")"
}

# Two pieces are searched at a time, which is quicker than one and still modest on a shared login node.
search_pieces() {
    local first
    for ((first = 0; first < end; first += 2 * piece_blocks)); do
        {
            report_piece "$first"
            cat <&3
        } 3< <(report_piece $((first + piece_blocks)))
    done
    echo "piece $((end * block)) 0"
}

# Prints "BYTE LINE" for the hits worth showing, and for the place where the log's end begins.
choose_hits() {
    awk -F: -v kept="$kept_hits" '
        /^piece / { lines += head[3]; split($0, head, " "); next }
        NF {
            place = sprintf("%.0f %.0f", head[2] + $2, lines + $1)
            sub(/^[0-9]+:[0-9]+:/, "")
            name = tolower($0)
            n = seen[name]++
            chosen[name, n < kept ? n : kept + n % kept] = place
        }
        END {
            for (key in chosen) print chosen[key]
            printf "%.0f %.0f end\n", head[2], lines + 1
        }'
}

print_part() {
    printf '%s\0' $(($1 * page)) "$3" "$4"
    read_blocks "$page" "$1" $(($2 - $1)) | base64 && printf '\0'
}

# Joins surroundings that touch, so that each byte is sent once.
print_parts() {
    local byte line mark first last from=0 to=-1 known_byte known_line
    while read -r byte line mark; do
        first=$((byte / page > 0 ? byte / page - 1 : 0))
        last=$((byte / page + pages_after + 1))
        [[ -z $mark ]] || last=$((size / page + 1))
        if ((first > to)); then
            ((to < 0)) || print_part "$from" "$to" "$known_byte" "$known_line"
            from=$first known_byte=$byte known_line=$line
        fi
        to=$((last > to ? last : to))
    done
    ((to >= 0)) && print_part "$from" "$to" "$known_byte" "$known_line"
}

search_pieces | choose_hits | sort -n | print_parts && echo "done"

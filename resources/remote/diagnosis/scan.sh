#!/usr/bin/env bash
# scan.sh LOG FRAGMENTS: prints the parts of a log that can explain a failure. FRAGMENTS has one literal text a line.
#
# The parts are the end of the log, and the surroundings of the first and last few places where each fragment occurs.
# Each is "@ START AT LINE" and then base64: it begins at byte START, and byte AT lies on line LINE.
# The log is read in pieces of fixed size, so that no program ever holds a long line.
export LC_ALL=C
log=$1
fragments=$2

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

# Heads the hits of each piece with "piece BYTE LINES", the bytes and lines before it.
search_pieces() {
    local first count lines=0
    for ((first = 0; first < end; first += piece_blocks)); do
        count=$((end - first < piece_blocks ? end - first : piece_blocks))
        echo "piece $((first * block)) $lines"
        search_piece "$first" "$count"
        lines=$((lines + $(read_blocks "$block" "$first" "$count" | wc -l)))
    done
    echo "piece $((end * block)) $lines"
}

# Prints "BYTE LINE" for the hits worth showing, and for the place where the log's end begins.
choose_hits() {
    awk -F: -v kept="$kept_hits" '
        /^piece / { split($0, head, " "); next }
        {
            place = sprintf("%.0f %.0f", head[2] + $2, head[3] + $1)
            sub(/^[0-9]+:[0-9]+:/, "")
            name = tolower($0)
            n = seen[name]++
            chosen[name, n < kept ? n : kept + n % kept] = place
        }
        END {
            for (key in chosen) print chosen[key]
            printf "%.0f %.0f end\n", head[2], head[3] + 1
        }'
}

print_part() {
    echo "@ $(($1 * page)) $3 $4"
    read_blocks "$page" "$1" $(($2 - $1)) | base64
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

search_pieces | choose_hits | sort -n | print_parts && echo "@ done"

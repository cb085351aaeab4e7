# shellcheck shell=bash disable=SC2016,SC2154 # The dollars are awk's.
# Reads pieces of files with curves.awk, which is in $program. The input has these fields for each piece, each ending in NUL:
#   PATH FORMAT START LENGTH SPACING MARK CLOSES
# SPACING is the least number of bytes between two samples of a curve. MARK is what the last piece gave for the line at
# START, "skip" if that is part of a line, or "none". If CLOSES is 1, a last line counts without its line end.
# The output has these lines for each piece, and then "done":
#   piece INDEX
#   stretch OFFSET                               for each stretch of a run that begins in it
#   curve REPORTS LOWEST HIGHEST NAME            for each name, followed by some of its reports:
#   sample NUMBER OFFSET EPOCH STEP VALUE
#   end|changed OFFSET LINE_START MARK           "changed" if the first line did not fit MARK
export LC_ALL=C
slots=8
marker=outrigger$RANDOM$RANDOM$RANDOM
printf -v filler '%101s' ''
filler=${filler// / .}

# In awk, plain variables are several times quicker than arrays, so this spells the loops out.
words='' values='' extremes='' load='' save=''
for ((n = 2 * slots; n > 0; n--)); do
    words="(!w$n || \$w$n == word$n${words:+ && $words})"
    load+="w$n = word_fields[$n] + 0; word$n = words[$n]; "
done
for ((n = slots; n > 0; n--)); do
    # What awk takes for a whole number may be nan, a word, or the start of 1,234.5.
    values="(!f$n || ((v$n = \$f$n + 0) > int(v$n) || v$n < int(v$n) || \$f$n ~ /^-?[0-9][^,]*,?\$/)${values:+ && $values})"
    extremes="if (f$n) { if (v$n < low$n) low$n = v$n; else if (v$n > high$n) high$n = v$n; $extremes }"
    load+="f$n = value_fields[$n] + 0; low$n = high$n = values[$n]; "
    save+="if (f$n) { extend_range(value_names[$n], low$n); extend_range(value_names[$n], high$n) }; "
done
program+="
function load_slots() { $load }
function save_extremes() { $save }
(at += length(\$0) + 1) < due && NF == width && $words && $values {
    $extremes
    alike++; alike_line = \$0
    next
}
{ read_slowly() }"

fields=()
while IFS= read -r -d '' field; do fields+=("$field"); done

# A marker's many words keep the quick rule from taking it, and the unfinished line before it, for a line of the log.
print_pieces() {
    local index
    for ((index = $1; 7 * index < ${#fields[@]}; index += 2)); do
        local at=$((7 * index))
        [[ -f ${fields[at]} && -r ${fields[at]} ]] || continue
        echo " $marker $index ${fields[at + 1]} ${fields[at + 2]} ${fields[at + 4]} ${fields[at + 5]}$filler"
        [[ ${fields[at + 1]} != csv ]] || printf '%s\n' "$(head -c 64K -- "${fields[at]}" | tr '\r\0' '\n ' | head -n 1)"
        dd if="${fields[at]}" bs=1M iflag=skip_bytes,count_bytes skip="${fields[at + 2]}" count="${fields[at + 3]}" status=none
        [[ ${fields[at + 6]} != 1 ]] || echo
    done
    echo " $marker last$filler"
}

read_pieces() {
    print_pieces "$1" | tr '=\r\0' '\t\n ' | nice "$(command -v mawk || echo awk)" -v marker="$marker" -v slots="$slots" "$program"
}

# Two are read at a time, which is quicker than one and still modest on a shared login node.
{
    read_pieces 0 && cat <&3
} 3< <(
    other=$(read_pieces 1) && printf '%s\ndone\n' "$other"
)

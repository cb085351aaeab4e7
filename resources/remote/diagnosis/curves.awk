# Collects named numbers from pieces of logs and metrics files. curves.sh prepares the input, in which "=" has become a tab,
# and describes the output.
#
# Reading a line in full is slow. So once some lines have been alike, those that follow are recognised by their words, and
# only counted and compared with the extremes. curves.sh writes the rule for that and its two helper functions.

BEGIN {
    number = "[-+]?(([0-9]+(\\.[0-9]+)?|\\.[0-9]+)(e[-+]?[0-9]+)?|nan|inf(inity)?)"
    value_pattern = "[\t :](tensor\\(|np\\.float[0-9]+\\(|[\"'[])?" number
    cell_pattern = "^" number "$"
    width = -1
    most_names = 200
}

# Says whether a name is that of a step, an epoch, something that is never measured, a well-known measure, or none of these.
function kind_of(name,    low) {
    if (name in kinds) return kinds[name]
    if (++kind_count > 10000) {
        split("", kinds)
        kind_count = 0
    }
    low = tolower(name)
    if (low ~ /^_?((global|train|training|trainer)[ _\/.-]?)*(step|iter|iteration|update|num_updates)$/) return kinds[name] = "step"
    if (low ~ /^((train|training)[ _\/])?epoch$/) return kinds[name] = "epoch"
    if (low ~ /^(step|epoch|iter|iteration|it|batch|rank|pid|line|task|port|seed|id|eta|errno|_?timestamp)s?$/) return kinds[name] = "never"
    if (low ~ /(loss|acc|accuracy|perplexity)$|(^|[ _\/])(ppl|reward|score|f1|auc|bleu|r?mse|mae|lr|(acc|prec)@[0-9]+)$/) return kinds[name] = "known"
    return kinds[name] = "other"
}

function take(name, text, start,    kind) {
    kind = kind_of(name)
    if (kind == "step") step = text
    else if (kind == "epoch") epoch = text
    else if (kind != "never") {
        names[++pairs] = name
        texts[pairs] = text
        starts[pairs] = start
    }
}

# Returns the key at the end of a piece of JSON, after the key of the object that it is nested in.
function json_name(head,    name) {
    if (!match(head, /"[^"]+" *: *$/)) return ""
    name = substr(head, RSTART + 1)
    head = substr(head, 1, RSTART - 1)
    sub(/" *: *$/, "", name)
    if (!match(head, /"[^"]+" *: *\{[^{}]*$/)) return name
    head = substr(head, RSTART + 1)
    return substr(head, 1, index(head, "\"") - 1) "/" name
}

# Returns the name at the end of a piece of a log. With only a space or a bare colon after it, it must be a well-known one.
function log_name(head,    name, gap, before) {
    if (!match(head, /[A-Za-z_][A-Za-z0-9_\/@.-]*["']?( *\t *|: *| +)$/)) return ""
    before = tolower(substr(head, 1, RSTART - 1))
    name = substr(head, RSTART)
    match(name, /["':\t ]/)
    gap = substr(name, RSTART)
    name = substr(name, 1, RSTART - 1)
    if (before ~ /[0-9.\/@-]$/ || length(name) > 40) return ""
    if (gap ~ /^( +|:)$/ ? kind_of(name) == "other" : gap ~ /^["'] +$/) return ""
    # Between bars, a name may have several words.
    if (kind_of(name) ~ /other|known/ && match(before, /\| +[a-z][a-z ]* $/) && RLENGTH < 32) {
        name = substr(head, RSTART + 1, RLENGTH - 1) name
        sub(/^ +/, "", name)
        return name
    }
    if (!match(before, /[^a-z_](train|training|val|valid|validation|test|eval) $/)) return name
    return substr(head, RSTART + 1, RLENGTH - 1) name
}

function read_text(line,    rest, done, text, gap_at, name, bar, from, head, start) {
    line = " " substr(line, 1, format == "json" ? 100000 : 4000)
    rest = tolower(line)
    while (match(rest, value_pattern)) {
        gap_at = done + RSTART
        from = done
        text = substr(rest, RSTART + 1, RLENGTH - 1)
        done += RSTART + RLENGTH - 1
        rest = substr(rest, RSTART + RLENGTH)
        if (text ~ /^[^-+.0-9]/ && sub(/^(.*\(|["'[])/, "", text) && format == "json") continue
        if (text ~ /n/ && rest ~ /^[a-z0-9_]/) continue
        start = done - length(text)
        if (rest ~ /^,[0-9]/ && text ~ /^-?[1-9][0-9]?[0-9]?$/ && match(rest, /^(,[0-9][0-9][0-9])+(\.[0-9]+)?/) && substr(rest, RLENGTH + 1) !~ /^[0-9]/) {
            text = text substr(rest, 1, RLENGTH)
            gsub(/,/, "", text)
            done += RLENGTH
            rest = substr(rest, RLENGTH + 1)
        }
        if (format == "json") {
            from = gap_at > 400 ? gap_at - 400 : 1
            name = json_name(substr(line, from, gap_at - from + 1))
        } else {
            # What stands between two numbers is mostly the same in every line, so its name is looked up.
            head = gap_at - from > 64 ? substr(line, gap_at - 64, 65) : (from ? "0" : "") substr(line, from + 1, gap_at - from)
            if (!(head in known_names) && ++known_count % 10000 == 0) split("", known_names)
            name = head in known_names ? known_names[head] : (known_names[head] = log_name(head))
        }
        # A time, a date, a version or a ratio is no value, but "step 5/100" names a step.
        if (name != "" && (rest !~ /^([:\/-][0-9]|\.[0-9]|x)/ || (rest ~ /^\// && kind_of(name) ~ /step|epoch/)))
            take(name, text, start)
        else if (rest ~ /^(\/[0-9]+|it) \[/)
            bar = text
        if (epoch == text && match(rest, /^\] *\[ *[0-9]+\//)) {
            bar = substr(rest, 1, RLENGTH)
            gsub(/[^0-9]/, "", bar)
        }
    }
    if (step == "-" && bar != "") step = bar
}

function split_cells(line, cells,    parts, count, at) {
    if (index(line, "\"")) {
        count = split(line, parts, "\"")
        line = ""
        for (at = 1; at <= count; at++) {
            if (at % 2 == 0) gsub(has_semicolons ? ";" : ",", " ", parts[at])
            line = line parts[at]
        }
    }
    if (!has_semicolons) return split(line, cells, / *, */)
    gsub(/,/, ".", line)
    return split(line, cells, / *; */)
}

function read_line(line,    cells, count, at) {
    pairs = 0
    step = epoch = "-"
    if (format != "csv") {
        has_escapes = gsub(/\033\[[0-9;?]*[A-Za-z]/, "", line)
        if (format == "json" && index(line, "\\\"")) has_escapes = gsub(/\\./, "_", line)
        read_text(line)
        return
    }
    count = split_cells(tolower(line), cells)
    for (at = 1; at <= count && at <= columns; at++)
        if (heading[at] != "" && cells[at] ~ cell_pattern) take(heading[at], cells[at], 0)
}

# Makes room by forgetting the names that were seen once, such as those of a printed configuration.
function make_room(    at, kept_count) {
    for (at = 1; at <= name_count; at++) {
        if (reports[order[at]] > 1 || kind_of(order[at]) == "known") order[++kept_count] = order[at]
        else delete reports[order[at]]
    }
    name_count = kept_count
    return name_count < most_names
}

function extend_range(name, value) {
    if (lowest[name] == "" || value < lowest[name]) lowest[name] = value
    if (highest[name] == "" || value > highest[name]) highest[name] = value
}

function report(name, text, start,    is_due) {
    if (!(name in reports)) {
        if (name_count >= most_names && (width >= 0 && settle() || !make_room())) return
        order[++name_count] = name
        reports[name] = due_at[name] = has_nan[name] = 0
        samples[name] = lowest[name] = highest[name] = ""
    }
    is_due = start >= due_at[name]
    if (text !~ /n/) extend_range(name, text + 0)
    else if (!has_nan[name]++) is_due = 1
    latest_at[name] = start
    latest[name] = sprintf("sample %d %.0f %s %s %s\n", ++reports[name], start, epoch, step, text)
    if (!is_due) return
    samples[name] = samples[name] latest[name]
    latest[name] = ""
    due_at[name] = start + spacing
}

function count_alike(    each) {
    for (each = 1; each <= usual_count; each++) reports[usual[each]] += alike
    last_line = alike_line
    last_end = alike_end = at - length($0) - 1
    alike = 0
}

# Enters what the quick rule has found, and turns it off.
function settle(    at, start) {
    if (alike_end) {
        save_extremes()
        start = alike_end - length(alike_line) - 1
        read_line(alike_line)
        for (at = 1; at <= pairs; at++) {
            if (names[at] in reports && latest_at[names[at]] < start)
                latest[names[at]] = sprintf("sample %d %.0f %s %s %s\n", reports[names[at]], start, epoch, step, texts[at])
        }
    }
    width = -1
    alike_end = 0
    read_line($0)
}

function require_word(field) {
    word_fields[++word_count] = field
    words[word_count] = $field ""
}

# Turns the quick rule on for lines like this one.
function adopt(    at, field, ignored) {
    split("", word_fields)
    split("", value_fields)
    word_count = value_count = 0
    for (at = 1; at <= pairs; at++) {
        if (!(names[at] in reports) || substr($0, starts[at] - 1, 1) !~ /[ \t]/) return
        field = split(substr($0, 1, starts[at]), ignored)
        require_word(field - 1)
        if (field > 2 && $(field - 2) !~ /[0-9|]/) require_word(field - 2)
        usual[at] = names[at]
        if (texts[at] ~ /n/) require_word(field)
        else {
            value_fields[++value_count] = field
            value_names[value_count] = names[at]
            values[value_count] = texts[at] + 0
        }
    }
    if (word_count > 2 * slots) return
    usual_count = pairs
    width = NF
    load_slots()
}

function mark_of(line) {
    line = length(line) "-" substr(line, 1, 120)
    gsub(/[^A-Za-z0-9.-]/, "", line)
    return line
}

function end_piece(end,    at, name) {
    settle()
    for (at = 1; at <= name_count; at++) {
        name = order[at]
        printf "curve %d %s %s\n%s%s", reports[name],
            lowest[name] == "" ? "nan nan" : sprintf("%.17g %.17g", lowest[name], highest[name]), name, samples[name], latest[name]
    }
    printf "%s %.0f %.0f %s\n", expected == "" ? "end" : "changed", end, last_end - length(last_line) - 1, last_end ? mark_of(last_line) : "none"
    split("", reports)
    name_count = last_end = 0
}

function read_marker(    fields) {
    if (format != "") end_piece(at - length($0) - 1)
    split(substr($0, index($0, marker)), fields)
    if (fields[2] == "last") return
    print "piece", fields[2]
    format = fields[3]
    at = fields[4] + 0
    spacing = fields[5] + 0
    expected = fields[6] == "none" ? "" : fields[6]
    is_first = 1
    columns = -1
    likeness = ""
}

function read_slowly(    at_pair, start, shape) {
    if (alike) {
        count_alike()
        likeness = ""
    }
    if (NF > 100 && index($0, marker)) return read_marker()
    if (format == "csv" && columns < 0) {
        at -= length($0) + 1
        sub(/^\357\273\277/, "")
        has_semicolons = /;/ && !/,/
        return columns = split_cells($0, heading)
    }
    # A piece begins with the line that the one before ended with, which tells whether the file is still the same.
    if (expected != "") {
        if (is_first && (expected == "skip" || expected == mark_of($0))) expected = ""
        return is_first = 0
    }
    if (!NF) return
    last_line = $0
    last_end = at
    start = at - length($0) - 1
    if (/^Outrigger: stretch [0-9]+ of /) {
        settle()
        printf "stretch %.0f\n", start
        for (at_pair = 1; at_pair <= name_count; at_pair++) {
            samples[order[at_pair]] = samples[order[at_pair]] latest[order[at_pair]]
            latest[order[at_pair]] = ""
            due_at[order[at_pair]] = 0
        }
        return
    }
    read_line($0)
    shape = NF
    for (at_pair = 1; at_pair <= pairs; at_pair++) {
        report(names[at_pair], texts[at_pair], start)
        shape = shape " " names[at_pair]
    }
    if (pairs && pairs <= slots && NF <= 100 && format != "csv" && !has_escapes && (width < 0 || shape == likeness)) {
        if (width >= 0) settle()
        adopt()
    }
    likeness = shape
    due = due_at[usual[1]] + 0
}

# shellcheck shell=sh
# python.sh FOLDER PROGRAM MODULE: facts about a Python environment, or with no FOLDER about the python3 on the PATH.
# It runs where the environment is used, which may be a container. PROGRAM is the text of packages.py.
# MODULE is empty, or one that a job could not import.
folder=$1 program=$2 wanted=$3
cd / || exit
export PYTHONDONTWRITEBYTECODE=1
fact entered

reference=$(command -v python3)
[ -z "$reference" ] || fact reference "$reference" "$("$reference" -c "$program" brief 2>&1)"

python=$reference
if [ -n "$folder" ]; then
    python=$folder/bin/python3
    if [ -f "$folder/pyvenv.cfg" ]; then
        fact venv "$(cat "$folder/pyvenv.cfg")" "$(readlink -f "$python" || readlink "$python")"
        [ "$(head -c 2 "$python" 2>/dev/null)" != '#!' ] || fact pythonIsScript
        for record in "$folder"/lib/python*/site-packages/*-info; do
            [ ! -e "$record" ] || fact venvPackage "${record##*/}"
        done
        # shellcheck disable=SC1091 # It is the user's.
        activated=$(. "$folder/bin/activate" >/dev/null 2>&1 && printf %s "$VIRTUAL_ENV")
        # shellcheck disable=SC3013 # Every sh has -ef.
        [ -z "$activated" ] || [ "$activated" -ef "$folder" ] || fact activatesOther "$activated"
        ! grep -qs '^export PYTHONNOUSERSITE=1' "$folder/bin/activate" || export PYTHONNOUSERSITE=1
    elif [ -d "$folder/conda-meta" ]; then
        fact conda
        ! grep -qs PYTHONNOUSERSITE "$folder"/etc/conda/activate.d/* "$folder/conda-meta/state" || export PYTHONNOUSERSITE=1
    elif [ -d "$folder" ]; then
        fact plainFolder
    fi
fi
[ -z "$python" ] || fact python "$python" "$("$python" -c "$program" 2>&1)"

# Sets $interpreter to the Python that a script names by its path. pip uses the second line for an awkward path.
read_interpreter() {
    [ -f "$1" ] && [ ! -L "$1" ] && [ "$(head -c 3 "$1" 2>/dev/null | tr -d '\000')" = '#!/' ] || return
    { IFS= read -r interpreter && IFS= read -r second; } <"$1"
    interpreter=${interpreter#??}
    interpreter=${interpreter%% *}
    case $second in
    "'''exec' "*)
        interpreter=${second#* }
        interpreter=${interpreter%% \"\$0\"*}
        interpreter=${interpreter#[\"\']}
        interpreter=${interpreter%[\"\']}
        ;;
    esac
    case $interpreter in *\\* | *\$\(*) return 1 ;; esac
    case ${interpreter##*/} in python*) ;; *) return 1 ;; esac
}

has_module() {
    "$1" -c 'import importlib.util, sys; sys.exit(importlib.util.find_spec(sys.argv[1]) is None)' "$2" 2>/dev/null
}

[ -z "$wanted" ] || has_module "$python" "$wanted" || fact lacksModule "$wanted"

for script in ${folder:+"$folder"/bin/*}; do
    # shellcheck disable=SC3013
    if read_interpreter "$script" && [ ! "${interpreter%/*}" -ef "$folder/bin" ]; then
        fact strayScript "$script" "$interpreter"
    fi
done
for script in "$HOME"/.local/bin/*; do
    read_interpreter "$script" || continue
    module=$(sed -n 's/^from \([A-Za-z0-9_]*\)[A-Za-z0-9_.]* import .*/\1/p' "$script" | head -n 1)
    if [ ! -x "$interpreter" ]; then
        problem=missing
    elif [ -n "$module" ] && ! has_module "$interpreter" "$module"; then
        problem="lacks $module"
    else
        continue
    fi
    fact userScript "$script" "$interpreter" "$problem" "$(has_module "$python" "${module:-sys}" && echo here)"
done

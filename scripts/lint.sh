#!/usr/bin/env bash
# lint.sh [--fix] [--quick] [REGEX]: checks all code. --quick leaves out clang-tidy; REGEX picks its units.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
# shellcheck source=scripts/build.sh
source scripts/build.sh

format_mode=(--dry-run --Werror)
ruff_mode=(--check)
quick=false
units=.
for argument in "$@"; do
    case $argument in
    --fix) format_mode=(-i) ruff_mode=() ;;
    --quick) quick=true ;;
    *) units=$argument ;;
    esac
done

# Lists the project's files that match, NUL-separated.
files() {
    git ls-files -z --cached --others --exclude-standard -- "$@" | while IFS= read -r -d '' file; do
        [[ ! -f $file ]] || printf '%s\0' "$file"
    done
}

check_format() {
    files '*.cpp' '*.h' '*.hip' '*.c' | xargs -0 -n 40 -P "$(nproc)" clang-format-19 "${format_mode[@]}"
}

check_shell() {
    files '*.sh' dev .ci/run tests/lab/lab | xargs -0 -n 20 -P "$(nproc)" shellcheck -x
}

# GCC 12 destroys an aggregate, a lambda or the result of ?: twice when it is built inside a co_await expression.
check_coroutines() {
    # shellcheck disable=SC2016 # the text is Perl
    files '*.cpp' '*.h' | xargs -0 perl -0777 -ne '
        s{//[^\n]*|"(?:[^"\\\n]|\\.)*"}{}g;
        while (/\bco_await\b[^;{(]*(\((?:[^()]++|(?1))*\))/g) {
            my ($arguments, $line) = ($1, 1 + (substr($_, 0, $-[0]) =~ tr/\n//));
            next unless $arguments =~ /\?|\{(?!\})|\]\s*(\([^()]*\))?\s*\{/;
            print "$ARGV:$line: name braced values, lambdas and ?: before the co_await\n";
            $found = 1;
        }
        while (/\bco_return \*?m_\w+(?:\.(?:first|last)\(\))?;/g) {
            print "$ARGV:", 1 + (substr($_, 0, $-[0]) =~ tr/\n//), ": QCoro would move from this member, so use std::as_const\n";
            $found = 1;
        }
        END { exit $found }'
}

check_python() {
    local sources ruff=$cache_dir/ruff/bin/ruff
    mapfile -d '' sources < <(files '*.py')
    ((${#sources[@]})) || return 0
    install_packages mypy
    if command -v ruff >/dev/null; then
        ruff=ruff
    elif [[ ! -x $ruff ]]; then
        command -v micromamba >/dev/null || die "Debian has no ruff. Install ruff, or micromamba to fetch it."
        quietly "$cache_dir/ruff.log" micromamba create -y -p "$cache_dir/ruff" -c conda-forge ruff
    fi
    "$ruff" check --quiet --no-cache "${sources[@]}" &&
        "$ruff" format --quiet --no-cache "${ruff_mode[@]}" "${sources[@]}" &&
        files 'src/*.py' 'resources/*.py' 'scripts/*.py' |
        xargs -0 -r mypy --strict --ignore-missing-imports --no-error-summary --cache-dir "$cache_dir/mypy"
}

check_translations() {
    packaging/dependencies.sh >/dev/null
    python3 scripts/translations.py check
}

check_tidy() {
    configure tidy
    quietly build/tidy/autogen.log cmake --build build/tidy --target autogen
    python3 scripts/tidy.py build/tidy "$cache_dir/tidy" "$units"
}

install_packages clang-format-19 clang-tidy-19 git perl python3 shellcheck
checks=(format shell coroutines python translations)
$quick || checks+=(tidy)
failed=()
for check in "${checks[@]}"; do
    say "Checking $check"
    "check_$check" || failed+=("$check")
done
((${#failed[@]} == 0)) || die "these checks failed: ${failed[*]}"

# shellcheck shell=bash
# Builds sound and broken states in a lab login. $site is a folder that outlasts the tests.
site=${SCRATCH%/*}/site
image=$site/python-image
packages=lib/python$(python3 -c 'import sys; print("%d.%d" % sys.version_info[:2])')/site-packages

# copy_programs ROOT PROGRAM...
copy_programs() {
    local root=$1
    shift
    mkdir -p "$root"/{bin,etc,dev,proc,sys,tmp,var/tmp}
    touch "$root"/etc/{passwd,group}
    { printf '%s\n' "$@" && LD_PRELOAD='' ldd "$@" | grep -o '/[^ :]*'; } | sort -u | xargs cp -L --parents -t "$root"
    ln -s ../usr/bin/dash "$root/bin/sh"
    ln -s ../usr/bin/bash "$root/bin/bash"
}

# A sandbox image whose Python has pip and no ensurepip, as in many real ones, and a module that wraps it as Setonix's do.
make_site() {
    local python library
    python=$(realpath /usr/bin/python3)
    library=/usr/lib/${python##*/}
    copy_programs "$image" /usr/bin/{dash,bash,cat,cp,grep,head,readlink,sed,tr,uname} "$python" "$library"/lib-dynload/*.so
    mkdir "$image/.singularity.d"
    ln -s "${python##*/}" "$image/usr/bin/python3"
    tar -C / -ch --exclude={test,ensurepip,'config-*',sitecustomize.py,EXTERNALLY-MANAGED} "${library#/}" usr/lib/python3/dist-packages/pip | tar -C "$image" -x
    echo "place = 'container'" >"$image/usr/lib/python3/dist-packages/whereami.py"

    mkdir -p "$site/wrapper" "$MODULEPATH/boxed"
    printf '#!/bin/sh\nexec apptainer exec %s /usr/bin/python3 "$@"\n' "$image" >"$site/wrapper/python3"
    chmod +x "$site/wrapper/python3"
    echo "prepend_path('PATH', '$site/wrapper')" >"$MODULEPATH/boxed/1.lua"
    cp ~/.profile "$site/profile"
}

reset_home() {
    cd || return
    chmod -R u+w . "$SCRATCH"
    rm -rf ./* .profile .local .cache "${SCRATCH:?}"/* "$site/project" "$site/quota"
    mkdir "$site/project"
    cp "$site/profile" .profile
    set_quota 1000 100000000 10 1000000
}

# set_quota KBYTES LIMIT FILES LIMIT: what the test profile's quota command prints, in the form of `lfs quota`.
set_quota() {
    printf '%s\n %s %s 0 - %s %s 0 -\n' "$HOME" "$@" >"$site/quota"
}

# What a fix may touch.
describe_home() {
    find ~ "$SCRATCH" "$site/project" \( -name '.outrigger' -o -name __pycache__ -o -name .apptainer -o -name '.lmod*' \
        -o -name lmod -o -name 'slurm-*' \) -prune -o -type f -printf '%p %m ' -exec cksum {} + -o -type l -printf '%p %l\n' | tr ' ' '\n' | sort
}

# make_venv FOLDER [OPTION]: ensurepip takes seconds, so pip is copied.
make_venv() {
    python3 -m venv --without-pip "$@"
    cp -r /usr/lib/python3/dist-packages/pip "$1/$packages"
}

# add_package SITE_PACKAGES NAME [VERSION_PY]: a package with the records that pip leaves.
add_package() {
    local record=$1/$2-1.0.dist-info
    mkdir -p "$1/$2" "$record"
    echo 'def main(): print("ran")' >"$1/$2/__init__.py"
    printf '%b' "${3:-}" >"$1/$2/version.py"
    printf 'Metadata-Version: 2.1\nName: %s\nVersion: 1.0\n' "$2" >"$record/METADATA"
    printf 'Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n' >"$record/WHEEL"
    (cd "$1" && find "$2" "$2-1.0.dist-info" -type f -printf '%p,,\n' && echo "$2-1.0.dist-info/RECORD,,") >"$1/record"
    mv "$1/record" "$record/RECORD"
}

# add_torch SITE_PACKAGES CUDA HIP [ARCHITECTURES]: the metadata of a build of PyTorch. CUDA and HIP are Python values.
add_torch() {
    mkdir -p "$1/torch/lib"
    printf 'gfx\0%s\0sm_1\0' "${4:-}" >"$1/torch/lib/libtorch_python.so"
    add_package "$1" torch "__version__ = '2.7.1'\ndebug = False\ncuda: 'str' = $2\nhip: 'str' = $3\n"
}

# add_extension SITE_PACKAGES NAME LIBRARY: a real shared object that needs LIBRARY.
add_extension() {
    mkdir -p "$1/$2"
    gcc -shared -x c /dev/null "-Wl,-soname,$3" -o "$TMPDIR/$3"
    gcc -shared -x c /dev/null -x none -Wl,--no-as-needed "$TMPDIR/$3" -o "$1/$2/_C.so"
    add_package "$1" "$2"
}

# add_script FILE INTERPRETER MODULE
add_script() {
    mkdir -p "${1%/*}"
    printf '#!%s\nimport sys\nfrom %s import main\nsys.exit(main())\n' "$2" "$3" >"$1"
    chmod +x "$1"
}

# A package index in ~/index, with a ROCm "PyTorch".
make_index() {
    local name build=$TMPDIR/wheel
    for name in torch torchvision ipykernel extra; do
        rm -rf "$build"
        mkdir -p "$build" ~/index/$name
        if [[ $name == torch ]]; then add_torch "$build" None "'6.3'" 'gfx908 gfx90a'; else add_package "$build" $name; fi
        (cd "$build" && python3 -m zipfile -c ~/index/$name/$name-1.0-py3-none-any.whl ./*)
        echo "<a href='$name-1.0-py3-none-any.whl'>wheel</a>" >~/index/$name/index.html
    done
}

# A stand-in for pip's installer, which unpacks this machine's pip. The lab's logins look for it in ~/bootstrap.
make_bootstrap() {
    mkdir -p ~/bootstrap
    cp -RL /usr/lib/python3/dist-packages/pip ~/bootstrap
    echo "import shutil, sysconfig; shutil.copytree('$HOME/bootstrap/pip', sysconfig.get_path('purelib') + '/pip')" >~/bootstrap/get-pip.py
}

# A conda channel in ~/channel, whose "python" is a link to this machine's.
make_channel() {
    local name build=$TMPDIR/conda entries=
    mkdir -p ~/channel/{noarch,linux-64}
    for name in python pip; do
        rm -rf "$build"
        mkdir -p "$build"/{info,bin}
        ln -s /usr/bin/python3 "$build/bin/${name}3"
        echo "bin/${name}3" >"$build/info/files"
        printf '{"name": "%s", "version": "3.11", "build": "0", "build_number": 0, "depends": []}' $name >"$build/info/index.json"
        tar -C "$build" -cjf ~/channel/noarch/$name-3.11-0.tar.bz2 info bin
        entries+="${entries:+,}\"$name-3.11-0.tar.bz2\": $(<"$build/info/index.json")"
    done
    echo "{\"packages\": {$entries}}" >~/channel/noarch/repodata.json
    echo '{"packages": {}}' >~/channel/linux-64/repodata.json
}

# former_chore VALUES PART...: applies a change with the scripts of the first release, and prints its id.
former_chore() {
    local id chore part
    id=$(date +%Y%m%d-%H%M%S-%3N-abcd)
    chore=~/.outrigger/chores/$id
    mkdir -p "$chore"
    echo "$1" >"$chore/chore.sh"
    for part in "${@:2}"; do
        cat "$site/first-release/$part.sh" >>"$chore/chore.sh"
    done
    echo '{"title":"Former","undoing":"Undone","finishing":"Kept"}' >"$chore/about"
    cp "$site/first-release/run.sh" "$chore"
    bash "$chore/run.sh" "$chore" apply
    [[ $(<"$chore/state") == "apply succeeded" ]] && printf %s "$id"
}

# With dates, hard links and ACLs.
describe_exactly() {
    find "$@" -name __pycache__ -prune -o -type d -printf '%p %m\n' -o -printf '%p %y %m %n %T@ %l\n' | sort
    find "$@" -name __pycache__ -prune -o -type f -print0 | sort -z | xargs -0 cksum
    find "$@" -name __pycache__ -prune -o ! -type l -print0 | sort -z | xargs -0 getfacl -sp
}

export TMPDIR=$site/tmp
mkdir -p "$TMPDIR"
: "$packages"

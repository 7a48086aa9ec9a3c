#!/bin/sh
# Runs tests with a Windows Python under Wine. The first argument is the virtual environment, in
# which that Python is kept too. Any further ones go to pytest, in place of the usual tests.
set -eu
pip=$(realpath "$1")/bin/pip
folder=$(realpath "$1")/windows
packages=$folder/python/Lib/site-packages
shift

export WINEPREFIX="$folder/prefix" WINEDEBUG=-all LANG=C.UTF-8
export WINEPATH="Z:$folder/python;Z:$folder/python/Library/bin"
export WINEDLLOVERRIDES='mscoree,mshtml,winedbg.exe='
unset DISPLAY PYTHONDONTWRITEBYTECODE

if [ ! -e "$folder/ready" ] || [ pyproject.toml -nt "$folder/ready" ]; then
    rm -rf "$folder"
    micromamba create --yes --quiet --prefix "$folder/python" --platform win-64 \
        --override-channels --channel conda-forge python=3.12
    # Wine would confuse the first with `Lib`, and version 8 cannot load the second.
    rm -rf "$folder/python/lib" "$folder/python/DLLs/_wmi.pyd"
    CARDHALL_PURE=1 "$pip" wheel --quiet --no-deps --wheel-dir "$folder" .
    # pip judges a requirement's markers by this system, so colorama is named here.
    "$pip" install --quiet --no-compile --target "$packages" --only-binary :all: \
        --platform win_amd64 --python-version 3.12 "$folder"/cardhall-*.whl \
        colorama babel hypothesis pyte pytest pytest-textual-snapshot pytest-xdist
    echo 'import _winapi; del _winapi.CopyFile2  # Wine 8 does not have it' > "$packages/wine.pth"
    # The services that this starts must not hold on to our streams.
    wine winecfg -v win10 </dev/null >/dev/null 2>&1
    touch "$folder/ready"
fi

# The installed copy of Cardhall follows the checkout.
for name in engine ai tournaments tui docs config.toml; do
    rm -rf "${packages:?}/cardhall/$name"
    git ls-files -z --cached --others --exclude-standard "$name" |
        xargs -0 cp --parents --preserve=timestamps --target-directory "$packages/cardhall"
done

# shellcheck disable=SC2046
[ $# -gt 0 ] || set -- $(grep -v '^#' tests/windows/tests.txt)
# numpy needs Python's own C library. Python cannot start with its output in a file, hence the pipe.
status=$folder/status
{
    WINEDLLOVERRIDES="$WINEDLLOVERRIDES;ucrtbase=n,b" \
        wine "$folder/python/python.exe" -m pytest -p no:cacheprovider "$@" </dev/null 2>&1 &&
        echo 0 >"$status" || echo 1 >"$status"
    wineserver -k || true
} | cat
exit "$(cat "$status")"

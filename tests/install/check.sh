#!/usr/bin/env bash
# One step of the install test: check.sh STEP BUILD_FOLDER, from the project's root.
set -euo pipefail
trap 'echo "Failed at line $LINENO: $BASH_COMMAND" >&2' ERR
set -o errtrace

build=$2
scratch=$build/tests/install/scratch
installed="$scratch/moved 走る"
share=$installed/share/courselab

# Runs a command with no display and no variables, and fails if it loads a library from neither the installed folder nor
# the system. The loader's own log also shows those that are loaded by name.
run_alone() { # log name, variables and command…
  local log=$scratch/$1
  rm -f "$log".*
  env -i "HOME=$scratch" LD_DEBUG=libs "LD_DEBUG_OUTPUT=$log" "${@:2}"
  sed -n 's/.*calling init: //p' "$log".* >"$log"
  grep -qF "$installed/bin/../lib/courselab/libfmt" "$log"
  if grep -vF "$installed/" "$log" | grep -vE '^(/usr)?/lib(64)?/' >&2; then false; fi
}

configure_consumer() { # folder, options…
  "$CMAKE" -S tests/install/consumer -B "$1" -DCMAKE_EXPORT_COMPILE_COMMANDS=ON "${@:2}"
  grep -q -- '"command".*-ffp-contract=off.*consumer/main.cpp' "$1/compile_commands.json"
}

case $1 in
  install)
    rm -rf "$scratch"
    "$CMAKE" --install "$build" --prefix "$scratch/first" >/dev/null
    mv "$scratch/first" "$installed"
    ;;
  command_line)
    run_alone cli "$installed/bin/courselab" replay "$share/samples/honest-run.json" --json >"$scratch/replay.json"
    "$build/bin/courselab" replay app/gui/samples/honest-run.json --json | cmp - "$scratch/replay.json"
    if grep -E '/lib(GL|X11|glfw|imgui|SDL)' "$scratch/cli"; then false; fi
    run_alone cli "$installed/bin/courselab" lint --script "$share/examples/stand-in.js"
    cmp app/web/kit/course.js "$share/web/kit/course.js"
    ;;
  window)
    exec {display}< <(exec Xvfb -displayfd 1 -screen 0 1280x720x24 -nolisten tcp 2>/dev/null)
    trap 'kill $!' EXIT
    read -r -u "$display" number
    run_alone gui "DISPLAY=:$number" "$installed/bin/courselab-gui" 2027-01-03 --lang ja --screenshot "$scratch/shot.png"
    (($(wc -c <"$scratch/shot.png") > 20000))
    icon=$(sed -n 's/^Icon=//p' "$installed/share/applications/courselab.desktop")
    [[ -s $installed/share/icons/hicolor/scalable/apps/$icon.svg ]]
    ;;
  licences)
    for library in "$installed"/lib/courselab/*; do
      package=$(grep -F "${library##*/}" "$share/licences/README.txt" | cut -d' ' -f1)
      [[ $package == libsqlite || -n $(ls "$share/licences/$package") ]]
    done
    grep -rq 'Fabrice Bellard' "$share/licences/quickjs"
    grep -rq 'GNU GENERAL PUBLIC LICENSE' "$share/licences/libstdcxx"
    ;;
  find_package)
    configure_consumer "$scratch/finds" "-DCMAKE_PREFIX_PATH=$installed"
    "$CMAKE" --build "$scratch/finds"
    reach=$("$scratch/finds/reach")
    { "$build/bin/courselab" scan 2027-01-03 --days 1 --json || true; } | grep -E "\"reach\":$reach[,}]"
    ;;
  add_subdirectory)
    # Building would compile core a second time.
    configure_consumer "$scratch/adds" "-DCOURSELAB_SOURCE=$PWD"
    if grep -F "$PWD/app/" "$scratch/adds/compile_commands.json"; then false; fi
    ;;
esac

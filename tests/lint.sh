#!/usr/bin/env bash
# The format check and the linters. Run through ./run lint, which provides the tools. With folders, clang-tidy
# checks only those.
set -euo pipefail

git ls-files -z --cached --others --exclude-standard '*.cpp' '*.hpp' | xargs -0 clang-format --dry-run --Werror

prettier --log-level warn --check app/web 'tests/{app/web,bench}/*.js'
git ls-files -z --cached --others --exclude-standard '*.js' '*.mjs' | xargs -0 eslint --config tests/eslint.config.js
tsc --project tests

read -r -a toolchain <<<"$CLANG_OPTIONS"
if (($#)); then units=("${@//\//_}"); else units=(""); fi
for unit in "${units[@]}"; do
  find build/CMakeFiles build/app build/core build/tests -name "unity_${unit}*_cxx.cxx" -print0
done | xargs -0 -n1 -P "$(getconf _NPROCESSORS_ONLN)" clang-tidy --quiet -p build --config-file=.clang-tidy "${toolchain[@]/#/--extra-arg=}"

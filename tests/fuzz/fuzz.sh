#!/usr/bin/env bash
# fuzz.sh SECONDS [READER…]: run through ./run fuzz. What the fuzzer learns, and what it finds, stays in build/fuzz.
set -euo pipefail

fuzz_one() {
  local work=build/fuzz/$2
  mkdir -p "$work/corpus"
  if COURSELAB_READER=$2 build/fuzz/bin/fuzz_readers "$work/corpus" "tests/fuzz/seeds/$2" -max_total_time="$1" \
    -max_len=4096 -timeout=20 -rss_limit_mb=2048 -artifact_prefix="$work/" >"$work/log" 2>&1; then
    echo "$2: $(tail -n 1 "$work/log")"
  else
    echo "$2: found a fault. See $work/log."
    return 1
  fi
}
export -f fuzz_one

readers=("${@:2}")
((${#readers[@]})) || readers=(rules runs csv traces dates)
printf '%s\n' "${readers[@]}" | xargs -n1 -P "$(getconf _NPROCESSORS_ONLN)" bash -c 'fuzz_one "$@"' - "$1"

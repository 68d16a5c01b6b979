# Sourced by ./run bits, on x86-64 Linux. Builds same_bits in build/bits in several ways, and runs each.

all_bits_builds=(gcc-release gcc-debug clang-release clang-debug gcc-release-arm64 clang-release-arm64)
arm64=$cache/arm64-$(fingerprint third_party/arm64-compiler.txt third_party/arm64.txt)

# Lists of its own keep apt from touching the system, which needs no second architecture.
unpack_debian_arm64() ( # folder, packages…
  mkdir -p "$1/apt/partial"
  cd "$1/apt"
  options=(-qq -o APT::Architecture=arm64 -o APT::Architectures=arm64 -o "APT::Sandbox::User=$(id -un)"
    -o "Dir::State::Lists=$PWD" -o "Dir::Cache=$PWD" -o Dir::State::status=/dev/null)
  apt-get "${options[@]}" update
  apt-get "${options[@]}" download "${@:2}"
  for package in *.deb; do dpkg-deb --extract "$package" "$1"; done
  rm -r "$1/apt"
)

use_arm64_tools() {
  command -v qemu-aarch64 >/dev/null && command -v apt-get >/dev/null ||
    fail "the ARM64 builds need Debian's apt-get and its package qemu-user. Install that, or name other builds."
  [[ -e $arm64/.ready ]] && return
  rm -rf "$arm64"
  prefix=$arm64/compiler conda_packages create third_party/arm64-compiler.txt
  prefix=$arm64/libraries CONDA_SUBDIR=linux-aarch64 conda_packages create third_party/arm64.txt
  unpack_debian_arm64 "$arm64/debian" libtbb-dev libtbb12 libtbbmalloc2 libtbbbind-2-5
  touch "$arm64/.ready"
}

check_bits() { # build
  local folder=build/bits/$1 gcc=$prefix/bin/c++ libraries=$prefix type=Release flags= options=() emulator=()
  [[ $1 != *debug* ]] || type=Debug
  if [[ $1 == *arm64 ]]; then
    gcc=$arm64/compiler/bin/aarch64-conda-linux-gnu-c++
    libraries=$arm64/libraries
    options=(-DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR=aarch64
      "-DTBB_DIR=$arm64/debian/usr/lib/aarch64-linux-gnu/cmake/TBB")
    emulator=(qemu-aarch64 -cpu max,sve256=on -L "$("$gcc" -print-sysroot)")
  fi
  local compiler=$gcc
  if [[ $1 == clang* ]]; then
    compiler=clang++-22
    flags="--target=$("$gcc" -dumpmachine) --gcc-toolchain=${gcc%/bin/*} --sysroot=$("$gcc" -print-sysroot) -B${gcc%/*}"
  fi

  mkdir -p "$folder"
  {
    CMAKE_PREFIX_PATH=$libraries cmake -S tests/bits/alone -B "$folder" -G Ninja "${options[@]}" \
      "-DCMAKE_CXX_COMPILER=$compiler" "-DCMAKE_BUILD_TYPE=$type" -DCMAKE_CXX_FLAGS_DEBUG=-O0 "-DCMAKE_CXX_FLAGS=$flags" \
      "-DCMAKE_BUILD_RPATH=$libraries/lib" && cmake --build "$folder"
  } >"$folder/log" 2>&1 || { tail -n 30 "$folder/log" && return 1; }
  "${emulator[@]}" "$folder/same_bits"
}

check_bits_everywhere() { # builds, or none for all
  local build builds=("$@") failed=()
  (($#)) || builds=("${all_bits_builds[@]}")
  for build in "${builds[@]}"; do
    [[ " ${all_bits_builds[*]} " == *" $build "* ]] || fail "'$build' is none of: ${all_bits_builds[*]}"
    [[ $build != *arm64 ]] || use_arm64_tools
  done
  for build in "${builds[@]}"; do
    printf '\n%s\n' "$build"
    check_bits "$build" || failed+=("$build")
  done
  ((${#failed[@]} == 0)) || { printf '\nThese did not build, or gave other hashes: %s\n' "${failed[*]}" && return 1; }
  printf '\nEvery build gives the pinned hashes.\n'
}

# shellcheck shell=bash
# What the packaging scripts share. They work from the top of the project, and write to target/dist.
set -euo pipefail
cd "$(dirname "$0")/.."
umask 022

version=$(cargo pkgid | sed 's/.*[#@]//')
dist=${CARGO_TARGET_DIR:-target}/dist
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
mkdir -p "$dist"
dist=$(cd "$dist" && pwd)

# Usage: print_to FILE ARGUMENTS...
# A build for this machine prints it, since the one that is packed may not run here.
print_to() {
    mkdir -p "$(dirname "$1")"
    cargo run --locked --quiet -- "${@:2}" >"$1"
}

archive_name() {
    echo "bleedout-$version-$1"
}

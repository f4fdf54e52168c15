#!/bin/sh
# Times the whole gallery window on each tutorial scene, under Xvfb.
set -e
cd "$(dirname "$0")/.."
make --no-print-directory packages PACKAGES='libcairo2-dev xvfb xauth'
# shellcheck disable=SC2086 # SWIFT_FLAGS holds several words.
WHIRL_BENCHMARKS=1 xvfb-run --auto-servernum --server-args '-screen 0 1400x1000x24' \
    swift run -c release $SWIFT_FLAGS FrameBenchmark gallery

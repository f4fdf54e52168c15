#!/bin/sh
# Times frames against Cairo, and measures how time and memory grow.
# Usage: Benchmarks/frames.sh [cairo] [growth] [memory]
set -e
cd "$(dirname "$0")/.."
make --no-print-directory packages PACKAGES='libcairo2-dev fonts-inter'
# shellcheck disable=SC2086 # SWIFT_FLAGS holds several words.
WHIRL_BENCHMARKS=1 swift run -c release $SWIFT_FLAGS FrameBenchmark "$@"

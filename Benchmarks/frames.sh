#!/bin/sh
# Times frames against Cairo, measures how time and memory grow, and times Metal shaders.
# Usage: Benchmarks/frames.sh [cairo] [growth] [memory] [shaders]
set -e
cd "$(dirname "$0")/.."
make --no-print-directory packages PACKAGES='libcairo2-dev fonts-inter'
# shellcheck disable=SC2086 # SWIFT_FLAGS holds several words.
WHIRL_BENCHMARKS=1 swift run -c release $SWIFT_FLAGS FrameBenchmark "$@"

#!/bin/sh
# Times frames against Cairo and against their own triangles, and measures how time and memory grow.
# Usage: Benchmarks/frames.sh [cairo] [warm] [growth] [memory]
set -e
cd "$(dirname "$0")/.."
make --no-print-directory --eval 'peer: ; $(call require,libcairo2-dev fonts-inter)' peer
WHIRL_BENCHMARKS=1 swift run -c release --scratch-path .build/benchmarks FrameBenchmark "$@"

#!/bin/sh
# Times the real window with the timeline open, against the same window with it closed.
set -e
cd "$(dirname "$0")/.."
make --no-print-directory build packages PACKAGES='xvfb xauth xdotool python3'
xvfb-run --auto-servernum --server-args '-screen 0 1264x856x24' python3 -B Benchmarks/timeline.py .build/release/whirl

#!/bin/sh
# Times EarClip against earcut.hpp and the fill against GLU, and counts a warm tessellator's allocations.
# Usage: Benchmarks/tessellation.sh [FOLDER OF EARCUT'S FIXTURES]
set -e
cd "$(dirname "$0")/.."
make --no-print-directory packages PACKAGES='libglu1-mesa-dev python3-venv'
python=.build/earcut/bin/python
if ! "$python" -c 'import mapbox_earcut' 2>/dev/null; then
    echo "Installing mapbox-earcut into .build/earcut" >&2
    python3 -m venv .build/earcut
    "$python" -m pip install --quiet mapbox-earcut==2.1.0
fi
# shellcheck disable=SC2086 # SWIFT_FLAGS holds several words.
WHIRL_BENCHMARKS=1 swift run -c release $SWIFT_FLAGS TessellationBenchmark \
    "$python" Benchmarks/earcut_peer.py "${1:-../shared/earcut-fixtures}"

#!/bin/sh
# Times `whirl bench` on frames of the kinds that ordinary animations make, against Skia.
set -e
cd "$(dirname "$0")/.."
make --no-print-directory build packages PACKAGES='python3-venv libgl1 libfontconfig1'
python=.build/skia/bin/python
if ! "$python" -c 'import skia' 2>/dev/null; then
    echo "Installing skia-python into .build/skia" >&2
    python3 -m venv .build/skia
    "$python" -m pip install --quiet skia-python==144.1
fi
"$python" -B Benchmarks/workloads.py .build/release/whirl

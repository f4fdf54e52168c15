#!/bin/sh
# Times a sheet of twelve seeds against twelve commands, and vector movies against their length.
set -e
cd "$(dirname "$0")/.."
make --no-print-directory build packages PACKAGES='python3'
python3 -B Benchmarks/takes.py .build/release/whirl

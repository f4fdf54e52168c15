#!/bin/sh
# Times opening one preview in a large project against swiftc alone.
set -e
cd "$(dirname "$0")/.."
make --no-print-directory build packages PACKAGES='python3'
python3 -B Benchmarks/project.py .build/release

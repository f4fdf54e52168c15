#!/bin/sh
# Times reloads in the real window against swiftc alone, and hot loops against the plain build.
set -e
cd "$(dirname "$0")/.."
make --no-print-directory build packages PACKAGES='xvfb xauth python3'
xvfb-run --auto-servernum python3 -B Benchmarks/reload.py .build/release

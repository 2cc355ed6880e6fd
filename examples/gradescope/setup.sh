#!/usr/bin/env bash
# Gradescope runs this once. Zip it with run_autograder and a Linux build of number-wheel.
set -euo pipefail
apt-get update
apt-get install -y g++-12
install /autograder/source/number-wheel /usr/local/bin/

#!/usr/bin/env bash
# Gradescope runs this once. Zip it with run_autograder, a static build of number-wheel, and any rubric.toml and sample.txt.
set -euo pipefail
apt-get update
apt-get install -y g++-12
install /autograder/source/number-wheel /usr/local/bin/

# An empty submission is held, with exit code 1, but only after a sound program has got full marks on this image.
trial=$(mktemp -d)
mkdir "$trial/submission" "$trial/results"
cp -R /autograder/source "$trial/source"
AUTOGRADER=$trial bash /autograder/source/run_autograder
grep -q 'no C++ source' "$trial/results/results.json"

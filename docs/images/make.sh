#!/usr/bin/env bash
# Makes the README's pictures.
set -euo pipefail
cd "$(dirname "$0")/../.."

./motes demo 01 --mistake velocity-first --headless --size 1280x640 --png docs/images/mistake.png
for demo in 01:ring 02:encounter 03:tornado 04:rain 05:obstacle 06:stipple 07:cloth 08:leaves 09:curl; do
    ./motes demo "${demo%:*}" --reference --preset "${demo#*:}" --headless --figure --size 480x300 \
        --png "docs/images/${demo%:*}.png"
done

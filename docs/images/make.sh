#!/usr/bin/env bash
# Makes the manual's pictures.
set -euo pipefail
cd "$(dirname "$0")/../.."

./motes demo 01 --from examples/class/kit-example --preset ring --headless --size 1280x720 \
    --png docs/images/slip.png
for demo in 01:ring 02:encounter 03:tornado 04:rain 05:obstacle 06:stipple 07:cloth 08:leaves 09:curl \
    p1:sparks p2:ghost p3:two-dams; do
    ./motes demo "${demo%:*}" --reference --preset "${demo#*:}" --headless --figure --size 480x300 \
        --png "docs/images/${demo%:*}.png"
done
./motes sketch --from examples/sketches/galaxy --headless --figure --size 480x300 --png docs/images/p4.png

stills=()
for sketch in fireworks:330 flock:330 galaxy:600; do
    still=build/${sketch%:*}.png
    ./motes sketch --from "examples/sketches/${sketch%:*}" --headless --figure --size 480x360 \
        --steps "${sketch#*:}" --png "$still"
    stills+=(-i "$still")
done
ffmpeg -loglevel error -y "${stills[@]}" -filter_complex hstack=3 -q:v 3 docs/images/sketches.jpg

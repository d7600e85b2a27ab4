#!/usr/bin/env bash
# Makes the manual's pictures.
set -euo pipefail
cd "$(dirname "$0")/../.."

./motes demo 01 --from examples/class/kit-example --preset ring --headless --size 1280x720 \
    --png docs/images/slip.png
for demo in 01:ring 02:encounter 03:tornado 04:ball 05:obstacle 06:stipple 07:flag 08:leaves 09:curl \
    p1:sparks p2:ghost p3:two-dams; do
    ./motes demo "${demo%:*}" --reference --preset "${demo#*:}" --headless --figure --size 480x300 \
        --png "docs/images/${demo%:*}.png"
done
./motes sketch --from examples/sketches/galaxy --headless --figure --size 480x300 --png docs/images/p4.png

films=()
for demo in 03:tornado:400 07:flag:240 p3:dam-break:480; do
    IFS=: read -r assignment preset steps <<<"$demo"
    ./motes demo "$assignment" --reference --preset "$preset" --headless --figure --size 400x300 \
        --steps "$steps" --record "build/$preset.mp4"
    films+=(-i "build/$preset.mp4")
done
ffmpeg -loglevel error -y "${films[@]}" -filter_complex 'hstack=3:shortest=1, fps=12.5, scale=900:-1,
    split[film][all]; [all]palettegen=96[colours]; [film][colours]paletteuse=dither=none' docs/images/demos.gif

stills=()
for sketch in fireworks:330 flock:330 galaxy:600; do
    still=build/${sketch%:*}.png
    ./motes sketch --from "examples/sketches/${sketch%:*}" --headless --figure --size 480x360 \
        --steps "${sketch#*:}" --png "$still"
    stills+=(-i "$still")
done
ffmpeg -loglevel error -y "${stills[@]}" -filter_complex hstack=3 -q:v 3 docs/images/sketches.jpg

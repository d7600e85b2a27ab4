#include "bouncing.hpp"
#include "rain.hpp"
#include "sweep.hpp"

void motes::define_scenes(SceneList& scenes) {
    scenes.add<collisions::Bouncing>("bouncing");
    scenes.add<collisions::Rain>("rain");
    scenes.add<collisions::Sweep>("sweep");
}

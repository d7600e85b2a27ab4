#include "flight.hpp"
#include "turbulence.hpp"

void motes::define_scenes(SceneList& scenes) {
    scenes.add<projectile::Flight>("flight");
    scenes.add<projectile::Turbulence>("turbulence");
}

#include "scenes.hpp"

void motes::define_scenes(SceneList& scenes) {
    forces::add_fountain(scenes);
    forces::add_race(scenes);
    forces::add_autumn(scenes);
    forces::add_smoke(scenes);
    forces::add_tank(scenes);
    forces::add_gliders(scenes);
    forces::add_tornado(scenes);
    forces::add_planet(scenes);
}

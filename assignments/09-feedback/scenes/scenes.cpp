#include "scenes.hpp"

void motes::define_scenes(SceneList& scenes) {
    feedback::add_fountain(scenes);
    feedback::add_plume(scenes);
    feedback::add_curtain(scenes);
}

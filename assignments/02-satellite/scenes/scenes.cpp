#include "encounter.hpp"

void motes::define_scenes(SceneList& scenes) {
    scenes.add<satellite::Encounter>("encounter");
}

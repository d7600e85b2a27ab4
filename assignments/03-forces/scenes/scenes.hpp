// Each scene lives in the file of its name, and adds itself here.
#pragma once

#include "framework/scene.hpp"
#include "tasks.hpp"

namespace motes::forces {

void add_fountain(SceneList& scenes);
void add_race(SceneList& scenes);
void add_autumn(SceneList& scenes);
void add_smoke(SceneList& scenes);
void add_tank(SceneList& scenes);
void add_gliders(SceneList& scenes);
void add_tornado(SceneList& scenes);
void add_planet(SceneList& scenes);

}  // namespace motes::forces

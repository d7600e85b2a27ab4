// One scene for each of the three update shaders.
#pragma once

#include "framework/scene.hpp"

namespace motes::feedback {

void add_curtain(SceneList& scenes);
void add_fountain(SceneList& scenes);
void add_plume(SceneList& scenes);

}  // namespace motes::feedback

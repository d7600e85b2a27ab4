#include "cells.hpp"
#include "pair.hpp"
#include "sphere.hpp"
#include "stipple.hpp"
#include "uniform.hpp"

void motes::define_scenes(SceneList& scenes) {
    scenes.add<spacing::Cells>("cells");
    scenes.add<spacing::Pair>("pair");
    scenes.add<spacing::Sphere>("sphere");
    scenes.add<spacing::Stipple>("stipple");
    scenes.add<spacing::Uniform>("uniform");
}

#include "cluster.hpp"
#include "drape.hpp"
#include "oscillator.hpp"
#include "push.hpp"
#include "rope.hpp"
#include "three_bodies.hpp"

void motes::define_scenes(SceneList& scenes) {
    scenes.add<springs::Oscillator>("oscillator");
    scenes.add<springs::Cluster>("cluster");
    scenes.add<springs::ThreeBodies>("three-bodies");
    scenes.add<springs::Rope>("rope");
    scenes.add<springs::Drape>("cloth");
    scenes.add<springs::Push>("push");
}

#include "autumn.hpp"
#include "fountain.hpp"
#include "gliders.hpp"
#include "planet.hpp"
#include "race.hpp"
#include "smoke.hpp"
#include "tank.hpp"
#include "tornado.hpp"

void motes::define_scenes(SceneList& scenes) {
    scenes.add<forces::Fountain>("fountain");
    scenes.add<forces::Race>("race");
    scenes.add<forces::Autumn>("autumn");
    scenes.add<forces::Smoke>("smoke");
    scenes.add<forces::Tank>("tank");
    scenes.add<forces::Gliders>("gliders");
    scenes.add<forces::Tornado>("tornado");
    scenes.add<forces::Planet>("planet");
}

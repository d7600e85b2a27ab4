#include "contours.hpp"
#include "sinks.hpp"
#include "smoke.hpp"
#include "snow.hpp"
#include "streaks.hpp"
#include "tunnel.hpp"

void motes::define_scenes(SceneList& scenes) {
    scenes.add<curl_noise::Contours>("contours");
    scenes.add<curl_noise::Sinks>("sinks");
    scenes.add<curl_noise::Smoke>("smoke");
    scenes.add<curl_noise::Snow>("snow");
    scenes.add<curl_noise::Streaks>("streaks");
    scenes.add<curl_noise::Tunnel>("tunnel");
}

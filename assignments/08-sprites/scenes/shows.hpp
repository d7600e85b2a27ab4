// What the demo draws. Every motion here is scripted: the assignment is about drawing.
#pragma once

#include "framework/picture.hpp"
#include "sprites.hpp"

namespace motes::sprites {

struct Show {
    View view;
    /// Particle `index` of `count`, at time `t`.
    Sprite (*sprite)(int index, int count, double t);
    Image (*picture)() = nullptr;  ///< None for solid points.
    int usual_count = 0;
};

Show wave_show();
Show balloon_show();
Show leaf_show();
Show smoke_show();

}  // namespace motes::sprites

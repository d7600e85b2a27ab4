// The loop that the demos run round your damped_spring, compiled with it so that it inlines.
#pragma once

#include "springs.hpp"

namespace motes::springs::bulk {

/// A spring that has `share` of its material's stiffness and damping.
struct Link {
    Spring spring;
    double share = 1;
};

/// Overwrites `interactions`, which has one entry for each link.
void spring_forces(const std::vector<Link>& links, const std::vector<Vec3>& positions,
                   const std::vector<Vec3>& velocities, double k, double damping,
                   std::vector<Interaction>& interactions);

}  // namespace motes::springs::bulk

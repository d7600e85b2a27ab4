#include "bulk.hpp"

#include "framework/parallel.hpp"

namespace motes::springs::bulk {

void spring_forces(const std::vector<Link>& links, const std::vector<Vec3>& positions,
                   const std::vector<Vec3>& velocities, double k, double damping,
                   std::vector<Interaction>& interactions) {
    parallel_for(links.size(), [=, link = links.data(), x = positions.data(), v = velocities.data(),
                                out = interactions.data()](std::size_t i) {
        const auto [first, second, rest_length] = link[i].spring;
        out[i] = {first, second,
                  damped_spring({x[first], v[first]}, {x[second], v[second]}, rest_length,
                                k * link[i].share, damping * link[i].share)};
    });
}

}  // namespace motes::springs::bulk

#include "swarm.hpp"

#include <algorithm>

namespace motes::forces {

void Swarm::renew(const Tasks& code, int count, double mean_life, double dt,
                  const std::function<Particle(Random&)>& make) {
    attempt([&] { code.retire(particles); });
    const Births births = code.emit(owed_, count / mean_life, dt);
    owed_ = births.owed;
    // A wrong answer must not fill the memory.
    const std::size_t room = count + count / 2 + 10;
    particles.reserve(room);
    for (int i = 0; i < births.count && particles.size() < room; ++i)
        particles.push_back(make(random_));
}

Row Swarm::row(double t) const {
    Vec3 centre;
    double rise = 0;
    for (const Particle& particle : particles) {
        centre += particle.position;
        rise += particle.velocity.y;
    }
    const double count = std::max<std::size_t>(particles.size(), 1);
    return {{"t", t},
            {"count", particles.size()},
            {"mean_x", centre.x / count},
            {"mean_y", centre.y / count},
            {"mean_z", centre.z / count},
            {"mean_vy", rise / count}};
}

Readout Swarm::population() const {
    return {"particles", std::to_string(particles.size())};
}

Vec3 dragged(Vec3 source, const Pointer& pointer, double reach) {
    if (!pointer.held) return source;
    const Vec3 wanted = clamp(pointer.level_with(source), -reach, reach);
    return mix(source, Vec3{wanted.x, source.y, wanted.z}, 0.05);
}

Vec3 on_disc(Random& any) {
    const Vec2 direction = any.direction2();
    return Vec3{direction.x, 0, direction.y} * sqrt(any.real());
}

}  // namespace motes::forces

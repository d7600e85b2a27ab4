// The satellite and the asteroid, their table, and how far each method can be trusted.
#pragma once

#include "framework/scene.hpp"
#include "tasks.hpp"

namespace motes::satellite {

struct EncounterSettings : Parameters {
    double dt =
        real("dt", 0.2, {.low = 0.01, .high = 0.5, .least = 1e-4, .most = 3, .logarithmic = true},
             "time step");
    int method = option("method", {"euler", "midpoint", "rk4"}, "how to take a step");
    double burn_x = real("burn_x", 0, {-1, 1, -100, 100}, "burn, sideways");
    double burn_y = real("burn_y", 0, {-1, 1, -100, 100}, "burn, upward");
};

class Encounter : public Scene<EncounterSettings, Tasks> {
public:
    explicit Encounter(const Setup& setup);

    double dt() const override { return settings().dt; }
    void step(const Pointer& pointer) override;
    void draw(Picture& picture) const override;
    Row row() const override;
    bool finished() const override;

private:
    Stepper method(int index) const;
    Mover satellite() const;
    void extend_table();
    /// The rows up to now. Empty while build_table is not written.
    std::vector<TableRow> rows_so_far() const;
    Approach nearest_in(const std::vector<TableRow>& table) const;
    Plot measure_errors() const;
    Challenge judge_burn() const;
    void draw_table(Picture& picture) const;

    std::vector<Vec2> satellite_path_;
    std::vector<Vec2> asteroid_path_;
    std::shared_ptr<const std::vector<TableRow>> table_;  // shared by the timeline's copies
    Plot errors_;
    std::optional<Challenge> challenge_;
};

}  // namespace motes::satellite

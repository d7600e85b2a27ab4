#include <algorithm>

#include "autograder/tests/reference.hpp"
#include "framework/parallel.hpp"
#include "framework/random.hpp"
#include "framework/tests/catch.hpp"
#include "tasks.hpp"

namespace motes::spacing {
namespace {

const Tasks& reference() {
    static const Reference<Tasks> code("06", Purpose::demo);
    return *code;
}

std::vector<Vec2> random_points(Random& any, int count, double low, double high) {
    std::vector<Vec2> points(count);
    for (Vec2& point : points) point = any.vec2(low, high);
    return points;
}

/// Points in the unit square, in order of cell.
struct Surveyed {
    bulk::Filed filed{};
    std::vector<bulk::Survey> surveys;
    double loss = 0;

    Surveyed(const std::vector<Vec2>& points, double reach) : surveys(points.size()) {
        reference().file_points(points, bulk::covering({0, 0}, {1, 1}, reach), filed);
        reference().survey_points(filed, std::vector(points.size(), reach), reach, {1, 1}, surveys);
        for (const bulk::Survey& survey : surveys) loss += survey.loss;
    }

    std::vector<Vec2> descended(double dt) const {
        std::vector<Vec2> points = filed.grid.points;
        reference().descend_points(points, surveys, {1, 1}, dt);
        return points;
    }
};

TEST_CASE(
    "a pair's gradient agrees with finite differences of its loss, and is opposite for the other") {
    const Tasks& code = reference();
    Random any(1);
    for (int i = 0; i < 300; ++i) {
        const Vec2 a = any.vec2(-1, 1);
        const Vec2 b = any.vec2(-1, 1);
        const Vec2 step = 1e-6 * any.direction2();
        const double rise = code.pair_loss(a + step, b, 1.5) - code.pair_loss(a - step, b, 1.5);
        CHECK(abs(2 * dot(code.pair_gradient(a, b, 1.5), step) - rise) < 1e-13);
        CHECK(code.pair_gradient(a, b, 1.5) == -code.pair_gradient(b, a, 1.5));
    }
}

TEST_CASE("a cloud's gradients, walls included, agree with finite differences of its loss") {
    Random any(2);
    const Surveyed cloud(random_points(any, 60, 0, 1), 0.2);
    for (std::size_t i = 0; i < cloud.surveys.size(); ++i) {
        const Vec2 step = 1e-7 * any.direction2();
        const auto loss_after = [&](Vec2 shift) {
            std::vector<Vec2> points = cloud.filed.grid.points;
            points[i] += shift;
            return Surveyed(points, 0.2).loss;
        };
        CHECK(abs(2 * dot(cloud.surveys[i].gradient, step) -
                  (loss_after(step) - loss_after(-step))) < 1e-13);
    }
}

TEST_CASE("the grid finds the same pairs as brute force, for points outside it too") {
    Random any(3);
    for (int trial = 0; trial < 40; ++trial) {
        const Layout layout{any.vec2(-1, 0), any.real(0.1, 0.6), any.integer(1, 9),
                            any.integer(1, 9)};
        const double reach = layout.cell_size * (trial % 2 == 0 ? 1 : any.real(0.3, 1));
        std::vector<Vec2> points = random_points(any, trial * 5, -1.5, 1.5);
        if (!points.empty()) points.push_back(points.front());
        bulk::Filed filed{};
        reference().file_points(points, layout, filed);
        std::vector<std::vector<int>> by_grid(points.size());
        reference().visit_neighbours(filed, reach, [&](int i, std::span<const int> found) {
            std::vector<int>& list = by_grid[filed.order[i]];
            for (const int j : found) list.push_back(filed.order[j]);
            std::sort(list.begin(), list.end());
        });
        std::vector<std::vector<int>> by_force(points.size());
        for (int i = 0; i < std::ssize(points); ++i) {
            for (int j = 0; j < std::ssize(points); ++j) {
                if (i != j && distance(points[i], points[j]) < reach) by_force[i].push_back(j);
            }
        }
        CHECK(by_grid == by_force);
    }
}

TEST_CASE("the lecture's counting sort is the reference's") {
    const Sorting sorting = reference().sort_by_cell({1, 3, 1, 0, 3, 1}, 4);
    CHECK(sorting.starts == std::vector{0, 1, 4, 4, 6});
    CHECK(sorting.order == std::vector{3, 0, 2, 5, 1, 4});
}

TEST_CASE("short steps always lower the loss and part the closest pair, and long ones do not") {
    constexpr double spacing = 0.0537;  // of 400 points in a perfect lattice
    const auto flow = [](double dt) {
        Random any(4);
        Surveyed cloud(random_points(any, 400, 0, 1), 1.2 * spacing);
        int rises = 0;
        for (int step = 0; step < 300; ++step) {
            const double before = cloud.loss;
            cloud = Surveyed(cloud.descended(dt), 1.2 * spacing);
            rises += static_cast<int>(cloud.loss > before);
        }
        double closest = 1;
        for (const bulk::Survey& survey : cloud.surveys) closest = fmin(closest, survey.nearest);
        return std::pair{rises, closest};
    };
    const auto [rises, closest] = flow(0.25);
    CHECK(rises == 0);
    CHECK(closest > 0.7 * spacing);
    CHECK(flow(0.5).first > 30);
}

TEST_CASE("a step is the same on any number of threads") {
    Random any(5);
    const std::vector<Vec2> points = random_points(any, 20'000, 0, 1);
    const auto on = [&](int threads) {
        const ThreadCount count(threads);
        return Surveyed(points, 0.01).descended(0.2);
    };
    CHECK((on(1) == on(3)));
}

// From the table in Wikipedia's article on the Thomson problem.
TEST_CASE("charges on a sphere reach the least known energies") {
    const std::vector<std::pair<int, double>> known{
        {2, 0.5},         {3, 1.732050808},  {4, 3.674234614},  {5, 6.474691495},
        {6, 9.985281374}, {7, 14.452977414}, {8, 19.675287861}, {12, 49.165253058}};
    Random any(6);
    for (const auto& [count, least] : known) {
        std::vector<Vec3> charges(count);
        for (Vec3& charge : charges) charge = any.direction3();
        // The valley of seven is flat to second order, so they take far longer to settle.
        for (int step = 0; step < (count == 7 ? 100'000 : 3000); ++step)
            reference().descend_charges(std::vector(charges), charges, 3 / pow(count, 1.5));
        double energy = 0;
        for (int i = 0; i < count; ++i) {
            CHECK(abs(length(charges[i]) - 1) < 1e-14);
            for (int j = 0; j < i; ++j) energy += 1 / distance(charges[i], charges[j]);
        }
        CAPTURE(count);
        CHECK(abs(energy - least) < 1e-8);
    }
}

}  // namespace
}  // namespace motes::spacing

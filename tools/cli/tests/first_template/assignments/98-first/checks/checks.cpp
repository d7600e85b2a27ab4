#include "autograder/checks/checks.hpp"

#include "tasks.hpp"

void motes::define_checks(Checks& checks) {
    checks.add("pull", "the force")
        .example({{"position", Vec2{3, 4}}, {"centre", Vec2{1, 0}}, {"strength", 2.0}})
        .cases(8,
               [](Random& any) {
                   return Values{{"position", any.vec2(-10, 10)},
                                 {"centre", any.vec2(-10, 10)},
                                 {"strength", any.real(0.5, 5)}};
               })
        .calls(&first::Tasks::pull, "force");
}

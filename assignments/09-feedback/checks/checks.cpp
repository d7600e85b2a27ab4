#include "fixture.hpp"
#include "framework/gl/context.hpp"

void motes::define_checks(Checks& checks) {
    checks.prepare = [] { return std::make_shared<gl::HeadlessContext>(); };
    feedback::check_calls(checks);
    feedback::check_shaders(checks);
}

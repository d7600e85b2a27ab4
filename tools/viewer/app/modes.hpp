// The ways the viewer runs. Each returns an ExitStatus, or throws InputError or SetupError.
#pragma once

#include "tools/viewer/play/link.hpp"
#include "tools/viewer/request/request.hpp"

namespace motes {

int run_live(const Course& course, const DemoRequest& request, Link& link);
/// Also stands in for the window where there is no display.
int run_headless(const Course& course, const DemoRequest& request, Link& link);
/// Writes the recording that a students' copy plays for this request.
int run_bake(const Course& course, const DemoRequest& request, Link& link);

}  // namespace motes

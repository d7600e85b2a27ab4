#include "framework/not_started.hpp"

namespace motes {

void not_started(const char* function, int line) {
    throw NotStarted{function, line};
}

}  // namespace motes

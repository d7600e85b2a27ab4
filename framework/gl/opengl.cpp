#include "framework/gl/opengl.hpp"

#include "framework/errors.hpp"

namespace motes::gl {

void load_functions(GLADloadfunc find) {
    if (gladLoadGL(find) == 0 || GLAD_GL_VERSION_3_3 == 0) {
        throw SetupError("no OpenGL: this machine's graphics driver is older than version 3.3");
    }
}

}  // namespace motes::gl

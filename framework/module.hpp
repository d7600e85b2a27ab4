// Code loaded at run time.
#pragma once

#include <map>
#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

namespace motes {

/// The files of one answer to an assignment: text by file name.
using Sources = std::map<std::string, std::string>;

struct [[gnu::visibility("default")]] LoadError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// An open shared library. Throws LoadError with the loader's reason.
class SharedLibrary {
public:
    /// A plugin lends its dependencies, such as OpenGL, to the modules loaded after it.
    enum class Kind { plugin, module };

    SharedLibrary(const std::string& path, Kind kind);

    template <class Function>
    Function* function(const char* name) const {
        return reinterpret_cast<Function*>(symbol(name));
    }

private:
    void* symbol(const char* name) const;

    std::shared_ptr<void> handle_;
};

/// One answer, ready to run: its compiled functions and the text of its files, such as shaders.
class Module {
public:
    /// `library` is empty for an answer with no C++ that compiled.
    Module(const std::string& library, Sources sources);
    /// For an answer that is linked into the program.
    explicit Module(const void* table) : table_(table) {}

    /// Goes on with another build of the same answer. The first stays loaded, since a scene may
    /// hold one of its functions.
    void hand_over_to(const std::string& library);

    /// `Tasks` is the table in the assignment's generated tasks.hpp.
    template <class Tasks>
    const Tasks& tasks() const {
        return *static_cast<const Tasks*>(table());
    }

    /// Throws NotStarted if the answer has no such file.
    const std::string& file(const std::string& name) const;

private:
    const void* table() const;

    std::vector<SharedLibrary> libraries_;
    const void* table_ = nullptr;
    Sources sources_;
};

}  // namespace motes

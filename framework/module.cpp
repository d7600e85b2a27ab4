#include "framework/module.hpp"

#include <dlfcn.h>

#include "framework/not_started.hpp"

namespace motes {

SharedLibrary::SharedLibrary(const std::string& path, Kind kind) {
    // A plugin's code stays mapped: exceptions and callbacks made by it can outlive its handle.
    const int scope = kind == Kind::plugin ? RTLD_GLOBAL | RTLD_NODELETE : RTLD_LOCAL;
    void* handle = dlopen(path.c_str(), RTLD_NOW | scope);
    if (handle == nullptr) throw LoadError(dlerror());
    handle_.reset(handle, dlclose);
}

void* SharedLibrary::symbol(const char* name) const {
    void* address = dlsym(handle_.get(), name);
    if (address == nullptr) throw LoadError(std::string("undefined symbol: ") + name);
    return address;
}

Module::Module(const std::string& library, Sources sources) : sources_(std::move(sources)) {
    if (!library.empty()) hand_over_to(library);
}

void Module::hand_over_to(const std::string& library) {
    const SharedLibrary& loaded = libraries_.emplace_back(library, SharedLibrary::Kind::module);
    table_ = loaded.function<const void*()>("motes_tasks")();
}

const void* Module::table() const {
    if (table_ == nullptr) throw NotStarted{"the C++ file"};
    return table_;
}

const std::string& Module::file(const std::string& name) const {
    const auto found = sources_.find(name);
    if (found == sources_.end()) throw NotStarted{"a file of the assignment"};
    return found->second;
}

}  // namespace motes

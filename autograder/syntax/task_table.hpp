// The code through which Motes calls a module, written from the assignment's headers.
#pragma once

#include <string>
#include <vector>

namespace motes::syntax {

struct Header {
    std::string file;
    std::string text;
};

struct TaskTable {
    std::string header;  ///< tasks.hpp: a member for each function that a module defines.
    std::string stubs;   ///< stubs.cpp: it fills that table, and stands in for what is missing.
};

/// From the functions that `headers` only declare, in `motes::NAME` or `motes::NAME::bulk`.
TaskTable task_table(const std::string& name, const std::vector<Header>& headers);

}  // namespace motes::syntax

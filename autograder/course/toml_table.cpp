#include "autograder/course/toml_table.hpp"

#include <fmt/core.h>
#include <toml++/toml.h>

#include <algorithm>

#include "autograder/platform/files.hpp"
#include "autograder/text/encoding.hpp"
#include "autograder/text/strings.hpp"
#include "framework/errors.hpp"

namespace motes {

struct TomlTable::Node {
    std::string file;
    std::shared_ptr<const toml::table> table;
};

TomlTable::TomlTable(const std::filesystem::path& file) {
    try {
        auto table = std::make_shared<const toml::table>(toml::parse(decode_text(read_file(file))));
        node_ = std::make_shared<const Node>(Node{file.string(), std::move(table)});
    } catch (const toml::parse_error& error) {
        throw InputError(fmt::format("{}:{}: {}", file.string(), error.source().begin.line,
                                     error.description()));
    }
}

std::string TomlTable::place(const std::string& key) const {
    const toml::node* node = has(key) ? node_->table->get(key) : node_->table.get();
    return fmt::format("{}:{}", node_->file, node->source().begin.line);
}

void TomlTable::fail(const std::string& key, const std::string& cause) const {
    throw InputError(fmt::format("{}: {}", place(key), cause));
}

void TomlTable::require_format(int newest) const {
    const double format = number("format", 1, 1e6, 1);
    if (format > newest) {
        fail("format", fmt::format("format {} is from a newer Motes; this one reads up to {}",
                                   format, newest));
    }
}

void TomlTable::allow_only(const std::vector<std::string>& keys) const {
    for (const auto& entry : *node_->table) {
        const std::string key(entry.first.str());
        if (std::find(keys.begin(), keys.end(), key) == keys.end()) {
            fail(key, fmt::format("unknown key '{}'; the keys here are {}", key, join(keys, ", ")));
        }
    }
}

bool TomlTable::has(const std::string& key) const {
    return node_->table->contains(key);
}

std::string TomlTable::text(const std::string& key,
                            const std::optional<std::string>& fallback) const {
    const auto value = has(key) ? (*node_->table)[key].value<std::string>() : fallback;
    if (!value) fail(key, fmt::format("'{}' must be given, as text in quotes", key));
    return *value;
}

double TomlTable::number(const std::string& key, double least, double most,
                         std::optional<double> fallback) const {
    const auto value = has(key) ? (*node_->table)[key].value<double>() : fallback;
    if (!value || !(*value >= least && *value <= most)) {
        fail(key, fmt::format("'{}' must be a number from {} to {}", key, least, most));
    }
    return *value;
}

bool TomlTable::truth(const std::string& key) const {
    const auto value = (*node_->table)[key];
    if (value && !value.is_boolean()) fail(key, fmt::format("'{}' must be true or false", key));
    return value.value_or(false);
}

std::vector<std::string> TomlTable::texts(const std::string& key) const {
    const toml::array* array = (*node_->table)[key].as_array();
    if (array == nullptr) return {text(key)};
    std::vector<std::string> items;
    for (const toml::node& item : *array) {
        if (!item.is_string()) fail(key, fmt::format("each item of '{}' must be in quotes", key));
        items.push_back(item.as_string()->get());
    }
    return items;
}

std::vector<TomlTable> TomlTable::tables(const std::string& key) const {
    if (!has(key)) return {};
    const toml::array* array = (*node_->table)[key].as_array();
    if (array == nullptr || !array->is_array_of_tables()) {
        fail(key, fmt::format("each {0} must start with [[{0}]]", key));
    }
    std::vector<TomlTable> items;
    for (const toml::node& item : *array) {
        items.push_back(TomlTable(
            std::make_shared<const Node>(Node{node_->file, {node_->table, item.as_table()}})));
    }
    return items;
}

std::map<std::string, std::string> TomlTable::as_texts(const std::string& key) const {
    if (!has(key)) return {};
    const toml::table* table = (*node_->table)[key].as_table();
    if (table == nullptr) fail(key, fmt::format("write it as {} = {{ key = value }}", key));
    std::map<std::string, std::string> items;
    for (const auto& [name, value] : *table) {
        std::string& item = items[std::string(name.str())];
        if (value.is_string()) {
            item = value.as_string()->get();
        } else if (value.is_boolean()) {
            item = value.as_boolean()->get() ? "true" : "false";
        } else if (value.is_number()) {
            item = fmt::format("{}", value.value_or(0.0));
        } else {
            fail(key, fmt::format("'{}' must be a number, text, true or false", name.str()));
        }
    }
    return items;
}

}  // namespace motes

// Reading TOML so that every complaint has a file and a line.
#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace motes {

/// Each reader throws InputError for a key that is of the wrong type, or missing without a
/// fallback.
class TomlTable {
public:
    explicit TomlTable(const std::filesystem::path& file);

    /// Refuses a file whose `format` is newer than `newest`. A file without one has format 1.
    void require_format(int newest) const;
    /// Refuses any other key, since a misspelt one would silently do nothing.
    void allow_only(const std::vector<std::string>& keys) const;

    bool has(const std::string& key) const;
    std::string text(const std::string& key, const std::optional<std::string>& fallback = {}) const;
    double number(const std::string& key, double least, double most,
                  std::optional<double> fallback = {}) const;
    bool truth(const std::string& key) const;
    /// An array of strings, or one string.
    std::vector<std::string> texts(const std::string& key) const;
    /// The [[key]] tables, if any.
    std::vector<TomlTable> tables(const std::string& key) const;
    /// A table of strings, numbers and truth values, each as text. Empty if missing.
    std::map<std::string, std::string> as_texts(const std::string& key) const;

    /// "file:line" of `key`, or of this table if it has no such key.
    std::string place(const std::string& key) const;
    /// Throws InputError at that place.
    [[noreturn]] void fail(const std::string& key, const std::string& cause) const;

private:
    struct Node;
    explicit TomlTable(std::shared_ptr<const Node> node) : node_(std::move(node)) {}

    std::shared_ptr<const Node> node_;
};

}  // namespace motes

#include "path_file.hpp"

#include <toolkit/cells.hpp>
#include <toolkit/console.hpp>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <optional>
#include <sstream>

namespace {

using demo::Cells;
using demo::number_in;

constexpr std::uintmax_t largest_file = 256U << 20;
const Cells column_names{"t", "x", "y", "z", "qx", "qy", "qz", "qw"};

void replace_all(std::string& text, const std::string& from, const std::string& to) {
    std::string result;
    std::size_t done = 0;
    for (std::size_t at; (at = text.find(from, done)) != std::string::npos;
         done = at + from.size()) {
        result.append(text, done, at - done).append(to);
    }
    text = result.append(text, done);
}

/// Keeps what a table of numbers needs: ASCII, spaces of any kind, and the minus sign.
std::string from_utf16(const std::string& bytes, bool little_endian) {
    std::string text;
    for (std::size_t i = 2; i + 1 < bytes.size(); i += 2) {
        const auto byte = [&](bool second) {
            return static_cast<unsigned char>(bytes[i + second]);
        };
        const unsigned unit = byte(little_endian) << 8 | byte(!little_endian);
        text += unit < 0x80      ? static_cast<char>(unit)
                : unit == 0x2212 ? '-'
                : unit == 0xa0   ? ' '
                                 : '?';
    }
    return text;
}

std::string read_text(const std::string& file) {
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(file, error);
    if (error) demo::fail("cannot read " + file + ": " + error.message());
    if (size > largest_file) demo::fail(file + " is larger than 256 MiB");
    std::string text(size, '\0');
    if (!std::ifstream(file, std::ios::binary)
             .read(text.data(), static_cast<std::streamsize>(size))) {
        demo::fail("cannot read " + file);
    }
    if (text.rfind("\xff\xfe", 0) == 0 || text.rfind("\xfe\xff", 0) == 0)
        text = from_utf16(text, text[0] == '\xff');
    const std::pair<const char*, const char*> spellings[] = {
        {"\xef\xbb\xbf", ""},  {"\r\n", "\n"},    {"\r", "\n"},
        {"\xe2\x88\x92", "-"}, {"\xc2\xa0", " "}, {"\x1a", ""}};
    for (const auto& [from, to] : spellings) replace_all(text, from, to);
    return text;
}

std::size_t count_numbers(const Cells& cells) {
    return std::count_if(cells.begin(), cells.end(),
                         [](const std::string& cell) { return number_in(cell).has_value(); });
}

/// The one that cuts the first line of data into numbers alone, or else into the most numbers.
char find_separator(const std::vector<std::string>& lines) {
    for (const std::string& line : lines) {
        for (const char separator : {';', '\t', '|', ',', ' '}) {
            const Cells cells = demo::split_cells(line, separator);
            if (count_numbers(cells) >= 3 && 2 * count_numbers(cells) > cells.size())
                return separator;
        }
    }
    return ';';
}

/// Where each of `column_names` stands, if the cells are a header that names at least t to z.
/// Units may follow a name, as in "x (m)" or "t_s".
std::optional<std::vector<std::size_t>> columns_named_by(const Cells& cells,
                                                         const std::string& where) {
    std::vector<std::size_t> columns(column_names.size(), cells.size());
    std::string wrong_unit;
    for (std::size_t i = 0; i < cells.size(); ++i) {
        std::string letters;
        for (const unsigned char c : cells[i]) {
            if (std::isalpha(c) != 0) letters += static_cast<char>(std::tolower(c));
        }
        if (letters.rfind("time", 0) == 0) letters.erase(1, 3);
        for (std::size_t k = 0; k < column_names.size(); ++k) {
            if (letters.rfind(column_names[k], 0) != 0) continue;
            const std::string unit = letters.substr(column_names[k].size());
            if (unit == "mm" || unit == "cm" || unit == "ms") wrong_unit = cells[i];
            if (unit.empty() || unit == (k == 0 ? "s" : "m")) columns[k] = i;
        }
    }
    if (!wrong_unit.empty())
        demo::fail(where + "'" + wrong_unit + "' must be converted to metres and seconds");
    columns.erase(std::find(columns.begin(), columns.end(), cells.size()), columns.end());
    if (columns.size() < 4) return {};
    if (columns.size() < 8) columns.resize(4);
    return columns;
}

PathSample sample_from(const Cells& cells, const std::vector<std::size_t>& columns,
                       const std::string& where) {
    double v[8] = {0, 0, 0, 0, 0, 0, 0, 1};
    for (std::size_t k = 0; k < columns.size(); ++k) {
        const std::string cell = columns[k] < cells.size() ? cells[columns[k]] : "";
        const std::optional<double> value = number_in(cell);
        if (!value || !ambient::is_finite(*value)) {
            demo::fail(where + column_names[k] +
                       (cell.empty() ? " is missing"
                                     : " is not a finite number: '" + cell.substr(0, 40) + "'"));
        }
        v[k] = *value;
    }
    const ambient::Quat<double> rotation(v[7], v[4], v[5], v[6]);
    if (std::abs(rotation.norm() - 1) > 0.05)
        demo::fail(where + "qx, qy, qz, qw is not a unit quaternion");
    return {v[0], {{v[1], v[2], v[3]}, rotation.normalized()}};
}

} // namespace

std::vector<PathSample> read_path(const std::string& file) {
    std::vector<std::string> lines;
    std::istringstream text(read_text(file));
    for (std::string line; std::getline(text, line);) lines.push_back(line);
    const char separator = find_separator(lines);

    std::vector<PathSample> path;
    std::vector<std::size_t> columns;
    std::size_t width = 0;
    for (std::size_t i = 0; i < lines.size(); ++i) {
        const Cells cells = demo::split_cells(lines[i], separator);
        const std::string where = demo::format("%s, line %zu: ", file.c_str(), i + 1);
        if (cells.empty()) continue;
        const std::size_t numbers = count_numbers(cells);
        // Titles and a header may stand above the data, and comments anywhere.
        if (path.empty() && numbers == 0)
            columns = columns_named_by(cells, where).value_or(columns);
        if (cells[0].rfind('#', 0) == 0 || (path.empty() && numbers < 3)) continue;
        if (columns.empty()) {
            if (cells.size() != 4 && cells.size() != 8) {
                demo::fail(where + demo::format("found %zu columns, not the 8 of t, x, y, z, qx, "
                                                "qy, qz, qw, nor the first 4",
                                                cells.size()));
            }
            for (std::size_t k = 0; k < cells.size(); ++k) columns.push_back(k);
            width = cells.size();
        }
        if (width != 0 && cells.size() > width)
            demo::fail(where + "there are more columns than on the first line");
        path.push_back(sample_from(cells, columns, where));
        if (path.size() > 1 && path.back().time <= path[path.size() - 2].time) {
            demo::fail(where + "t is not later than on the line before");
        }
    }
    if (path.size() < 2)
        demo::fail(file + " has fewer than two lines of t, x, y, z, qx, qy, qz, qw");
    return path;
}

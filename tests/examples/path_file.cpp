#include "scenes/slosh/path_file.hpp"

#include <doctest/doctest.h>
#include <toolkit/console.hpp>

#include <filesystem>
#include <fstream>
#include <stdexcept>

void demo::fail(const std::string& message) { throw std::runtime_error(message); }

namespace {

using CsvRows = std::vector<std::vector<std::string>>;

std::vector<PathSample> path_in(const std::string& text) {
    const std::string file = AMBIENT_SCRATCH "/path.csv";
    std::filesystem::create_directories(AMBIENT_SCRATCH);
    std::ofstream(file, std::ios::binary) << text;
    return read_path(file);
}

void check_refused(const std::string& text, const std::string& cause) {
    std::string message;
    try {
        path_in(text);
    } catch (const std::runtime_error& refusal) {
        message = refusal.what();
    }
    INFO(text, " gave '", message, "', not '", cause, "'");
    CHECK(message.find(cause) != std::string::npos);
}

std::string joined(const CsvRows& table, char separator) {
    std::string text;
    for (const auto& row : table) {
        for (const std::string& cell : row) text += cell + separator;
        text.back() = '\n';
    }
    return text;
}

std::string as_utf16(const std::u16string& text, bool big_endian) {
    std::string bytes;
    for (const char16_t unit : u'\ufeff' + text) {
        bytes += static_cast<char>(big_endian ? unit >> 8 : unit);
        bytes += static_cast<char>(big_endian ? unit : unit >> 8);
    }
    return bytes;
}

} // namespace

TEST_CASE("a path reads alike in the forms that people save it in") {
    const std::u16string wide =
        u"Tr\u00e4ger \U0001f37a\r\n0\t0\t0\t0\r\n0.5\t1.25\t\u22122\t0.3\u00a0";
    const std::string quotes = R"("An open quote
t,note,x,y,z
0,a 5" cup,0,0,0
0.5,"""a"", b","1,25",-2,0.3)";
    for (const std::string& text : std::vector<std::string>{
             "0;0;0;0;0;0;0;1\n0.5;1.25;-2;3e-1;0;0;0;1\n",
             "\xef\xbb\xbfRun 7\r\n\r\n0;0;0;0\r\n;;;\r\n0,5;1,25;-2;0,3;\r\n",
             "z (m),\"y (m)\",x (m),Time (s)\n0,0,0,0\n# moved\n0.3, -2, +1.25, 0.5",
             "  0   0     0  0\n  0.5 1.25 -2  0.3\n", as_utf16(wide, false), as_utf16(wide, true),
             as_utf16(wide, false) + '\n', quotes}) {
        CAPTURE(text);
        const std::vector<PathSample> path = path_in(text);
        REQUIRE(path.size() == 2);
        CHECK(path[1].time == 0.5);
        CHECK(path[1].pose.position == ambient::Vec3<double>(1.25, -2, 0.3));
    }
    check_refused(as_utf16(wide + char16_t{0xdc00} + u"\n", false), "UTF-16 is damaged");
}

TEST_CASE("a path's comments and notes aren't taken for a spreadsheet's errors") {
    for (const std::string comment :
         {"#", "#moved", "#TODO!", "########", "### 2024 ###", "#0.2,0,0,0", "#0.2,#N/A,0,0",
          "# was #N/A", "#T/S,X/M,Y/M,Z/M", "# t,x,y,z,qx"}) {
        CAPTURE(comment);
        std::string text = comment + "\nt,x,y,z,note\n0,0,0,0,#3\n";
        text += comment + "\n1,0,0,0,#FF8800\n";
        CHECK(path_in(text).size() == 2);
    }
}

TEST_CASE("a spreadsheet's error anywhere in a path is refused by line and column") {
    const CsvRows sound{{"t", "x", "y", "z", "speed"},
                        {"0", "1", "2", "3", "4"},
                        {"1", "1", "2", "3", "4"},
                        {"2", "1", "2", "3", "4"}};
    for (const std::string error :
         {"#DIV/0!", "#N/A", "#NAME?", "#REF!", "#VALUE!", "#GETTING_DATA", "Err:502", "#WERT!",
          "#NV", "#N/D", "#¡NUM!", "#ЗНАЧ!", "#####"}) {
        for (const char separator : {',', ';', '\t', ' '}) {
            for (std::size_t cell = 5; cell < 20; ++cell) {
                CsvRows table = sound;
                table[cell / 5][cell % 5] = error;
                check_refused(joined(table, separator),
                              demo::format("line %zu, column %zu: '%s' is a spreadsheet's error",
                                           cell / 5 + 1, cell % 5 + 1, error.c_str()));
            }
        }
    }
    const std::string rows = "1,0,0,0\n2,0,0,0\n";
    check_refused("0,#N/A,#N/A,#N/A\n" + rows, "line 1, column 2: '#N/A'");
    check_refused("#BEZUG!,#BEZUG!,#BEZUG!,#BEZUG!\n" + rows, "line 1, column 1: '#BEZUG!'");
    check_refused("t,x,y,z,#REF!\n" + rows, "line 1, column 5: '#REF!'");
    check_refused("Mean,\"#DIV/0!\"\r\n" + rows, "line 1, column 2: '#DIV/0!'");
    check_refused(rows + "\n#N/A,,,\n", "line 4, column 1: '#N/A'");
}

TEST_CASE("a path with part of a quaternion is refused by line and column") {
    const std::string names[] = {"qx", "qy", "qz", "qw"};
    for (unsigned given = 1; given < 15; ++given) {
        CsvRows table{{"Run 7"}, {"t", "x", "y", "z"}, {"0", "0", "0", "0"}, {"1", "0", "0", "0"}};
        std::string missing;
        for (unsigned k = 0; k < 4; ++k) {
            if ((given >> k & 1U) == 0) {
                missing += (missing.empty() ? "" : ", ") + names[k];
                continue;
            }
            table[1].push_back(names[k]);
            table[2].emplace_back("0.5");
            table[3].emplace_back("0.5");
        }
        check_refused(joined(table, ','), demo::format("line 2, column %zu: %s ",
                                                       table[1].size() + 1, missing.c_str()));
    }
    check_refused("0,0,0,0,0\n1,0,0,0,0\n", "line 1, column 6: qy, qz, qw are missing");
    check_refused("0,0,0,0,0,0\n1,0,0,0,0,0\n", "line 1, column 7: qz, qw are missing");
    check_refused("0,0,0,0,0,0,1\n1,0,0,0,0,0,1\n", "line 1, column 8: qw is missing");
    check_refused("0,0,0,0,0,0,0,1\n1,0,0,0,0,,0,1\n", "line 2, column 6: qy is missing");
    check_refused("0,0,0,0\n1,0,0,0,0,0,1\n", "line 2, column 5: there are more columns");
}

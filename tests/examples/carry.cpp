// Runs the carry scene without its pictures, and reads the ledger that it prints.
#include <doctest/doctest.h>

#include <cmath>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <sstream>

namespace {

struct Served {
    explicit Served(const std::string& flags) {
        const std::string command = "'" AMBIENT_CARRY "' --ledger-only --out '" AMBIENT_SCRATCH
                                    "/carry' " +
                                    flags + " 2>&1";
        FILE* pipe = popen(command.c_str(), "r");
        for (int c = std::fgetc(pipe); c != EOF; c = std::fgetc(pipe))
            output += static_cast<char>(c);
        status = pclose(pipe);
    }

    /// Millilitres at the end.
    double in(const std::string& name) const {
        const std::size_t at = output.find('\n' + name);
        REQUIRE_NE(at, std::string::npos);
        double first = 0;
        double last = 0;
        std::istringstream(output.substr(at + 1 + name.size())) >> first >> last;
        return last;
    }

    void expect_careful_service() const {
        INFO(output);
        REQUIRE_EQ(status, 0);
        CHECK_LT(in("spilled"), 1);
        for (const char* drink : {"left drink", "right drink"}) CHECK_EQ(in(drink), 260);
        for (const char* glass : {"wine glass", "tea glass", "honey glass", "water glass"})
            CHECK_LT(std::abs(in(glass)-150), 25);
    }

    int status = 0;
    std::string output;
};

/// A carton in centimetres, far from the origin, whose top is `lid`.
std::string carton(const std::string& lid) {
    std::filesystem::create_directories(AMBIENT_SCRATCH);
    std::ofstream(AMBIENT_SCRATCH "/carton.obj")
        << "v 50 3 0\nv 56 3 0\nv 56 3 8\nv 50 3 8\nv 50 18 0\nv 56 18 0\nv 56 18 8\nv 50 18 8\n"
        << "f 1 2 3 4\nf 1 5 6 2\nf 2 6 7 3\nf 3 7 8 4\nf 4 8 5 1\n"
        << lid;
    return "--model '" AMBIENT_SCRATCH "/carton.obj'";
}

} // namespace

TEST_CASE("the tray arrives with its drinks, and its glasses are filled without a spill") {
    Served("").expect_careful_service();
}

TEST_CASE("the hand pours from a user's model, open or closed") {
    Served("--rate 90 " + carton("")).expect_careful_service();
    Served(carton("f 8 7 6 5\n")).expect_careful_service();
}

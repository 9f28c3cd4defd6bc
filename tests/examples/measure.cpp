// Runs the measuring tool on files, as a user does.
#include "support/shared_files.hpp"

#include <assimp/Exporter.hpp>
#include <assimp/Importer.hpp>
#include <assimp/scene.h>
#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <filesystem>
#include <fstream>

namespace {

struct Measured {
    int status;
    std::string output;

    double number(const std::string& key) const {
        const std::size_t at = output.find('"' + key + "\": ");
        REQUIRE_MESSAGE(at != std::string::npos, output);
        return std::stod(output.substr(at + key.size() + 4));
    }
    bool says(const std::string& text) const { return output.find(text) != std::string::npos; }
    bool fails_with(const char* cause) const { return status != 0 && says(cause); }
};

Measured measure(const std::string& path, const std::string& flags = "") {
    FILE* pipe =
        popen(("'" AMBIENT_MEASURE "' '" + path + "' --json " + flags + " 2>&1").c_str(), "r");
    std::string output;
    for (int c = std::fgetc(pipe); c != EOF; c = std::fgetc(pipe)) output += static_cast<char>(c);
    return {pclose(pipe), output};
}

std::string scratch_file(const std::string& name, const std::string& contents) {
    std::filesystem::create_directories(AMBIENT_SCRATCH);
    std::string path = AMBIENT_SCRATCH "/" + name;
    std::ofstream(path, std::ios::binary) << contents;
    return path;
}

/// An open box of quads, 2 by 3 and 1 tall.
const std::string tray = "v 0 0 0\nv 2 0 0\nv 2 0 3\nv 0 0 3\nv 0 1 0\nv 2 1 0\nv 2 1 3\nv 0 1 3\n"
                         "f 1 2 3 4\nf 1 2 6 5\nf 2 3 7 6\nf 3 4 8 7\nf 4 1 5 8\n";

std::string with_line_ends(const std::string& text, const std::string& ending) {
    std::string result;
    for (const char c : text) result += c == '\n' ? ending : std::string(1, c);
    return result;
}

} // namespace

TEST_CASE("every real model holds its listed capacity") {
    const auto table = support::shared_path("meshes/capacity.csv");
    if (!table) return;
    for (const auto& row : support::read_csv(*table)) {
        INFO(row.cells[0]);
        const bool sealed = row.cells[3].empty();
        const Measured result = measure(*support::shared_path("meshes/" + row.cells[0]),
                                        "--up " + row.cells[1] + (sealed ? " --sealed" : ""));
        CHECK(std::abs(result.number("capacity") / row.number(2) - 1) < row.number(4));
        if (!sealed)
            CHECK(std::abs(result.number("spill_height") / row.number(3) - 1) < row.number(4));
    }
}

TEST_CASE("every harder case holds, with no flag but its own") {
    const auto table = support::shared_path("meshes/harder.csv");
    if (!table) return;
    for (const auto& row : support::read_csv(*table)) {
        std::string tilt = row.cells[2];
        std::replace(tilt.begin(), tilt.end(), ' ', ',');
        INFO(row.cells[0], " ", tilt);
        const Measured result = measure(*support::shared_path("meshes/" + row.cells[0]),
                                        row.cells[1] + (tilt.empty() ? "" : " --tilt=" + tilt));
        CHECK_LE(std::abs(result.number(row.cells[3]) - row.number(4)), row.number(5));
    }
}

TEST_CASE("a binary FBX gives its unit and its up axis, which a flag overrules") {
    for (const auto& [file, up] :
         {std::pair{"blender_cup.fbx", "y"}, {"blender_cup_z_up.fbx", "z"}}) {
        const std::string path =
            support::source_path("tests/examples/samples/" + std::string(file));
        const Measured cup = measure(path);
        CHECK(cup.says(std::string(R"("up": ")") + up));
        CHECK(cup.number("capacity") == doctest::Approx(499.43).epsilon(1e-3));
        CHECK(cup.number("litres") == doctest::Approx(0.49943).epsilon(1e-3));
        CHECK(measure(path, "--up x").fails_with((std::string("with --up ") + up).c_str()));
    }
    CHECK(!measure(scratch_file("tray.obj", tray)).says("litres"));
}

TEST_CASE("the tool says what a model is, and its flags overrule that") {
    const std::string closed = scratch_file("closed.obj", tray + "f 5 6 7 8\n");
    const Measured chosen = measure(closed, "--tilt=0,-1,0");
    CHECK(chosen.says("closed_solid"));
    CHECK(chosen.says(R"("spill_height": null)"));
    CHECK(chosen.number("kept_volume") == doctest::Approx(6));
    CHECK(measure(closed, "--open --tilt=0,-1,0").number("kept_volume") == 0);
    CHECK(measure(closed, "--wall 0.25").number("capacity") ==
          doctest::Approx(1.875).epsilon(2e-3));
    CHECK(measure(closed, "--mouth 0,0.5,0,0,1,0").number("capacity") ==
          doctest::Approx(3).epsilon(2e-3));

    const std::string dimpled =
        scratch_file("dimpled.obj", tray + "v 1 0.9 1.5\nf 5 6 9\nf 6 7 9\nf 7 8 9\nf 8 5 9\n");
    const Measured body = measure(dimpled);
    CHECK(body.number("capacity") == doctest::Approx(5.8));
    CHECK(body.says(R"("other_reading": {"kind": "open", "capacity": 0.)"));
    CHECK(measure(dimpled, "--open").number("capacity") == doctest::Approx(0.2).epsilon(5e-3));

    CHECK(measure(closed, "--open --sealed").fails_with("can't both"));
    for (const char* tilt : {"1,2", "1,2,3,4", "1,2,x", "nan,1,0", "1,1e999,0", "''"})
        CHECK(measure(closed, std::string("--tilt ") + tilt).fails_with("3 numbers"));
    CHECK(measure(closed, "--tilt=0,0,0").fails_with("zero"));
}

TEST_CASE("an OBJ reads the same however it was saved") {
    std::string wide = "\xff\xfe";
    for (const char c : tray) wide += {c, '\0'};
    for (const std::string& text :
         {"\xef\xbb\xbf" + with_line_ends(tray, "\r\n"), with_line_ends(tray, "\r"),
          with_line_ends(tray, " \n\n\t"), wide,
          "mtllib gone.mtl\nusemtl glass\n" + tray.substr(0, tray.size() - 1)}) {
        CHECK(measure(scratch_file("My Tray.OBJ", text), "--sealed").number("capacity") ==
              doctest::Approx(6));
    }
    CHECK(measure(scratch_file("tray.obj", wide + "\x01\xdc")).fails_with("UTF-16 is damaged"));
    const Measured open = measure(scratch_file("tray.obj", tray));
    CHECK(open.number("capacity") == doctest::Approx(6).epsilon(1e-3));
    CHECK(open.number("height") == doctest::Approx(open.number("volume") / 6).epsilon(1e-3));
}

TEST_CASE("each format is read, with its nodes' transforms") {
    // Binary FBX has samples of its own, since Assimp 5.2 cannot read the one that it writes.
    const std::pair<const char*, const char*> formats[] = {
        {"stl", "a.stl"},    {"stlb", "b.STL"}, {"ply", "a.ply"}, {"plyb", "b.ply"},
        {"gltf2", "a.gltf"}, {"glb2", "a.GLB"}, {"fbxa", "a.fbx"}};
    for (const auto& [format, file] : formats) {
        const std::string name = file;
        INFO(name);
        Assimp::Importer importer;
        const aiScene* scene = importer.ReadFile(scratch_file("tray.obj", tray), 0);
        aiMatrix4x4::Scaling({1, 2, -1}, scene->mRootNode->mChildren[0]->mTransformation);
        const std::string path = AMBIENT_SCRATCH "/" + name;
        REQUIRE(Assimp::Exporter().Export(scene, format, path) == AI_SUCCESS);
        CHECK(measure(path, "--sealed").number("capacity") == doctest::Approx(12));
    }
}

TEST_CASE("a file that can't be measured gets its cause") {
    CHECK(measure(AMBIENT_SCRATCH "/absent.obj").fails_with("No such file"));
    CHECK(measure(scratch_file("empty.obj", "")).fails_with("empty"));
    CHECK(measure(scratch_file("index.obj", tray + "f 1 2 99\n")).fails_with("out of range"));
    CHECK(measure(scratch_file("tray.obj", tray), "--up z").fails_with("with --up y"));
    CHECK(measure(scratch_file("tube.obj", tray.substr(0, tray.find("f 1")) +
                                               tray.substr(tray.find("f 1 2 6"))))
              .fails_with("--sealed"));
}

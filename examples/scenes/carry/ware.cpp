#include "ware.hpp"

#include <measure/findings.hpp>
#include <measure/stood_model.hpp>
#include <toolkit/console.hpp>

#include <ambient/vessel/baked_shape.hpp>
#include <ambient/vessel/lathe.hpp>

#include <filesystem>

namespace carry {
namespace {

using namespace ambient;
using demo::value_or_fail;

Ware turned(const std::string& name, const std::vector<demo::Point>& hollow, float base,
            const demo::Mesh& extra = {}) {
    std::vector<Vec2<float>> profile;
    for (const demo::Point& point : hollow) profile.emplace_back(point.x, point.y);
    demo::Mesh glass = demo::glass_mesh(hollow, 0.002F, base, 40);
    append(glass, extra);
    return {
        name,
        value_or_fail(VesselMesh<float>::make(value_or_fail(Lathe<float>::make(profile)), {40})),
        demo::smoothed(glass)};
}

/// On the -x side of a wall of this radius.
demo::Mesh handle(float radius, float middle, float reach) {
    std::vector<demo::Vector> path;
    for (int i = 0; i <= 14; ++i) {
        const float angle = pi<float> * static_cast<float>(i) / 14;
        path.emplace_back(-radius - 0.9F * reach * std::sin(angle),
                          middle + reach * std::cos(angle), 0);
    }
    return demo::tube_mesh(path, {0.0035F});
}

} // namespace

Eigen::AlignedBox3f Ware::bounds() const {
    Eigen::AlignedBox3f box;
    for (const demo::Vector& point : glass.positions) box.extend(point);
    return box;
}

void append(demo::Mesh& mesh, const demo::Mesh& part) {
    const std::size_t first = mesh.positions.size();
    mesh.positions.insert(mesh.positions.end(), part.positions.begin(), part.positions.end());
    for (const auto& [a, b, c] : part.triangles) mesh.add_triangle(first + a, first + b, first + c);
    mesh.normals.clear();
}

Ware tumbler(const std::string& name) {
    return turned(name, {{0, 0.008}, {0.031, 0.008}, {0.038, 0.1}}, 0.008F);
}

Ware wine_glass() {
    const demo::Mesh stem = demo::lathe_mesh({{0, 0},
                                              {0.034, 0},
                                              {0.034, 0.002},
                                              {0.012, 0.005},
                                              {0.004, 0.012},
                                              {0.003, 0.05},
                                              {0.005, 0.058},
                                              {0, 0.058}},
                                             32);
    std::vector<demo::Point> bowl;
    for (int i = 0; i <= 16; ++i) {
        const float angle = 2.1F * static_cast<float>(i) / 16;
        const float below = std::cos(angle);
        bowl.emplace_back(0.042F * std::sin(angle), 0.102F - below * (below > 0 ? 0.042F : 0.09F));
    }
    return turned("wine glass", bowl, 0.003F, stem);
}

Ware tea_glass() {
    std::vector<demo::Point> bowl = {{0, 0.005}};
    for (int i = 0; i <= 10; ++i) {
        const float angle = 1.45F * static_cast<float>(i) / 10;
        bowl.emplace_back(0.02F + 0.023F * std::sin(angle), 0.085F - 0.08F * std::cos(angle));
    }
    return turned("tea glass", bowl, 0.005F);
}

Ware bottle() {
    return turned("bottle",
                  {{0, 0.006},
                   {0.035, 0.006},
                   {0.035, 0.172},
                   {0.033, 0.186},
                   {0.027, 0.2},
                   {0.018, 0.212},
                   {0.012, 0.224},
                   {0.01, 0.24},
                   {0.00925, 0.295}},
                  0.006F);
}

Ware jug(const std::string& name) {
    return turned(name, {{0, 0.004}, {0.034, 0.004}, {0.034, 0.05}, {0.03, 0.07}, {0.028, 0.095}},
                  0.004F, handle(0.033F, 0.052F, 0.026F));
}

Ware model_ware(const demo::ModelOptions& options) {
    const demo::ModelVessel vessel = demo::open_vessel(options);
    for (const std::string& line : kind_lines(vessel, other_reading_of(vessel)))
        std::puts(line.c_str());
    if (vessel.model.kind() == ModelKind::leaking)
        demo::fail(options.path + ": it leaks by a hole, so tea can't be served from it");

    // A file needn't say its unit, and a hand can't pour from a bath.
    const double unit = vessel.file.metres_per_unit > 0 ? vessel.file.metres_per_unit : 1;
    const double held = vessel.model.capacity() * unit * unit * unit;
    const double scale =
        std::min(unit * (held > 0.25e-3 && held < 1.5e-3 ? 1 : std::cbrt(1e-3 / held)),
                 0.32 / vessel.file.bounds().sizes().maxCoeff());
    const demo::StoodModel model = demo::stand(vessel, scale);
    const auto baked = value_or_fail(BakedShape<float>::make(model.shape));
    return {std::filesystem::path(options.path).stem().string(),
            value_or_fail(VesselMesh<float>::make(baked)), model.body};
}

} // namespace carry

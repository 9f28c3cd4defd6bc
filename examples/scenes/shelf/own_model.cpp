#include "own_model.hpp"

#include "inspection.hpp"
#include "pouring.hpp"

#include <measure/findings.hpp>
#include <toolkit/console.hpp>

#include <ambient/vessel/baked_shape.hpp>
#include <ambient/vessel/transformed_shape.hpp>

#include <cstdio>
#include <filesystem>

namespace shelf {
namespace {

using namespace ambient;
using demo::value_or_fail;

/// Metres for each of the file's units. How a pour looks depends on its size, so a model that isn't
/// of a size to pour from is made 20 cm.
double scale_for(const demo::ModelFile& file) {
    const double unit = file.metres_per_unit > 0 ? file.metres_per_unit : 1;
    const double size = file.bounds().sizes().maxCoeff();
    if (size * unit > 0.03 && size * unit < 0.7) return unit;
    std::printf("For the pour, it is scaled to 20 cm.\n");
    return 0.2 / size;
}

} // namespace

Exhibit present_model(const demo::ModelOptions& options, const demo::Output& output) {
    const demo::ModelVessel vessel = demo::open_vessel(options);
    const std::string name = std::filesystem::path(options.path).filename().string();
    std::vector<std::string> lines = kind_lines(vessel, other_reading_of(vessel));
    for (const std::string& line : opening_lines(vessel, vessel.model)) lines.push_back(line);
    for (const std::string& line : lines) std::puts(line.c_str());

    const demo::StoodModel model = demo::stand(vessel, scale_for(vessel.file));
    output.write_png("found.png", draw_findings(model, name, lines));

    demo::Animation animation(pouring_frame_rate);
    const Poured poured = pour(model, value_or_fail(BakedShape<float>::make(model.shape)),
                               vessel.model.is_closed(), animation);
    std::printf("Of %.1f ml, after %.1f s, %.1f ml are in the bowl, %.1f ml are left and %.1f ml "
                "are spilled.\n",
                poured.given * 1e6, poured.seconds, poured.in_bowl * 1e6, poured.left * 1e6,
                poured.spilled * 1e6);
    output.write_animation("pouring", animation);

    const auto about_turn = Affine<float>::from_scale({-1, 1, -1});
    demo::Mesh glass = model.body;
    for (demo::Vector& point : glass.positions) point = about_turn.to_world(point);
    for (demo::Vector& normal : glass.normals) normal = about_turn.to_world(normal);
    return {
        name,
        value_or_fail(VesselMesh<float>::make(value_or_fail(transformed(model.shape, about_turn)))),
        glass};
}

} // namespace shelf

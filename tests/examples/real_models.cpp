// Real models, from their files to a shape that pours.
#include "support/shared_files.hpp"
#include "vessel/world_table.hpp"

#include <measure/model_file.hpp>

#include <ambient/vessel/vessel_model.hpp>

namespace {

using namespace table;

std::optional<VesselModel<float>> real_model(const std::string& name) {
    const auto path = support::shared_path("meshes/basemesh_" + name + ".glb");
    if (!path) return std::nullopt;
    const demo::ModelFile file = demo::read_model(*path);
    std::vector<Vector> vertices;
    for (const auto& vertex : file.vertices) vertices.emplace_back(vertex.cast<float>());
    return require(VesselModel<float>::make(vertices, file.indices));
}

} // namespace

TEST_CASE("real bottles, a ladle, a can and a funnel are known for what they are, and pour") {
    const std::pair<const char*, ModelKind> models[] = {
        {"wine_bottle", ModelKind::closed_solid},
        {"whiskey_bottle", ModelKind::closed_with_inside},
        {"ladle", ModelKind::open},
        {"soda_can", ModelKind::open},
        {"funnel", ModelKind::leaking}};
    for (const auto& [file, expected] : models) {
        const std::string name = file;
        const ModelKind kind = expected;
        INFO(name);
        const auto model = real_model(name);
        if (!model) return;
        CHECK(model->kind() == kind);
        const auto baked = require(BakedShape<float>::make(model->shape()));
        CHECK(baked.table().memory_bytes() < 1'000'000);

        Table t;
        const auto tub = t.add(cylinder(0.7F, 0.1F), at({0, 0, 0}));
        const float volume = 0.8F * model->capacity() / ml;
        const auto vessel = t.add(baked, at({0, 0.5F, 0}), volume);
        t.run(20, frame, [&](float time) {
            if (kind != ModelKind::leaking)
                t.world.set_pose(vessel, at({0, 0.5F, 0}, std::min(50 * time, 160.0F), -90));
        });
        CHECK(t.in(tub) > 0.95 * volume);
        CHECK_NEAR(t.in(tub) + t.in(vessel), volume, 0.1);
    }
}

TEST_CASE("what a real can keeps never jumps as it is tipped") {
    const auto can = real_model("soda_can");
    if (!can) return;
    for (int heading = 0; heading < 360; heading += 45) {
        float last = can->capacity(), steepest = 0;
        for (int quarters = 0; quarters <= 720; ++quarters) {
            const Pose<float> pose = at({0, 0, 0}, 0, static_cast<float>(heading));
            const float kept = can->shape().kept_volume(
                pose.direction_to_world(samples::tilt<float>(quarters / 4.0)));
            steepest = std::max(steepest, std::abs(kept - std::exchange(last, kept)));
        }
        // On its side, its whole length swings through the level: 2.5% for each degree.
        CHECK(steepest < 0.008F * can->capacity());
    }
}

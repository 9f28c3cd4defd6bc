// Drawn models through the C interface.
#include "stage.hpp"

namespace c_tests {

TEST_CASE("a funnel's model has a mouth and a hole, and its vessel drains until it is plugged") {
    const Stage stage;
    const AmbientModel model = stage.funnel();
    const auto info = stage.get<AmbientModelInfo>(ambient_model_info, model);
    CHECK_EQ(info.kind, AMBIENT_MODEL_LEAKING);
    CHECK_EQ(info.other_reading, AMBIENT_READ_AUTOMATIC);
    CHECK_EQ(info.capacity, about(0.1 * (0.04 + 0.004 + 0.0004) / 3, 0.02));
    CHECK_EQ(stage.list<AmbientModelMouth>(ambient_model_mouths, model).size(), 1);
    CHECK(stage.list<std::uint32_t>(ambient_model_stopper_triangles, model).empty());

    const AmbientShape shape = stage.make(ambient_shape_create_from_model, model);
    MUST(ambient_destroy(stage.context, model));
    const auto holes = stage.list<AmbientShapeHole>(ambient_shape_holes, shape);
    REQUIRE_EQ(holes.size(), 1);
    CHECK_EQ(holes[0].direction.y, -1);

    const AmbientWorld world = stage.make(ambient_world_create, nullptr);
    const auto id = stage.get<std::uint32_t>(ambient_world_add_shape, world, shape);
    const AmbientVessel vessel = stage.make(ambient_vessel_add, world, id, origin, nullptr);
    CHECK_NE(stage.make(ambient_vessel_hole_drain, world, vessel, 0U), 0);
    const auto left_after_a_second = [&](AmbientBool plugged) {
        MUST(ambient_vessel_set_plugged(stage.context, world, vessel, plugged));
        CHECK(stage.get<AmbientBool>(ambient_vessel_is_plugged, world, vessel) == plugged);
        for (int i = 0; i < 60; ++i) MUST(ambient_world_step(stage.context, world, 1.0F / 60));
        return stage.get<AmbientVesselState>(ambient_vessel_state, world, vessel).volume;
    };
    stage.get<float>(ambient_vessel_fill, world, vessel, 1e-3F, 0U);
    CHECK_EQ(left_after_a_second(1), about(1e-3));
    CHECK_LT(left_after_a_second(0), 0.8e-3);
    CHECK(!stage.get<AmbientBool>(ambient_vessel_flow, world, vessel));
    MUST(ambient_vessel_set_lid(stage.context, world, vessel, 1));
    CHECK(stage.get<AmbientBool>(ambient_vessel_flow, world, vessel));
}

TEST_CASE("the host's callback cancels the reading of a model, and the baking of its shape") {
    const Stage stage;
    double reached = 0;
    const AmbientProgress halfway = [](void* user, double fraction) -> AmbientBool {
        *static_cast<double*>(user) = fraction;
        return fraction < 0.5;
    };
    AmbientObject made = 0;
    CHECK_EQ(stage.make_funnel(halfway, &reached, &made).code, AMBIENT_CANCELLED);
    CHECK_GE(reached, 0.5);
    const AmbientShape shape = stage.make(ambient_shape_create_from_model, stage.funnel());
    CHECK_EQ(ambient_shape_bake(stage.context, shape, nullptr, halfway, &reached, &made).code,
             AMBIENT_CANCELLED);
    CHECK_EQ(made, 0);
}

} // namespace c_tests

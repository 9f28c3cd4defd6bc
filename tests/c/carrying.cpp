// Poses from a physics tick, glugs and a change of owner.
#include "stage.hpp"

#include <algorithm>

namespace c_tests {
namespace {

struct Counter : Stage {
    AmbientVessel add(AmbientShape shape, AmbientPose pose, float volume) const {
        const auto id = get<std::uint32_t>(ambient_world_add_shape, world, shape);
        const auto vessel = make(ambient_vessel_add, world, id, pose, nullptr);
        get<float>(ambient_vessel_fill, world, vessel, volume, 0U);
        return vessel;
    }
    AmbientVessel add_cup(float volume) const {
        return add(make(ambient_shape_create_frustum, 0.03F, 0.0F, 0.04F, 0.1F, 0), origin, volume);
    }
    float volume(AmbientVessel vessel) const {
        return get<AmbientVesselState>(ambient_vessel_state, world, vessel).volume;
    }
    AmbientVesselMotion motion(AmbientVessel vessel) const {
        return get<AmbientVesselMotion>(ambient_vessel_motion, world, vessel);
    }
    void step() const { MUST(ambient_world_step(context, world, 1.0F / 60)); }

    AmbientWorld world = make(ambient_world_create, nullptr);
};

} // namespace

TEST_CASE("each way to give a tick's poses carries a cup, and tells its speed") {
    for (int way = 0; way < 5; ++way) {
        CAPTURE(way);
        const Counter c;
        const AmbientVessel cup = c.add_cup(250e-6F);
        for (int frame = 1; frame <= 240; ++frame) {
            const double time = std::floor(frame * 50.0 / 60) / 50;
            const auto x = static_cast<float>(time < 2 ? 0.3 * time * time : 1.2 * (time - 1));
            const AmbientPose pose{{x, 0, 0}, origin.rotation};
            const AmbientVec3 speed{static_cast<float>(0.6 * std::min(time, 2.0)), 0, 0};
            if (way == 0) MUST(ambient_vessel_set_pose(c.context, c.world, cup, pose));
            if (way == 1) MUST(ambient_vessel_set_timed_pose(c.context, c.world, cup, pose, time));
            if (way == 2)
                MUST(ambient_world_set_timed_poses(c.context, c.world, &cup, &pose, 1, time));
            if (way == 3)
                MUST(ambient_vessel_set_moving_pose(c.context, c.world, cup, pose, speed, zero));
            if (way == 4)
                MUST(ambient_world_set_moving_poses(c.context, c.world, &cup, &pose, &speed, &zero,
                                                    1));
            c.step();
        }
        CHECK_EQ(c.volume(cup), about(250e-6));
        CHECK_EQ(c.motion(cup).velocity.x, about(1.2, 0.02));
    }
}

TEST_CASE("a jump past the teleport distance is reported") {
    const Counter c;
    const AmbientVessel cup = c.add_cup(250e-6F);
    CHECK_EQ(ambient_world_set_teleport_distance(c.context, c.world, -1).code,
             AMBIENT_INVALID_ARGUMENT);
    MUST(ambient_world_set_teleport_distance(c.context, c.world, 0.02F));
    c.step();
    CHECK_FALSE(c.motion(cup).has_jumped);
    MUST(ambient_vessel_set_pose(c.context, c.world, cup, {{0.08F, 0, 0}, origin.rotation}));
    c.step();
    CHECK(c.motion(cup).has_jumped);
}

TEST_CASE("an upturned flask glugs unless it is vented") {
    for (const AmbientBool vented : {0, 1}) {
        const Counter c;
        const auto shape = c.make(ambient_shape_create_frustum, 0.06F, 0.0F, 0.01F, 0.2F, 0);
        const AmbientVessel flask = c.add(shape, {zero, {0, 0, 1, 0}}, 700e-6F);
        CHECK_FALSE(c.get<AmbientBool>(ambient_vessel_is_vented, c.world, flask));
        MUST(ambient_vessel_set_vented(c.context, c.world, flask, vented));
        CHECK_EQ(c.get<AmbientBool>(ambient_vessel_is_vented, c.world, flask), vented);
        int glugs = 0;
        for (int frame = 0; frame < 60; ++frame) {
            c.step();
            for (const auto& event : c.list<AmbientVesselEvent>(ambient_world_events, c.world))
                glugs += event.kind == AMBIENT_EVENT_GLUGGED ? 1 : 0;
        }
        CHECK_EQ(glugs > 2, vented == 0);
        CHECK_EQ(c.volume(flask) < 500e-6F, vented == 1);
    }
}

TEST_CASE("a claimed vessel ignores its last owner's packets") {
    const Counter first, second;
    const AmbientVessel theirs = first.add_cup(250e-6F), ours = second.add_cup(100e-6F);
    const auto packet = first.list<std::uint8_t>(ambient_vessel_make_packet, first.world, theirs);
    MUST(ambient_vessel_claim(second.context, second.world, ours));
    CHECK_FALSE(second.get<AmbientBool>(ambient_vessel_apply_packet, second.world, ours,
                                        packet.data(), 16U, nullptr, 0U));
    CHECK_EQ(second.volume(ours), about(100e-6));
}

TEST_CASE("of two claims at once, the higher rank wins") {
    const Counter low, high;
    const AmbientVessel lost = low.add_cup(250e-6F), won = high.add_cup(100e-6F);
    CHECK(ambient_vessel_claim_with_rank(low.context, low.world, lost, 256).code ==
          AMBIENT_OUT_OF_RANGE);
    MUST(ambient_vessel_claim_with_rank(low.context, low.world, lost, 1));
    MUST(ambient_vessel_claim_with_rank(high.context, high.world, won, 2));
    low.list<std::uint8_t>(ambient_vessel_make_packet, low.world, lost);
    const auto packet = high.list<std::uint8_t>(ambient_vessel_make_packet, high.world, won);
    CHECK(low.get<AmbientBool>(ambient_vessel_apply_packet, low.world, lost, packet.data(), 16U,
                               nullptr, 0U));
    CHECK_EQ(low.volume(lost), about(100e-6));
}

} // namespace c_tests

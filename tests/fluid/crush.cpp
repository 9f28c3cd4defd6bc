// A collider that is driven into a wall, with fluid between the two.
#include "fluid/support.hpp"

#include <ambient/fluid/vessel_collider.hpp>

namespace fluid_test {
namespace {

const Vector crush_half(0.04F, 0.1F, 0.04F);

/// Drives `ram` down through the floor of `room`, which drifts by `drift` a step, and leaves it
/// there. Returns how near to leaving any particle came, by the room's `clearance(position)`.
template <class Room, class Ram, class Clearance>
float crush(const Room& room, const Ram& ram, bool ram_first, const Vector& drift,
            const Clearance& clearance) {
    auto fluid = make_fluid(0.01F, gravity);
    ambient::ColliderSet<float>& colliders = fluid.colliders();
    const Vector start(0.005F, 0.06F, 0.003F);
    ambient::ColliderHandle pusher;
    if (ram_first) pusher = support::require(colliders.add(ram, {start}));
    const auto walls = support::require(colliders.add(room));
    if (!ram_first) pusher = support::require(colliders.add(ram, {start}));
    REQUIRE(fluid.add_block(-crush_half, {0.04F, -0.06F, 0.04F}));
    float least = 1;
    for (int step = 1; step <= 12; ++step) {
        const Vector shift = drift * static_cast<float>(step);
        const Vector stroke(0, -0.025F * static_cast<float>(std::min(step, 5)), 0);
        REQUIRE(colliders.set_pose(walls, {shift}));
        REQUIRE(colliders.set_pose(pusher, {start + shift + stroke}));
        REQUIRE(fluid.step(1.0F / 60));
        for (std::size_t i = 0; i < fluid.size(); ++i)
            least = std::min(least, clearance(Vector(fluid.positions()[i] - shift)));
    }
    CHECK(fluid.size() == 32);
    return least;
}

} // namespace

TEST_CASE("a ram presses no particle through a wall, whether that is still or carried") {
    const ambient::BoxCollider<float> piston{{0.2F, 0.1F, 0.2F}};
    const ambient::SphereCollider<float> ball{0.1F};
    const ambient::HollowBoxCollider<float> tank{crush_half};
    const auto in_tank = [](const Vector& p) { return (crush_half - p.cwiseAbs()).minCoeff(); };
    const auto cup = support::require(ambient::VesselCollider<float>::make(
        *ambient::Frustum<float>::make(0.06F, -0.1F, 0.06F, 0.1F), {0, true}));
    const auto in_cup = [](const Vector& p) {
        return std::min(0.06F - std::hypot(p.x(), p.z()), 0.1F - std::abs(p.y()));
    };
    for (const bool ram_first : {false, true}) {
        for (const Vector& drift : {Vector(0, 0, 0), Vector(0.01F, -0.005F, 0)}) {
            INFO("ram first: ", ram_first, ", drift: ", drift.x());
            CHECK(crush(tank, piston, ram_first, drift, in_tank) > 0.002F);
            CHECK(crush(tank, ball, ram_first, drift, in_tank) > 0.002F);
            CHECK(crush(cup, piston, ram_first, drift, in_cup) > 0.002F);
            CHECK(crush(cup, ball, ram_first, drift, in_cup) > 0.002F);
        }
    }
}

} // namespace fluid_test

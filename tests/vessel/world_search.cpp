// The broad phase, seen through the world's queries, sleepers and streams.
#include "world_table.hpp"

namespace table {

TEST_CASE("a heap of vessels is searched rightly as they drift, race, go and come") {
    Table t;
    const VesselShapeId shapes[] = {require(t.world.add_shape(cylinder(0.01F, 0.03F))),
                                    require(t.world.add_shape(cylinder(0.04F, 0.1F))),
                                    require(t.world.add_shape(cylinder(0.3F, 0.02F)))};
    Random random(3);
    std::vector<VesselHandle> vessels(300);
    int found = 0, wrong = 0;
    for (int step = 0; step < 60; ++step) {
        for (std::size_t i = 0; i < vessels.size(); ++i) {
            // The dishes' grid is empty for a while.
            const std::size_t shape = i % 30 == 0 && step / 10 % 2 == 0 ? 2 : i % 2;
            if (vessels[i] && (t[vessels[i]].shape_id() != shape || random.below(20) == 0))
                t.world.remove_vessel(std::exchange(vessels[i], {}));
            if (!vessels[i]) {
                const Pose<float> pose{random.in_ball<float>() * 0.15F, random.rotation<float>()};
                vessels[i] = require(t.world.add_vessel(shapes[shape], pose));
            }
            const Pose<float> pose = t[vessels[i]].pose();
            const float stride = i % 7 == 0 ? 0.2F : 0.005F;
            t.world.set_pose(vessels[i],
                             {pose.position + random.in_ball<float>() * stride,
                              turned_by(pose.rotation, random.in_ball<float>() * 0.2F)});
        }
        t.world.step(frame);
        for (int round = 0; round < 100; ++round) {
            const Vector point =
                t[vessels[random.below(300)]].pose().position + random.in_ball<float>() * 0.03F;
            VesselHandle expected;
            float least = 1;
            t.world.for_each_vessel([&](const auto& each) {
                if (each.capacity() < least && each.shape().contains(each.pose().to_local(point)))
                    least = each.capacity(), expected = each.handle();
            });
            wrong += t.world.vessel_at(point) == expected ? 0 : 1;
            found += expected ? 1 : 0;
        }
    }
    CHECK((wrong == 0 && found > 2000));
}

TEST_CASE("vessel_at goes by the last step, or by a teleport since") {
    Table t;
    const VesselHandle cup = t.add_cup({});
    const Vector inside(0, 0.05F, 0), aside(0.06F, 0, 0);
    t.world.set_pose(cup, at(aside));
    CHECK((t.world.vessel_at(inside) == cup && !t.world.vessel_at(inside + aside)));
    t.world.step(frame);
    CHECK((!t.world.vessel_at(inside) && t.world.vessel_at(inside + aside) == cup));
    t.world.teleport(cup, at(aside * 100));
    CHECK(t.world.vessel_at(inside + aside * 100) == cup);
}

TEST_CASE("a tub that fills up wakes and fills the cups in it, among few sleepers or many") {
    for (const int bystanders : {0, 2000}) {
        Table t;
        const VesselShapeId cup = require(t.world.add_shape(samples::cup<float>()));
        for (int i = 0; i < bystanders; ++i) require(t.world.add_vessel(cup, at({1.0F + i, 0, 0})));
        std::vector<VesselHandle> cups;
        for (int i = 0; i < 20; ++i) {
            const int row = i / 5;
            const Vector place(0.09F * (i % 5) - 0.18F, 0, 0.09F * row - 0.1F);
            cups.push_back(require(t.world.add_vessel(cup, at(place))));
        }
        t.add(require(Box<float>::make({-0.3F, 0, -0.3F}, {0.3F, 0.3F, 0.3F})), {});
        require(t.world.add_tap({{0, 0.5F, -0.25F}, Vector::Zero(), 20000 * ml}));
        t.run(1, 1.0F / 30);
        CHECK((t[cups[0]].is_asleep() && t[cups[0]].is_empty()));
        t.run(3, 1.0F / 30);
        for (const VesselHandle each : cups) CHECK(t[each].is_full());
    }
}

TEST_CASE("a shallow dish that rises by more than its depth in a step misses nothing") {
    Table t;
    const VesselHandle dish = t.add(cylinder(0.15F, 0.01F), {}, 0, SloshModel::calm);
    const TapHandle tap = require(t.world.add_tap({{0, 2, 0}, Vector::Zero(), 100 * ml}));
    t.run(0.5F, 1.0F / 30, [&](float time) { t.world.set_pose(dish, at({0, 3.5F * time, 0})); });
    t.world.remove_tap(tap);
    t.run(1, 1.0F / 30);
    CHECK_NEAR(t.in(dish), 50, 1e-3);
}

} // namespace table

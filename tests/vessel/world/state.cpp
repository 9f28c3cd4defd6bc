// Sync, snapshots, threads, memory and bad input.
#include "vessel/world_table.hpp"

#include "support/allocation_counter.hpp"
#include "support/shared_files.hpp"

#include <thread>

namespace table {
namespace {

std::vector<AnyShape<float>> crowd_shapes() {
    return {samples::cup<float>(), cylinder(0.3F, 0.2F), samples::flask<float>()};
}

/// Vessels of three sizes, close enough to pour into and scoop from one another.
World crowd(int count, const Allocator& allocator = {}) {
    World world = require(World::make({}, allocator));
    for (const AnyShape<float>& shape : crowd_shapes()) require(world.add_shape(shape));
    require(world.add_liquid({900, 1e-4F}));
    world.set_sea(-0.4F, 1);
    Random random(5);
    for (int i = 0; i < count; ++i) {
        VesselSettings<float> settings{300 * ml, random.below(2)};
        settings.slosh = SloshSettings<float>{static_cast<SloshModel>(i % 4)};
        const Vector place =
            random.in_cube<float>().cwiseProduct(Vector(0.3F + count / 100.0F, 0.5F, 0.3F));
        const VesselHandle vessel = require(world.add_vessel(
            i % 10 < 8 ? 0 : i % 10 - 7, at(place, random.uniform(0.0F, 70.0F)), settings));
        if (i == 0) require(world.add_drain({vessel, Vector::Zero(), {0, -1, 0}, 1e-5F}));
    }
    require(world.add_tap({{0, 1, 0}, Vector::Zero(), 100 * ml, 1}));
    return world;
}

void jostle(World& world, int steps, Executor executor = {}) {
    Random random(6);
    for (int step = 0; step < steps; ++step) {
        world.for_each_vessel([&](const VesselView<float>& vessel) {
            if (vessel.handle().index % 3 == 2) return;
            const Vector position = vessel.pose().position + random.in_ball<float>() * 0.003F;
            world.set_pose(vessel.handle(), {position, turned_by(vessel.pose().rotation,
                                                                 random.in_ball<float>() * 0.03F)});
        });
        world.step(frame, executor);
    }
}

} // namespace

TEST_CASE("after a snapshot, replay gives the same bits") {
    World world = crowd(40);
    jostle(world, 30);
    world.remove_vessel({7, 1});
    const auto snapshot = to_bytes(world);
    REQUIRE(world.stream_segment_count() > 0);
    jostle(world, 60);
    const auto future = to_bytes(world);

    World loaded = require(World::load(snapshot, crowd_shapes()));
    CHECK(to_bytes(loaded) == snapshot);
    REQUIRE(world.restore(snapshot));
    jostle(loaded, 60), jostle(world, 60);
    CHECK((to_bytes(loaded) == future && to_bytes(world) == future));
}

TEST_CASE("a loaded world lists its taps and drains") {
    World world = crowd(3);
    const TapHandle gone = require(world.add_tap({})), kept = require(world.add_tap({}));
    world.remove_tap(gone);
    const DrainHandle drain = require(world.add_drain({{2, 1}, Vector::Zero(), {0, -1, 0}, 1e-5F}));

    const World loaded = require(World::load(to_bytes(world), crowd_shapes()));
    std::vector<TapHandle> taps;
    std::vector<DrainHandle> drains;
    loaded.for_each_tap([&](TapHandle tap) { taps.push_back(tap); });
    loaded.for_each_drain([&](DrainHandle each) { drains.push_back(each); });
    REQUIRE((taps.size() == 2 && drains.size() == 2));
    CHECK((loaded.tap_count() == 2 && loaded.drain_count() == 2));
    CHECK((taps[0] != gone && taps[1] == kept && drains[1] == drain));
}

TEST_CASE("a world that is reloaded at every step keeps the bits of one that never is") {
    World kept = crowd(60);
    // The broad phase isn't stored, so this has what strains it: sleepers, and vessels that race.
    for (int row = 0; row < 20; ++row) {
        for (int i = 0; i < 20; ++i) require(kept.add_vessel(0, at({0.1F * i, 0, 0.1F * row})));
    }
    World reloaded = kept;
    for (int step = 0; step < 120; ++step) {
        for (World* world : {&kept, &reloaded}) {
            for (std::uint32_t i = 0; i < 60; i += 4) {
                const float phase =
                    0.02F * static_cast<float>(step * (i % 7)) + static_cast<float>(i);
                world->set_pose({i, 1}, at({std::sin(phase), 0.3F * std::cos(3 * phase), 0.02F * i},
                                           70 * std::sin(phase / 2)));
            }
        }
        REQUIRE(reloaded.restore(to_bytes(reloaded)));
        kept.step(1.0F / 30), reloaded.step(1.0F / 30);
    }
    CHECK(to_bytes(kept) == to_bytes(reloaded));
}

TEST_CASE("a snapshot of version 1 still opens") {
    const auto bytes =
        support::read_bytes(support::source_path("tests/vessel/samples/world_v1.bin"));
    World world = require(World::load(bytes, crowd_shapes()));
    CHECK((world.vessel_count() == 10 && world.liquids().size() == 2 &&
           world.stream_segment_count() > 0));
    jostle(world, 10);
    CHECK(balances(world));
}

TEST_CASE("a snapshot of version 2 opens whole") {
    const auto bytes =
        support::read_bytes(support::source_path("tests/vessel/samples/world_v2.bin"));
    World world = require(World::load(bytes, crowd_shapes()));
    CHECK((world.vessel_count() == 10 && world.stream_segment_count() > 0));
    CHECK((world.settings().teleport_distance == 0.4F && world.liquids()[2].colour[0] == 0.5F));
    CHECK((require(world.vessel({1, 1})).is_vented() &&
           require(world.vessel({0, 1})).slosh().delay > 0));
    // Version 3 only adds fields, so every stored byte is still there, and in order.
    const auto resaved = to_bytes(world);
    auto found = resaved.begin() + 16;
    for (std::size_t i = 16; i + 8 < bytes.size() && found != resaved.end(); ++i) {
        found = std::find(found, resaved.end(), bytes[i]);
        if (found != resaved.end()) ++found;
    }
    CHECK((found != resaved.end() && resaved.size() == bytes.size() + 13 + 3 * (12 + 8) + 17));
    jostle(world, 10);
    CHECK(balances(world));
}

TEST_CASE("a damaged snapshot is refused, or else runs and balances") {
    World world = crowd(10);
    jostle(world, 5);
    const auto good = to_bytes(world);
    CHECK(refused(world.restore({good.data(), good.size() - 1}), "truncated"));
    CHECK(refused(World::load(good, {}), "shapes"));
    CHECK(refused(World::load(good, std::vector<AnyShape<float>>(3, cylinder(1, 1))), "shape"));
    CHECK(to_bytes(world) == good);
    Random random(7);
    int refusals = 0;
    for (int round = 0; round < 1500; ++round) {
        auto bytes = good;
        bytes[16 + random.below(static_cast<std::uint32_t>(bytes.size() - 24))] =
            round % 2 == 0 ? 0xff : random.below(256);
        support::reseal(bytes);
        World copy = world;
        if (!copy.restore(bytes)) {
            ++refusals;
            continue;
        }
        copy.step(frame), copy.step(frame);
        bool finite = true;
        copy.for_each_vessel(
            [&](const auto& vessel) { finite = finite && is_finite(vessel.surface()); });
        CHECK((finite && balances(copy)));
    }
    CHECK(refusals > 200);
}

TEST_CASE("a packet carries a vessel's state, and is safe twice or late") {
    static_assert(sizeof(VesselPacket) == 16);
    Table owner;
    const VesselHandle cup = owner.add_cup({}, 100);
    require(owner.world.add_liquid({}));
    Table replica = owner;
    const VesselPacket early = require(owner.world.make_packet(cup));
    require(owner.world.fill(cup, 77.7F * ml, 1));
    owner.world.set_lid(cup, true);
    owner.world.set_pose(cup, at({0.003F, 0, 0.001F}));
    owner.run(0.1F);
    VesselPacket late = require(owner.world.make_packet(cup));

    CHECK(require(replica.world.apply_packet(cup, late, owner[cup].mixture())));
    CHECK((replica[cup].quanta() == owner[cup].quanta() &&
           replica[cup].mixture()[1] == owner[cup].mixture()[1]));
    CHECK_LT((replica[cup].surface().normal - owner[cup].surface().normal).norm(), 1.2e-3);
    CHECK((!replica[cup].is_open() && balances(replica.world)));
    const auto applied = to_bytes(replica.world);
    CHECK_FALSE(require(replica.world.apply_packet(cup, late)));
    CHECK_FALSE(require(replica.world.apply_packet(cup, early)));
    late.bytes[5] ^= 4;
    CHECK(refused(replica.world.apply_packet(cup, late), "corrupt"));
    CHECK(to_bytes(replica.world) == applied);

    // The replica takes the cup over. Without a mixture, the shares stay.
    require(replica.world.take(cup, 50 * ml));
    CHECK(require(owner.world.apply_packet(cup, require(replica.world.make_packet(cup)))));
    CHECK(owner[cup].quanta() == replica[cup].quanta());
    CHECK_NEAR(owner[cup].share(1), 77.7 / 177.7, 1e-6);
}

TEST_CASE("the result is the same bits on any number of threads") {
    struct Threads {
        void parallel_for(std::size_t count, Task task) {
            std::vector<std::thread> threads;
            while (count > 0) threads.emplace_back(task, --count);
            for (std::thread& thread : threads) thread.join();
        }
    } threads;
    World serial = crowd(1300), parallel = serial;
    jostle(serial, 10), jostle(parallel, 10, threads);
    CHECK(to_bytes(serial) == to_bytes(parallel));
}

TEST_CASE("the broad phase finds what a search of every vessel finds") {
    World world = crowd(200);
    jostle(world, 20);
    Random random(8);
    int found = 0;
    for (int round = 0; round < 3000; ++round) {
        const Vector point = random.in_cube<float>().cwiseProduct(Vector(2.3F, 0.5F, 0.3F));
        VesselHandle expected;
        float least = 1;
        world.for_each_vessel([&](const auto& vessel) {
            if (vessel.capacity() < least &&
                vessel.shape().contains(vessel.pose().to_local(point))) {
                least = vessel.capacity(), expected = vessel.handle();
            }
        });
        CHECK(world.vessel_at(point) == expected);
        found += expected ? 1 : 0;
    }
    CHECK(found > 300);
}

TEST_CASE("a world uses the host's allocator, and a steady step allocates nothing") {
    support::CountingAllocator memory;
    {
        World world = crowd(30, memory.allocator());
        CHECK(support::allocations_during([&] { jostle(world, 400); }) == 0);
        const std::size_t bytes = memory.live_bytes;
        jostle(world, 100);
        CHECK(memory.live_bytes == bytes);
        CHECK_NEAR(world.memory_bytes(), bytes, 0.1 * bytes);
    }
    CHECK(memory.live_bytes == 0);
}

TEST_CASE(
    "through wild poses and hitches, each surface encloses its volume and the ledger balances") {
    World world = crowd(20);
    Random random(9);
    for (int step = 0; step < 600; ++step) {
        const VesselHandle vessel{random.below(20), 1};
        const Pose<float> pose{random.in_ball<float>() * (step % 50 == 0 ? 1e6F : 0.5F),
                               random.rotation<float>()};
        step % 3 == 0 ? world.teleport(vessel, pose) : world.set_pose(vessel, pose);
        require(world.fill(vessel, 400 * ml, step % 2));
        if (step == 300) world.set_gravity({2, -5, 1});
        const float steps[] = {frame, frame, frame, 0, 1e-6F, 3, 1e30F};
        world.step(steps[random.below(7)]);
        REQUIRE(balances(world));
        world.for_each_vessel([&](const auto& each) {
            const Plane<float> surface = each.local_surface();
            REQUIRE((is_finite(surface) && is_finite(each.slosh().force) &&
                     is_finite(each.centre_of_mass())));
            if (each.shape_id() == 2) return; // the flask's neck may be dry below its surface
            REQUIRE(std::abs(each.shape().volume_below(surface.normal, surface.offset) -
                             each.volume()) < 2e-5F * each.capacity());
        });
    }
}

TEST_CASE("bad poses, handles and amounts are refused by name, and the liquid is kept") {
    Table t;
    const VesselHandle cup = t.add_cup({}, 200), gone = t.add_cup({}, 10);
    t.world.remove_vessel(gone);
    const VesselHandle reused = t.add_cup(at({1, 0, 0}));
    REQUIRE(reused.index == gone.index);
    const auto before = to_bytes(t.world);
    CHECK(refused(t.world.set_pose(cup, at({NAN, 0, 0})), "position"));
    CHECK(refused(t.world.teleport(cup, {Vector::Zero(), {0, 0, 0, 0}}), "rotation"));
    const std::vector<VesselHandle> both{cup, gone};
    CHECK(t.world.set_poses(both, std::vector<Pose<float>>(2, at({0, 5, 0}))).error().index() == 1);
    CHECK(refused(t.world.transfer(cup, gone, 1), "stale"));
    CHECK(refused(t.world.vessel({}), "null"));
    CHECK(refused(t.world.transfer(cup, reused, -1), "volume"));
    CHECK(refused(t.world.fill(cup, 1, 9), "liquid"));
    CHECK(refused(t.world.step(NAN), "dt"));
    CHECK(refused(t.world.shift_origin({INFINITY, 0, 0}), "offset"));
    CHECK(refused(t.world.add_tap({Vector::Zero(), Vector::Zero(), -1}), "rate"));
    CHECK(refused(t.world.add_shape(cylinder(100, 100)), "quantum"));
    CHECK(refused(t.world.add_vessel(99, {}), "shape"));
    CHECK(refused(t.world.set_gravity(Vector::Zero()), "gravity"));
    CHECK(to_bytes(t.world) == before);
}

TEST_CASE("one bad pose among many is named, and a long rotation is normalised") {
    Table t;
    std::vector<VesselHandle> cups;
    for (int i = 0; i < 19; ++i) cups.push_back(t.add_cup(at({0.2F * i, 0, 0})));
    const auto before = to_bytes(t.world);
    for (std::size_t i = 0; i < cups.size(); ++i) {
        for (const Pose<float>& bad : {at({0, NAN, 0}), at({0, 0, 2e12F}), at({0, 0, 0}, NAN),
                                       Pose<float>{Vector::Zero(), {0, 0, 0, 0}}}) {
            std::vector<Pose<float>> poses(cups.size(), at({0, 1, 0}));
            poses[i] = bad;
            CHECK(t.world.set_poses(cups, poses).error().index() == i);
        }
    }
    CHECK(to_bytes(t.world) == before);
    std::vector<Pose<float>> poses(cups.size(), at({0, 1, 0}, 30));
    poses.back().rotation.coeffs() *= 3;
    REQUIRE(t.world.set_poses(cups, poses));
    CHECK(t[cups.back()].pose().rotation.isApprox(poses[0].rotation));
}

TEST_CASE("queries answer bad values as the manual says") {
    Table t;
    const VesselHandle cup = t.add_cup(at({0, -0.05F, 0}), 200);
    REQUIRE(t.world.vessel_at(Vector::Zero()) == cup);
    for (const float bad : {NAN, INFINITY, -INFINITY}) {
        for (int axis = 0; axis < 3; ++axis) {
            Vector point = Vector::Zero();
            point[axis] = bad;
            CHECK(!t.world.vessel_at(point));
        }
        CHECK(t.world.quanta_of(bad) == 0);
        CHECK(refused(t.world.set_displacement(cup, t[cup].displaced_by(bad, 900)), "volume"));
        CHECK(refused(t.world.set_displacement(cup, t[cup].displaced_by(ml, bad)), "volume"));
    }
    CHECK(!t.world.vessel_at(Vector::Constant(3e38F)));
    CHECK(refused(t.world.set_displacement(cup, t[cup].displaced_by(-ml, -900)), "volume"));
    CHECK((t.world.quanta_of(-1) == 0 && t[cup].share(1) == 0));
    CHECK(t.world.ledger(LiquidAccount::vessels, 1) == 0);
}

} // namespace table

// Packets that cross a change of owner, or follow a pour.
#include "vessel/world_table.hpp"

#include <deque>

namespace table {

TEST_CASE("ownership changes with packets in flight, and the new owner wins") {
    for (const int in_flight : {0, 3, 1000}) {
        Table a;
        const VesselHandle glass = a.add_cup({}, 200);
        Table b = a, watcher = a;
        for (int round = 0; round < 3; ++round) {
            Table &old = round % 2 == 0 ? a : b, &next = round % 2 == 0 ? b : a;
            require(next.world.apply_packet(glass, require(old.world.make_packet(glass))));
            std::vector<VesselPacket> late;
            for (int i = 0; i < in_flight; ++i)
                late.push_back(require(old.world.make_packet(glass)));
            require(next.world.take(glass, 50 * ml));
            const VesselPacket first = require(next.world.make_packet(glass));
            CHECK(require(old.world.apply_packet(glass, first)));
            for (const VesselPacket& packet : late) {
                CHECK_FALSE(require(next.world.apply_packet(glass, packet)));
                require(watcher.world.apply_packet(glass, packet));
            }
            CHECK(require(watcher.world.apply_packet(glass, first)));
            for (const Table* t : {&a, &b, &watcher})
                CHECK_NEAR(t->in(glass), 150 - 50 * round, 1e-3);
        }
    }
}

TEST_CASE("a claim shuts out the last owner before the first packet is made") {
    Table a;
    const VesselHandle glass = a.add_cup({}, 200);
    Table b = a;
    const VesselPacket unseen = require(a.world.make_packet(glass));
    REQUIRE(b.world.claim(glass));
    require(b.world.take(glass, 150 * ml));
    CHECK_FALSE(require(b.world.apply_packet(glass, unseen)));
    CHECK(require(a.world.apply_packet(glass, require(b.world.make_packet(glass)))));
    CHECK_NEAR(a.in(glass) + b.in(glass), 100, 1e-3);
}

TEST_CASE("of two players who claim a glass at once, the higher rank wins") {
    Table low;
    const VesselHandle glass = low.add_cup({}, 200);
    Table high = low;
    REQUIRE((low.world.claim(glass, 3) && high.world.claim(glass, 4)));
    require(high.world.take(glass, 150 * ml));
    for (int unheard = 0; unheard < 1000; ++unheard)
        CHECK_FALSE(require(high.world.apply_packet(glass, require(low.world.make_packet(glass)))));
    CHECK(require(low.world.apply_packet(glass, require(high.world.make_packet(glass)))));
    CHECK_NEAR(low.in(glass), 50, 1e-3);

    // A later claim wins whatever its rank.
    REQUIRE(low.world.claim(glass));
    CHECK(require(high.world.apply_packet(glass, require(low.world.make_packet(glass)))));
}

TEST_CASE("a remote glass fills smoothly from late packets, and never steps back") {
    // The remote machine runs the pour too, on time or late, or not at all.
    for (const int pour_delay : {0, 9, 15, -1}) {
        for (const int lost_every : {1000, 4}) {
            CAPTURE(pour_delay);
            CAPTURE(lost_every);
            Table owner;
            const VesselHandle glass = owner.add_cup({});
            const TapHandle tap = require(owner.world.add_tap({}));
            Table remote = owner;
            std::deque<std::pair<int, VesselPacket>> wire;
            double last = 0, least_step = 0, most_step = 0, most_gap = 0;
            for (int step = 0; step < 540; ++step) {
                const auto tap_at = [](int at_step) {
                    return LiquidTap<float>{
                        {0, 0.3F, 0}, Vector::Zero(), at_step > 40 && at_step < 310 ? 100 * ml : 0};
                };
                owner.world.set_tap(tap, tap_at(step));
                if (pour_delay >= 0) remote.world.set_tap(tap, tap_at(step - pour_delay));
                owner.run(frame);
                if (step % 9 == 0 && step / 9 % lost_every != 1)
                    wire.emplace_back(step + 9, require(owner.world.make_packet(glass)));
                if (!wire.empty() && wire.front().first == step) {
                    require(remote.world.apply_packet(glass, wire.front().second));
                    wire.pop_front();
                }
                remote.run(frame);
                if (step == 200) REQUIRE(remote.world.restore(to_bytes(remote.world)));
                const double gained = remote.in(glass)-std::exchange(last, remote.in(glass));
                least_step = std::min(least_step, gained);
                most_step = std::max(most_step, gained);
                most_gap = std::max(most_gap, std::abs(owner.in(glass)-remote.in(glass)));
            }
            CHECK(least_step == 0);
            // The pour itself gives 1.1 ml a step, and a packet's worth is 10 ml.
            CHECK_LT(most_step, 2.5);
            CHECK_LT(most_gap, 45);
            CHECK(remote[glass].quanta() == owner[glass].quanta());
        }
    }
}

} // namespace table

#include "support/allocation_counter.hpp"
#include "vessel/table/accuracy.hpp"

#include <ambient/core/executor_threads.hpp>

#include <thread>

using namespace ambient;

namespace {

/// A cup whose kept volume leaps along a slanting circle of tilts, which no table can follow.
struct LeapingCup : Frustum<float> {
    LeapingCup() : Frustum(samples::cup<float>()) {}

    Spill<float> spill(const Vec3<float>& up) const {
        Spill<float> own = Frustum::spill(up);
        if (up.x() + 0.3F * up.z() > 0.9F) own.kept_volume += capacity() / 10;
        return own;
    }
};

/// A shape of a user's own, whose mesh has its volume but lies somewhere else.
struct MisdrawnBox : Box<float> {
    MisdrawnBox() : Box(support::require(Box<float>::make({0.3F, 0.2F, 0.1F}))) {}

    InteriorMesh<float> interior_mesh(int sides, const Allocator& allocator) const {
        InteriorMesh<float> mesh = Box::interior_mesh(sides, allocator);
        for (Vec3<float>& vertex : mesh.vertices) vertex.x() += vertex.y() / 50;
        return mesh;
    }
};

} // namespace

TEST_CASE("shapes of a few flat faces bake at the default settings, into under a megabyte") {
    for (const auto& shape : {tables::prism(0, 3), tables::prism(0.3F, 6), tables::stepped_jar()})
        CHECK(tables::bakes_accurately(shape).memory_bytes() < 1000000);
}

TEST_CASE("one sweep finds the levels that the solver does, also where faces lie level") {
    const MeshShape<float> jar = tables::stepped_jar();
    const InteriorMesh<float> mesh = jar.interior_mesh();
    const detail::MeshLevels<float> levels(mesh, {0, 0.1F, 0}, {});
    detail::LevelProfile<float> profile({}, 2e-5);
    profile.corners.resize(mesh.vertices.size());
    Random random(1);
    for (int round = 0; round < 200; ++round) {
        const Vec3<float> up = samples::awkward_direction<float>(random);
        levels.sweep(up.cast<double>(), 0.125, profile);
        std::size_t cursor = 0;
        for (int i = 0; i <= 20; ++i) {
            const double fill = i / 20.0, level = profile.level_for(fill, cursor);
            const float below = jar.volume_below(up, float(level * 0.125) + 0.1F * up.y());
            CHECK_NEAR(below / jar.capacity(), fill, 1e-4);
            CHECK_NEAR(profile.fill_below(level), fill, 1e-4);
        }
    }
}

TEST_CASE("a table has no steps where its cells change size, nor where it folds") {
    const auto table = support::require(LevelTable<float>::make(tables::stepped_jar(), {0.01}));
    const detail::TableData<float>& data = table.contents();
    const Mat3<float> to_cube = detail::inverse(data.axes);
    Random random(2);
    for (int round = 0; round < 20000; ++round) {
        // Either side of a line that cells may end on. One in eight is the equator or the seam.
        const bool is_row = round % 2 == 0;
        const std::uint32_t lines = 2U << random.below(8);
        const float line = float(random.below(lines - 1) + (is_row ? 1 : 0)) / float(lines);
        const float along = random.uniform<float>(),
                    volume = table.capacity() * random.uniform<float>();
        const auto up_at = [&](float across) {
            return detail::table_up(data.spills, to_cube, is_row ? across : along,
                                    is_row ? along : across - std::floor(across));
        };
        const Vec3<float> a = up_at(line - 1e-6F), b = up_at(line + 1e-6F);
        CHECK_NEAR(table.level_for(a, volume), table.level_for(b, volume), 1.2e-5);
        CHECK_NEAR(table.kept_volume(a), table.kept_volume(b), 6e-5 * table.capacity());
    }
}

TEST_CASE("a shape that no table can follow is baked with the error that was measured") {
    const auto table = support::require(LevelTable<float>::make(LeapingCup()));
    CHECK(table.kept_volume_error() > 0.05F);
    CHECK(table.kept_volume_error() < 0.11F);
    CHECK(support::refused(LevelTable<float>::make(LeapingCup(), {0.01, 100000}), "max_bytes"));
}

TEST_CASE("a coarse table keeps within a few kilobytes when it is told to") {
    const auto box = support::require(Box<float>::make({0.3F, 0.2F, 0.1F}));
    const auto table = support::require(LevelTable<float>::make(box, {0.05, 15000}));
    CHECK(table.contents().levels.memory_bytes() <= 15000);
    CHECK(table.contents().spills.memory_bytes() <= 15000);
    CHECK(table.kept_volume_error() <= 0.05F);
}

TEST_CASE("a table follows a shape's own answers where its mesh disagrees") {
    CHECK(support::require(LevelTable<float>::make(MisdrawnBox(), {4e-3})).level_error() < 4e-3F);
}

TEST_CASE("baking reports rising progress on the calling thread, and stops when told to") {
    const AnyShape<float> jar = tables::stepped_jar();
    ThreadPoolExecutor threads(3);
    LevelTableSettings settings{0.02};
    settings.executor = threads;
    std::vector<double> shares;
    const auto note = [&, caller = std::this_thread::get_id()](double share) {
        CHECK(std::this_thread::get_id() == caller);
        shares.push_back(share);
        return true;
    };
    const auto baked = support::require(BakedShape<float>::make(note, jar, settings));
    CHECK(to_bytes(baked.table()) ==
          to_bytes(support::require(LevelTable<float>::make(jar, {0.02}))));
    REQUIRE(shares.size() > 20);
    CHECK(std::is_sorted(shares.begin(), shares.end()));
    CHECK(shares.front() == 0);
    CHECK(shares.back() == 1);
    CHECK(std::adjacent_find(shares.begin(), shares.end(),
                             [](double a, double b) { return b - a > 0.4; }) == shares.end());

    for (std::size_t part = 0; part <= 12; ++part) {
        const std::size_t last = (shares.size() - 1) * part / 12;
        std::size_t calls = 0;
        support::CountingAllocator host;
        const auto cancelled = BakedShape<float>::make([&](double) { return calls++ < last; }, jar,
                                                       {0.02}, host.allocator());
        REQUIRE(!cancelled);
        CHECK(cancelled.error().code() == ErrorCode::cancelled);
        CHECK(calls == last + 1);
        CHECK(host.live_bytes == 0);
    }
    CHECK(LevelTable<float>::make([](double share) { return share < 0.5; }, jar).error().code() ==
          ErrorCode::cancelled);
}

TEST_CASE("baking takes all its memory from the host") {
    const AnyShape<float> jar = tables::stepped_jar();
    support::CountingAllocator host;
    CHECK(support::allocations_during([&] {
              const auto baked = BakedShape<float>::make(jar, {0.02}, host.allocator());
              CHECK(baked->memory_bytes() - jar.memory_bytes() == host.live_bytes);
          }) == 0);
}

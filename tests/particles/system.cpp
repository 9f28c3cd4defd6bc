#include "rig.hpp"

#include <support/allocation_counter.hpp>

#include <ambient/particles/fields.hpp>
#include <ambient/particles/stretch.hpp>
#include <ambient/particles/system.hpp>

namespace {

using namespace rig;
using System = ParticleSystem<float>;

System falling_system(const ParticleSystemSettings<float>& settings = {},
                      const Allocator& allocator = {}) {
    System system = require(System::make(settings, allocator));
    require(system.fields().add(GravityField<float>{{0, -10, 0}}));
    return system;
}

std::vector<ParticleState<float>> births_of(Emitter<float>& emitter, float dt) {
    std::vector<ParticleState<float>> births;
    require(emitter.step(dt, [&](const ParticleState<float>& birth) { births.push_back(birth); }));
    return births;
}

TEST_CASE("a handle follows its particle through others' removal, and then goes stale") {
    auto store = require(ParticleStore<float>::make(20));
    std::vector<std::pair<ParticleHandle, std::uint32_t>> live;
    std::vector<ParticleHandle> dead;
    Random random(1);
    for (std::uint32_t tag = 0; tag < 400; ++tag) {
        const auto added = store.add({Vector::Constant(float(tag)), Vector::Zero(), 1, 1, 0, tag});
        CHECK(refused(added, "full") == (live.size() == 20));
        if (added) live.emplace_back(*added, tag);
        if (random.below(5) < 3) {
            std::swap(live[random.below(std::uint32_t(live.size()))], live.back());
            CHECK(store.remove(live.back().first));
            dead.push_back(live.back().first), live.pop_back();
        }
    }
    for (const auto& [handle, tag] : live) {
        const std::size_t row = require(store.row_of(handle));
        CHECK(store.tags()[row] == tag);
        CHECK(store.positions()[row].x() == float(tag));
    }
    for (const ParticleHandle handle : dead) CHECK(refused(store.remove(handle), "stale"));
    CHECK(!store.contains({}));
    CHECK(store.size() == live.size());
}

TEST_CASE("case: a system steps with no particle, with one that falls freely, and with none") {
    System system = falling_system();
    require(system.colliders().add(PlaneCollider<float>{Vector::UnitY(), -100}));
    CHECK(system.step(0.05F));
    const ParticleHandle handle = require(system.particles().add({}));
    require(system.step(0));
    for (int step = 0; step < 20; ++step) require(system.step(0.05F));
    CHECK_NEAR(system.particles().velocities()[0].y(), -10, 1e-4);
    CHECK_NEAR(system.particles().positions()[0].y(), -5 * (1 + 1.0 / 120), 1e-4);
    CHECK(system.particles().remove(handle));
    CHECK(system.step(0.05F));
    CHECK(refused(system.step(not_a_number), "dt"));
}

TEST_CASE("a system's settings change while it runs, but not its capacity") {
    auto system = require(ParticleSystem<float>::make({4}));
    CHECK(!require(system.step(1.0F / 30)).budget_spent);
    ParticleSystemSettings<float> settings = system.settings();
    settings.most_substeps = 2;
    CHECK(system.set_settings(settings));
    settings.most_substeps = 0;
    CHECK(refused(system.set_settings(settings), "most_substeps"));
    CHECK(refused(system.set_settings({5}), "capacity"));
    CHECK(system.settings().most_substeps == 2);
    CHECK(require(system.step(1.0F / 30)).budget_spent);
}

TEST_CASE("a moving emitter gives the same even stream at 30 and 144 Hz") {
    EmitterSettings<float> settings;
    settings.rate = 100;
    settings.least_lifetime = settings.most_lifetime = 0.8F;
    for (const int rate : {30, 144}) {
        System system = falling_system();
        auto emitter = require(Emitter<float>::make(settings));
        std::size_t born = 0;
        for (int step = 1; step <= rate; ++step) {
            CHECK(emitter.set_pose({{2 * float(step) / float(rate), 0, 0}}));
            born += require(system.step(1 / float(rate), emitter)).born;
        }
        CHECK(born == 100);
        const ParticleStore<float>& store = system.particles();
        REQUIRE(store.size() == 80);
        std::vector<double> ages;
        for (std::size_t row = 0; row < store.size(); ++row) {
            const double age = ages.emplace_back(store.ages()[row]);
            CHECK_NEAR(store.positions()[row].x(), 2 * (1 - age), 1e-5);
            CHECK_NEAR(store.velocities()[row].y(), 1 - 10 * age, 1e-4);
            // Semi-implicit Euler is ahead of the parabola by up to g h t / 2.
            CHECK_NEAR(store.positions()[row].y(), age - 5 * age * age, 5 * age / 120 + 1e-5);
        }
        std::sort(ages.begin(), ages.end());
        for (std::size_t i = 0; i < 80; ++i) CHECK_NEAR(ages[i], 0.005 + 0.01 * double(i), 1e-5);
    }
}

TEST_CASE("an emitter's particles depend on its seed, not on the frames") {
    EmitterSettings<float> settings{1000, EmitterShape::ball, {1, 2, 3}, 1};
    auto once = require(Emitter<float>::make(settings)), twice = once;
    const auto whole = births_of(once, 0.1F), head = births_of(twice, 0.03F);
    CHECK(births_of(twice, 0).empty());
    CHECK(births_of(twice, 0.07F)[0].velocity == whole[head.size()].velocity);
    settings.seed = 1, settings.most_per_step = 10;
    auto other = require(Emitter<float>::make(settings));
    CHECK(births_of(other, 0.001F)[0].position != whole[0].position);
    CHECK(*other.step(1e6F, [](const ParticleState<float>& p) { CHECK(p.age < 0.011F); }) > 9e8);
    settings.least_speed = 2;
    CHECK(refused(other.set_settings(settings), "least_speed"));
    CHECK(refused(other.burst(~0U), "2^26"));
}

TEST_CASE("a burst fills its shape and its cone uniformly") {
    const std::pair<EmitterShape, double> mean_squares[] = {{EmitterShape::box, 1},
                                                            {EmitterShape::ball, 0.6},
                                                            {EmitterShape::sphere, 1},
                                                            {EmitterShape::disc, 0.5}};
    const Pose<float> pose{{5, 0, 0}, turned(1, {1, 2, 3})};
    for (const auto& [shape, mean_square] : mean_squares) {
        const bool radial = shape == EmitterShape::sphere;
        auto emitter =
            require(Emitter<float>::make({0, shape, {2, 2, 2}, 0.5F, radial, 2, 4}, pose));
        CHECK(emitter.burst(4000));
        double squares = 0, speeds = 0, cosines = 0, least_cosine = 1;
        for (const auto& birth : births_of(emitter, 0.01F)) {
            const Vector place = pose.to_local(birth.position) / 2;
            const double cosine = pose.direction_to_local(birth.velocity)
                                      .normalized()
                                      .dot(radial ? place : Vector::UnitY());
            squares += place.squaredNorm(), speeds += birth.velocity.norm(), cosines += cosine;
            least_cosine = std::min(least_cosine, cosine);
        }
        CHECK_NEAR(squares / 4000, mean_square, 0.02);
        CHECK_NEAR(speeds / 4000, 3, 0.03);
        CHECK_NEAR(cosines / 4000, (1 + std::cos(0.5)) / 2, 0.002);
        CHECK_NEAR(least_cosine, std::cos(0.5), 0.001);
        CHECK(births_of(emitter, 0.01F).empty());
    }
}

TEST_CASE("a full store and a broken particle are reported and harm no other") {
    support::CountingAllocator memory;
    System system = falling_system({100}, memory.allocator());
    require(system.colliders().add(PlaneCollider<float>{Vector::UnitY(), -0.1F}));
    auto emitter = require(Emitter<float>::make({0, EmitterShape::disc, {1, 1, 1}}));
    CHECK(emitter.burst(130));
    const ParticleSystemReport first = require(system.step(0.02F, emitter));
    CHECK(first.born == 100);
    CHECK(first.dropped == 30);
    System intact = system;
    system.particles().velocities()[99].x() = not_a_number;
    CHECK(support::allocations_during([&] { CHECK(system.step(0.5F)->non_finite == 1); }) == 0);
    CHECK(intact.step(0.5F)->budget_spent);
    REQUIRE(system.particles().size() == 99);
    for (std::size_t row = 0; row < 99; ++row) {
        CHECK(system.particles().positions()[row] == intact.particles().positions()[row]);
    }
    require(system.fields().add(
        +[](const Vector& p, const Vector&) -> Vector { return p * not_a_number; }));
    CHECK(system.step(0.001F)->field_faults == 99);
    CHECK(system.particles().size() == 99);
    CHECK(system.memory_bytes() + intact.memory_bytes() == memory.live_bytes);
}

TEST_CASE("case: a sphere put in a block of particles clears them below the stated speed") {
    System system = require(System::make());
    for (int i = 0; i < 729; ++i) {
        const Vector cell = Eigen::Vector3i(i % 9 - 4, i / 9 % 9 - 4, i / 81 - 4).cast<float>();
        require(system.particles().add({cell * 0.02F}));
    }
    require(system.colliders().add(SphereCollider<float>{0.06F}));
    for (int step = 0; step < 5; ++step) {
        const ParticleStore<float> before = system.particles();
        require(system.step(1.0F / 60));
        float fastest = 0;
        for (std::size_t row = 0; row < 729; ++row) {
            const Vector position = system.particles().positions()[row];
            fastest = std::max(fastest, (position - before.positions()[row]).norm() * 60);
            if (step == 4) CHECK(position.norm() > 0.06999F);
        }
        CHECK(fastest < 1.0001F * system.settings().contact.separation_speed);
    }
}

TEST_CASE("case: small particles dropped at 60 Hz never gain energy") {
    for (const float radius : {0.005F, 0.003F, 0.001F}) {
        System system = falling_system({1, {radius}});
        require(system.colliders().add(BoxCollider<float>{{9, 0, 9}}, {}, {0, 0.9F}));
        require(system.particles().add({{0, 1, 0}}));
        float peak = 1, last_speed = 0;
        for (int step = 0; step < 600; ++step) {
            CHECK(!system.step(1.0F / 60)->budget_spent);
            const float height = system.particles().positions()[0].y();
            const float speed = system.particles().velocities()[0].y();
            CHECK(height > radius * 0.99F);
            CHECK(height <= peak);
            if (last_speed > 0 && speed <= 0) peak = height + 0.002F;
            last_speed = speed;
        }
        CHECK(last_speed == 0);
    }
}

TEST_CASE("stretch lengthens a particle along its velocity and keeps its volume") {
    const Vector velocities[] = {{0, 0, 0}, {3, 0, 4}, {0, -1e6F, 0}, {not_a_number, 0, 0}};
    const float lengths[] = {1, 3.5F, 4, 1};
    ParticleStretch<float> stretches[4];
    stretch_along<float>(velocities, {}, stretches);
    for (int i = 0; i < 4; ++i) {
        const Mat3<float> matrix = stretches[i].matrix();
        CHECK(matrix.isApprox(stretch_along(velocities[i]).matrix()));
        CHECK_NEAR(detail::determinant(matrix), 1, 1e-5);
        const Vector along = i == 3 ? Vector::UnitX() : velocities[i];
        CHECK(detail::multiply(matrix, along).isApprox(along * lengths[i]));
    }
}

} // namespace

// Prints the least time of three jobs. `run` builds it with and without AMBIENT_DETERMINISTIC.
#include <ambient/core/random.hpp>
#include <ambient/fluid/fluid.hpp>
#include <ambient/particles/collider_shapes.hpp>
#include <ambient/vessel/level_batch.hpp>
#include <ambient/vessel/world.hpp>

#include <chrono>
#include <cstdio>

using namespace ambient;

namespace {

/// Each round starts from a copy of `start`, so that all do the same work.
template <class State, class Job>
void print_time(const char* name, const State& start, const Job& job) {
    using Clock = std::chrono::steady_clock;
    std::chrono::duration<double, std::milli> least = std::chrono::hours(1);
    for (int round = 0; round < 9; ++round) {
        State state = start;
        const auto began = Clock::now();
        job(state);
        least = std::min<decltype(least)>(least, Clock::now() - began);
    }
    std::printf("%s %.4f\n", name, least.count());
}

} // namespace

int main() {
    const auto cup = *Frustum<float>::make(0.03F, 0, 0.05F, 0.1F);
    Random random(1);
    std::vector<Vec3<float>> ups(100000);
    std::vector<float> volumes(ups.size()), levels(ups.size());
    for (Vec3<float>& up : ups) up = random.direction<float>();
    for (float& volume : volumes) volume = random.uniform(0.0F, cup.capacity());
    print_time("levels", cup, [&](const auto& shape) { levels_for(shape, ups, volumes, levels); });

    auto bar = *VesselWorld<float>::make();
    const VesselShapeId shape = *bar.add_shape(cup);
    std::vector<VesselHandle> cups(1000);
    std::vector<Pose<float>> poses(cups.size());
    for (std::size_t i = 0; i < cups.size(); ++i) {
        poses[i].position = random.in_cube<float>() * 5;
        cups[i] = *bar.add_vessel(shape, poses[i], {3e-4F});
    }
    print_time("vessels", bar, [&](VesselWorld<float>& world) {
        for (int frame = 0; frame < 60; ++frame) {
            const auto tilt = from_rotation_vector(Vec3<float>(0, 0, 0.02F * float(frame)));
            for (Pose<float>& pose : poses) pose.rotation = tilt;
            world.set_poses(cups, poses);
            world.step(1.0F / 60);
        }
    });

    auto dam = *Fluid<float>::make(0.025F);
    const Vec3<float> half(1.5F, 1, 0.5F);
    if (!dam.colliders().add(HollowBoxCollider<float>{half}) ||
        !dam.add_block(-half, {-0.5F, 0, 0.5F}))
        return 1;
    print_time("fluid", dam, [](Fluid<float>& fluid) {
        for (int frame = 0; frame < 5; ++frame) static_cast<void>(fluid.step(1.0F / 60));
    });
    return is_finite(levels.back()) ? 0 : 1;
}

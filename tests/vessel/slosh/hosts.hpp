// Carries a glass along a path, with poses as hosts give them.
#pragma once

#include "vessel/world_table.hpp"

#include <functional>

namespace table {

using Path = std::function<Vec3<double>(double)>;

/// The distance gone by `time` when the speed eases from 0 to 1 over `duration`.
inline double ramp(double time, double duration) {
    const double s = std::clamp(time / duration, 0.0, 1.0);
    return duration * s * s * s * (1 - s / 2) + std::max(time - duration, 0.0);
}

/// Of unit variance on each axis, and near enough to Gaussian.
inline Vec3<double> normal_noise(Random& random) {
    Vec3<double> sum = Vec3<double>::Zero();
    for (int i = 0; i < 12; ++i) sum += random.in_cube<double>();
    return sum / 2;
}

enum class Knows { pose, time, velocity };

/// How a host reads a path and steps.
struct Host {
    double frame_rate = 90, tick_rate = 0;
    double unevenness = 0, dropped = 0; ///< Shares of a frame, and of the poses.
    double noise = 0;                   ///< Metres, with 0.2 degrees for each millimetre.
    std::uint64_t seed = 1;
    Knows knows = Knows::pose;
    float metre = 1;
    Vec3<double> origin = Vec3<double>::Zero();
    double hitch = 0, hitch_in_poses = 0; ///< Seconds added once to the frame, and to the path.
};

struct Carried {
    double spilled = 0, tilt = 0, delay = 0; ///< Millilitres, the steepest in degrees, and seconds.
    bool encloses = true;
    double speed = 0; ///< The highest that was estimated.
};

/// A tumbler with 31 mm of headroom, which spills at about 38 degrees.
inline Carried carry(const Path& path, const Host& host, double seconds = 6) {
    const float m = host.metre;
    VesselWorldSettings<float> settings;
    settings.gravity *= m;
    settings.units_per_metre = m;
    Table t(settings);
    const auto shape = require(Frustum<float>::make(0.03F * m, 0, 0.04F * m, 0.1F * m));
    const auto place = [&](const Vec3<double>& point) {
        return Vector(((point + host.origin) * m).cast<float>());
    };
    const VesselHandle cup = t.add(shape, {place(path(0))}, 250 * m * m * m);
    Random random(host.seed);
    const auto noise = [&] { return normal_noise(random); };
    Carried result;
    double hitch = host.hitch, ahead = 0, last_stamp = -1;
    bool hitched = false;
    for (double time = 0; time < seconds;) {
        double dt = (1 + host.unevenness * random.uniform(-1.0, 1.0)) / host.frame_rate;
        if (time > 3 && !std::exchange(hitched, true)) {
            dt += hitch;
            ahead = host.hitch_in_poses - hitch;
        }
        time += dt;
        const double read = time + ahead;
        const double stamp =
            host.tick_rate > 0 ? std::floor(read * host.tick_rate + 1e-6) / host.tick_rate : read;
        if (random.uniform<double>() >= host.dropped && std::exchange(last_stamp, stamp) != stamp) {
            const Vector turn = (noise() * (host.noise * 3.5)).cast<float>();
            const Pose<float> pose{place(path(stamp) + noise() * host.noise),
                                   from_rotation_vector(turn)};
            const Vector velocity = ((path(stamp + 1e-5) - path(stamp)) * (1e5 * m)).cast<float>();
            if (host.knows == Knows::pose) t.world.set_pose(cup, pose);
            if (host.knows == Knows::time) t.world.set_timed_pose(cup, pose, 1e6 + stamp);
            if (host.knows == Knows::velocity)
                t.world.set_moving_pose(cup, pose, velocity, Vector::Zero());
        }
        t.world.step(static_cast<float>(dt));
        const Plane<float> surface = t[cup].local_surface();
        result.encloses =
            result.encloses && std::abs(shape.volume_below(surface.normal, surface.offset) -
                                        t[cup].volume()) < 2e-5F * shape.capacity();
        result.tilt =
            std::max(result.tilt, std::acos(std::min(double{t[cup].surface().normal.y()}, 1.0)) *
                                      180 / pi<double>);
        result.speed = std::max(result.speed, double{t[cup].velocity().norm() / m});
        if (time < seconds - 1) result.delay = t[cup].slosh().delay;
    }
    result.spilled = 250 - t.in(cup) / m / m / m;
    return result;
}

/// What a cup with 20 mm of headroom keeps of 400 ml.
inline double kept_of_400(const Path& path, float rate, float seconds) {
    Table t;
    const VesselHandle cup = t.add_cup({path(0).cast<float>()}, 400);
    t.run(seconds, 1 / rate,
          [&](float time) { t.world.set_pose(cup, {path(time).cast<float>()}); });
    return t.in(cup);
}

} // namespace table

// The moving surface in one vessel, for a host that needs no world.
#pragma once

#include <ambient/geometry/plane.hpp>
#include <ambient/vessel/detail/slosh/hints.hpp>
#include <ambient/vessel/detail/slosh/kernel.hpp>
#include <ambient/vessel/detail/slosh/profile.hpp>
#include <ambient/vessel/detail/slosh/reading.hpp>
#include <ambient/vessel/detail/slosh/settling.hpp>
#include <ambient/vessel/liquid.hpp>

namespace ambient {

template <class T>
struct VesselSloshSettings {
    Vec3<T> gravity{0, T(-9.81), 0};
    T units_per_metre = 1;
    LiquidProperties<T> liquid;
    SloshSettings<T> slosh;
    T teleport_distance = 0; ///< As in `VesselWorldSettings`.
};

/// A plane that sways as the vessel moves, and always has the true volume below it. Nothing ever
/// leaves, as in a corked bottle; `VesselWorld` pours. Steps allocate nothing.
template <class T>
class VesselSlosh {
public:
    /// At rest. `volume` clamps to the capacity.
    static Result<VesselSlosh> make(const AnyShape<T>& shape, const Pose<T>& pose, T volume,
                                    const VesselSloshSettings<T>& settings = {},
                                    const Allocator& allocator = {}) {
        for (const Status& valid :
             {detail::validate_gravity(settings.gravity, settings.units_per_metre),
              detail::validate_liquid(settings.liquid), detail::validate_slosh(settings.slosh),
              detail::validate_teleport_distance(settings.teleport_distance),
              detail::validate_vessel_pose(pose)}) {
            if (!valid) return valid.error();
        }
        VesselSlosh slosh(shape, pose, settings, allocator);
        if (const Status filled = slosh.set_volume(volume); !filled) return filled.error();
        return slosh;
    }

    /// The vessel reaches `pose` after `dt` seconds. With a `dt` of zero it does so unfelt.
    Status step(const Pose<T>& pose, T dt) {
        AMBIENT_PROFILE_SCOPE("ambient::VesselSlosh::step");
        if (!detail::is_non_negative(dt)) return detail::not_a_time_step;
        if (dt < T(detail::shortest_slosh_step)) return jump(pose, false);
        if (const Status valid = detail::validate_vessel_pose(pose); !valid) return valid;
        const auto last = pose_;
        pose_ = detail::pose_record(pose);
        clock_.last_dt = clock_.dt;
        clock_.dt = (std::min)(dt, T(detail::longest_slosh_step));
        const detail::SloshRecords<T> records{profile_, pose_,    last,    tuning_,
                                              motion_,  surface_, history_};
        detail::advance_one_slosh(records, clock_);
        detail::calm_lasting_wave(motion_, surface_, clock_);
        if (model_ == SloshModel::classic)
            classic_.step(pose_.rotation, clock_.up, motion_, surface_);
        find_level();
        return {};
    }

    /// `step`, for a pose that was true at `time`, as in `VesselWorld::set_timed_pose`.
    Status step_timed(const Pose<T>& pose, double time, T dt) {
        if (!detail::is_stamp(time)) return detail::not_a_stamp;
        if (const Status valid = validate_step(pose, dt); !valid) return valid;
        detail::hint_time(motion_, history_.track, profile_, stamp_, time, is_new(pose));
        return step(pose, dt);
    }

    /// `step`, with the pose's velocities, as in `VesselWorld::set_moving_pose`.
    Status step_moving(const Pose<T>& pose, const Vec3<T>& velocity,
                       const Vec3<T>& angular_velocity, T dt) {
        if (!detail::is_velocity(velocity) || !detail::is_velocity(angular_velocity))
            return detail::not_a_velocity;
        if (const Status valid = validate_step(pose, dt); !valid) return valid;
        detail::hint_velocity(motion_, history_.track, profile_, clock_.up,
                              detail::pose_record(pose).rotation, velocity, angular_velocity,
                              is_new(pose));
        return step(pose, dt);
    }

    /// Jumps to `pose` without stirring the liquid.
    Status teleport(const Pose<T>& pose) { return jump(pose, true); }

    /// Adds `offset` to the last pose. Refuses one that would take it past 1e12.
    Status shift_origin(const Vec3<T>& offset) {
        if (!detail::is_within_reach<T>(pose_.position + offset)) return detail::not_an_offset;
        pose_.position += offset;
        return {};
    }

    /// Clamps to the capacity.
    Status set_volume(T volume) {
        if (!detail::is_non_negative(volume)) return detail::not_a_volume;
        surface_.volume = (std::min)(volume, shape_.capacity());
        find_level();
        return {};
    }

    T volume() const { return surface_.volume; }
    Pose<T> pose() const { return {pose_.position, pose_.rotation}; }
    /// In the shape's frame: the `up` and `level` that the shape's calls take.
    Plane<T> local_surface() const { return {surface_.up, surface_.level}; }
    Plane<T> surface() const { return local_surface().to_world(pose()); }

    /// The swing's amplitude in radians, for the strength of bumps or sound.
    T agitation() const { return motion_.agitation; }
    bool is_at_rest() const { return motion_.agitation < T(detail::slosh_rest_angle); }

    SloshReading<T> reading() const {
        const bool sealed_full = !shape_.is_open() && volume() >= shape_.capacity();
        return detail::read_slosh(profile_, pose_.rotation, tuning_, motion_, history_, surface_,
                                  clock_, volume() * density_, sealed_full ? T(0) : surface_.area);
    }

    std::size_t memory_bytes() const { return shape_.memory_bytes(); }

private:
    using Kind = detail::OneRecord<T>;

    VesselSlosh(const AnyShape<T>& shape, const Pose<T>& pose,
                const VesselSloshSettings<T>& settings, const Allocator& allocator)
        : shape_(shape), profile_(detail::slosh_profile(
                             shape, shape.interior_mesh(detail::default_mesh_sides, allocator))),
          pose_(detail::pose_record(pose)), model_(settings.slosh.model) {
        const T gravity = detail::length(settings.gravity), metre = settings.units_per_metre;
        clock_ = {-settings.gravity / gravity,
                  gravity,
                  0,
                  0,
                  metre,
                  detail::resolved_teleport_distance(settings.teleport_distance, metre)};
        motion_ = detail::slosh_at_rest(clock_.up, gravity);
        surface_ = {this->pose().direction_to_local(clock_.up), 0, 0, 0, 0, 0};
        tuning_ = {0, 0, settings.liquid.viscosity * metre * metre, 0};
        density_ = settings.liquid.density / (metre * metre * metre);
        detail::apply_slosh_settings(settings.slosh, tuning_);
        classic_.rotation = pose_.rotation;
    }

    static Status validate_step(const Pose<T>& pose, T dt) {
        return detail::is_non_negative(dt) ? detail::validate_vessel_pose(pose)
                                           : detail::not_a_time_step;
    }

    bool is_new(const Pose<T>& pose) const {
        return !detail::same_pose(detail::pose_record(pose), pose_);
    }

    Status jump(const Pose<T>& pose, bool turns_liquid) {
        if (const Status valid = detail::validate_vessel_pose(pose); !valid) return valid;
        const auto next = detail::pose_record(pose);
        if (!turns_liquid && detail::same_pose(next, pose_)) return {};
        detail::restart_tracking(motion_, history_.track);
        detail::jump_slosh(pose_.rotation, next.rotation, clock_.up, turns_liquid, motion_,
                           surface_, classic_);
        pose_ = next;
        find_level();
        return {};
    }

    void find_level() {
        surface_.level = shape_.level_for(surface_.up, surface_.volume);
        surface_.area = shape_.surface_area(surface_.up, surface_.level);
        if (motion_.wary != 0) surface_.spill_level = shape_.highest_level(surface_.up);
    }

    AnyShape<T> shape_;
    detail::SloshProfile<Kind> profile_;
    detail::PoseRecord<Kind> pose_;
    detail::SloshMotion<Kind> motion_;
    detail::SurfaceRecord<Kind> surface_;
    detail::SloshTuning<Kind> tuning_;
    detail::SloshHistory<T> history_ = detail::no_history<T>();
    detail::PoseStamp stamp_;
    detail::ClassicSlosh<T> classic_;
    detail::SloshClock<T> clock_;
    T density_;
    SloshModel model_;
};

} // namespace ambient

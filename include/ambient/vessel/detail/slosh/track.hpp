// What is kept of a vessel's past poses while they are too rough to be taken as they come.
#pragma once

#include <ambient/vessel/detail/lane_records.hpp>

namespace ambient::detail {

/// The same for all vessels in one step.
template <class T>
struct SloshClock {
    Vec3<T> up;
    T gravity, dt;
    T last_dt; ///< Zero before the first step.
    T metre = 1;
    T teleport_distance = 0;
    /// Waves that are steeper than this many radians are left for the caller to `resume`.
    T steepest_at_once = largest<T>;

    /// From the middle of the last step to the middle of this one, which is where velocities hold.
    T interval() const { return last_dt > 0 ? (dt + last_dt) / 2 : dt; }
};

/// Seconds. Poses that are farther apart than this are taken for separate moves.
inline constexpr double longest_pose_gap = 0.115;

/// Values of `PoseTrack::hint` that are no time between stamps.
inline constexpr int velocity_hint = -1, same_velocity_hint = -2;

/// In the world's frame. A sample is a pose that is news: repeats between ticks are none.
template <class Kind>
struct PoseTrack {
    typename Kind::Vector velocity;     ///< The mean over the last sample.
    typename Kind::Number span;         ///< The time that the last sample stood for.
    typename Kind::Vector travel;       ///< Since that sample.
    typename Kind::Number waited;       ///< Likewise.
    typename Kind::Vector acceleration; ///< A running mean of what is felt.
    typename Kind::Number missed;       ///< As `waited`, but a hitch counts as one frame.
    typename Kind::Vector residual;     ///< How far the last sample was from where it was expected.
    typename Kind::Number age; ///< Seconds in motion after the first sample; negative at rest.

    typename Kind::Number tick;     ///< The unit of time in which poses advance, if there is one.
    typename Kind::Number evidence; ///< Above zero if poses follow the tick, and not the frames.
    typename Kind::Number ticks;    ///< How many samples the tick is the mean of.
    typename Kind::Number doubt; ///< Counts down, with its sign, from a sample that fitted no time.

    typename Kind::Vector eased;     ///< The velocity after the filter's first stage.
    typename Kind::Number agreement; ///< Mean product of successive residuals: noise is negative.
    typename Kind::Vector smoothed;  ///< After its second stage.
    typename Kind::Number stray;     ///< Mean square of the residual across the way.

    typename Kind::Vector
        ahead; ///< What the acceleration has added to that since the sample's middle.
    typename Kind::Number spare;

    typename Kind::Vector told; ///< The host's velocity.
    /// For the next step: the time between the host's stamps, one of the hints above, or zero.
    typename Kind::Number hint;

    typename Kind::Number pace;   ///< The last sample's span over the time that it took to come.
    typename Kind::Number behind; ///< How much older than usual the last sample was when it came.
    typename Kind::Number alarm;  ///< The square of the worst recent residual that came unheralded.
    typename Kind::Number unused;

    typename Kind::Number unfelt;   ///< Samples that only pick up the speed, after a jump.
    typename Kind::Number grace;    ///< Seconds in which that may still happen.
    typename Kind::Number jumped;   ///< 1 if the last step's pose counted as a teleport.
    typename Kind::Number settling; ///< Seconds in which a jolt is taken for noise in that speed.
};

/// How far liquid has left its floor, along the surface's normal.
template <class Kind>
struct LiquidLift {
    typename Kind::Number height, speed;
    /// The seconds of its flight, up to a half. Then 1 once it has met the far wall, until it is
    /// pressed to a floor again; it swings meanwhile.
    typename Kind::Number progress;
    typename Kind::Number unused;
};

/// Read only for the vessels that are `wary`.
template <class T>
struct SloshHistory {
    PoseTrack<OneRecord<T>> track;
    LiquidLift<OneRecord<T>> lift;
};

template <class T>
SloshHistory<T> no_history() {
    const Vec3<T> o = Vec3<T>::Zero();
    return {{o, 1, o, 0, o, 1, o, -1, 1, 0, 2, 0, o, 0, o, 0, o, 0, o, 0, 1, 0, 0, 0, 0, 0, 0, 0},
            {0, 0, 0, 0}};
}

} // namespace ambient::detail

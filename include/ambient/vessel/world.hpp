// Vessels that slosh, scoop and pour into one another, with every drop accounted for.
#pragma once

#include <ambient/core/detail/identity.hpp>
#include <ambient/vessel/detail/world/snapshot.hpp>
#include <ambient/vessel/detail/world/step.hpp>
#include <ambient/vessel/detail/world/sync/drink_packet.hpp>
#include <ambient/vessel/detail/world/vessels/poses.hpp>
#include <ambient/vessel/world_view.hpp>

namespace ambient {

template <class T>
class ConvexHull;

/// The host sets poses and calls `step`. Volumes are in the world's unit cubed. A refused call
/// changes nothing. Once its streams and events have peaked, a step allocates nothing.
template <class T>
class VesselWorld {
public:
    /// Empty, with liquid 0. Refuses settings that are out of range, and names the one at fault.
    static Result<VesselWorld> make(const VesselWorldSettings<T>& settings = {},
                                    const Allocator& allocator = {}) {
        VesselWorld world(allocator);
        const Status started = detail::start_world(world.state_, settings);
        if (!started) return started.error();
        return world;
    }

    /// With the quantum worked out.
    const VesselWorldSettings<T>& settings() const { return state_.settings; }
    std::size_t memory_bytes() const { return state_.memory_bytes(); }

    // ---- Liquids and shapes, which stay for the world's life

    /// Up to `most_liquids`.
    Result<LiquidId> add_liquid(const LiquidProperties<T>& liquid) {
        return detail::add_world_liquid(state_, liquid);
    }
    /// By `LiquidId`. Valid until one is added.
    Span<const LiquidProperties<T>> liquids() const { return state_.ledger.liquids; }

    /// Liquids mix unless told so. Those that don't lie in layers, in every vessel that holds both.
    Status set_immiscible(LiquidId a, LiquidId b, bool immiscible = true) {
        if ((std::max)(a, b) >= liquids().size()) return detail::unknown_liquid;
        if (a == b) return Error(ErrorCode::invalid_argument, "a liquid always mixes with itself");
        if (state_.is_classic()) return detail::needs_conserving_rules;
        if (are_immiscible(a, b) != immiscible) detail::set_liquids_apart(state_, a, b, immiscible);
        return {};
    }
    /// False for a liquid that the world doesn't have.
    bool are_immiscible(LiquidId a, LiquidId b) const {
        return (std::max)(a, b) < liquids().size() && state_.drinks.are_immiscible(a, b);
    }

    /// Measures the shape once, for any number of vessels. Refuses one that holds under 100 quanta
    /// or over 2^55.
    Result<VesselShapeId> add_shape(const AnyShape<T>& shape) {
        return detail::add_world_shape(state_, detail::measure_shape(shape, state_.allocator));
    }

    // ---- Vessels

    /// It starts at rest; `teleport` it once if it is already moving. Up to `most_vessels`. It has
    /// a drain at each of its shape's holes. Refuses an unknown shape or liquid, a negative volume,
    /// and a pose as `set_pose` does.
    Result<VesselHandle> add_vessel(VesselShapeId shape, const Pose<T>& pose,
                                    const VesselSettings<T>& settings = {}) {
        return detail::add_world_vessel(state_, shape, pose, settings);
    }

    /// Its liquid goes to the `host` account, and its drains go too.
    Status remove_vessel(VesselHandle vessel) {
        if (!state_.vessels.exists(vessel)) return detail::stale_vessel;
        detail::remove_world_vessel(state_, vessel.index);
        return {};
    }

    /// False for a null handle, or one whose vessel was removed.
    bool contains(VesselHandle vessel) const { return state_.vessels.exists(vessel); }
    std::size_t vessel_count() const { return state_.vessels.names.held_count(); }

    /// Refuses a stale handle.
    Result<VesselView<T>> vessel(VesselHandle vessel) const {
        if (!state_.vessels.exists(vessel)) return detail::stale_vessel;
        return VesselView<T>(state_, vessel.index);
    }

    /// Calls `visit(VesselView<T>)` on each, in a fixed order.
    template <class Visit>
    void for_each_vessel(const Visit& visit) const {
        for (std::uint32_t slot = 0; slot < state_.vessels.flags.size(); ++slot) {
            if (state_.vessels.has(slot, detail::VesselFlag::alive))
                visit(VesselView<T>(state_, slot));
        }
    }

    /// The smallest vessel whose cavity held `point` at the last step or teleport. Null if there
    /// is none, as for a point that isn't finite.
    VesselHandle vessel_at(const Vec3<T>& point) const {
        if (!is_finite(point)) return {};
        return state_.vessels.handle(detail::container_of(state_, point, detail::no_vessel));
    }

    /// Where the vessel is at the end of the next step. An unchanged pose lets it sleep. Poses may
    /// repeat between ticks, come late, jitter and jump: the motion is estimated from them. Refuses
    /// a position past 1e12, and a rotation that can't be normalised.
    Status set_pose(VesselHandle vessel, const Pose<T>& pose) {
        return set_poses({&vessel, 1}, {&pose, 1});
    }

    /// All or nothing; the error has the index at fault.
    Status set_poses(View<const VesselHandle> vessels, View<const Pose<T>> poses) {
        return detail::set_vessel_poses(state_, vessels, poses);
    }

    /// `set_pose`, for a pose that was true at `time`: seconds on any clock, such as the physics
    /// tick's. Give it at every tick or every frame. A dead stop is then felt in full. If a new
    /// pose has an earlier time than the last, the estimate of motion starts again.
    Status set_timed_pose(VesselHandle vessel, const Pose<T>& pose, double time) {
        return set_timed_poses({&vessel, 1}, {&pose, 1}, time);
    }
    /// All or nothing, with one time for all.
    Status set_timed_poses(View<const VesselHandle> vessels, View<const Pose<T>> poses,
                           double time) {
        return detail::set_timed_vessel_poses(state_, vessels, poses, time);
    }

    /// `set_pose`, with the velocity of the pose's origin and the angular velocity in radians a
    /// second, both in the world's frame. The liquid feels these, and not how the pose changes.
    Status set_moving_pose(VesselHandle vessel, const Pose<T>& pose, const Vec3<T>& velocity,
                           const Vec3<T>& angular_velocity) {
        return set_moving_poses({&vessel, 1}, {&pose, 1}, {&velocity, 1}, {&angular_velocity, 1});
    }
    /// All or nothing. The four views have one size.
    Status set_moving_poses(View<const VesselHandle> vessels, View<const Pose<T>> poses,
                            View<const Vec3<T>> velocities,
                            View<const Vec3<T>> angular_velocities) {
        return detail::set_moving_vessel_poses(state_, vessels, poses, velocities,
                                               angular_velocities);
    }

    /// Changes `VesselWorldSettings::teleport_distance`.
    Status set_teleport_distance(T distance) {
        const Status valid = detail::validate_teleport_distance(distance);
        if (!valid) return valid;
        state_.settings.teleport_distance = distance;
        state_.clock.teleport_distance =
            detail::resolved_teleport_distance(distance, state_.clock.metre);
        return {};
    }

    /// Jumps to `pose` without stirring the liquid.
    Status teleport(VesselHandle vessel, const Pose<T>& pose) {
        const Status moved = set_pose(vessel, pose);
        if (moved) detail::jump_vessel(state_, vessel.index, true);
        return moved;
    }

    /// Refused if the liquid doesn't fit under the lid, or to open a shape that has no opening.
    Status set_lid(VesselHandle vessel, bool lidded) {
        if (!state_.vessels.exists(vessel)) return detail::stale_vessel;
        if (!lidded && !state_.vessels.shape(vessel.index).shape.is_open()) {
            return Error(ErrorCode::invalid_argument,
                         "the shape has no opening: make it open, and add its vessel lidded");
        }
        if (state_.vessels.details[vessel.index].lidded == lidded) return {};
        return refit(vessel.index, lidded, state_.vessels.details[vessel.index].displacement);
    }

    /// Whether air gets in some way that the shape doesn't show. A vented vessel never glugs.
    Status set_vented(VesselHandle vessel, bool vented) {
        if (!state_.vessels.exists(vessel)) return detail::stale_vessel;
        if (std::exchange(state_.vessels.details[vessel.index].vented, vented) != vented)
            state_.vessels.wake(vessel.index);
        return {};
    }

    /// The volume that solids take up under the surface: see `VesselView::displaced_by`. It raises
    /// the level, and what no longer fits overflows.
    Status set_displacement(VesselHandle vessel, T volume) {
        if (!state_.vessels.exists(vessel)) return detail::stale_vessel;
        if (!detail::is_non_negative(volume)) return detail::not_a_volume;
        volume = (std::min)(volume, state_.vessels.shape(vessel.index).capacity);
        if (state_.vessels.details[vessel.index].displacement == volume) return {};
        return refit(vessel.index, state_.vessels.details[vessel.index].lidded, volume);
    }

    /// Changes the model or its constants, from the next step on.
    Status set_slosh(VesselHandle vessel, const SloshSettings<T>& slosh) {
        if (!state_.vessels.exists(vessel)) return detail::stale_vessel;
        const Status valid = detail::validate_slosh(slosh);
        if (valid) detail::set_vessel_slosh(state_, vessel.index, slosh);
        return valid;
    }

    // ---- Waves, swirl and layers

    /// Changes `VesselSettings::waves`.
    Status set_waves(VesselHandle vessel, bool waves) {
        if (const Status valid = validate_drink(vessel); !valid) return valid;
        detail::set_vessel_waves(state_, vessel.index, waves);
        return {};
    }

    /// Changes `VesselSettings::layers`. Without it, the layers that can mix do so at once.
    Status set_layers(VesselHandle vessel, bool layers) {
        if (const Status valid = validate_drink(vessel); !valid) return valid;
        detail::set_vessel_layers(state_, vessel.index, layers);
        detail::refresh_level(state_, vessel.index);
        return {};
    }

    /// Ripples from something that has fallen in at `point`, in the world's frame. `momentum` is
    /// its mass times its speed, in kg times units/s. Streams and solids make their own.
    Status splash(VesselHandle vessel, const Vec3<T>& point, T momentum) {
        if (const Status valid = validate_waves(vessel); !valid) return valid;
        if (!detail::is_within_reach(point))
            return Error(ErrorCode::invalid_argument, "the point is not finite, or past 1e12");
        if (!detail::is_between(momentum, 0, 1e12))
            return Error(ErrorCode::invalid_argument, "momentum must be from 0 to 1e12");
        detail::splash_vessel(state_, vessel.index, point, momentum);
        return {};
    }

    /// A jolt that the poses don't show, such as a clink: the liquid feels the vessel's velocity
    /// change by `velocity_change`, in the world's frame.
    Status knock(VesselHandle vessel, const Vec3<T>& velocity_change) {
        if (const Status valid = validate_waves(vessel); !valid) return valid;
        if (!detail::is_velocity(velocity_change))
            return Error(ErrorCode::invalid_argument, "velocity_change is not finite, or past 1e9");
        detail::knock_vessel(state_, vessel.index, velocity_change);
        return {};
    }

    /// Sets `VesselView::swirl`, as a stir would, and mingles layers by the work of that. The rim's
    /// speed clamps to 8 sqrt(g R). For a real spoon, use a solid.
    Status stir(VesselHandle vessel, T swirl) {
        if (const Status valid = validate_drink(vessel); !valid) return valid;
        if (!is_finite(swirl)) return Error(ErrorCode::invalid_argument, "swirl is not finite");
        detail::stir_vessel(state_, vessel.index, swirl);
        return {};
    }

    // ---- Solids. The host moves them, and each step finds the vessel that each is in

    /// The shape of a solid, for this world's life. Up to `most_solid_triangles`.
    Result<SolidShape<T>> add_solid_hull(const ConvexHull<T>& hull) {
        return detail::add_hull_triangles(
            state_, hull.triangles().size(),
            [&](std::size_t i, std::size_t k) { return hull.vertices()[hull.triangles()[i][k]]; });
    }
    /// Restoring a snapshot drops those that were added after it.
    std::size_t solid_hull_count() const { return state_.solids.hulls.size(); }

    /// At rest. Up to `most_solids`.
    Result<SolidHandle> add_solid(const SolidShape<T>& shape, const Pose<T>& pose,
                                  const SolidSettings<T>& settings = {}) {
        return detail::add_world_solid(state_, shape, pose, settings);
    }

    /// The level falls in the next step.
    Status remove_solid(SolidHandle solid) {
        if (!state_.solids.names.contains(solid)) return detail::stale_solid;
        detail::move_solid_into(state_, solid.index, detail::no_vessel);
        state_.solids.names.release(solid.index);
        return {};
    }

    /// As when ice melts.
    Status set_solid_shape(SolidHandle solid, const SolidShape<T>& shape, T mass) {
        return detail::reshape_solid(state_, solid, shape, mass);
    }

    /// For a solid whose velocities you don't have: they are estimated from its poses.
    Status set_solid_pose(SolidHandle solid, const Pose<T>& pose) {
        return set_solid_poses({&solid, 1}, {&pose, 1});
    }
    /// All or nothing; the error has the index at fault.
    Status set_solid_poses(View<const SolidHandle> solids, View<const Pose<T>> poses) {
        return detail::move_solids<T>(state_, solids, poses, {}, {}, false);
    }

    /// With the velocity of its origin and its angular velocity, both in the world's frame.
    Status set_moving_solid(SolidHandle solid, const Pose<T>& pose, const Vec3<T>& velocity,
                            const Vec3<T>& angular_velocity) {
        return set_moving_solids({&solid, 1}, {&pose, 1}, {&velocity, 1}, {&angular_velocity, 1});
    }
    /// All or nothing. The four views have one size.
    Status set_moving_solids(View<const SolidHandle> solids, View<const Pose<T>> poses,
                             View<const Vec3<T>> velocities,
                             View<const Vec3<T>> angular_velocities) {
        return detail::move_solids(state_, solids, poses, velocities, angular_velocities, true);
    }

    std::size_t solid_count() const { return state_.solids.names.held_count(); }

    /// Refuses a stale handle.
    Result<SolidReading<T>> solid(SolidHandle solid) const {
        if (!state_.solids.names.contains(solid)) return detail::stale_solid;
        return detail::read_solid(state_, solid.index);
    }

    /// Calls `visit(SolidHandle)` on each, in a fixed order.
    template <class Visit>
    void for_each_solid(const Visit& visit) const {
        state_.solids.names.template for_each_held<SolidHandle>(visit);
    }

    // ---- Puddles, with `VesselWorldSettings::puddles`

    std::size_t puddle_count() const { return state_.puddles.size(); }
    /// `index` is below `puddle_count()`. The order, and its `mixture`, hold until the world is
    /// changed.
    Puddle<T> puddle(std::size_t index) const {
        AMBIENT_ASSERT(index < puddle_count());
        return detail::puddle_of(state_, index);
    }

    /// Takes the part of each puddle that is within `radius` of `point` to the `host` account, up
    /// to `most` in all. Returns that volume.
    Result<T> wipe(const Vec3<T>& point, T radius, T most = detail::largest<T>) {
        if (!detail::is_within_reach(point))
            return Error(ErrorCode::invalid_argument, "the point is not finite, or past 1e12");
        if (!detail::is_between(radius, 0, 1e12))
            return Error(ErrorCode::invalid_argument, "radius must be from 0 to 1e12");
        if (!detail::is_non_negative(most)) return detail::not_a_volume;
        return volume_of(detail::wipe_puddles(state_, point, radius, quanta_of(most)));
    }

    /// Changes `VesselWorldSettings::drying_rate`.
    Status set_drying_rate(T rate) {
        const Status valid = detail::validate_drying_rate(rate);
        if (valid) state_.settings.drying_rate = rate;
        return valid;
    }

    // ---- Moving liquid by hand. Each returns the volume that moved

    /// Adds up to `volume`, as far as it fits, and so gently that it neither foams nor mixes
    /// layers.
    Result<T> fill(VesselHandle vessel, T volume, LiquidId liquid = 0) {
        if (!state_.vessels.exists(vessel)) return detail::stale_vessel;
        if (!detail::is_non_negative(volume)) return detail::not_a_volume;
        if (liquid >= state_.ledger.liquids.size()) return detail::unknown_liquid;
        const LiquidQuanta amount = (std::min)(quanta_of(volume), state_.free_room(vessel.index));
        const detail::LiquidRow host = state_.ledger.account(LiquidAccount::host);
        if (amount > host.credit(liquid)) return detail::ledger_is_full;
        host.give(state_.vessels.held[vessel.index], liquid, amount);
        if (amount > 0) gained(vessel.index);
        return volume_of(amount);
    }

    /// Takes away up to `volume` of the mixture, as by drinking. Layers go from the top.
    Result<T> take(VesselHandle vessel, T volume) {
        if (!state_.vessels.exists(vessel)) return detail::stale_vessel;
        if (!detail::is_non_negative(volume)) return detail::not_a_volume;
        return volume_of(
            pour_out(vessel.index, state_.ledger.account(LiquidAccount::host), quanta_of(volume)));
    }

    /// As much of `volume` as `from` has and `to` has room for, whatever their poses and lids.
    Result<T> transfer(VesselHandle from, VesselHandle to, T volume) {
        if (!state_.vessels.exists(from) || !state_.vessels.exists(to)) return detail::stale_vessel;
        if (!detail::is_non_negative(volume)) return detail::not_a_volume;
        const LiquidQuanta amount = (std::min)(
            {quanta_of(volume), state_.vessels.held.total(from.index), state_.free_room(to.index)});
        if (from == to || amount == 0) return T(0);
        state_.report(VesselEventKind::poured, from, to, amount,
                      state_.vessels.pose(to.index).position);
        const detail::Skimmed<T> foam = detail::skim_foam(state_, from.index, amount);
        pour_out(from.index, state_.vessels.held[to.index], amount);
        state_.after_gain(to.index);
        detail::hand_over_foam(state_, to.index, amount, foam);
        detail::refresh_level(state_, to.index);
        return volume_of(amount);
    }

    // ---- Taps and drains

    /// It runs from the next step on, out of the `taps` account.
    Result<TapHandle> add_tap(const LiquidTap<T>& tap) {
        return detail::add_fitting<TapHandle>(state_, state_.fittings.taps, tap);
    }
    /// Moves it, or changes its rate or liquid. A rate of zero shuts it.
    Status set_tap(TapHandle handle, const LiquidTap<T>& tap) {
        return detail::change_fitting(state_, state_.fittings.taps, handle, tap);
    }
    /// What is in flight flies on.
    Status remove_tap(TapHandle handle) {
        return detail::remove_fitting(state_, state_.fittings.taps, handle);
    }
    std::size_t tap_count() const { return state_.fittings.taps.names.held_count(); }
    /// Calls `visit(TapHandle)` on each, in a fixed order.
    template <class Visit>
    void for_each_tap(const Visit& visit) const {
        state_.fittings.taps.names.template for_each_held<TapHandle>(visit);
    }

    /// A lid doesn't stop it. It is removed with its vessel.
    Result<DrainHandle> add_drain(const VesselDrain<T>& drain) {
        return detail::add_fitting<DrainHandle>(state_, state_.fittings.drains, drain);
    }
    /// Replaces all its settings, so it may move to another vessel.
    Status set_drain(DrainHandle handle, const VesselDrain<T>& drain) {
        return detail::change_fitting(state_, state_.fittings.drains, handle, drain);
    }
    /// Refuses a drain that went with its vessel.
    Status remove_drain(DrainHandle handle) {
        return detail::remove_fitting(state_, state_.fittings.drains, handle);
    }
    /// Counts those at models' holes too.
    std::size_t drain_count() const { return state_.fittings.drains.names.held_count(); }
    /// Calls `visit(DrainHandle)` on each, in a fixed order.
    template <class Visit>
    void for_each_drain(const Visit& visit) const {
        state_.fittings.drains.names.template for_each_held<DrainHandle>(visit);
    }

    /// The drain at one of the holes of a vessel's shape, unless it has been moved or removed.
    Result<DrainHandle> hole_drain(VesselHandle vessel, std::size_t hole) const {
        if (!state_.vessels.exists(vessel)) return detail::stale_vessel;
        return detail::drain_at_hole(state_, vessel.index, hole);
    }
    /// Stops or opens all those drains, as a sink's plug does. Refused for a shape with no hole.
    Status set_plugged(VesselHandle vessel, bool plugged) {
        if (!state_.vessels.exists(vessel)) return detail::stale_vessel;
        return detail::plug_holes(state_, vessel.index, plugged);
    }
    /// Whether none of those drains is open, which holds for a shape with no hole too.
    Result<bool> is_plugged(VesselHandle vessel) const {
        if (!state_.vessels.exists(vessel)) return detail::stale_vessel;
        return detail::is_plugged(state_, vessel.index);
    }

    // ---- Surroundings

    /// An endless body of liquid, `level` from the origin against gravity, or none.
    Status set_sea(std::optional<T> level, LiquidId liquid = 0) {
        if (level && !is_finite(*level))
            return Error(ErrorCode::invalid_argument, "the sea's level is not finite");
        if (liquid >= state_.ledger.liquids.size()) return detail::unknown_liquid;
        if (level != state_.surroundings.sea_level) detail::wake_all_vessels(state_);
        state_.surroundings.sea_level = level;
        state_.surroundings.sea_liquid = liquid;
        return {};
    }

    /// Where streams end, or nowhere.
    Status set_ground(const std::optional<Plane<T>>& ground) {
        if (ground &&
            (!is_finite(*ground) || std::abs(detail::length(ground->normal) - 1) > T(1e-4))) {
            return Error(ErrorCode::invalid_argument,
                         "the ground is not finite, or its normal is not of unit length");
        }
        state_.surroundings.ground = ground;
        return {};
    }

    const std::optional<T>& sea_level() const { return state_.surroundings.sea_level; }
    const std::optional<Plane<T>>& ground() const { return state_.surroundings.ground; }

    /// Its length is from 1e-6 to 1e6. Wakes every vessel, and streams bend from where they are.
    Status set_gravity(const Vec3<T>& gravity) {
        const Status valid = detail::validate_gravity(gravity, state_.settings.units_per_metre);
        if (!valid || gravity == state_.settings.gravity) return valid;
        detail::change_world_gravity(state_, gravity);
        return {};
    }

    /// Lets streams hit the host's scenery. `{}` ends that. Snapshots don't hold it.
    void set_stream_cast(const StreamCast<T>& cast) { state_.surroundings.cast = cast; }

    /// Adds `offset` to every stored position.
    Status shift_origin(const Vec3<T>& offset) {
        return detail::shift_world_origin(state_, offset);
    }

    // ---- Stepping

    /// `dt` is in seconds. With zero, vessels move to their new poses without sloshing, and
    /// nothing else happens.
    Status step(T dt, Executor executor = {}) {
        AMBIENT_PROFILE_SCOPE("ambient::VesselWorld::step");
        if (!detail::is_non_negative(dt)) return detail::not_a_time_step;
        detail::step_world(state_, dt, executor);
        return {};
    }

    /// Of the last step, and of the calls that came before it. Valid until the world is changed.
    Span<const VesselEvent<T>> events() const { return state_.events.shown(); }

    std::size_t stream_segment_count() const { return state_.streams.flight_order.size(); }
    /// `index` is below `stream_segment_count()`. Its `mixture` is valid until the world is
    /// changed.
    StreamSegment<T> stream_segment(std::size_t index) const {
        AMBIENT_ASSERT(index < stream_segment_count());
        return detail::segment_of(state_, index);
    }

    // ---- The ledger

    /// The volume of one `LiquidQuanta`.
    double quantum() const { return state_.settings.quantum; }
    T volume_of(LiquidQuanta quanta) const { return state_.ledger.volume_of(quanta); }
    /// To the nearest, and at most 1e18. A volume that is negative or isn't finite gives zero.
    LiquidQuanta quanta_of(T volume) const {
        return is_finite(volume) ? state_.ledger.quanta_of(volume) : 0;
    }

    /// One liquid's quanta in an account, or all liquids'. `vessels` and `flight` are counted anew.
    /// Zero for a liquid that the world doesn't have.
    LiquidQuanta ledger(LiquidAccount account, std::optional<LiquidId> liquid = {}) const {
        if (liquid && *liquid >= state_.ledger.liquids.size()) return 0;
        const auto in_row = [&](const detail::LiquidTable& table, std::size_t row) {
            return liquid ? table.parts(row)[*liquid] : table.total(row);
        };
        const auto index = static_cast<std::size_t>(account);
        if (account > LiquidAccount::flight)
            return index < liquid_account_count ? in_row(state_.ledger.accounts, index) : 0;
        const auto& table =
            account == LiquidAccount::vessels ? state_.vessels.held : state_.streams.flying.liquid;
        LiquidQuanta sum = 0;
        for (std::size_t row = 0; row < table.size(); ++row) sum += in_row(table, row);
        return sum;
    }

    // ---- Exchange with another system, through the `outside` account

    /// Whether what overflows or drains from the vessel becomes an `outflow` instead of a stream.
    Status set_hands_over(VesselHandle vessel, bool hands_over) {
        if (!state_.vessels.exists(vessel)) return detail::stale_vessel;
        state_.vessels.details[vessel.index].hands_over = hands_over;
        return {};
    }

    /// Those of the last step, in a fixed order.
    std::size_t outflow_count() const { return state_.streams.handed_over.parcels.size(); }
    /// `index` is below `outflow_count()`. Its `mixture` is valid until the next step.
    VesselOutflow<T> outflow(std::size_t index) const {
        AMBIENT_ASSERT(index < outflow_count());
        return detail::outflow_of(state_, index);
    }

    /// Takes up to `quanta` of the mixture outside. Writes each liquid's part to `taken`, which
    /// has an element for each liquid, and returns their sum.
    Result<LiquidQuanta> withdraw(VesselHandle vessel, LiquidQuanta quanta,
                                  Span<LiquidQuanta> taken) {
        if (!state_.vessels.exists(vessel)) return detail::stale_vessel;
        if (quanta < 0) return detail::not_a_volume;
        const Span<const LiquidQuanta> parts = state_.vessels.held.parts(vessel.index);
        if (taken.size() != parts.size())
            return Error(ErrorCode::invalid_argument, "taken needs one element for each liquid");
        std::copy(parts.begin(), parts.end(), taken.begin());
        const LiquidQuanta amount =
            pour_out(vessel.index, state_.ledger.account(LiquidAccount::outside), quanta);
        for (std::size_t i = 0; i < parts.size(); ++i) taken[i] -= parts[i];
        return amount;
    }

    /// Brings quanta of each liquid in from outside. What an open vessel has no room for overflows
    /// in the next step; a closed one refuses it.
    Status deposit(VesselHandle vessel, Span<const LiquidQuanta> mixture) {
        if (!state_.vessels.exists(vessel)) return detail::stale_vessel;
        const bool closed = state_.vessels.has(vessel.index, detail::VesselFlag::closed);
        const Status moved =
            bring_in(state_.vessels.held[vessel.index], mixture,
                     closed ? state_.free_room(vessel.index) : detail::deepest_debt);
        if (moved) gained(vessel.index);
        return moved;
    }

    /// The same for liquid that ends in the sea, on the ground or in another such account.
    Status deposit(LiquidAccount account, Span<const LiquidQuanta> mixture) {
        if (account <= LiquidAccount::outside || account > LiquidAccount::dried) {
            return Error(ErrorCode::invalid_argument,
                         "the account must not be vessels, flight or outside");
        }
        return bring_in(state_.ledger.account(account), mixture, detail::deepest_debt);
    }

    // ---- Sync

    /// Makes this machine the vessel's owner at once: the last owner's packets are ignored from now
    /// on. Without this call, the first `make_packet` after an `apply_packet` does the same. Of
    /// machines that claim it at once, the highest `rank` wins, so give each player another.
    Status claim(VesselHandle vessel, std::uint8_t rank = 0) {
        if (!state_.vessels.exists(vessel)) return detail::stale_vessel;
        detail::become_owner(state_, vessel.index, detail::claim_leap + rank * detail::rank_leap);
        return {};
    }

    /// Numbers the packet after all that this vessel has made or applied, and after any that the
    /// last owner has in flight.
    Result<VesselPacket> make_packet(VesselHandle vessel) {
        if (!state_.vessels.exists(vessel)) return detail::stale_vessel;
        return detail::make_vessel_packet(state_, vessel.index);
    }

    /// Returns false, and does nothing, for a repeated or late packet. `mixture` is the sender's
    /// `VesselView::mixture`, or any weights; without it the vessel keeps its shares. The amount is
    /// taken at once, unless a pour is under way: then the next steps ease toward it.
    Result<bool> apply_packet(VesselHandle vessel, const VesselPacket& packet,
                              Span<const LiquidQuanta> mixture = {}) {
        if (!state_.vessels.exists(vessel)) return detail::stale_vessel;
        return detail::apply_vessel_packet(state_, vessel.index, packet, mixture);
    }

    /// The vessel's layers, foam and swirl. Make it right after `make_packet`, and send the two
    /// together: it carries that packet's number.
    Result<DrinkPacket> make_drink_packet(VesselHandle vessel) const {
        if (!state_.vessels.exists(vessel)) return detail::stale_vessel;
        return detail::make_drink_packet(state_, vessel.index);
    }

    /// After `apply_packet`, with the same `mixture`. Returns false, and does nothing, unless it
    /// came with the newest packet that was applied.
    Result<bool> apply_drink_packet(VesselHandle vessel, const DrinkPacket& packet,
                                    Span<const LiquidQuanta> mixture = {}) {
        if (!state_.vessels.exists(vessel)) return detail::stale_vessel;
        return detail::apply_drink_packet(state_, vessel.index, packet, mixture);
    }

    /// All but the shapes, the stream cast, events and outflows. Returns the size that it needs,
    /// and writes only if `out` has room.
    std::size_t save(Span<std::uint8_t> out) const {
        return detail::write_stored(
            detail::vessel_world_format, out,
            [&](detail::ByteWriter& writer) { detail::write_world(state_, writer); });
    }

    /// `shapes` are those that the saved world had, in order. Handles carry over.
    static Result<VesselWorld> load(Span<const std::uint8_t> bytes, Span<const AnyShape<T>> shapes,
                                    const Allocator& allocator = {}) {
        const auto payload = detail::open_stored(detail::vessel_world_format, bytes);
        if (!payload) return payload.error();
        detail::Buffer<detail::WorldShape<T>> measured(allocator);
        for (const AnyShape<T>& shape : shapes)
            measured.push_back(detail::measure_shape(shape, allocator));
        VesselWorld world(allocator);
        const Status valid = detail::read_world(world.state_, *payload, std::move(measured));
        if (!valid) return valid.error();
        return world;
    }

    /// Goes back to a snapshot, keeping this world's shapes and stream cast.
    Status restore(Span<const std::uint8_t> bytes) {
        const auto payload = detail::open_stored(detail::vessel_world_format, bytes);
        if (!payload) return payload.error();
        detail::VesselWorldState<T> loaded(state_.allocator);
        const Status valid = detail::read_world(loaded, *payload, state_.vessels.shapes);
        if (!valid) return valid;
        loaded.surroundings.cast = state_.surroundings.cast;
        state_ = std::move(loaded);
        return {};
    }

private:
    friend const detail::ObjectIdentity& identity_of(const VesselWorld& world) {
        return world.identity_;
    }

    explicit VesselWorld(const Allocator& allocator) : state_(allocator) {}

    Status validate_drink(VesselHandle vessel) const {
        if (!state_.vessels.exists(vessel)) return detail::stale_vessel;
        return state_.is_classic() ? Status(detail::needs_conserving_rules) : Status();
    }

    Status validate_waves(VesselHandle vessel) const {
        if (!state_.vessels.exists(vessel)) return detail::stale_vessel;
        return state_.drinks.ripples.has(vessel.index) ? Status() : Status(detail::has_no_waves);
    }

    void gained(std::uint32_t slot) {
        state_.after_gain(slot);
        detail::refresh_level(state_, slot);
    }

    LiquidQuanta pour_out(std::uint32_t slot, const detail::LiquidRow& to, LiquidQuanta amount) {
        amount = (std::min)(amount, state_.vessels.held.total(slot));
        if (amount == 0) return 0;
        detail::draw_off(state_, slot, to, amount);
        state_.after_loss(slot);
        detail::refresh_level(state_, slot);
        return amount;
    }

    Status bring_in(const detail::LiquidRow& to, Span<const LiquidQuanta> mixture,
                    LiquidQuanta room) {
        const Result<LiquidQuanta> total = state_.ledger.sum_of(mixture);
        if (!total) return total.error();
        if (*total > room) return detail::no_room_under_lid;
        const detail::LiquidRow outside = state_.ledger.account(LiquidAccount::outside);
        if (*total > outside.least_credit()) return detail::ledger_is_full;
        outside.give_like(to, mixture, *total, *total);
        return {};
    }

    Status refit(std::uint32_t slot, bool lidded, T displacement) {
        const auto& shape = state_.vessels.shape(slot);
        if ((lidded || !shape.shape.is_open()) &&
            state_.vessels.held.total(slot) > quanta_of(shape.capacity) - quanta_of(displacement)) {
            return detail::no_room_under_lid;
        }
        state_.vessels.details[slot].lidded = lidded;
        state_.vessels.details[slot].displacement = displacement;
        detail::derive_vessel(state_, slot);
        state_.after_loss(slot);
        detail::refresh_level(state_, slot);
        return {};
    }

    detail::VesselWorldState<T> state_;
    detail::ObjectIdentity identity_;
};

} // namespace ambient

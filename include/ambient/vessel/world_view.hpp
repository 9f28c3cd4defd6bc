// Reading one vessel of a world.
#pragma once

#include <ambient/vessel/detail/slosh/reading.hpp>
#include <ambient/vessel/detail/world/state.hpp>
#include <ambient/vessel/detail/world/vessels/pitch.hpp>
#include <ambient/vessel/mixture.hpp>
#include <ambient/vessel/surface_quad.hpp>

namespace ambient {

template <class T>
class VesselWorld;

/// From `VesselWorld::vessel`. It shows the world as it is at each call, and is valid until the
/// vessel is removed or the world is moved or restored. Points and planes are in the world's frame.
template <class T>
class VesselView {
public:
    VesselHandle handle() const { return world_->vessels.handle(slot_); }
    VesselShapeId shape_id() const { return world_->vessels.shape_ids[slot_]; }
    const AnyShape<T>& shape() const { return world_->vessels.shape(slot_).shape; }
    Pose<T> pose() const { return world_->vessels.pose(slot_); }
    /// In the world's frame, as estimated from the poses. It is that of the point where a push
    /// drives the waves, under the middle of the surface.
    Vec3<T> velocity() const { return world_->vessels.motions[slot_].velocity; }
    std::uint64_t user_data() const { return details().user_data; }
    bool is_open() const { return !world_->vessels.has(slot_, detail::VesselFlag::closed); }
    bool is_asleep() const { return !world_->vessels.has(slot_, detail::VesselFlag::awake); }
    bool is_vented() const { return details().vented; }
    /// Whether the last step took its pose for a teleport, as too far to be motion.
    bool has_jumped() const {
        return world_->vessels.motions[slot_].wary > 0 &&
               world_->vessels.histories[slot_].track.jumped > 0;
    }
    bool is_pouring() const { return details().nozzle.flowing; }

    T capacity() const { return world_->vessels.shape(slot_).capacity; }
    T volume() const { return world_->ledger.volume_of(quanta()); }
    T displacement() const { return details().displacement; }
    LiquidQuanta quanta() const { return world_->vessels.held.total(slot_); }
    /// Both allow four millionths of the capacity, so that rounding never hides them.
    bool is_full() const { return world_->is_full(slot_); }
    bool is_empty() const { return world_->is_empty(slot_); }

    /// The quanta of each liquid.
    Span<const LiquidQuanta> mixture() const { return world_->vessels.held.parts(slot_); }
    /// By volume; zero in an empty vessel, or for a liquid that the world doesn't have.
    T share(LiquidId liquid) const {
        if (liquid >= mixture().size() || quanta() == 0) return 0;
        return static_cast<T>(static_cast<double>(mixture()[liquid]) /
                              static_cast<double>(quanta()));
    }

    /// Of the mixture, by `blend_liquids`.
    LiquidProperties<T> liquid() const {
        return blend_liquids<T>(world_->ledger.liquids, mixture());
    }
    Vec4<T> colour() const { return liquid().colour; }

    /// In the shape's frame: the `up` and `level` that the shape's calls take. Under the conserving
    /// rules the liquid and the displacement together lie below it.
    Plane<T> local_surface() const { return {contents().surface.up, contents().surface.level}; }
    Plane<T> surface() const { return local_surface().to_world(pose()); }

    /// How to draw what lies below `local_surface()`. The way out is drawn wet under a lid, and
    /// while it pours, unless that would show much more liquid than there is.
    LiquidFlow flow() const {
        if (!is_open()) return LiquidFlow::pouring;
        if (!is_pouring()) return LiquidFlow::resting;
        const auto& liquid = contents().surface;
        const T shown = shape().volume_below(liquid.up, liquid.level);
        return shown <= T(1.25) * liquid.volume + capacity() / 100 ? LiquidFlow::pouring
                                                                   : LiquidFlow::resting;
    }

    /// Of the mixture, in kg/m³.
    T density() const {
        const T metre = world_->settings.units_per_metre;
        return contents().tuning.density * metre * metre * metre;
    }
    /// Of the liquid, in kg.
    T mass() const { return volume() * contents().tuning.density; }
    Vec3<T> centre_of_mass() const {
        const auto& liquid = contents().surface;
        const bool pooled = is_open() && liquid.level <= liquid.spill_level;
        return pose().to_world(
            pooled
                ? shape().resting_centre_of_mass(liquid.up, liquid.volume)
                : shape().centre_of_mass(liquid.up, shape().level_for(liquid.up, liquid.volume)));
    }

    /// What a solid of `solid_density` (kg/m³) displaces here, afloat or sunk: the figure, summed
    /// over the solids, for `VesselWorld::set_displacement`. If either is negative or isn't finite,
    /// the result is NaN, which that call refuses.
    T displaced_by(T solid_volume, T solid_density) const {
        if (!detail::is_non_negative(solid_volume) || !detail::is_non_negative(solid_density))
            return std::numeric_limits<T>::quiet_NaN();
        return solid_volume * (std::min)(solid_density / density(), T(1));
    }

    /// The swing's amplitude in radians, for the strength of bumps or sound.
    T agitation() const { return world_->vessels.motions[slot_].agitation; }
    bool is_at_rest() const { return agitation() < T(detail::slosh_rest_angle); }
    SloshReading<T> slosh() const {
        return detail::read_slosh<T>(
            world_->vessels.shape(slot_).profile, world_->vessels.placements[slot_].last.rotation,
            contents().tuning, world_->vessels.motions[slot_], world_->vessels.histories[slot_],
            contents().surface, world_->clock, mass(),
            !is_open() && is_full() ? T(0) : contents().surface.area);
    }

    /// The lowest note of the air in it, in Hz; zero while it is closed. A glass rings as
    /// `column_pitch` has it, a bottle as `cavity_pitch`, and a filling neck goes from one to the
    /// other.
    T pitch() const {
        if (!is_open()) return 0;
        return detail::air_pitch(world_->vessels.shape(slot_), contents().surface.volume,
                                 343 * world_->settings.units_per_metre);
    }

private:
    friend class VesselWorld<T>;

    VesselView(const detail::VesselWorldState<T>& world, std::uint32_t slot)
        : world_(&world), slot_(slot) {}

    const detail::VesselContents<T>& contents() const { return world_->vessels.contents[slot_]; }
    const detail::VesselDetails<T>& details() const { return world_->vessels.details[slot_]; }

    const detail::VesselWorldState<T>* world_;
    std::uint32_t slot_;
};

} // namespace ambient

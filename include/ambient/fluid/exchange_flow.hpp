// Liquid changing from a vessel's volume into particles, and back.
#pragma once

#include <ambient/fluid/emit.hpp>
#include <ambient/fluid/exchange_state.hpp>
#include <ambient/vessel/world.hpp>

namespace ambient {

template <class T>
struct FluidExchangeReport {
    FluidReport<T> fluid;
    std::size_t emitted = 0;  ///< Particles that left a vessel.
    std::size_t absorbed = 0; ///< Particles that landed in one.
    /// Particles that went to the sea or the ground, or that the host or their lifetime removed.
    std::size_t lost = 0;
    /// The fluid could take no more particles, so liquid is waiting at a lip. None is lost.
    bool fluid_full = false;
};

namespace detail {

/// The part of a step that follows the world's own.
template <class T>
class ExchangeFlow {
public:
    static constexpr std::uint32_t no_link = ~0U;

    /// `links_by_vessel` has each link at its vessel's index.
    ExchangeFlow(ExchangeState<T>& state, Span<const std::uint32_t> links_by_vessel,
                 VesselWorld<T>& world, Fluid<T>& fluid, FluidExchangeReport<T>& report)
        : state_(state), links_by_vessel_(links_by_vessel), world_(world), fluid_(fluid),
          report_(report), spacing_(2 * fluid.particle_radius()),
          particle_quanta_(world.quanta_of(fluid.particle_volume())),
          down_(normalized_or(world.settings().gravity, -Vec3<T>::UnitY())) {}

    void run(T dt, Executor executor) {
        write_off_removed();
        for (std::size_t index = fluid_.size(); index-- > 0;) catch_falling(index, dt);
        report_.fluid = *fluid_.step(dt, executor);
        write_off_removed();
        for (std::size_t index = fluid_.size(); index-- > 0;) land(index);
        for (ExchangeLink<T>& link : state_.links) link.idle_time += dt;
        for (std::size_t i = 0; i < world_.outflow_count(); ++i) pour(world_.outflow(i), dt);
        for (std::size_t link = 0; link < state_.links.size(); ++link) drip(link);
    }

private:
    std::uint32_t link_of(VesselHandle vessel) const {
        if (!vessel || vessel.index >= links_by_vessel_.size()) return no_link;
        const std::uint32_t link = links_by_vessel_[vessel.index];
        return link != no_link && state_.links[link].vessel == vessel ? link : no_link;
    }

    /// False if the world refuses it.
    template <class Target>
    bool deposit(Target target, const ExchangeParcel& parcel) {
        mixture_[parcel.liquid] = parcel.quanta;
        const Status status = world_.deposit(target, {mixture_, state_.liquid_count()});
        mixture_[parcel.liquid] = 0;
        return static_cast<bool>(status);
    }

    void write_off_removed() {
        for (std::uint32_t index = 0; index < state_.parcels.size(); ++index) {
            ExchangeParcel& parcel = state_.parcels[index];
            if (parcel.generation == 0 || fluid_.contains({index, parcel.generation})) continue;
            deposit(LiquidAccount::ground, std::exchange(parcel, {}));
            ++report_.lost;
        }
        while (!state_.parcels.empty() && state_.parcels.back().generation == 0)
            state_.parcels.pop_back();
    }

    /// A particle that the host added stands for its own volume, and has no generation here.
    ExchangeParcel parcel_of(std::size_t index) const {
        const std::uint32_t slot = fluid_.handles()[index].index;
        if (slot < state_.parcels.size() && state_.parcels[slot].generation != 0)
            return state_.parcels[slot];
        return {0, fluid_.liquid_ids()[index], particle_quanta_, {}};
    }

    /// The linked, open vessel whose cavity holds `point`, or null.
    VesselHandle receiver_at(const Vec3<T>& point) const {
        const VesselHandle around = world_.vessel_at(point);
        return link_of(around) != no_link && world_.vessel(around)->is_open() ? around
                                                                              : VesselHandle{};
    }

    /// Turns a particle back into volume in `target`, and adds one to `count`.
    template <class Target>
    void dissolve(std::size_t index, Target target, std::size_t& count) {
        const ExchangeParcel parcel = parcel_of(index);
        if (parcel.liquid >= state_.liquid_count() || !deposit(target, parcel)) return;
        const FluidParticleHandle handle = fluid_.handles()[index];
        if (parcel.generation != 0) {
            state_.parcels[handle.index] = {};
        } else {
            state_.adopted[parcel.liquid] += parcel.quanta;
        }
        fluid_.remove(handle);
        ++count;
    }

    /// A vessel's liquid is no obstacle to particles, so one that would reach it during the step is
    /// taken first. Otherwise it could strike the bottom and splash out unseen.
    void catch_falling(std::size_t index, T dt) {
        const Vec3<T> start = fluid_.positions()[index];
        const Vec3<T> flight =
            (fluid_.velocities()[index] + world_.settings().gravity * (dt / 2)) * dt;
        const T strides = std::floor(length(flight) / spacing_);
        if (!is_positive(strides)) return;
        const int samples = static_cast<int>((std::min)(strides, T(8)));
        VesselHandle receiver;
        for (int i = samples; i >= 0 && !receiver; --i) {
            receiver = receiver_at(start + flight * (static_cast<T>(i) / static_cast<T>(samples)));
        }
        if (!receiver || parcel_of(index).source == receiver) return;
        const Plane<T> surface = world_.vessel(receiver)->surface();
        const T above = surface.signed_distance(start) - spacing_,
                drop = -dot(surface.normal, flight);
        if (above <= 0 || above >= drop) return;
        const Vec3<T> way = flight * (above / drop);
        if (receiver_at(start + way) == receiver && clear_share(fluid_, start, way) >= 1) {
            dissolve(index, receiver, report_.absorbed);
        }
    }

    bool has_landed(std::size_t index, const VesselView<T>& vessel) const {
        const Vec3<T>& position = fluid_.positions()[index];
        const T height = vessel.surface().signed_distance(position);
        // The start of a stream lies partly inside the vessel that it leaves.
        if (parcel_of(index).source == vessel.handle() && vessel.is_pouring())
            return height < -2 * spacing_;
        if (height < spacing_) return true;
        // It may also have come to rest on a ledge, or in a tip that is too narrow for it.
        const Vec3<T>& velocity = fluid_.velocities()[index];
        return dot(velocity, velocity) < length(world_.settings().gravity) * spacing_ / 100 &&
               fluid_.colliders().distance_to(position, spacing_).distance < spacing_;
    }

    void land(std::size_t index) {
        const Vec3<T>& position = fluid_.positions()[index];
        if (const VesselHandle receiver = receiver_at(position)) {
            if (has_landed(index, *world_.vessel(receiver)))
                dissolve(index, receiver, report_.absorbed);
            return;
        }
        if (parcel_of(index).generation == 0) return;
        if (world_.sea_level() && -dot(down_, position) < *world_.sea_level()) {
            dissolve(index, LiquidAccount::sea, report_.lost);
        } else if (world_.ground() && world_.ground()->signed_distance(position) < 0) {
            dissolve(index, LiquidAccount::ground, report_.lost);
        }
    }

    void pour(const VesselOutflow<T>& outflow, T dt) {
        const std::uint32_t index = link_of(outflow.source);
        if (index == no_link) return;
        ExchangeLink<T>& link = state_.links[index];
        link.idle_time = 0;
        const Span<LiquidQuanta> waiting = state_.waiting_at(index);
        LiquidQuanta whole = 0;
        for (std::size_t liquid = 0; liquid < waiting.size(); ++liquid) {
            waiting[liquid] += outflow.mixture[liquid];
            whole += waiting[liquid] / particle_quanta_;
        }
        // A backlog leaves at twice the pace of the flow, and not in one heap.
        const LiquidQuanta count = (std::min)(whole, 2 * (outflow.quanta / particle_quanta_) + 2);
        const T across = pi<T> * outflow.radius * outflow.radius / (spacing_ * spacing_);
        const auto places = static_cast<std::uint32_t>((std::min)(across, T(1e6))) + 1;
        // A jet that starts almost from rest has to leave fast enough to make room for itself.
        const T volume = world_.volume_of(outflow.quanta),
                section = static_cast<T>(places) * spacing_ * spacing_;
        const T least_speed =
            volume / (std::max)(dt * section, volume / fluid_.settings().speed_limit);
        const Vec3<T> along = normalized_or(outflow.velocity, down_);
        // Its underside, not its middle, touches the lip.
        link.spout = link.pose.to_local(outflow.position -
                                        (down_ - along * dot(along, down_)) * outflow.radius);
        link.spout_velocity =
            link.pose.direction_to_local(along * (std::max)(length(outflow.velocity), least_speed));
        for (LiquidQuanta left = count; left > 0; --left) {
            const T age = dt * (static_cast<T>(left) - T(0.5)) / static_cast<T>(count);
            if (!emit(index, places, age)) return;
        }
    }

    void drip(std::size_t index) {
        ExchangeLink<T>& link = state_.links[index];
        const Span<LiquidQuanta> waiting = state_.waiting_at(index);
        if (link.idle_time <= state_.settings.drip_delay) return;
        if (std::any_of(waiting.begin(), waiting.end(),
                        [](LiquidQuanta quanta) { return quanta > 0; })) {
            emit(index, 1, 0);
        }
    }

    /// Place `place` of a jet's cross-section, on a sunflower spiral, just clear of the wall.
    Vec3<T> birthplace(const ExchangeLink<T>& link, const Vec3<T>& velocity,
                       std::uint32_t place) const {
        const Vec3<T> along = normalized_or(velocity, down_), side = perpendicular(along);
        const auto turn = simd::sin_cos(T(2.39996323) * static_cast<T>(place % 987));
        const T radius =
            place == 0 ? 0 : spacing_ * std::sqrt((static_cast<T>(place) + T(1.5)) / pi<T>);
        Vec3<T> point = link.pose.to_world(link.spout) +
                        along * (link.walls.thickness + spacing_ / 2) +
                        (side * turn.cosine + cross(along, side) * turn.sine) * radius;
        const SurfaceDistance<T> wall = fluid_.colliders().distance_to(point, spacing_ / 2);
        return point + wall.normal * (spacing_ / 2 - wall.distance);
    }

    /// One particle of the liquid of which most is waiting. False if the fluid refuses it.
    bool emit(std::size_t index, std::uint32_t places, T age) {
        ExchangeLink<T>& link = state_.links[index];
        const Span<LiquidQuanta> waiting = state_.waiting_at(index);
        LiquidQuanta* most = std::max_element(waiting.begin(), waiting.end());
        const auto liquid = static_cast<LiquidId>(most - waiting.begin());
        const Vec3<T> velocity = link.pose.direction_to_world(link.spout_velocity);
        const T lifetime = state_.settings.particle_lifetime > 0 ? state_.settings.particle_lifetime
                                                                 : world_.settings().longest_flight;
        const auto added = add_in_flight(fluid_, birthplace(link, velocity, link.emitted % places),
                                         {velocity, liquid, lifetime}, age);
        if (!added) {
            report_.fluid_full = true;
            return false;
        }
        if (added->index >= state_.parcels.size())
            state_.parcels.resize(std::size_t{added->index} + 1);
        const LiquidQuanta quanta = (std::min)(*most, particle_quanta_);
        state_.parcels[added->index] = {added->generation, liquid, quanta, link.vessel};
        *most -= quanta;
        ++link.emitted, ++report_.emitted;
        return true;
    }

    ExchangeState<T>& state_;
    Span<const std::uint32_t> links_by_vessel_;
    VesselWorld<T>& world_;
    Fluid<T>& fluid_;
    FluidExchangeReport<T>& report_;
    T spacing_;
    LiquidQuanta particle_quanta_;
    Vec3<T> down_;
    LiquidQuanta mixture_[most_liquids] = {};
};

} // namespace detail
} // namespace ambient

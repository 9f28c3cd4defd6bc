// Puts a step's new parcels among those in flight.
#pragma once

#include <ambient/vessel/detail/world/streams/parcels.hpp>

namespace ambient::detail {

/// Whether fresh parcel `added` has left the nozzle right behind parcel `index` of its stream, and
/// the two are short enough to be one.
template <class T>
bool can_join(const VesselWorldState<T>& world, std::size_t index, std::size_t added) {
    const StreamParcel<T>&parcel = world.streams.flying.parcels[index],
          &next = world.streams.fresh.parcels[added];
    const ParcelTail<T>& tail = world.streams.flying.tails[index];
    const Vec3<T> gap = tail.jet.position - next.head.position;
    return parcel.age == parcel.span + next.span && parcel.age <= T(longest_stream_chord) &&
           !parcel.target && !next.target && next.age == next.span && parcel.left == next.left &&
           tail.source == world.streams.fresh.tails[added].source &&
           dot(gap, gap) <= next.girth * next.girth;
}

/// Returns the index of an empty parcel.
template <class T>
std::uint32_t spare_parcel(VesselWorldState<T>& world) {
    if (!world.streams.spare_parcels.empty()) {
        const std::uint32_t index = world.streams.spare_parcels.back();
        world.streams.spare_parcels.pop_back();
        return index;
    }
    world.streams.flying.append();
    world.streams.spare_parcels.reserve(world.streams.flying.parcels.capacity());
    return static_cast<std::uint32_t>(world.streams.flying.parcels.size() - 1);
}

template <class T>
AMBIENT_INLINE void prefetch_parcel(const ParcelList<T>& list, std::uint32_t index) {
    prefetch_record(list.parcels[index]);
    prefetch_record(list.tails[index]);
    prefetch_record(list.liquid.parts(index)[0]);
}

/// Lists the fresh parcels by stream. Nearly always they were made in that order.
template <class T>
void order_fresh_parcels(VesselWorldState<T>& world) {
    Buffer<Deferred<std::uint64_t, T>>& order = world.streams.fresh_order;
    order.resize(world.streams.fresh.tails.size());
    for (std::size_t i = 0; i < order.size(); ++i)
        order[i] = std::uint64_t{world.streams.fresh.tails[i].stream} << 32 | i;
    if (!std::is_sorted(order.begin(), order.end())) std::sort(order.begin(), order.end());
}

/// Copies the order of flight, with a gap at the end of its stream for each fresh parcel.
template <class T>
void leave_gaps(VesselWorldState<T>& world) {
    const Span<const ParcelPlace> old = world.streams.flight_order;
    const Span<const std::uint64_t> fresh = world.streams.fresh_order;
    // One more gap at the start gives every place a predecessor.
    world.streams.next_order.resize(
        (std::max)(world.streams.next_order.size(), 1 + old.size() + fresh.size()));
    world.streams.fresh_places.resize(fresh.size());
    ParcelPlace* order = world.streams.next_order.data();
    order[0] = {ParcelPlace::landed, 0};
    std::size_t count = 1, next = 0;
    for (std::size_t i = 0; i < fresh.size(); ++i) {
        const auto stream = static_cast<std::uint32_t>(fresh[i] >> 32);
        while (next < old.size() && old[next].stream <= stream) order[count++] = old[next++];
        world.streams.fresh_places[i] = static_cast<std::uint32_t>(count);
        order[count++] = {ParcelPlace::landed, stream};
    }
    std::copy(old.begin() + next, old.end(), order + count);
}

/// Drops the parcels that have landed, and puts each new one at the end of its stream. Joining
/// short ones keeps their number, and so their cost, from growing with the frame rate.
template <class T>
void merge_parcels(VesselWorldState<T>& world) {
    constexpr std::size_t ahead = 16;
    ParcelList<T>&flying = world.streams.flying, &fresh = world.streams.fresh;
    order_fresh_parcels(world);
    leave_gaps(world);
    ParcelPlace* order = world.streams.next_order.data();
    const Span<const std::uint32_t> gaps = world.streams.fresh_places;
    for (std::size_t i = 0; i < gaps.size(); ++i) {
        if (i + ahead < gaps.size() && order[gaps[i + ahead] - 1].index != ParcelPlace::landed)
            prefetch_parcel(flying, order[gaps[i + ahead] - 1].index);
        if (i + ahead < gaps.size()) prefetch_parcel(fresh, static_cast<std::uint32_t>(i + ahead));
        if (world.streams.spare_parcels.size() > ahead)
            prefetch_parcel(
                flying, world.streams.spare_parcels[world.streams.spare_parcels.size() - ahead]);
        const auto next = static_cast<std::uint32_t>(world.streams.fresh_order[i]);
        const StreamParcel<T>& added = fresh.parcels[next];
        ParcelPlace& gap = order[gaps[i]];
        auto [index, stream] = order[gaps[i] - 1];
        if (index != ParcelPlace::landed && stream == gap.stream && can_join(world, index, next)) {
            StreamParcel<T>& last = flying.parcels[index];
            last.span = last.age;
            last.girth = (std::max)(last.girth, added.girth);
            last.amount += added.amount;
        } else {
            index = gap.index = spare_parcel(world);
            flying.parcels[index] = added;
        }
        flying.tails[index] = fresh.tails[next];
        fresh.liquid[next].pour(flying.liquid[index], added.amount);
    }
    const std::size_t places = 1 + world.streams.flight_order.size() + gaps.size();
    world.streams.flight_order.resize(places);
    ParcelPlace* kept = world.streams.flight_order.data();
    std::size_t count = 0;
    for (std::size_t i = 1; i < places; ++i) {
        kept[count] = order[i];
        count += order[i].index != ParcelPlace::landed ? 1U : 0U;
    }
    world.streams.flight_order.resize(count);
    fresh.clear();
}

} // namespace ambient::detail

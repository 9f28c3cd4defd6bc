// A world's liquid in flight.
#pragma once

#include <ambient/vessel/detail/world/streams/jet.hpp>
#include <ambient/vessel/world_types.hpp>

namespace ambient::detail {

/// What left a nozzle in a few steps: its head `span` seconds before its tail.
template <class T>
struct alignas(64) StreamParcel {
    LiquidJet<T> head;
    T age;
    T traced;  ///< The age up to which the head's path has been checked.
    T arrival; ///< The age at which the head reaches the liquid of `target`.
    T span;
    std::uint32_t
        left; ///< The slot of the vessel that it is leaving, and can't meet; or `no_vessel`.
    T girth;  ///< Its radius is never more than this.
    VesselHandle target;
    LiquidQuanta amount;
};

/// The rest of a parcel, which its flight doesn't read.
template <class T>
struct ParcelTail {
    LiquidJet<T> jet;
    std::uint32_t stream;
    VesselHandle source;
    Vec3<T> carried = Vec3<T>::Zero(), breadth = Vec3<T>::Zero(); ///< As in `StreamSegment`.
};

/// Where a parcel in flight is kept. Parcels stay put, and only these are sorted.
struct ParcelPlace {
    static constexpr std::uint32_t landed = ~std::uint32_t{0};

    std::uint32_t index, stream;
};

template <class T>
struct ParcelList {
    explicit ParcelList(const Allocator& allocator)
        : parcels(allocator), tails(allocator), liquid(allocator) {}
    void clear() {
        parcels.clear();
        tails.clear();
        liquid.clear();
    }
    /// Leaves the parcel and its tail to be filled in.
    AMBIENT_INLINE LiquidRow append() {
        parcels.emplace_back();
        tails.emplace_back();
        return liquid.append();
    }
    std::size_t memory_bytes() const { return bytes_of(parcels, tails) + liquid.memory_bytes(); }

    Buffer<StreamParcel<T>> parcels;
    Buffer<ParcelTail<T>> tails;
    LiquidTable liquid;
};

template <class T>
struct StreamTable {
    explicit StreamTable(const Allocator& memory)
        : flying(memory), flight_order(memory), spare_parcels(memory), fresh(memory),
          handed_over(memory), next_order(memory), fresh_places(memory), fresh_order(memory) {}

    void add_liquid() {
        for (ParcelList<T>* list : {&flying, &fresh, &handed_over}) list->liquid.add_liquid();
    }

    /// Parcels keep their place and velocity, so their parabolas are given new beginnings.
    void change_gravity(const Vec3<T>& change) {
        const auto rebase = [&](LiquidJet<T>& jet, T age) {
            jet.position += change * (age * age / 2);
            jet.velocity -= change * age;
        };
        for (const ParcelPlace& place : flight_order) {
            StreamParcel<T>& parcel = flying.parcels[place.index];
            rebase(parcel.head, parcel.age);
            rebase(flying.tails[place.index].jet, parcel.age - parcel.span);
        }
    }

    void shift_origin(const Vec3<T>& offset) {
        const auto shift = [&](ParcelList<T>& list, std::size_t index) {
            list.parcels[index].head.position += offset;
            list.tails[index].jet.position += offset;
        };
        for (const ParcelPlace& place : flight_order) shift(flying, place.index);
        for (std::size_t i = 0; i < handed_over.parcels.size(); ++i) shift(handed_over, i);
    }

    /// Books what the step has handed over. The rows keep their figures, as the record of that.
    void book_outflows(const LiquidRow& outside) {
        for (std::size_t i = 0; i < handed_over.liquid.size(); ++i) {
            const LiquidRow row = handed_over.liquid[i];
            for (std::size_t k = 0; k <= row.liquids; ++k) outside.cells[k] += row.cells[k];
        }
    }

    std::size_t memory_bytes() const {
        return flying.memory_bytes() + fresh.memory_bytes() + handed_over.memory_bytes() +
               bytes_of(flight_order, spare_parcels, next_order, fresh_places, fresh_order);
    }

    ParcelList<T> flying;                          ///< With the spare ones, which are empty.
    Buffer<Deferred<ParcelPlace, T>> flight_order; ///< By stream, then by age.
    Buffer<std::uint32_t> spare_parcels;
    ParcelList<T> fresh, handed_over; ///< Of this step.
    std::uint32_t run_offs = 0;       ///< Counts those that had to pick a side.

    // Scratch.
    bool any_slips = false; ///< Whether `slip_streams` moved any in this step.
    Buffer<Deferred<ParcelPlace, T>> next_order;
    Buffer<std::uint32_t> fresh_places;
    Buffer<Deferred<std::uint64_t, T>> fresh_order; ///< Each fresh parcel's stream, over its index.
};

} // namespace ambient::detail

// Fields of any types, chosen at run time, that act as one.
#pragma once

#include <ambient/core/detail/slot_map.hpp>
#include <ambient/core/detail/validation.hpp>
#include <ambient/core/handle.hpp>
#include <ambient/particles/detail/erased_value.hpp>
#include <ambient/particles/field.hpp>

namespace ambient {

using FieldHandle = Handle<struct FieldHandleTag>;

namespace detail {

/// `FieldInput` and `FieldSum` in plain memory.
template <class T>
struct FieldBlock {
    VectorBlock<T> positions, velocities, accelerations;
    T inverse_masses[simd::lane_count], dampings[simd::lane_count], stiffnesses[simd::lane_count];
    T dt;

    template <class V>
    AMBIENT_INLINE void store(const FieldSum<V>& sum) {
        store_block(accelerations, sum.acceleration);
        sum.damping.store(dampings);
        sum.stiffness.store(stiffnesses);
    }

    template <class V>
    AMBIENT_INLINE FieldSum<V> load() const {
        return {load_block(accelerations), V::load(dampings), V::load(stiffnesses)};
    }
};

inline namespace AMBIENT_BACKEND {

template <class T, class Field>
void accumulate_block(const void* field, FieldBlock<T>& block) {
    using V = simd::Lanes<T>;
    const FieldInput<V> in{load_block(block.positions), load_block(block.velocities),
                           V::load(block.inverse_masses), block.dt};
    FieldSum<V> sum = block.template load<V>();
    accumulate_field(*static_cast<const Field*>(field), in, sum);
    block.store(sum);
}

} // namespace AMBIENT_BACKEND
} // namespace detail

/// Itself a field. The particles are still read and written once, at the price of an indirect call
/// for each field and eight particles; `combine_fields` avoids that, and so does a set of only
/// gravity, springs, linear drag and wind.
template <class T>
class FieldSet {
public:
    explicit FieldSet(const Allocator& allocator = {}) : names_(allocator), slots_(allocator) {}

    /// Keeps a copy of `field`.
    template <class Field>
    Result<FieldHandle> add(Field field) {
        if (const Status status = detail::validate_object(field); !status) return status.error();
        const std::uint32_t index = names_.claim();
        slots_.resize(names_.size());
        fill(slots_[index], std::move(field));
        return FieldHandle{index, names_.generation(index)};
    }

    /// How a field is moved or tuned. Allocates nothing if the type stays the same.
    template <class Field>
    Status replace(FieldHandle handle, Field field) {
        if (!contains(handle)) return stale;
        const Status status = detail::validate_object(field);
        if (status) fill(slots_[handle.index], std::move(field));
        return status;
    }

    /// Refuses a stale handle. The other handles hold.
    Status remove(FieldHandle handle) {
        if (!contains(handle)) return stale;
        slots_[handle.index].value = {};
        names_.release(handle.index);
        return {};
    }

    /// Adds `offset` to every field's positions. A callable is shifted too if it has a
    /// `shift_origin`.
    Status shift_origin(const Vec3<T>& offset) {
        if (const Status status = detail::validate_origin_offset(offset); !status) return status;
        for (Slot& slot : slots_) {
            if (slot.value.get() != nullptr) slot.shift(slot.value.get(), offset);
        }
        return {};
    }

    bool contains(FieldHandle handle) const { return names_.contains(handle); }
    std::size_t size() const { return names_.held_count(); }
    bool empty() const { return size() == 0; }

    std::size_t memory_bytes() const {
        return names_.memory_bytes() + detail::bytes_of_slots(slots_);
    }

    /// With `accumulate`, what makes the set a field. Not for hosts to call.
    bool fold(detail::LinearField<T>& sum) const {
        for (const Slot& slot : slots_) {
            if (slot.value.get() != nullptr && !slot.fold(slot.value.get(), sum)) return false;
        }
        return true;
    }

    template <class V>
    AMBIENT_INLINE void accumulate(const detail::FieldInput<V>& in,
                                   detail::FieldSum<V>& sum) const {
        detail::FieldBlock<T> block;
        detail::store_block(block.positions, in.position);
        detail::store_block(block.velocities, in.velocity);
        in.inverse_mass.store(block.inverse_masses);
        block.dt = in.dt;
        block.store(sum);
        for (const Slot& slot : slots_) {
            if (slot.value.get() != nullptr) slot.accumulate(slot.value.get(), block);
        }
        sum = block.template load<V>();
    }

private:
    struct Slot {
        detail::ErasedValue value;
        void (*accumulate)(const void*, detail::FieldBlock<T>&) = nullptr;
        bool (*fold)(const void*, detail::LinearField<T>&) = nullptr;
        void (*shift)(void*, const Vec3<T>&) = nullptr;
    };

    static constexpr Error stale{ErrorCode::stale_handle, "the field's handle is null or stale"};

    template <class Field>
    void fill(Slot& slot, Field field) {
        slot.value.assign(std::move(field), slots_.get_allocator().host);
        slot.accumulate = detail::accumulate_block<T, Field>;
        slot.fold = [](const void* held, detail::LinearField<T>& sum) {
            return detail::fold_field(*static_cast<const Field*>(held), sum);
        };
        slot.shift = [](void* held, const Vec3<T>& offset) {
            detail::shift_field(*static_cast<Field*>(held), offset);
        };
    }

    detail::Deferred<detail::SlotMap<detail::SlotReuse::lowest>, T> names_;
    detail::Buffer<Slot> slots_;
};

} // namespace ambient

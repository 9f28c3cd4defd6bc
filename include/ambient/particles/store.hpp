// Particles that keep their identity while others come and go.
#pragma once

#include <ambient/core/allocator.hpp>
#include <ambient/core/detail/slot_map.hpp>
#include <ambient/core/detail/validation.hpp>
#include <ambient/core/handle.hpp>
#include <ambient/particles/field.hpp>

namespace ambient {

namespace detail {
template <class T>
struct StoreAccess;
} // namespace detail

using ParticleHandle = Handle<struct ParticleHandleTag>;

template <class T>
struct ParticleState {
    Vec3<T> position = Vec3<T>::Zero();
    Vec3<T> velocity = Vec3<T>::Zero();
    T inverse_mass = 1;   ///< Zero is pinned.
    T lifetime = T(1e30); ///< In seconds.
    T age = 0;
    std::uint32_t tag = 0; ///< The caller's own.
};

/// Dense arrays of a fixed capacity, in Flex's layout. Removal moves the last particle into the
/// gap, so rows change and handles don't. A handle's `index` is below the capacity and stays put,
/// so it can index the caller's own arrays. Nothing allocates after `make`.
template <class T>
class ParticleStore {
public:
    static constexpr std::size_t most_particles = std::size_t{1} << 26;

    /// `capacity` is from 1 to `most_particles`.
    static Result<ParticleStore> make(std::size_t capacity, const Allocator& allocator = {}) {
        if (capacity == 0 || capacity > most_particles) {
            return Error(ErrorCode::limit_exceeded, "capacity must be from 1 to 2^26");
        }
        return ParticleStore(capacity, allocator);
    }

    /// Takes the last row. Refused when the store is full, or a value is not finite.
    Result<ParticleHandle> add(const ParticleState<T>& state) {
        const Status status =
            detail::validate_particle(state.position, state.velocity, state.inverse_mass);
        if (!status) return status.error();
        if (!detail::is_positive(state.lifetime) || !detail::is_non_negative(state.age)) {
            return Error(ErrorCode::invalid_argument,
                         "lifetime must be positive, and age zero or more");
        }
        if (size_ == capacity()) {
            return Error(ErrorCode::limit_exceeded, "the store is full: raise its capacity");
        }
        points_[size_] = {state.position, state.inverse_mass};
        remainders_[size_].setZero();
        velocities_[size_] = state.velocity;
        lives_[size_] = {state.age, state.lifetime, state.tag};
        const std::uint32_t index = names_.claim(size_);
        return handles_[size_++] = {index, names_.generation(index)};
    }

    /// The last particle takes its row.
    Status remove(ParticleHandle handle) {
        const Result<std::size_t> row = row_of(handle);
        if (!row) return row.error();
        remove_row(*row);
        return {};
    }

    /// Removes each particle for whose row `function` is true, and returns their number.
    template <class Function>
    std::size_t remove_if(const Function& function) {
        const std::size_t before = size_;
        for (std::size_t row = size_; row-- > 0;) {
            if (function(row)) remove_row(row);
        }
        return before - size_;
    }

    /// Ages every particle, and removes and counts those whose lifetime is over.
    std::size_t age_by(T dt) {
        return remove_if(
            [&](std::size_t row) { return (lives_[row].age += dt) >= lives_[row].lifetime; });
    }

    /// Adds `offset` to every position.
    Status shift_origin(const Vec3<T>& offset) {
        if (const Status status = detail::validate_origin_offset(offset); !status) return status;
        for (std::size_t row = 0; row < size_; ++row) points_[row].position += offset;
        return {};
    }

    bool contains(ParticleHandle handle) const { return names_.contains(handle); }

    /// Where the particle is in the views below, until the next removal.
    Result<std::size_t> row_of(ParticleHandle handle) const {
        if (contains(handle)) return std::size_t{names_.row(handle.index)};
        return Error(ErrorCode::stale_handle, "the particle's handle is null or stale");
    }

    std::size_t size() const { return size_; }
    std::size_t capacity() const { return points_.size(); }

    /// Each of these views has a row for each particle, and holds until one is added or removed.
    View<Vec3<T>> positions() { return {&points_[0].position, size_, sizeof(Point)}; }
    View<const Vec3<T>> positions() const { return {&points_[0].position, size_, sizeof(Point)}; }
    View<Vec3<T>> velocities() { return {velocities_.data(), size_}; }
    View<const Vec3<T>> velocities() const { return {velocities_.data(), size_}; }
    View<T> inverse_masses() { return {&points_[0].inverse_mass, size_, sizeof(Point)}; }
    View<const T> inverse_masses() const {
        return {&points_[0].inverse_mass, size_, sizeof(Point)};
    }
    View<const T> ages() const { return {&lives_[0].age, size_, sizeof(Life)}; }
    View<const T> lifetimes() const { return {&lives_[0].lifetime, size_, sizeof(Life)}; }
    View<const std::uint32_t> tags() const { return {&lives_[0].tag, size_, sizeof(Life)}; }
    View<const ParticleHandle> handles() const { return {handles_.data(), size_}; }

    /// For `apply_fields`.
    ParticleView<T> view() { return {positions(), velocities(), inverse_masses()}; }

    std::size_t memory_bytes() const {
        return detail::bytes_of(points_, remainders_, velocities_, lives_, handles_) +
               names_.memory_bytes();
    }

private:
    friend struct detail::StoreAccess<T>;
    using Point = detail::MassPoint<T>;

    struct Life {
        T age, lifetime;
        std::uint32_t tag;
    };

    ParticleStore(std::size_t capacity, const Allocator& allocator)
        : points_(capacity, {Vec3<T>::Zero(), 0}, allocator),
          remainders_(capacity, Vec3<T>::Zero(), allocator),
          velocities_(capacity, Vec3<T>::Zero(), allocator), lives_(capacity, {}, allocator),
          handles_(capacity, {}, allocator), names_(allocator) {
        names_.reserve(capacity);
        for (std::size_t i = 0; i < capacity; ++i) names_.append(0);
        for (auto i = static_cast<std::uint32_t>(capacity); i-- > 0;) names_.list_vacancy(i);
    }

    void remove_row(std::size_t row) {
        --size_;
        names_.set_row(handles_[size_].index, row);
        names_.release(handles_[row].index);
        points_[row] = points_[size_];
        remainders_[row] = remainders_[size_];
        velocities_[row] = velocities_[size_];
        lives_[row] = lives_[size_];
        handles_[row] = handles_[size_];
    }

    detail::Buffer<Point> points_;
    detail::Buffer<Vec3<T>> remainders_; ///< What a system's step could not add to the positions.
    detail::Buffer<Vec3<T>> velocities_;
    detail::Buffer<Life> lives_;
    detail::Buffer<detail::Deferred<ParticleHandle, T>> handles_;
    detail::Deferred<detail::SlotMap<>, T> names_;
    std::size_t size_ = 0;
};

} // namespace ambient

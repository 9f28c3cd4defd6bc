// The colliders of a scene: their poses, their motion, and the impulse on each.
#pragma once

#include <ambient/core/detail/slot_map.hpp>
#include <ambient/core/detail/validation.hpp>
#include <ambient/particles/detail/contacts/resolve.hpp>
#include <ambient/particles/detail/pose_path.hpp>
#include <ambient/particles/detail/range_cut.hpp>

namespace ambient {
namespace detail {

/// For the library's solvers that also push on colliders from a distance, during a substep.
struct ColliderSetAccess {
    template <class Set>
    static auto scene(const Set& set) {
        return set.scene();
    }

    /// One for each of the scene's surfaces.
    template <class Set>
    static auto* impulses(Set& set, std::size_t range) {
        return set.impulses_of(range);
    }

    /// Calls `function(surface, path)` for each collider, with its way through the next step.
    template <template <class> class Set, class T, class Function>
    static void for_each(const Set<T>& set, const Function& function) {
        for (const auto& slot : set.slots_) {
            if (slot.value.get() == nullptr) continue;
            function(ContactSurface<T>{slot.value.get(), slot.table, slot.material}, slot.path);
        }
    }

    template <class Set>
    static bool has_bounce(const Set& set) {
        bool found = false;
        for_each(set, [&](const auto& surface, const auto&) {
            found = found || surface.material.restitution > 0;
        });
        return found;
    }

    /// After `begin_step`: the step's positions count from `origin`.
    template <class Set, class Vector>
    static void count_from(Set& set, const Vector& origin) {
        for (auto& slot : set.slots_) slot.course.shift_origin(-origin);
    }

    /// The collider's way through this step. After a change, restart the substep.
    template <class Set>
    static auto& course(Set& set, ColliderHandle handle) {
        return set.slots_[handle.index].course;
    }

    template <class Set>
    static void restart_substep(Set& set) {
        set.begin_substep(set.from_, set.to_, set.ranges_, set.settings_);
    }

    /// Ends the substep.
    template <class Set>
    static void gather_impulses(Set& set) {
        set.gather_impulses();
    }

    template <class Set>
    static auto& impulse(Set& set, ColliderHandle handle) {
        return set.slots_[handle.index].impulse;
    }

    template <class Set, class T>
    static void collide(Set& set, std::size_t range, const ParticleMotion<T>& motion,
                        const ContactGrips<T>& grips) {
        ContactScene<T> own = set.scene();
        own.grips = grips;
        if (!own.surfaces.empty()) resolve_contacts(own, motion, set.impulses_of(range));
    }
};

} // namespace detail

/// Holds colliders of any types (see `collider.hpp`). The host calls `set_pose` before each step
/// and reads `impulse` after it. A step uses up the motion, so a set serves one solver; sets can
/// share a large shape by pointer.
///
/// A host with its own particles calls `step`. A solver with substeps calls, for each step:
///
///     begin_step(dt);
///     begin_substep(from, to, ranges, settings);  // for each substep,
///     collide(range, motion);                     //   then any number of these, on any threads
///     end_step();
template <class T>
class ColliderSet {
public:
    static constexpr std::size_t most_colliders = 65536;

    explicit ColliderSet(const Allocator& allocator = {})
        : names_(allocator), slots_(allocator), surfaces_(allocator), frames_(allocator),
          range_impulses_(allocator) {}

    /// Keeps a copy of `shape`. Pass a pointer to share one instead; it has to outlive its use.
    template <class Shape>
    Result<ColliderHandle> add(Shape shape, const Pose<T>& pose = {},
                               const ColliderMaterial<T>& material = {}) {
        for (const Status& status :
             {detail::validate_object(shape), detail::validate_unit_pose(pose),
              validate_material(material)}) {
            if (!status) return status.error();
        }
        if (size() == most_colliders) {
            return Error(ErrorCode::limit_exceeded, "a set holds at most 65,536 colliders");
        }
        const std::uint32_t index = names_.claim();
        slots_.resize(names_.size());
        Slot& slot = slots_[index];
        slot.value.assign(std::move(shape), slots_.get_allocator().host);
        slot.table = &detail::ColliderAdapter<T, Shape>::table;
        slot.path.teleport(pose);
        slot.material = material;
        slot.impulse = {};
        return ColliderHandle{index, names_.generation(index)};
    }

    /// Refuses a stale handle. Not between `begin_step` and `end_step`.
    Status remove(ColliderHandle handle) {
        if (!contains(handle)) return stale;
        slots_[handle.index].value = {};
        names_.release(handle.index);
        return {};
    }

    /// The collider travels to `pose` during the next step, pushing particles on its way.
    Status set_pose(ColliderHandle handle, const Pose<T>& pose) {
        return contains(handle) ? slots_[handle.index].path.move(pose) : stale;
    }

    /// Puts the collider at `pose` at once, sweeping nothing.
    Status teleport(ColliderHandle handle, const Pose<T>& pose) {
        return contains(handle) ? slots_[handle.index].path.teleport(pose) : stale;
    }

    /// Friction is zero or more, and restitution from 0 to 1.
    Status set_material(ColliderHandle handle, const ColliderMaterial<T>& material) {
        if (!contains(handle)) return stale;
        const Status status = validate_material(material);
        if (status) slots_[handle.index].material = material;
        return status;
    }

    /// Adds `offset` to every pose, and sweeps nothing.
    Status shift_origin(const Vec3<T>& offset) {
        if (const Status status = detail::validate_origin_offset(offset); !status) return status;
        for (Slot& slot : slots_) slot.path.shift_origin(offset);
        return {};
    }

    bool contains(ColliderHandle handle) const { return names_.contains(handle); }
    std::size_t size() const { return names_.held_count(); }

    /// Where the last step left the collider.
    Result<Pose<T>> pose(ColliderHandle handle) const {
        if (!contains(handle)) return stale;
        return slots_[handle.index].path.start();
    }

    /// What the particles did to the collider in the last step.
    Result<ColliderImpulse<T>> impulse(ColliderHandle handle) const {
        if (!contains(handle)) return stale;
        return slots_[handle.index].impulse;
    }

    /// The nearest surface to a finite `point`, in the world; `reach` if there is none that near.
    SurfaceDistance<T> distance_to(const Vec3<T>& point, T reach = detail::largest<T>) const {
        SurfaceDistance<T> nearest{reach, Vec3<T>::UnitY()};
        for (const Slot& slot : slots_) {
            if (slot.value.get() == nullptr) continue;
            const auto found =
                slot.table->distance_to(slot.value.get(), slot.path.start().to_local(point), reach);
            if (found.distance < nearest.distance) {
                nearest = {found.distance, slot.path.start().direction_to_world(found.normal)};
            }
        }
        return nearest;
    }

    std::size_t memory_bytes() const {
        return names_.memory_bytes() + detail::bytes_of_slots(slots_) +
               detail::bytes_of(surfaces_, frames_, range_impulses_);
    }

    /// A whole step in one call. Particles that aren't finite are left alone.
    Result<ContactReport> step(const ParticleMotion<T>& motion, T dt,
                               const ContactSettings<T>& settings, Executor executor = {}) {
        const std::size_t count = motion.ends.size();
        const auto fits = [&](std::size_t size) { return size == 0 || size == count; };
        for (const Status& status :
             {detail::validate_time_step(dt), detail::validate_contact_settings(settings),
              detail::require_argument(detail::is_positive(motion.mass), "mass must be positive"),
              detail::require_argument(
                  motion.starts.size() == count && fits(motion.velocities.size()) &&
                      fits(motion.inverse_masses.size()) && fits(motion.accelerations.size()),
                  "the motion's views differ in size")}) {
            if (!status) return status.error();
        }
        begin_step(dt);
        const ContactReport report = substep(0, 1, motion, settings, executor);
        end_step();
        return report;
    }

    /// Clears the impulses. Colliders must not be added or removed before `end_step`.
    void begin_step(T dt) {
        dt_ = dt;
        surfaces_.clear();
        for (Slot& slot : slots_) {
            slot.impulse = {};
            slot.course = slot.path;
        }
    }

    /// Starts the part of the step between the shares `from` and `to` of it, with the particles
    /// cut into `ranges` ranges. Cut them the same way for any number of threads.
    void begin_substep(T from, T to, std::size_t ranges, const ContactSettings<T>& settings) {
        AMBIENT_ASSERT(from <= to && detail::validate_contact_settings(settings));
        gather_impulses();
        settings_ = settings;
        from_ = from;
        to_ = to;
        ranges_ = ranges;
        substep_dt_ = dt_ * (to - from);
        frames_.clear();
        for (std::uint32_t index = 0; substep_dt_ > T(1e-20) && index < slots_.size(); ++index) {
            if (slots_[index].value.get() != nullptr) add_surface(index, from, to);
        }
        range_impulses_.assign(ranges * surfaces_.size(), {});
    }

    /// Corrects one range of particles. Different ranges may run at the same time.
    ContactReport collide(std::size_t range, const ParticleMotion<T>& motion) {
        if (surfaces_.empty()) return {};
        AMBIENT_ASSERT((range + 1) * surfaces_.size() <= range_impulses_.size());
        return detail::resolve_contacts(scene(), motion, impulses_of(range));
    }

    /// `begin_substep`, then `collide` on all of `motion`.
    ContactReport substep(T from, T to, const ParticleMotion<T>& motion,
                          const ContactSettings<T>& settings, Executor executor = {}) {
        AMBIENT_PROFILE_SCOPE("ambient::ColliderSet::substep");
        const detail::RangeCut cut(motion.ends.size(), 512);
        begin_substep(from, to, cut.ranges(), settings);
        if (surfaces_.empty()) return {};
        return cut.sum<ContactReport>(executor, [&](std::size_t begin, std::size_t end) {
            return collide(cut.range_of(begin), motion.slice(begin, end - begin));
        });
    }

    /// Sums the impulses in a fixed order. The colliders arrive, unless `dt` was zero.
    void end_step() {
        gather_impulses();
        if (dt_ <= 0) return;
        for (Slot& slot : slots_) slot.path.arrive();
    }

private:
    friend struct detail::ColliderSetAccess;

    detail::ContactScene<T> scene() const { return {surfaces_, frames_, settings_, substep_dt_}; }

    ColliderImpulse<T>* impulses_of(std::size_t range) {
        return range_impulses_.data() + range * surfaces_.size();
    }

    struct Slot {
        detail::ErasedValue value;
        const detail::ColliderTable<T>* table = nullptr;
        detail::PosePath<T> path;
        detail::PosePath<T> course; ///< The path as the step under way has it.
        ColliderMaterial<T> material;
        ColliderImpulse<T> impulse;
    };

    static constexpr Error stale{ErrorCode::stale_handle, "the collider's handle is null or stale"};

    static Status validate_material(const ColliderMaterial<T>& material) {
        if (!detail::is_non_negative(material.friction)) {
            return Error(ErrorCode::invalid_argument, "friction must be finite, zero or more");
        }
        return detail::require_argument(detail::is_non_negative(material.restitution) &&
                                            material.restitution <= 1,
                                        "restitution must be from 0 to 1");
    }

    void add_surface(std::uint32_t index, T from, T to) {
        const Slot& slot = slots_[index];
        const T angle = slot.course.angle() * (to - from);
        const auto pieces = static_cast<std::uint32_t>(angle * 10) + 1;
        surfaces_.push_back({{slot.value.get(), slot.table, slot.material},
                             index,
                             static_cast<std::uint32_t>(frames_.size()),
                             pieces,
                             detail::length(slot.course.shift()) * (to - from),
                             angle,
                             slot.course.shift() / dt_,
                             slot.course.turn() / dt_,
                             slot.course.start().position,
                             slot.course.shift() * from});
        for (std::uint32_t piece = 0; piece <= pieces; ++piece) {
            const T part = static_cast<T>(piece) / static_cast<T>(pieces);
            frames_.push_back(
                detail::ColliderFrame<T>::of(slot.course.at(from * (1 - part) + to * part)));
        }
    }

    void gather_impulses() {
        for (std::size_t i = 0; !surfaces_.empty() && i < range_impulses_.size(); ++i) {
            ColliderImpulse<T>& total = slots_[surfaces_[i % surfaces_.size()].slot].impulse;
            total.linear += range_impulses_[i].linear;
            total.angular += range_impulses_[i].angular;
        }
        surfaces_.clear();
    }

    detail::Deferred<detail::SlotMap<detail::SlotReuse::lowest>, T> names_;
    detail::Buffer<Slot> slots_;
    T dt_ = 0, substep_dt_ = 0, from_ = 0, to_ = 0;
    std::size_t ranges_ = 0;
    ContactSettings<T> settings_;
    detail::Buffer<detail::MovingSurface<T>> surfaces_;
    detail::Buffer<detail::ColliderFrame<T>> frames_;
    detail::Buffer<ColliderImpulse<T>> range_impulses_;
};

} // namespace ambient

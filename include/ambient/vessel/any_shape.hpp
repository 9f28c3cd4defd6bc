// One type for all shapes, for containers and for code that isn't a template on the shape.
#pragma once

#include <ambient/vessel/shape.hpp>

#include <memory>
#include <utility>

// The interface of `shape.hpp`, listed once for its declaration, override and forwarding below.
// clang-format off
#define AMBIENT_SHAPE_CALLS(CALL) \
    CALL(T, capacity, (), ()) \
    CALL(bool, is_open, (), ()) \
    CALL(Vec3<T>, upright, (), ()) \
    CALL(T, opening_area, (), ()) \
    CALL(bool, contains, (const Vec3<T>& point), (point)) \
    CALL(T, lowest_level, (const Vec3<T>& up), (up)) \
    CALL(T, highest_level, (const Vec3<T>& up), (up)) \
    CALL(T, volume_below, (const Vec3<T>& up, T level), (up, level)) \
    CALL(T, level_for, (const Vec3<T>& up, T volume), (up, volume)) \
    CALL(T, surface_area, (const Vec3<T>& up, T level), (up, level)) \
    CALL(Vec3<T>, centre_of_mass, (const Vec3<T>& up, T level), (up, level)) \
    CALL(Spill<T>, spill, (const Vec3<T>& up), (up)) \
    CALL(T, spill_level, (const Vec3<T>& up), (up)) \
    CALL(T, pool_level_at, (const Vec3<T>& up, const Vec3<T>& point), (up, point)) \
    CALL(T, resting_level, (const Vec3<T>& up, T volume), (up, volume)) \
    CALL(Vec3<T>, resting_centre_of_mass, (const Vec3<T>& up, T volume), (up, volume))
#define AMBIENT_DECLARE(Type, name, parameters, arguments) \
    virtual Type name parameters const = 0;
#define AMBIENT_OVERRIDE(Type, name, parameters, arguments) \
    Type name parameters const override { return shape.name arguments; }
#define AMBIENT_FORWARD(Type, name, parameters, arguments) \
    Type name parameters const { return held_->name arguments; }
// clang-format on

namespace ambient {

/// Holds any shape, a user's own included. Copies share it, so they are cheap and allocate nothing.
/// It answers the calls of `shape.hpp` as the shape inside does.
template <class T>
class AnyShape {
public:
    using Scalar = T;

    /// Moves `shape` into memory from `allocator`, which the last copy frees.
    template <class Shape, std::enable_if_t<std::is_same_v<typename Shape::Scalar, T> &&
                                                !std::is_same_v<Shape, AnyShape>,
                                            int> = 0>
    AnyShape(Shape shape, const Allocator& allocator = {})
        : held_(std::allocate_shared<Holder<Shape>>(
              detail::ContainerAllocator<Holder<Shape>>(allocator), std::move(shape))) {}

    AMBIENT_SHAPE_CALLS(AMBIENT_FORWARD)

    /// The most liquid that stays in when the unit vector `up`, in the shape's frame, is up.
    T kept_volume(const Vec3<T>& up) const { return spill(up).kept_volume; }

    std::size_t hole_count() const { return held_->hole_count(); }
    /// `index` is below `hole_count()`.
    ShapeHole<T> hole(std::size_t index) const { return held_->hole(index); }

    /// The cavity as triangles, with `sides` around where it is round.
    InteriorMesh<T> interior_mesh(int sides = detail::default_mesh_sides,
                                  const Allocator& allocator = {}) const {
        return held_->interior_mesh(sides, allocator);
    }

    /// Counts the shared shape in full.
    std::size_t memory_bytes() const { return held_->memory_bytes(); }

    /// The shape inside if it is a `Shape`, or else null. May be null for a shape that was made in
    /// another shared library.
    template <class Shape>
    const Shape* get_if() const {
        if (held_->kind != &Holder<Shape>::own_kind) return nullptr;
        return &static_cast<const Holder<Shape>&>(*held_).shape;
    }

    /// Whether both are copies of one `AnyShape`. False for equal shapes that were wrapped apart.
    bool shares_with(const AnyShape& other) const { return held_ == other.held_; }

private:
    struct Held {
        explicit Held(const void* shape_kind) : kind(shape_kind) {}
        virtual ~Held() = default;
        AMBIENT_SHAPE_CALLS(AMBIENT_DECLARE)
        virtual InteriorMesh<T> interior_mesh(int sides, const Allocator& allocator) const = 0;
        virtual std::size_t memory_bytes() const = 0;
        virtual std::size_t hole_count() const = 0;
        virtual ShapeHole<T> hole(std::size_t index) const = 0;

        const void* kind;
    };

    template <class Shape>
    struct Holder final : Held {
        explicit Holder(Shape held) : Held(&own_kind), shape(std::move(held)) {}
        AMBIENT_SHAPE_CALLS(AMBIENT_OVERRIDE)
        InteriorMesh<T> interior_mesh(int sides, const Allocator& allocator) const override {
            return shape.interior_mesh(sides, allocator);
        }
        std::size_t memory_bytes() const override { return sizeof(Holder) + shape.memory_bytes(); }
        std::size_t hole_count() const override { return detail::hole_count_of(shape); }
        ShapeHole<T> hole(std::size_t index) const override {
            return detail::hole_of<T>(shape, index);
        }

        /// Only its address is used. Not const, or a linker could fold them all into one.
        static inline char own_kind = 0;
        Shape shape;
    };

    std::shared_ptr<const Held> held_;
};

} // namespace ambient

#undef AMBIENT_SHAPE_CALLS
#undef AMBIENT_DECLARE
#undef AMBIENT_OVERRIDE
#undef AMBIENT_FORWARD

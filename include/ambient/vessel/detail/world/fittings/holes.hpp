// The drains that a vessel has at the holes of its shape. They are known by where they are.
#pragma once

#include <ambient/vessel/detail/world/fittings/edits.hpp>

namespace ambient::detail {

template <class T>
Status validate_holes(const AnyShape<T>& shape) {
    for (std::size_t i = 0; i < shape.hole_count(); ++i) {
        const ShapeHole<T> hole = shape.hole(i);
        if (!is_within_reach(hole.position) || !is_within_reach(hole.direction) ||
            !is_non_negative(hole.area) || hole.area > T(1e15)) {
            return Error(ErrorCode::invalid_argument,
                         "a hole of the shape has a position, direction or area out of range", i);
        }
    }
    return {};
}

template <class T>
void add_hole_drains(VesselWorldState<T>& world, std::uint32_t slot) {
    const AnyShape<T>& shape = world.vessels.shape(slot).shape;
    for (std::size_t i = 0; i < shape.hole_count(); ++i) {
        const ShapeHole<T> hole = shape.hole(i);
        static_cast<void>(add_fitting<DrainHandle>(
            world, world.fittings.drains,
            VesselDrain<T>{world.vessels.handle(slot), hole.position, hole.direction, hole.area}));
    }
}

template <class T>
Result<DrainHandle> drain_at_hole(const VesselWorldState<T>& world, std::uint32_t slot,
                                  std::size_t index) {
    const AnyShape<T>& shape = world.vessels.shape(slot).shape;
    if (index >= shape.hole_count())
        return Error(ErrorCode::out_of_range, "the vessel's shape has no such hole");
    const ShapeHole<T> hole = shape.hole(index);
    const auto& drains = world.fittings.drains;
    // The shape of a loaded world was made anew, and may differ by rounding.
    std::uint32_t nearest = no_fitting;
    T least = hole.area / 16;
    for (auto i = world.fittings.first_drains[slot]; i != no_fitting; i = drains[i].next) {
        const Vec3<T> gap = drains[i].settings.position - hole.position;
        if (dot(gap, gap) > least || (dot(gap, gap) == least && i > nearest)) continue;
        least = dot(gap, gap);
        nearest = i;
    }
    if (nearest == no_fitting)
        return Error(ErrorCode::stale_handle, "the hole's drain has been moved or removed");
    return DrainHandle{nearest, drains.names.generation(nearest)};
}

template <class T>
Status plug_holes(VesselWorldState<T>& world, std::uint32_t slot, bool plugged) {
    const AnyShape<T>& shape = world.vessels.shape(slot).shape;
    if (shape.hole_count() == 0)
        return Error(ErrorCode::invalid_argument, "the vessel's shape has no hole to plug");
    for (std::size_t i = 0; i < shape.hole_count(); ++i) {
        if (const Result<DrainHandle> drain = drain_at_hole(world, slot, i))
            world.fittings.drains[drain->index].settings.area = plugged ? 0 : shape.hole(i).area;
    }
    return {};
}

template <class T>
bool is_plugged(const VesselWorldState<T>& world, std::uint32_t slot) {
    for (std::size_t i = 0; i < world.vessels.shape(slot).shape.hole_count(); ++i) {
        const Result<DrainHandle> drain = drain_at_hole(world, slot, i);
        if (drain && world.fittings.drains[drain->index].settings.area > 0) return false;
    }
    return true;
}

} // namespace ambient::detail

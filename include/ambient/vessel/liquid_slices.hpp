// The liquid's surface as the slices of a cavity's tetrahedra.
#pragma once

#include <ambient/vessel/liquid_cap.hpp>
#include <ambient/vessel/vessel_tetrahedra.hpp>

namespace ambient {

/// Reusable: `update` overwrites it, and serves any number of vessels in turn. It takes its memory
/// in the first update with a vessel. All is in the shape's frame.
template <class T>
class LiquidSlices {
public:
    explicit LiquidSlices(const Allocator& allocator = {})
        : levels_(allocator), quads_(allocator) {}

    /// For the liquid below `surface`. Refuses a plane that isn't finite or has no unit normal.
    Status update(const VesselTetrahedra<T>& cut, const Plane<T>& surface,
                  LiquidFlow flow = LiquidFlow::resting) {
        const Status status = detail::validate_surface(surface.normal, surface.offset);
        if (!status) return status;
        AMBIENT_PROFILE_SCOPE("ambient::LiquidSlices::update");
        const detail::CavitySurface<T>& cavity = cavity_surface_of(cut.vessel_);
        const Vec3<T>& up = surface.normal;
        const bool drains =
            flow == LiquidFlow::resting && cavity.lowest_opening(up) < surface.offset;
        levels_.fill(cavity, up, surface.offset);
        if (drains) levels_.drain(cavity);
        quads_.clear();
        quads_.reserve(cut.tetrahedra_.size());
        last_floor_ = detail::no_mesh_index;
        for (std::size_t i = 0; i < cut.tetrahedra_.size(); ++i) {
            const T level = drains ? level_in(cut, i, surface) : surface.offset;
            const SurfaceQuad<T> quad = slice_tetrahedron(cut.tetrahedra_[i], {up, level});
            if (quad[0] != quad[2] || quad[1] != quad[3]) quads_.push_back(quad);
        }
        return {};
    }

    /// One for each tetrahedron in which liquid has a surface. They tile the cap, and are valid
    /// until the next `update`.
    Span<const SurfaceQuad<T>> quads() const { return quads_; }

    std::size_t memory_bytes() const { return levels_.memory_bytes() + detail::bytes_of(quads_); }

private:
    /// A tetrahedron is convex, so its liquid is that of its lowest corner.
    T level_in(const VesselTetrahedra<T>& cut, std::size_t index, const Plane<T>& surface) {
        const detail::CavitySurface<T>& cavity = cavity_surface_of(cut.vessel_);
        const Tetrahedron<T>& corners = cut.tetrahedra_[index];
        std::size_t lowest = 0;
        for (std::size_t i = 1; i < 4; ++i) {
            if (detail::dot(surface.normal, corners[i] - corners[lowest]) < 0) lowest = i;
        }
        if (surface.signed_distance(corners[lowest]) >= 0) return surface.offset;
        std::uint32_t wall = cut.walls_[index][lowest];
        if (wall == detail::no_mesh_index) {
            if (last_floor_ == detail::no_mesh_index || last_corner_ != corners[lowest]) {
                // From a little way in, as the corner itself may be on the floor.
                const Vec3<T> middle = (corners[0] + corners[1] + corners[2] + corners[3]) / 4;
                last_corner_ = corners[lowest];
                last_floor_ = cavity.floor_under(last_corner_ + (middle - last_corner_) / 256,
                                                 surface.normal);
            }
            wall = last_floor_;
        }
        if (wall == detail::no_mesh_index) return -detail::largest<T>;
        const std::uint32_t vertex = levels_.lowest_corner(cavity, wall);
        return levels_.is_wet(vertex) ? levels_.level(vertex) : -detail::largest<T>;
    }

    detail::StandingLevels<T> levels_;
    detail::Buffer<SurfaceQuad<T>> quads_;
    /// Many tetrahedra in a row share a corner inside the cavity, and so the floor under it.
    Vec3<T> last_corner_ = Vec3<T>::Zero();
    std::uint32_t last_floor_ = detail::no_mesh_index;
};

} // namespace ambient

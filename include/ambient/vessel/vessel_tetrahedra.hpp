// The surface as slices of tetrahedra (phi16, on the bottles of a rhythm factory). Each slice is
// one quad that depends on four points and the plane alone, so a vertex shader can make it.
#pragma once

#include <ambient/vessel/detail/drawing/cavity_columns.hpp>
#include <ambient/vessel/surface_quad.hpp>

namespace ambient {

/// The last three corners run anticlockwise seen from opposite the first, in a right-handed frame.
template <class T>
using Tetrahedron = std::array<Vec3<T>, 4>;

/// The cut, facing up. A triangular cut repeats a corner, and where there is none all four
/// coincide.
template <class T>
SurfaceQuad<T> slice_tetrahedron(const Tetrahedron<T>& corners, const Plane<T>& surface) {
    T heights[4];
    std::size_t order[4] = {}, below = 0, above = 4;
    for (std::size_t i = 0; i < 4; ++i) {
        heights[i] = surface.signed_distance(corners[i]);
        order[heights[i] < 0 ? below++ : --above] = i;
    }
    if (below == 0 || below == 4) return {corners[0], corners[0], corners[0], corners[0]};
    const auto cut = [&](std::size_t wet, std::size_t dry) -> Vec3<T> {
        const std::size_t a = order[wet], b = order[dry];
        return corners[a] + (corners[b] - corners[a]) * (heights[a] / (heights[a] - heights[b]));
    };
    SurfaceQuad<T> quad = below == 1   ? SurfaceQuad<T>{cut(0, 1), cut(0, 2), cut(0, 3), cut(0, 3)}
                          : below == 2 ? SurfaceQuad<T>{cut(0, 2), cut(0, 3), cut(1, 3), cut(1, 2)}
                                       : SurfaceQuad<T>{cut(0, 3), cut(1, 3), cut(2, 3), cut(2, 3)};
    const Vec3<T> first = quad[2] - quad[0], second = quad[3] - quad[1];
    if (detail::dot(detail::cross(first, second), surface.normal) < 0) std::swap(quad[1], quad[3]);
    return quad;
}

/// A cavity cut into tetrahedra that fill it without overlap. Keeps a copy of the `VesselMesh`.
template <class T>
class VesselTetrahedra {
public:
    /// Tries the cheapest cut first: a fan from the centre, then wedges about a round shape's
    /// axis, and for any other shape columns.
    static Result<VesselTetrahedra> make(const VesselMesh<T>& vessel,
                                         const Allocator& allocator = {}) {
        const detail::CavitySurface<T>& cavity = cavity_surface_of(vessel);
        const Vec3<T> up = vessel.shape().upright();
        const Vec3<T> centre = vessel.shape().centre_of_mass(up, vessel.shape().highest_level(up));
        VesselTetrahedra result(vessel, allocator);
        detail::Buffer<Vec3<T>> core(cavity.vertex_count(), centre, allocator);
        if (result.sweep(cavity, core)) return result;
        if (project_onto_axis(cavity, up, core) && result.sweep(cavity, core)) return result;
        result.tetrahedra_.clear();
        result.walls_.clear();
        detail::CavityColumns<T>(cavity, allocator).each_prism([&](const End& a, const End& b) {
            result.add_prism(a, b, true);
        });
        return result;
    }

    /// In the shape's frame. Valid as long as this is.
    Span<const Tetrahedron<T>> tetrahedra() const { return tetrahedra_; }

    std::size_t memory_bytes() const {
        return vessel_.memory_bytes() + detail::bytes_of(tetrahedra_, walls_);
    }

private:
    template <class>
    friend class LiquidSlices;

    using End = detail::PrismEnd<T>;

    VesselTetrahedra(const VesselMesh<T>& vessel, const Allocator& allocator)
        : vessel_(vessel), tetrahedra_(allocator), walls_(allocator),
          capacity_(vessel.shape().capacity()) {}

    /// A round shape's mesh starts and ends on its axis, and lists its vertices ring by ring.
    static bool project_onto_axis(const detail::CavitySurface<T>& cavity, const Vec3<T>& up,
                                  Span<Vec3<T>> core) {
        const auto& vertices = cavity.mesh().vertices;
        const Vec3<T> axis = vertices.back() - vertices.front();
        const T rise = detail::dot(up, axis), rounding = T(1e-6) * cavity.diagonal();
        if (rise <= rounding) return false;
        T ring = 0;
        for (std::size_t i = 0; i < core.size(); ++i) {
            const T height = detail::dot(up, vertices[i] - vertices.front());
            if (std::abs(height - ring) > rounding) ring = height;
            core[i] = vertices.front() + axis * (ring / rise);
        }
        return true;
    }

    /// Sweeps each vertex to its place in `core`. With their signs the swept tetrahedra always add
    /// up to the cavity, so they fill it exactly if none is inside out.
    bool sweep(const detail::CavitySurface<T>& cavity, Span<const Vec3<T>> core) {
        tetrahedra_.clear();
        walls_.clear();
        T inside_out = 0;
        for (std::uint32_t edge = 0; edge < cavity.edge_count(); edge += 3) {
            // One order of all vertices makes neighbours split their shared side alike.
            std::uint32_t a = cavity.from(edge), b = cavity.from(edge + 1),
                          c = cavity.from(edge + 2);
            bool reversed = false;
            const auto order = [&](std::uint32_t& low, std::uint32_t& high) {
                if (low > high) {
                    std::swap(low, high);
                    reversed = !reversed;
                }
            };
            order(a, b);
            order(b, c);
            order(a, b);
            const auto& vertices = cavity.mesh().vertices;
            inside_out += add_prism({{core[a], core[b], core[c]}, detail::no_mesh_index},
                                    {{vertices[a], vertices[b], vertices[c]}, edge}, reversed);
        }
        return inside_out <= capacity_ * T(1e-6);
    }

    /// `base` runs anticlockwise seen from `top`, unless `reversed`. Returns the volume that was
    /// left out for being inside out.
    T add_prism(const End& base, const End& top, bool reversed) {
        using Picks = std::array<std::size_t, 4>; // 0 to 2 are the base's, and 3 to 5 the top's.
        T inside_out = 0;
        for (Picks picks : {Picks{0, 1, 2, 5}, Picks{0, 4, 1, 5}, Picks{0, 3, 4, 5}}) {
            if (reversed) std::swap(picks[0], picks[1]);
            Tetrahedron<T> c;
            std::array<std::uint32_t, 4> walls{};
            for (std::size_t i = 0; i < 4; ++i) {
                const End& end = picks[i] < 3 ? base : top;
                c[i] = end.corners[picks[i] % 3];
                walls[i] = end.wall;
            }
            if (c[1] == c[2] || c[1] == c[3] || c[2] == c[3]) continue;
            const Vec3<T> u = c[1] - c[0], v = c[2] - c[0];
            const T volume = detail::dot(detail::cross(u, v), c[3] - c[0]) / 6;
            if (volume < 0) inside_out -= volume;
            if (volume > capacity_ * T(1e-12)) {
                tetrahedra_.push_back(c);
                walls_.push_back(walls);
            }
        }
        return inside_out;
    }

    VesselMesh<T> vessel_;
    detail::Buffer<Tetrahedron<T>> tetrahedra_;
    /// The wall that each corner lies in.
    detail::Buffer<detail::Deferred<std::array<std::uint32_t, 4>, T>> walls_;
    T capacity_;
};

} // namespace ambient

// The liquid's surface as geometry: its outline, its triangles, and the distance to the wall.
#pragma once

#include <ambient/vessel/detail/drawing/cap_triangulator.hpp>
#include <ambient/vessel/detail/drawing/standing_levels.hpp>
#include <ambient/vessel/surface_quad.hpp>

namespace ambient {
namespace detail {

/// Eight segments, as start, direction and 1 / length².
template <class T>
struct OutlineBlock {
    T start[3][8], along[3][8], scale[8];
};

inline namespace AMBIENT_BACKEND {

template <class T>
T distance_to_outline(const Buffer<OutlineBlock<T>>& blocks, const Vec3<T>& point) {
    using Lanes = simd::Lanes<T>;
    using Triple = simd::Triple<Lanes>;
    const auto load = [](const T(&rows)[3][8]) {
        return Triple{Lanes::load(rows[0]), Lanes::load(rows[1]), Lanes::load(rows[2])};
    };
    Lanes nearest(largest<T>);
    for (const OutlineBlock<T>& block : blocks) {
        const Triple offset = Triple::broadcast(point) - load(block.start),
                     along = load(block.along);
        const Lanes share = simd::clamp(dot(offset, along) * Lanes::load(block.scale), T(0), T(1));
        const Triple gap = offset - along * share;
        nearest = minimum(dot(gap, gap), nearest);
    }
    return std::sqrt(smallest_lane(nearest));
}

} // namespace AMBIENT_BACKEND

/// Bad input to the calls that draw.
template <class T>
Status validate_surface(const Vec3<T>& up, T level_or_volume) {
    if (!is_finite(up)) return Error(ErrorCode::invalid_argument, "up is not finite");
    if (!is_finite(level_or_volume)) {
        return Error(ErrorCode::invalid_argument, "the level or volume is not finite");
    }
    if (std::abs(dot(up, up) - 1) > T(1e-3)) {
        return Error(ErrorCode::invalid_argument, "up is not of unit length");
    }
    return {};
}

} // namespace detail

/// One closed curve along which the surface meets the wall.
template <class T>
struct CapLoop {
    std::uint32_t first, count; ///< A run of the cap's vertices, with the liquid on its left.
    T level;                    ///< Lower than the surface given, for a pool behind a lower lip.
    T area;                     ///< Negative around an island.
};

/// Reusable: `update` overwrites it, and serves any number of vessels in turn. It takes its memory
/// in the first update with a vessel. All is in the shape's frame. Its spans are valid until the
/// next `update`.
template <class T>
class LiquidCap {
public:
    using Triangle = std::array<std::uint32_t, 3>;

    explicit LiquidCap(const Allocator& allocator = {})
        : levels_(allocator), triangulator_(allocator), vertices_(allocator), distances_(allocator),
          cut_of_edge_(allocator), loops_(allocator), owners_(allocator), holes_(allocator),
          segments_(allocator) {}

    /// For `volume` at rest. More than the vessel keeps at this tilt is drawn as what it keeps.
    Status update(const VesselMesh<T>& vessel, const Vec3<T>& up, T volume) {
        if (const Status status = detail::validate_surface(up, volume); !status) return status;
        // No liquid is no triangles, wherever rounding puts the lowest level.
        if (volume <= 0) return update(vessel, {up, -detail::largest<T>});
        return update(vessel, resting_surface(vessel.shape(), up, volume));
    }

    /// For the liquid below `surface`. Refuses a plane that isn't finite or has no unit normal.
    Status update(const VesselMesh<T>& vessel, const Plane<T>& surface,
                  LiquidFlow flow = LiquidFlow::resting) {
        const Status status = detail::validate_surface(surface.normal, surface.offset);
        if (!status) return status;
        AMBIENT_PROFILE_SCOPE("ambient::LiquidCap::update");
        const detail::CavitySurface<T>& cavity = cavity_surface_of(vessel);
        up_ = surface.normal;
        reserve(cavity.edge_count() / 3);
        levels_.fill(cavity, up_, surface.offset);
        if (flow == LiquidFlow::resting) levels_.drain(cavity);
        trace_loops(cavity);
        fill_loops();
        distances_.assign(outline_size(), 0);
        for (std::size_t i = outline_size(); i < vertices_.size(); ++i) {
            distances_.push_back(distance_to_wall(vertices_[i]));
        }
        return {};
    }

    /// The outline's vertices, loop by loop, and then some inside it.
    Span<const Vec3<T>> vertices() const { return vertices_; }
    /// The outline: a loop around each pool, and one around each island in a pool.
    Span<const CapLoop<T>> loops() const { return loops_; }
    /// Anticlockwise seen from above in a right-handed frame.
    Span<const Triangle> triangles() const { return triangulator_.triangles; }
    /// `distance_to_wall` at each vertex, for foam or a meniscus.
    Span<const T> wall_distances() const { return distances_; }

    /// Of all the pools' surfaces, without their islands.
    T area() const {
        T sum = 0;
        for (const CapLoop<T>& loop : loops_) sum += loop.area;
        return sum;
    }

    /// From a point of the surface to the nearest point of the outline. Zero if there is none.
    T distance_to_wall(const Vec3<T>& point) const {
        return loops_.empty() ? 0 : detail::distance_to_outline(segments_, point);
    }

    std::size_t memory_bytes() const {
        return levels_.memory_bytes() + triangulator_.memory_bytes() +
               detail::bytes_of(vertices_, distances_, cut_of_edge_, loops_, owners_, holes_,
                                segments_);
    }

private:
    template <class>
    friend class LiquidBody;

    static detail::CapRing ring_of(const CapLoop<T>& loop) { return {loop.first, loop.count}; }
    std::size_t outline_size() const { return loops_.empty() ? 0 : ring_of(loops_.back()).end(); }

    /// A plane cuts about the square root of a large mesh's triangles; this leaves ample room.
    void reserve(std::size_t triangles) {
        const auto root = static_cast<std::size_t>(std::sqrt(static_cast<double>(triangles)));
        const std::size_t points = (std::min)(triangles, 1024 + 16 * root);
        triangulator_.reserve(points);
        vertices_.reserve(4 * points);
        distances_.reserve(4 * points);
        segments_.reserve(points / 8 + 1);
        loops_.reserve(32);
        owners_.reserve(32);
        holes_.reserve(32);
    }

    void trace_loops(const detail::CavitySurface<T>& cavity) {
        vertices_.clear();
        loops_.clear();
        segments_.clear();
        cut_of_edge_.assign(cavity.edge_count(), detail::no_mesh_index);
        const auto is_uncut_entry = [&](std::uint32_t edge) {
            return !levels_.is_wet(cavity.from(edge)) && levels_.is_wet(cavity.to(edge)) &&
                   cut_of_edge_[edge] == detail::no_mesh_index;
        };
        for (std::uint32_t start = 0; start < cavity.edge_count(); ++start) {
            if (!is_uncut_entry(start)) continue;
            CapLoop<T> loop{static_cast<std::uint32_t>(vertices_.size()), 0,
                            levels_.level(cavity.to(start)), 0};
            for (std::uint32_t edge = start; is_uncut_entry(edge); ++loop.count) {
                std::uint32_t exit = cavity.next(edge);
                const T share = levels_.waterline(cavity.to(edge), cavity.from(edge));
                const Vec3<T>&wet = cavity.corner(exit), &dry = cavity.corner(edge);
                vertices_.push_back(share < 1 ? Vec3<T>(wet + (dry - wet) * share) : dry);
                cut_of_edge_[edge] = cut_of_edge_[cavity.twin(edge)] = loop.first + loop.count;
                if (levels_.is_wet(cavity.to(exit))) exit = cavity.next(exit);
                edge = cavity.twin(exit);
            }
            loops_.push_back(loop);
            add_segments(ring_of(loop));
        }
    }

    void add_segments(const detail::CapRing& ring) {
        for (std::uint32_t i = ring.first; i < ring.end(); ++i) {
            if (i % 8 == 0) segments_.emplace_back();
            detail::OutlineBlock<T>& block = segments_.back();
            const Vec3<T> along = vertices_[ring.after(i)] - vertices_[i];
            const T squared = detail::dot(along, along);
            // A block's first segment fills it, so that spare lanes are harmless.
            for (std::uint32_t lane = i % 8; lane <= (i % 8 == 0 ? 7 : i % 8); ++lane) {
                for (int axis = 0; axis < 3; ++axis) {
                    block.start[axis][lane] = vertices_[i][axis];
                    block.along[axis][lane] = along[axis];
                }
                block.scale[lane] = squared > detail::smallest_normal<T> ? 1 / squared : 0;
            }
        }
    }

    void fill_loops() {
        auto& points = triangulator_.points;
        points.clear();
        triangulator_.triangles.clear();
        owners_.clear();
        if (loops_.empty()) return;
        const Vec3<T> origin = vertices_[0];
        const Vec3<T> u = detail::perpendicular(up_), v = detail::cross(up_, u);
        for (const Vec3<T>& vertex : vertices_) {
            points.push_back({static_cast<double>(detail::dot(u, vertex - origin)),
                              static_cast<double>(detail::dot(v, vertex - origin))});
        }
        for (CapLoop<T>& loop : loops_) loop.area = area_of(ring_of(loop));
        for (std::size_t i = 0; i < loops_.size(); ++i) owners_.push_back(owner_of(i));
        for (std::size_t i = 0; i < loops_.size(); ++i) {
            if (owners_[i] != i) continue;
            holes_.clear();
            for (std::size_t j = 0; j < loops_.size(); ++j) {
                if (j != i && owners_[j] == i) holes_.push_back(ring_of(loops_[j]));
            }
            triangulator_.fill(ring_of(loops_[i]), holes_);
            const Vec3<T> base = origin + up_ * (loops_[i].level - loops_[0].level);
            for (std::size_t k = vertices_.size(); k < points.size(); ++k) {
                vertices_.push_back(base + u * static_cast<T>(points[k].x) +
                                    v * static_cast<T>(points[k].y));
            }
        }
    }

    T area_of(const detail::CapRing& ring) const {
        const auto& points = triangulator_.points;
        double sum = 0;
        for (std::uint32_t i = ring.first; i < ring.end(); ++i) {
            sum += turn_of(points[ring.first], points[i], points[ring.after(i)]);
        }
        return static_cast<T>(sum / 2);
    }

    /// The smallest loop around an island. Any other loop is its own.
    std::size_t owner_of(std::size_t index) const {
        const CapLoop<T>& island = loops_[index];
        const auto& points = triangulator_.points;
        const detail::CapPoint point = points[island.first];
        std::size_t owner = index;
        for (std::size_t i = 0; i < loops_.size() && island.area < 0; ++i) {
            const CapLoop<T>& loop = loops_[i];
            if (loop.level != island.level || loop.area <= -island.area) continue;
            bool inside = false;
            for (std::uint32_t k = loop.first; k < loop.first + loop.count; ++k) {
                const detail::CapPoint &a = points[k], &b = points[ring_of(loop).after(k)];
                inside ^=
                    (a.y > point.y) != (b.y > point.y) && (turn_of(a, b, point) > 0) == (b.y > a.y);
            }
            if (inside && (owner == index || loop.area < loops_[owner].area)) owner = i;
        }
        return owner;
    }

    Vec3<T> up_ = Vec3<T>::UnitY();
    detail::StandingLevels<T> levels_;
    detail::CapTriangulator<T> triangulator_;
    detail::Buffer<Vec3<T>> vertices_;
    detail::Buffer<T> distances_;
    detail::Buffer<std::uint32_t> cut_of_edge_; ///< The vertex on each half-edge that is cut.
    detail::Buffer<CapLoop<T>> loops_;
    detail::Buffer<std::size_t> owners_;
    detail::Buffer<detail::CapRing> holes_;
    detail::Buffer<detail::OutlineBlock<T>> segments_;
};

} // namespace ambient

// The liquid's surface as geometry: its outline, its triangles, and the distance to the wall.
#pragma once

#include <ambient/vessel/detail/drawing/cap_refiner.hpp>
#include <ambient/vessel/detail/drawing/cap_triangulator.hpp>
#include <ambient/vessel/detail/drawing/standing_levels.hpp>
#include <ambient/vessel/surface_quad.hpp>
#include <ambient/vessel/wavy_surface.hpp>

namespace ambient {
namespace detail {

/// Eight segments, as start, direction and 1 / length^2.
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
        : levels_(allocator), triangulator_(allocator), refiner_(allocator), vertices_(allocator),
          normals_(allocator), distances_(allocator), cut_of_edge_(allocator), loops_(allocator),
          owners_(allocator), holes_(allocator), segments_(allocator) {}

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
        WavySurface<T> flat;
        flat.plane = surface;
        return update(vessel, flat, flow);
    }

    /// For the liquid below `VesselView::waves()`. Its triangles are then small enough to show
    /// them, and it takes memory until their number has peaked.
    template <class Same> // So that braces still mean a plane.
    Status update(const VesselMesh<T>& vessel, const WavySurface<Same>& surface,
                  LiquidFlow flow = LiquidFlow::resting) {
        const Status status = detail::validate_surface(surface.plane.normal, surface.plane.offset);
        if (!status) return status;
        if (!is_finite(surface))
            return Error(ErrorCode::invalid_argument, "the waves are not finite");
        AMBIENT_PROFILE_SCOPE("ambient::LiquidCap::update");
        const detail::CavitySurface<T>& cavity = cavity_surface_of(vessel);
        surface_ = surface;
        reserve(cavity.edge_count() / 3);
        levels_.fill(cavity, up(), surface.plane.offset);
        if (!surface.is_flat()) sink_under_waves(cavity);
        if (flow == LiquidFlow::resting) levels_.drain(cavity);
        trace_loops(cavity);
        fill_loops();
        distances_.assign(outline_size(), 0);
        for (std::size_t i = outline_size(); i < vertices_.size(); ++i) {
            distances_.push_back(distance_to_wall(vertices_[i]));
        }
        normals_.clear();
        for (const Vec3<T>& vertex : vertices_) normals_.push_back(surface.normal_at(vertex));
        return {};
    }

    /// The outline's vertices, loop by loop, and then some inside it.
    Span<const Vec3<T>> vertices() const { return vertices_; }
    /// One for each vertex.
    Span<const Vec3<T>> normals() const { return normals_; }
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
        return levels_.memory_bytes() + triangulator_.memory_bytes() + refiner_.memory_bytes() +
               detail::bytes_of(vertices_, normals_, distances_, cut_of_edge_, loops_, owners_,
                                holes_, segments_);
    }

private:
    template <class>
    friend class LiquidBody;

    /// The longest edge on waves, on the unit disc or square: a fifth of the shortest wave.
    static constexpr T finest = T(0.18);

    const Vec3<T>& up() const { return surface_.plane.normal; }

    static detail::CapRing ring_of(const CapLoop<T>& loop) { return {loop.first, loop.count}; }
    std::size_t outline_size() const { return loops_.empty() ? 0 : ring_of(loops_.back()).end(); }

    /// A plane cuts about the square root of a large mesh's triangles; this leaves ample room.
    void reserve(std::size_t triangles) {
        const auto root = static_cast<std::size_t>(std::sqrt(static_cast<double>(triangles)));
        const std::size_t points = (std::min)(triangles, 1024 + 16 * root);
        triangulator_.reserve(points);
        vertices_.reserve(4 * points);
        normals_.reserve(4 * points);
        distances_.reserve(4 * points);
        segments_.reserve(points / 8 + 1);
        loops_.reserve(32);
        owners_.reserve(32);
        holes_.reserve(32);
    }

    void sink_under_waves(const detail::CavitySurface<T>& cavity) {
        T reach = std::abs(surface_.offset) + 2 * std::abs(surface_.vortex) +
                  T(1.25) * (std::abs(surface_.slopes[0]) + std::abs(surface_.slopes[1]));
        for (const T height : surface_.heights) reach += T(1.2) * std::abs(height);
        floor_ = detail::largest<T>;
        for (std::uint32_t i = 0; i < cavity.vertex_count(); ++i) {
            floor_ = (std::min)(floor_, levels_.height(i));
            if (std::abs(levels_.height(i) - surface_.plane.offset) <= reach)
                levels_.sink(i, surface_.height_at(cavity.mesh().vertices[i]));
        }
    }

    T height_over_waves(const Vec3<T>& point, T level) const {
        return detail::dot(up(), point) - level - surface_.height_at(point);
    }

    /// Where the surface cuts a half-edge that leads from a dry vertex to a wet one.
    Vec3<T> waterline(const detail::CavitySurface<T>& cavity, std::uint32_t edge, T level) const {
        const Vec3<T>&wet = cavity.corner(cavity.next(edge)), &dry = cavity.corner(edge);
        T share = levels_.waterline(cavity.to(edge), cavity.from(edge));
        if (share < 1 && !surface_.is_flat()) {
            T low = 0, high = 1, under = height_over_waves(wet, level),
              over = height_over_waves(dry, level);
            // False position, which halves the end that stays.
            for (int round = 0; round < 8 && under < 0 && over > 0; ++round) {
                share = low + (high - low) * under / (under - over);
                const T height = height_over_waves(wet + (dry - wet) * share, level);
                if (std::abs(height) < (over - under) * T(1e-4) && round > 0) break;
                (height < 0 ? low : high) = share;
                (height < 0 ? under : over) = height;
                if (round >= 2) (height < 0 ? over : under) /= 2;
            }
        }
        return share < 1 ? Vec3<T>(wet + (dry - wet) * share) : dry;
    }

    /// On the unit disc or square.
    T distance_on_waves(const Vec3<T>& way) const {
        const T x = detail::dot(surface_.across[0], way), y = detail::dot(surface_.across[1], way);
        return std::sqrt(x * x + y * y);
    }

    /// Adds points between the last vertex and `to`, on the waves and on the wall that `edge` is
    /// of.
    void follow_wall(const detail::CavitySurface<T>& cavity, std::uint32_t edge, const Vec3<T>& to,
                     T level) {
        const Vec3<T> from = vertices_.back(), way = to - from;
        const int pieces = 1 + static_cast<int>((std::min)(distance_on_waves(way) / finest, T(63)));
        if (pieces == 1) return;
        const Vec3<T>&a = cavity.corner(edge), &b = cavity.corner(cavity.next(edge));
        const Vec3<T> wall = detail::normalized_or(
            detail::cross(Vec3<T>(b - a), cavity.corner(cavity.next(cavity.next(edge))) - a), up());
        // Up a wall that is almost level, a wave would run far past the triangle.
        const Vec3<T> climb = up() - wall * detail::dot(wall, up());
        const T rise = detail::dot(climb, up());
        for (int i = 1; i < pieces; ++i) {
            Vec3<T> point = from + way * (static_cast<T>(i) / static_cast<T>(pieces));
            for (int round = 0; round < 2 && rise > T(0.1); ++round)
                point -= climb * (height_over_waves(point, level) / rise);
            vertices_.push_back(point);
        }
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
            Vec3<T> next = waterline(cavity, start, loop.level);
            for (std::uint32_t edge = start; is_uncut_entry(edge);) {
                cut_of_edge_[edge] = cut_of_edge_[cavity.twin(edge)] =
                    static_cast<std::uint32_t>(vertices_.size());
                vertices_.push_back(next);
                std::uint32_t exit = cavity.next(edge);
                if (levels_.is_wet(cavity.to(exit))) exit = cavity.next(exit);
                edge = cavity.twin(exit);
                next = waterline(cavity, edge, loop.level);
                if (!surface_.is_flat()) follow_wall(cavity, exit, next, loop.level);
            }
            loop.count = static_cast<std::uint32_t>(vertices_.size()) - loop.first;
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
        const Vec3<T> u = detail::perpendicular(up()), v = detail::cross(up(), u);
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
            const std::size_t first = triangulator_.triangles.size();
            triangulator_.fill(ring_of(loops_[i]), holes_);
            if (!surface_.is_flat()) refine(first, u, v);
            const T level = loops_[i].level;
            const Vec3<T> base =
                origin +
                up() * (level - (surface_.is_flat() ? loops_[0].level : detail::dot(up(), origin)));
            for (std::size_t k = vertices_.size(); k < points.size(); ++k) {
                Vec3<T> point =
                    base + u * static_cast<T>(points[k].x) + v * static_cast<T>(points[k].y);
                if (!surface_.is_flat())
                    point += up() * (std::max)(surface_.height_at(point), floor_ - level);
                vertices_.push_back(point);
            }
        }
    }

    void refine(std::size_t first_triangle, const Vec3<T>& u, const Vec3<T>& v) {
        auto& points = triangulator_.points;
        const auto is_on_outline = [&](std::uint32_t a, std::uint32_t b) {
            for (const CapLoop<T>& loop : loops_) {
                const detail::CapRing ring = ring_of(loop);
                if (a >= ring.first && b < ring.end())
                    return ring.after(a) == b || ring.after(b) == a;
            }
            return false;
        };
        refiner_.refine(points, triangulator_.triangles, first_triangle,
                        [&](std::uint32_t a, std::uint32_t b) {
                            const Vec3<T> way = u * static_cast<T>(points[b].x - points[a].x) +
                                                v * static_cast<T>(points[b].y - points[a].y);
                            return distance_on_waves(way) > finest * T(1.2) && !is_on_outline(a, b);
                        });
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

    WavySurface<T> surface_;
    T floor_ = 0; ///< The lowest level of the cavity, while there are waves.
    detail::StandingLevels<T> levels_;
    detail::CapTriangulator<T> triangulator_;
    detail::CapRefiner<T> refiner_;
    detail::Buffer<Vec3<T>> vertices_, normals_;
    detail::Buffer<T> distances_;
    detail::Buffer<std::uint32_t> cut_of_edge_; ///< The vertex on each half-edge that is cut.
    detail::Buffer<CapLoop<T>> loops_;
    detail::Buffer<detail::Deferred<std::size_t, T>> owners_;
    detail::Buffer<detail::Deferred<detail::CapRing, T>> holes_;
    detail::Buffer<detail::OutlineBlock<T>> segments_;
};

} // namespace ambient

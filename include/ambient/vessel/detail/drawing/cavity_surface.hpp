// A cavity's closed mesh with its adjacency, its normals, and a tree of boxes to search it by.
#pragma once

#include <ambient/core/detail/elementary.hpp>
#include <ambient/core/result.hpp>
#include <ambient/core/view.hpp>
#include <ambient/geometry/detail/triangle_tree.hpp>
#include <ambient/vessel/detail/shapes/hanging_links.hpp>

#include <array>
#include <utility>

namespace ambient::detail {

inline constexpr std::uint32_t no_mesh_index = ~std::uint32_t{0};

/// A half-edge is a position in `mesh.indices`: it runs from that corner to the triangle's next.
template <class T>
class CavitySurface {
public:
    static Result<CavitySurface> make(InteriorMesh<T> mesh) {
        CavitySurface surface(std::move(mesh));
        surface.list_outgoing_edges();
        if (surface.edge_count() == 0 || !surface.pair_edges()) {
            return Error(ErrorCode::invalid_argument, "the shape's interior mesh is not closed");
        }
        surface.find_normals();
        if (surface.mesh_.first_opening_triangle < surface.mesh_.triangle_count())
            surface.links_ = find_hanging_links(surface.mesh_, surface.allocator());
        return surface;
    }

    const InteriorMesh<T>& mesh() const { return mesh_; }
    const BoundingBox<T>& bounds() const { return tree_.bounds; }
    T diagonal() const { return length<Vec3<T>>(bounds().high - bounds().low); }

    std::uint32_t vertex_count() const { return static_cast<std::uint32_t>(mesh_.vertices.size()); }
    std::uint32_t edge_count() const { return static_cast<std::uint32_t>(mesh_.indices.size()); }

    static std::uint32_t next(std::uint32_t edge) { return edge % 3 == 2 ? edge - 2 : edge + 1; }
    std::uint32_t twin(std::uint32_t edge) const { return twins_[edge]; }
    std::uint32_t from(std::uint32_t edge) const { return mesh_.indices[edge]; }
    std::uint32_t to(std::uint32_t edge) const { return mesh_.indices[next(edge)]; }
    const Vec3<T>& corner(std::uint32_t edge) const { return mesh_.vertices[from(edge)]; }

    Span<const std::uint32_t> outgoing(std::uint32_t vertex) const {
        return {outgoing_.data() + first_outgoing_[vertex],
                first_outgoing_[vertex + 1] - first_outgoing_[vertex]};
    }

    /// Out of the cavity. A corner's normal stops at creases; a vertex's takes in every face.
    const Vec3<T>& corner_normal(std::uint32_t edge) const { return corner_normals_[edge]; }
    const Vec3<T>& vertex_normal(std::uint32_t vertex) const { return vertex_normals_[vertex]; }

    /// Of an open cavity.
    Span<const HangingLink<T>> hanging_links() const { return links_; }

    /// No neighbour is lower. Ties go to the smaller index.
    bool is_lowest_nearby(std::uint32_t vertex, const Vec3<T>& up) const {
        const T height = dot(up, mesh_.vertices[vertex]);
        for (const std::uint32_t edge : outgoing(vertex)) {
            const T other = dot(up, mesh_.vertices[to(edge)]);
            if (other < height || (other == height && to(edge) < vertex)) return false;
        }
        return !outgoing(vertex).empty();
    }

    /// Offers `test` the first half-edge of each triangle whose box touches `box`, until it is
    /// true.
    template <class Test>
    bool any_triangle(const BoundingBox<T>& box, const Test& test) const {
        return any_triangle_in(tree_, box,
                               [&](std::uint32_t triangle) { return test(3 * triangle); });
    }

    /// Offers `test(first half-edge, share of the way, whether it leaves the cavity)` each crossing
    /// of a segment, until it is true.
    template <class Test>
    bool any_crossing(const Vec3<T>& start, const Vec3<T>& end, const Test& test) const {
        return any_triangle({start.cwiseMin(end), start.cwiseMax(end)}, [&](std::uint32_t edge) {
            const Vec3<T>& normal = face_normals_[edge / 3];
            const T before = dot(normal, start - corner(edge)),
                    after = dot(normal, end - corner(edge));
            if ((before > 0) == (after > 0)) return false;
            const T share = before / (before - after);
            const Vec3<T> point = start + (end - start) * share;
            for (std::uint32_t side = edge; side < edge + 3; ++side) {
                const Vec3<T> along = corner(next(side)) - corner(side);
                const Vec3<T> offset = point - corner(side);
                const T slack = 4 * epsilon<T> * dot(along, along);
                if (dot(cross(along, offset), normal) < -slack) return false;
            }
            return test(edge, share, after > 0);
        });
    }

    /// The first half-edge of the triangle straight under a point of the cavity. `no_mesh_index` if
    /// what is under the point isn't cavity.
    std::uint32_t floor_under(const Vec3<T>& point, const Vec3<T>& up) const {
        T nearest = 2;
        std::uint32_t floor = no_mesh_index;
        any_crossing(point, point - up * (2 * diagonal()),
                     [&](std::uint32_t edge, T share, bool leaves) {
                         if (share < nearest) {
                             nearest = share;
                             floor = leaves ? edge : no_mesh_index;
                         }
                         return false;
                     });
        return floor;
    }

    /// Nothing below this level can drain.
    T lowest_opening(const Vec3<T>& up) const {
        T lowest = largest<T>;
        for (std::size_t i = 3 * mesh_.first_opening_triangle; i < mesh_.indices.size(); ++i) {
            lowest = simd::minimum(dot(up, mesh_.vertices[mesh_.indices[i]]), lowest);
        }
        return lowest;
    }

    std::size_t memory_bytes() const {
        return bytes_of(mesh_.vertices, mesh_.indices, twins_, outgoing_, first_outgoing_,
                        face_normals_, corner_normals_, vertex_normals_, links_) +
               tree_.memory_bytes();
    }

private:
    explicit CavitySurface(InteriorMesh<T> mesh)
        : mesh_(std::move(mesh)), twins_(allocator()), outgoing_(allocator()),
          first_outgoing_(allocator()), face_normals_(allocator()), corner_normals_(allocator()),
          vertex_normals_(allocator()), tree_(allocator()), links_(allocator()) {
        TriangleTreeBuilder<T>(mesh_.vertices, mesh_.indices, tree_).build();
    }

    Allocator allocator() const { return mesh_.vertices.get_allocator().host; }

    void list_outgoing_edges() {
        first_outgoing_.assign(vertex_count() + 1, 0);
        for (const std::uint32_t vertex : mesh_.indices) ++first_outgoing_[vertex];
        for (std::size_t i = 0; i < vertex_count(); ++i) {
            first_outgoing_[i + 1] += first_outgoing_[i];
        }
        outgoing_.resize(edge_count());
        for (std::uint32_t edge = 0; edge < edge_count(); ++edge) {
            outgoing_[--first_outgoing_[from(edge)]] = edge;
        }
    }

    bool pair_edges() {
        twins_.assign(edge_count(), no_mesh_index);
        for (std::uint32_t edge = 0; edge < edge_count(); ++edge) {
            for (const std::uint32_t other : outgoing(to(edge))) {
                if (twins_[edge] != no_mesh_index) break;
                if (twins_[other] != no_mesh_index || to(other) != from(edge)) continue;
                twins_[edge] = other;
                twins_[other] = edge;
            }
            if (twins_[edge] == no_mesh_index) return false;
        }
        return true;
    }

    void find_normals() {
        const Vec3<T> zero = Vec3<T>::Zero();
        Buffer<T> angles(edge_count(), 0, allocator());
        face_normals_.resize(edge_count() / 3);
        for (std::uint32_t edge = 0; edge < edge_count(); ++edge) {
            const Vec3<T> out = normalized_or<T>(corner(next(edge)) - corner(edge), zero);
            const Vec3<T> back = normalized_or<T>(corner(next(next(edge))) - corner(edge), zero);
            angles[edge] = simd::acos(simd::clamp(dot(out, back), -1, 1));
            if (edge % 3 == 0) face_normals_[edge / 3] = normalized_or(cross(out, back), zero);
        }
        const auto mean_normal = [&](std::uint32_t vertex, const Vec3<T>& own, T least_cosine) {
            Vec3<T> sum = zero;
            for (const std::uint32_t edge : outgoing(vertex)) {
                const Vec3<T>& normal = face_normals_[edge / 3];
                if (dot(normal, own) >= least_cosine) sum += normal * angles[edge];
            }
            return normalized_or(sum, own);
        };
        vertex_normals_.resize(vertex_count());
        for (std::uint32_t i = 0; i < vertex_count(); ++i) {
            vertex_normals_[i] = mean_normal(i, Vec3<T>::UnitY(), -2);
        }
        constexpr T crease_cosine = T(0.77); // 40 degrees
        corner_normals_.resize(edge_count());
        for (std::uint32_t edge = 0; edge < edge_count(); ++edge) {
            const Vec3<T>& own = face_normals_[edge / 3];
            corner_normals_[edge] = own == zero ? vertex_normals_[from(edge)]
                                                : mean_normal(from(edge), own, crease_cosine);
        }
    }

    InteriorMesh<T> mesh_;
    Buffer<std::uint32_t> twins_, outgoing_, first_outgoing_;
    Buffer<Vec3<T>> face_normals_, corner_normals_, vertex_normals_;
    TriangleTree<T> tree_;
    Buffer<HangingLink<T>> links_;
};

} // namespace ambient::detail

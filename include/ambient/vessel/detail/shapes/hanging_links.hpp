// Paths through the liquid that drainage needs besides a mesh's edges.
//
// A part that hangs into the liquid is joined to the floor by no wet wall. So each vertex that can
// be such a tip gets one straight link to the boundary, which leads downhill at every tilt at which
// it is one. The links are the same at all tilts, which keeps the levels of pools continuous even
// where a surface passes through itself.
#pragma once

#include <ambient/vessel/detail/shapes/lowest_tilt.hpp>
#include <ambient/vessel/detail/shapes/plumb_line.hpp>

namespace ambient::detail {

template <class T>
struct HangingLink {
    std::uint32_t tip;
    std::uint32_t corners[3]; ///< Of the triangle that it ends on.
    T weights[3];

    struct Foot {
        std::uint32_t corner; ///< The triangle's lowest.
        T height;             ///< Of the link's end, and never below that corner.
    };

    Foot foot(const T* heights) const {
        const T a = heights[corners[0]], b = heights[corners[1]], c = heights[corners[2]];
        const T lowest = simd::minimum(simd::minimum(a, b), c);
        const T rise =
            weights[0] * (a - lowest) + weights[1] * (b - lowest) + weights[2] * (c - lowest);
        return {corners[(std::max)(1U * (b == lowest), 2U * (c == lowest))], lowest + rise};
    }
};

template <class T>
class HangingLinkFinder {
    using Wide = Deferred<double, T>;

public:
    /// `mesh` is closed, and has to outlive this.
    HangingLinkFinder(const InteriorMesh<T>& mesh, const Allocator& allocator)
        : mesh_(mesh), allocator_(allocator), tree_(allocator), edges_(allocator),
          last_place_(mesh.vertices.size(), none, allocator),
          place_before_(mesh.indices.size(), none, allocator) {
        for (std::uint32_t place = 0; place < mesh.indices.size(); ++place)
            place_before_[place] = std::exchange(last_place_[mesh.indices[place]], place);
    }

    Buffer<HangingLink<T>> find() {
        Buffer<HangingLink<T>> links(allocator_);
        for (std::uint32_t vertex = 0; vertex < mesh_.vertices.size(); ++vertex) {
            edges_.clear();
            for_each_triangle_at(vertex, [&](const Vec3<Wide>& edge, const Vec3<Wide>&) {
                if (dot(edge, edge) > 0) edges_.push_back(edge / length(edge));
            });
            const std::optional<Vec3<Wide>> up = lowest_tilt<Wide>(edges_);
            if (!up || encloses_liquid(vertex, *up)) continue;
            const std::optional<PlumbHit<T>> hit = floor_under(vertex, up->template cast<T>());
            if (!hit) continue;
            const std::uint32_t* corners = &mesh_.indices[3 * hit->triangle];
            links.push_back({vertex,
                             {corners[0], corners[1], corners[2]},
                             {hit->weights[0], hit->weights[1], hit->weights[2]}});
        }
        links.shrink_to_fit();
        return links;
    }

private:
    static constexpr std::uint32_t none = ~0U;

    /// Calls `visit` with each triangle's two edges from the vertex, in the order of its winding.
    template <class Visit>
    void for_each_triangle_at(std::uint32_t vertex, const Visit& visit) const {
        for (std::uint32_t at = last_place_[vertex]; at != none; at = place_before_[at]) {
            const auto edge = [&](std::uint32_t steps) -> Vec3<Wide> {
                const std::uint32_t other = mesh_.indices[at - at % 3 + (at + steps) % 3];
                return mesh_.vertices[other].template cast<Wide>() -
                       mesh_.vertices[vertex].template cast<Wide>();
            };
            visit(edge(1), edge(2));
        }
    }

    /// A level cut just above a lowest vertex is a loop, which runs one way round liquid and the
    /// other way round a solid. The sum of the normals doesn't tell, where the vertex is sharp.
    bool encloses_liquid(std::uint32_t vertex, const Vec3<Wide>& up) const {
        Wide area = 0;
        for_each_triangle_at(vertex, [&](const Vec3<Wide>& first, const Vec3<Wide>& second) {
            const Wide rises = dot(first, up) * dot(second, up);
            if (rises > 0) area += dot(cross(second, first), up) / rises;
        });
        // The edge of a sheet with no thickness encloses nothing, and may well be a tip.
        return area > 1e-6;
    }

    std::optional<PlumbHit<T>> floor_under(std::uint32_t vertex, const Vec3<T>& up) {
        if (tree_.nodes.empty())
            TriangleTreeBuilder<T>(mesh_.vertices, mesh_.indices, tree_).build();
        const T touching = tree_.bounds.size().maxCoeff() * T(1e-6);
        constexpr int kept = 4;
        PlumbHit<T> nearest[kept + 1] = {};
        int floors = 0;
        int layers = 0; // How many times over the space under the vertex is cavity.
        const auto count = [&](const PlumbHit<T>& hit) {
            if (hit.depth <= touching) return;
            layers += hit.is_floor ? 1 : -1;
            if (!hit.is_floor) return;
            int at = (std::min)(floors++, kept);
            for (; at > 0 && nearest[at - 1].depth > hit.depth; --at) nearest[at] = nearest[at - 1];
            nearest[at] = hit;
        };
        const PlumbLine<T> line(mesh_.vertices[vertex], -up);
        for_each_triangle_by(tree_, line, 10 * touching, [&](std::uint32_t triangle) {
            line.meet(mesh_, Vec3<T>::Zero(), triangle, count);
        });
        if (layers <= 0) return {};
        // Each layer but one is the other side of a sheet, which has sagged through this side.
        return nearest[(std::min)(layers, kept) - 1];
    }

    const InteriorMesh<T>& mesh_;
    Allocator allocator_;
    TriangleTree<T> tree_;
    Buffer<Vec3<Wide>> edges_;
    Buffer<std::uint32_t> last_place_,
        place_before_; ///< Lists each vertex's places in the indices.
};

template <class T>
Buffer<HangingLink<T>> find_hanging_links(const InteriorMesh<T>& mesh, const Allocator& allocator) {
    return HangingLinkFinder<T>(mesh, allocator).find();
}
AMBIENT_COMPILED_ONCE(Buffer<HangingLink<float>> find_hanging_links(const InteriorMesh<float>&,
                                                                    const Allocator&));

} // namespace ambient::detail

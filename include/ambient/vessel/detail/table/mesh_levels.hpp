// All the levels of a closed mesh at one tilt, in one pass over its triangles.
//
// A triangle's column up to the level h is shadow / 3 times the sum, over its corners, of
// (h - height)^3 for those below h, each divided by its differences in height from the other two.
// So the volume is a sum of such cubes with one weight for each vertex.
#pragma once

#include <ambient/vessel/detail/table/level_profile.hpp>
#include <ambient/vessel/shape.hpp>

namespace ambient::detail {

template <class T>
class MeshLevels {
    using Wide = Deferred<double, T>;
    using Corner = typename LevelProfile<T>::Corner;

public:
    MeshLevels(const InteriorMesh<T>& mesh, const Vec3<T>& centre, const Allocator& allocator)
        : points_(allocator), nudges_(mesh.vertices.size(), 0, allocator), triangles_(allocator) {
        for (const Vec3<T>& vertex : mesh.vertices)
            points_.push_back(vertex.template cast<Wide>() - centre.template cast<Wide>());
        for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
            const std::uint32_t a = mesh.indices[i], b = mesh.indices[i + 1],
                                c = mesh.indices[i + 2];
            if (a == b || b == c || c == a) continue;
            const Vec3<Wide> normal =
                cross(Vec3<Wide>(points_[c] - points_[a]), points_[b] - points_[a]);
            triangles_.push_back({normal / 6, {a, b, c}});
            volume_ -= dot(normal, points_[a]) / 6;
        }
        colour_vertices();
    }

    double volume() const { return volume_; }

    /// Levels are about the centre, in units of `reach`, which no vertex passes. `profile` has a
    /// corner for each vertex.
    void sweep(const Vec3<Wide>& up, double reach, LevelProfile<T>& profile) const {
        const Vec3<Wide> scaled = up / reach;
        Corner* corners = profile.corners.data();
        double lowest = 1, highest = -1;
        const double per_step = 1 / (nudge * colours_);
        for (std::size_t i = 0; i < points_.size(); ++i) {
            const double height = dot(points_[i], scaled);
            lowest = simd::minimum(lowest, height);
            highest = simd::maximum(highest, height);
            const auto steps =
                static_cast<std::int32_t>((simd::clamp(height, -2, 2) + 2) * per_step);
            corners[i].height = (steps * colours_ + nudges_[i]) * nudge - 2;
            corners[i].weight = 0;
        }
        for (const Triangle& triangle : triangles_) {
            Corner& a = corners[triangle.corners[0]];
            Corner& b = corners[triangle.corners[1]];
            Corner& c = corners[triangle.corners[2]];
            const double ab = b.height - a.height, bc = c.height - b.height,
                         ca = a.height - c.height;
            const double share = -dot(triangle.inward, scaled) / (ab * bc * ca);
            a.weight += share * bc;
            b.weight += share * ca;
            c.weight += share * ab;
        }
        profile.add_up(lowest, highest, nudge * (colours_ + 1));
    }

private:
    /// The least difference in height between neighbours. A smaller one would drown in rounding.
    static constexpr double nudge = 1.0 / (1 << 18);

    struct Triangle {
        Vec3<Wide> inward; ///< As long as a third of the area.
        std::uint32_t corners[3];
    };

    /// Neighbours get different colours, and each colour has heights of its own.
    void colour_vertices() {
        Buffer<std::pair<Deferred<std::uint32_t, T>, std::uint32_t>> edges(points_.get_allocator());
        edges.reserve(3 * triangles_.size() / 2);
        for (const Triangle& triangle : triangles_) {
            // In a closed mesh each edge is run both ways.
            for (int k = 0; k < 3; ++k) {
                const std::uint32_t from = triangle.corners[k], to = triangle.corners[(k + 1) % 3];
                if (from > to) edges.emplace_back(from, to);
            }
        }
        std::sort(edges.begin(), edges.end());
        for (std::size_t first = 0, end = 0; first < edges.size(); first = end) {
            std::int32_t& colour = nudges_[edges[first].first];
            while (end < edges.size() && edges[end].first == edges[first].first) ++end;
            const auto clashes = [&](const auto& edge) { return nudges_[edge.second] == colour; };
            while (std::any_of(edges.data() + first, edges.data() + end, clashes)) ++colour;
            colours_ = (std::max)(colours_, colour + 1);
        }
    }

    Buffer<Vec3<Wide>> points_;
    Buffer<Deferred<std::int32_t, T>> nudges_;
    Buffer<Triangle> triangles_;
    std::int32_t colours_ = 1;
    double volume_ = 0;
};

} // namespace ambient::detail

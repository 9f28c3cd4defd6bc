// What a mesh shape works out once from its boundary.
#pragma once

#include <ambient/core/view.hpp>
#include <ambient/vessel/detail/shapes/hanging_links.hpp>
#include <ambient/vessel/detail/shapes/triangle_cut.hpp>
#include <ambient/vessel/detail/shapes/vertex_rings.hpp>

#include <algorithm>

namespace ambient::detail {

template <class T>
struct MeshBody {
    using Wide = Deferred<double, T>;

    MeshBody(InteriorMesh<T> boundary, const Allocator& source)
        : allocator(source), mesh(std::move(boundary)), blocks(source), corners(source),
          links(source), rings(source), opening_vertices(source) {
        Vec3<T> low = mesh.vertices[0], high = low;
        for (const Vec3<T>& vertex : mesh.vertices) {
            low = low.cwiseMin(vertex);
            high = high.cwiseMax(vertex);
        }
        centre = (low + high) / 2;
        size = (high - low).maxCoeff();
        // Spare lanes sit on a real vertex, so that they don't widen the extent.
        blocks.resize((mesh.triangle_count() + 7) / 8);
        for (std::size_t t = 0; t < 8 * blocks.size(); ++t) {
            const auto at = [&](std::size_t k) {
                return local(t < mesh.triangle_count() ? mesh.indices[3 * t + k] : mesh.indices[0]);
            };
            blocks[t / 8].set(t % 8, at(0), at(1), at(2));
        }
        weigh();
        convex = is_convex();
        if (is_open()) link_vertices();
    }

    bool is_open() const { return mesh.first_opening_triangle < mesh.triangle_count(); }
    Vec3<T> local(std::uint32_t vertex) const { return mesh.vertices[vertex] - centre; }

    /// Into the cavity, as long as the triangle's area.
    Vec3<T> inward_normal(std::size_t triangle) const {
        const auto& rows = blocks[triangle / 8].inward;
        return {rows[0][triangle % 8], rows[1][triangle % 8], rows[2][triangle % 8]};
    }

    /// A block's vertices, by number. As `T`, so that their heights can choose among them.
    struct BlockCorners {
        T numbers[3][simd::lane_count];
    };

    /// Calls `visit(PlumbHit)` for each triangle on the line through `from`, which is about
    /// `centre`. The depth is along `down`.
    template <class Visit>
    void for_each_hit(const Vec3<T>& from, const Vec3<T>& down, const Visit& visit) const {
        const PlumbLine<T> line(from, down);
        for (std::size_t block = 0; block < blocks.size(); ++block) {
            const unsigned lanes = straddling(blocks[block], from, line.u, line.v, size * T(1e-5));
            for (std::size_t i = 0; i < simd::compress_table.count[lanes]; ++i) {
                const std::size_t triangle = 8 * block + simd::compress_table.order[lanes][i];
                if (triangle < mesh.triangle_count()) line.meet(mesh, centre, triangle, visit);
            }
        }
    }

    std::size_t memory_bytes() const {
        return bytes_of(mesh.vertices, mesh.indices, blocks, corners, links, opening_vertices) +
               rings.memory_bytes();
    }

    Allocator allocator;
    InteriorMesh<T> mesh;
    Buffer<TriangleBlock<T>> blocks; ///< About `centre`, where rounding is least.
    Vec3<T> centre, mean;
    Mat3<T> covariance;
    T size, capacity = 0, opening_area = 0;
    bool convex;
    // For an open mesh only.
    Buffer<BlockCorners> corners;
    Buffer<HangingLink<T>> links;
    VertexRings<T> rings;
    Buffer<std::uint32_t> opening_vertices; ///< In rising order.

private:
    void weigh() {
        double volume = 0;
        Vec3<Wide> first = Vec3<Wide>::Zero();
        Mat3<Wide> second = Mat3<Wide>::Zero();
        for (std::size_t t = 0; t < mesh.triangle_count(); ++t) {
            Vec3<Wide> p[4];
            for (std::size_t k = 0; k < 3; ++k)
                p[k] = local(mesh.indices[3 * t + k]).template cast<double>();
            p[3] = p[0] + p[1] + p[2];
            const double cone = dot(p[0], cross(p[1], p[2])) / 6;
            volume += cone;
            first += p[3] * (cone / 4);
            for (int i = 0; i < 36; ++i)
                second(i % 3, i / 3 % 3) += p[i / 9][i % 3] * p[i / 9][i / 3 % 3] * (cone / 20);
            if (t >= mesh.first_opening_triangle) opening_area += length(inward_normal(t));
        }
        capacity = static_cast<T>(volume);
        if (!(volume > 0)) return;
        first /= volume;
        mean = first.template cast<T>();
        for (int i = 0; i < 9; ++i)
            covariance(i % 3, i / 3) =
                static_cast<T>(second(i % 3, i / 3) / volume - first[i % 3] * first[i / 3]);
    }

    /// Only tested where that is cheap; the answer just saves the solver a step.
    bool is_convex() const {
        if (mesh.triangle_count() > 2048) return false;
        for (std::size_t t = 0; t < mesh.triangle_count(); ++t) {
            const Vec3<T> normal = normalized_or(inward_normal(t), Vec3<T>::Zero()),
                          corner = mesh.vertices[mesh.indices[3 * t]];
            for (const Vec3<T>& vertex : mesh.vertices) {
                if (dot(normal, vertex - corner) < T(-1e-5) * size) return false;
            }
        }
        return true;
    }

    void link_vertices() {
        corners.resize(blocks.size());
        for (std::size_t i = 0; i < mesh.indices.size(); ++i)
            corners[i / 24].numbers[i % 3][i / 3 % 8] = static_cast<T>(mesh.indices[i]);
        if (!convex) links = find_hanging_links(mesh, allocator);
        rings.build(mesh.indices, mesh.vertices.size());

        const std::uint32_t* indices = mesh.indices.data();
        Buffer<std::uint32_t> rim(indices + 3 * mesh.first_opening_triangle,
                                  indices + mesh.indices.size(), allocator);
        std::sort(rim.begin(), rim.end());
        opening_vertices.assign(rim.begin(), std::unique(rim.begin(), rim.end()));
    }
};

} // namespace ambient::detail

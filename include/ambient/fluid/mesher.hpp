// A fluid's surface as triangles, for each frame.
#pragma once

#include <ambient/fluid/detail/surface/mesh.hpp>
#include <ambient/fluid/fluid.hpp>

namespace ambient {

/// Your memory, in any layout. Leave empty what you don't want.
template <class T>
struct FluidMeshBuffers {
    View<Vec3<T>> positions = {}; ///< In the world's frame.
    View<Vec3<T>> normals = {};   ///< Of unit length, out of the liquid.
    View<Vec3<T>> velocities = {};
    View<Vec4<T>> colours = {};                        ///< The blend of the liquids' own.
    View<std::array<std::uint32_t, 3>> triangles = {}; ///< Anticlockwise from outside.
};

/// Makes a closed mesh that encloses the particles' volume, with edges about a spacing long, for a
/// fluid of either method. It keeps its memory, and nothing else, from one frame to the next.
template <class T>
class FluidMesher {
public:
    explicit FluidMesher(const Allocator& allocator = {}) : mesh_(allocator) {}

    /// Finds the surface, after which the counts say how much room `write` needs.
    void update(const Fluid<T>& fluid, Executor executor = {}) {
        AMBIENT_PROFILE_SCOPE("ambient::FluidMesher::update");
        detail::build_fluid_mesh(mesh_, detail::FluidAccess::store(fluid), executor);
    }

    std::size_t vertex_count() const {
        return mesh_.contour.vertices.size() + Shape::corners * droplet_count();
    }
    std::size_t triangle_count() const {
        return mesh_.contour.triangles.size() + Shape::faces * droplet_count();
    }
    /// Lone particles. Each is a ball of 12 vertices and 20 triangles, after all the others.
    std::size_t droplet_count() const { return mesh_.droplets.size(); }

    /// Fills the start of each buffer. Refuses, and writes nothing, if one is too short.
    Status write(const FluidMeshBuffers<T>& out, Executor executor = {}) const {
        AMBIENT_PROFILE_SCOPE("ambient::FluidMesher::write");
        for (const std::size_t size : {out.positions.size(), out.normals.size(),
                                       out.velocities.size(), out.colours.size()}) {
            if (size != 0 && size < vertex_count())
                return Error(ErrorCode::limit_exceeded,
                             "a buffer of vertices is shorter than vertex_count");
        }
        if (!out.triangles.empty() && out.triangles.size() < triangle_count())
            return Error(ErrorCode::limit_exceeded, "triangles is shorter than triangle_count");
        write_contour(out, executor);
        write_droplets(out);
        return {};
    }

    std::size_t memory_bytes() const { return mesh_.memory_bytes(); }

private:
    using Shape = detail::DropletShape<T>;

    static void set_vertex(const FluidMeshBuffers<T>& out, std::size_t i,
                           const detail::Droplet<T>& at, const Vec3<T>& normal) {
        if (!out.positions.empty()) out.positions[i] = at.position;
        if (!out.normals.empty()) out.normals[i] = normal;
        if (!out.velocities.empty()) out.velocities[i] = at.velocity;
        if (!out.colours.empty()) out.colours[i] = at.colour;
    }

    void write_contour(const FluidMeshBuffers<T>& out, Executor executor) const {
        const auto& contour = mesh_.contour;
        const bool needs_samples = !out.velocities.empty() || !out.colours.empty();
        executor.parallel_chunks(
            contour.vertices.size(), 2048, [&](std::size_t i, std::size_t end) {
                for (; i < end; ++i) {
                    const detail::SurfaceVertex<T>& vertex = contour.vertices[i];
                    const auto sample = needs_samples ? detail::sample_at_vertex(mesh_, vertex)
                                                      : detail::FluidSample<T>{};
                    set_vertex(out, i,
                               {mesh_.samples.lattice.position_of(vertex.place), sample.velocity,
                                sample.colour},
                               vertex.normal);
                }
            });
        for (std::size_t i = 0; i < contour.triangles.size() && !out.triangles.empty(); ++i)
            out.triangles[i] = contour.triangles[i];
    }

    void write_droplets(const FluidMeshBuffers<T>& out) const {
        auto first = static_cast<std::uint32_t>(mesh_.contour.vertices.size());
        std::size_t triangle = mesh_.contour.triangles.size();
        const T radius = T(Shape::radius / 2) * mesh_.samples.lattice.cell;
        Vec3<T> ways[Shape::corners];
        for (std::uint32_t i = 0; i < Shape::corners; ++i) ways[i] = Shape::direction(i);
        for (const detail::Droplet<T>& droplet : mesh_.droplets) {
            for (std::uint32_t i = 0; i < Shape::corners; ++i)
                set_vertex(out, first + i,
                           {droplet.position + ways[i] * radius, droplet.velocity, droplet.colour},
                           ways[i]);
            for (const auto& face : mesh_.droplet_shape.triangles) {
                if (!out.triangles.empty())
                    out.triangles[triangle++] = {first + face[0], first + face[1], first + face[2]};
            }
            first += Shape::corners;
        }
    }

    detail::FluidMeshState<T> mesh_;
};

} // namespace ambient

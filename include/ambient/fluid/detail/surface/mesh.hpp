// A fluid's whole mesh: its contour, and a droplet for each particle that this misses.
#pragma once

#include <ambient/fluid/detail/surface/contour.hpp>

namespace ambient::detail {

template <class T>
struct Droplet {
    Vec3<T> position, velocity;
    Vec4<T> colour;
};

/// An icosahedron: corner `4 axis + signs` is at (0, +/-1, +/-phi), with its axes turned round.
template <class T>
struct DropletShape {
    static constexpr std::uint32_t corners = 12, faces = 20;
    /// In spacings, to its corners, for the volume of one particle.
    static constexpr double radius = 0.73329;

    static Vec3<T> direction(std::uint32_t corner) {
        Vec3<T> way = Vec3<T>::Zero();
        way[static_cast<int>(corner / 4 + 1) % 3] = T((corner & 1) != 0 ? -0.52573111 : 0.52573111);
        way[static_cast<int>(corner / 4 + 2) % 3] = T((corner & 2) != 0 ? -0.85065081 : 0.85065081);
        return way;
    }

    /// Any three corners that are all neighbours make a face.
    DropletShape() {
        const auto at = direction;
        const auto are_neighbours = [&](std::uint32_t a, std::uint32_t b) {
            return a != b && dot(at(a), at(b)) > T(0.4);
        };
        std::size_t count = 0;
        for (std::uint32_t i = 0; i < corners * corners * corners; ++i) {
            const std::uint32_t a = i % corners, b = i / corners % corners,
                                c = i / corners / corners;
            if (a < b && a < c && are_neighbours(a, b) && are_neighbours(b, c) &&
                are_neighbours(a, c) && dot(at(a), cross(at(b), at(c))) > 0) {
                triangles[count++] = {a, b, c};
            }
        }
    }

    std::array<std::uint32_t, 3> triangles[faces] = {};
};

template <class T>
struct FluidMeshState {
    explicit FluidMeshState(const Allocator& allocator)
        : samples(allocator), field(allocator), contour(allocator), droplets(allocator) {}

    std::size_t memory_bytes() const {
        return samples.memory_bytes() + field.memory_bytes() + contour.memory_bytes() +
               bytes_of(droplets);
    }

    FluidSamples<T> samples;
    SurfaceField<T> field;
    SurfaceContour<T> contour;
    Buffer<Droplet<T>> droplets;
    DropletShape<T> droplet_shape;
    Vec4<T> fallback_colour = Vec4<T>::Zero();
};

inline namespace AMBIENT_BACKEND {

template <class T>
void build_fluid_mesh(FluidMeshState<T>& mesh, const FluidStore<T>& store, Executor executor) {
    take_samples(mesh.samples, store, executor);
    SurfaceShaper<T>(mesh.field, mesh.samples, executor).run();
    SurfaceContourer<T> contourer(mesh.contour, mesh.field, executor);
    contourer.run();
    mesh.droplets.clear();
    for (std::size_t row = 0; row < store.count; ++row) {
        if (contourer.covers(mesh.samples.places[row])) continue;
        const Vec3<T>& velocity = store.velocities[row].velocity;
        mesh.droplets.push_back({store.positions[row].position,
                                 is_finite(velocity) ? velocity : Vec3<T>(0, 0, 0),
                                 store.liquids[store.tags[row].liquid].colour});
    }
    if (store.count > 0) mesh.fallback_colour = store.liquids[store.tags[0].liquid].colour;
    contourer.keep_volume(static_cast<double>(store.count - mesh.droplets.size()) / 8);
}
AMBIENT_COMPILED_ONCE(void build_fluid_mesh(FluidMeshState<float>&, const FluidStore<float>&,
                                            Executor));

/// The nearest liquid's, if there is none at the vertex itself.
template <class T>
AMBIENT_INLINE FluidSample<T> sample_at_vertex(const FluidMeshState<T>& mesh,
                                               const SurfaceVertex<T>& vertex) {
    const FluidSamples<T>& samples = mesh.samples;
    const Vec3<T> share = vertex.place - samples.strips.first_place((vertex.bin - first_node) / 8) -
                          Vec3<T>(static_cast<T>(vertex.bin % 8), 0, 0);
    FluidSample<T> sample =
        sample_at(samples, {vertex.bin, share.cwiseMax(T(0.01)).cwiseMin(T(0.99))});
    if (sample.fill == 0) sample = sample_at(samples, samples.find(vertex.place - vertex.normal));
    if (sample.fill == 0) sample.colour = mesh.fallback_colour;
    return sample;
}

} // namespace AMBIENT_BACKEND
} // namespace ambient::detail

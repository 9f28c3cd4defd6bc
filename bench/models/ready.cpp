// Prints how long a model takes from triangles to a baked shape. It also builds against the first
// release's headers, which is what it is compared with.
#include "../../examples/measure/model_file.hpp"

#include <ambient/vessel.hpp>

#include <chrono>
#include <cstdio>

namespace {

using namespace ambient;

Result<MeshShape<float>> shape_of(const std::vector<Vec3<float>>& vertices,
                                  const std::vector<std::uint32_t>& indices,
                                  const Vec3<double>& up) {
#if __has_include(<ambient/vessel/vessel_model.hpp>)
    const auto model = VesselModel<float>::make(vertices, indices, {up});
    if (!model) return model.error();
    return model->shape();
#else
    auto open = MeshShape<float>::make(vertices, indices, {up});
    return open ? open : MeshShape<float>::make(vertices, indices, {up, true});
#endif
}

} // namespace

/// Takes a file and its up axis, y or z. Prints seconds to find, seconds to bake, and the table's
/// bytes, which are zero if it is refused.
int main(int argc, char** argv) {
    if (argc != 3) return 2;
    const demo::ModelFile file = demo::read_model(argv[1]);
    std::vector<Vec3<float>> vertices;
    for (const Vec3<double>& vertex : file.vertices) vertices.emplace_back(vertex.cast<float>());

    using Clock = std::chrono::steady_clock;
    const Clock::time_point start = Clock::now();
    const auto shape =
        shape_of(vertices, file.indices, Vec3<double>::Unit(argv[2][0] == 'z' ? 2 : 1));
    if (!shape) {
        std::fprintf(stderr, "%s: %s\n", argv[1],
                     file.error.empty() ? shape.error().message() : file.error.c_str());
        return 1;
    }
    const Clock::time_point found = Clock::now();
    const auto baked = BakedShape<float>::make(*shape);
    const std::chrono::duration<double> finding = found - start, baking = Clock::now() - found;
    std::printf("%f %f %zu\n", finding.count(), baking.count(),
                baked ? baked->table().memory_bytes() : 0);
}

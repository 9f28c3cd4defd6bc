#include "bar_shapes.hpp"

#ifdef AMBIENT_HAS_MODEL_FILE
#include "measure/model_file.hpp"
#endif

#include <ambient/core/executor_threads.hpp>
#include <ambient/vessel/frustum.hpp>
#include <ambient/vessel/lathe.hpp>
#include <ambient/vessel/vessel_model.hpp>

#include <optional>
#include <string>

namespace bench {
namespace {

using namespace ambient;
using Shape = AnyShape<float>;

/// The files are at their real sizes, in metres.
std::optional<Shape> model([[maybe_unused]] const std::string& name, [[maybe_unused]] bool z_up) {
#ifdef AMBIENT_HAS_MODEL_FILE
    const demo::ModelFile file = demo::read_model(AMBIENT_SHARED_MESHES "/" + name);
    std::vector<Vec3<float>> vertices;
    for (const Vec3<double>& p : file.vertices)
        vertices.emplace_back((z_up ? Vec3<double>(p.x(), p.z(), -p.y()) : p).cast<float>());
    VesselModelSettings settings;
    settings.wall_thickness = 0.003; // The bottle is a closed solid.
    if (const auto found = VesselModel<float>::make(vertices, file.indices, settings))
        return found->shape();
#endif
    return std::nullopt;
}

Shape lathe(std::initializer_list<Vec2<float>> profile) { return *Lathe<float>::make(profile); }

/// With a punt.
Shape wine_bottle() {
    return lathe({{0, 0.025F},
                  {0.025F, 0},
                  {0.035F, 0.004F},
                  {0.035F, 0.19F},
                  {0.028F, 0.21F},
                  {0.012F, 0.23F},
                  {0.0095F, 0.3F}});
}

/// A pot whose neck is bent toward -x as a spout, so that its table needs longitudes.
Shape plain_teapot() {
    const Shape pot =
        lathe({{0.05F, 0}, {0.072F, 0.05F}, {0.065F, 0.11F}, {0.015F, 0.14F}, {0.009F, 0.17F}});
    InteriorMesh<float> mesh = pot.interior_mesh(24);
    for (Vec3<float>& vertex : mesh.vertices)
        vertex.x() -= 0.6F * std::max(vertex.y() - 0.11F, 0.0F);
    return *MeshShape<float>::from_interior(mesh);
}

Shape plain_wine_glass() {
    return lathe({{0, 0.1F}, {0.03F, 0.115F}, {0.043F, 0.145F}, {0.04F, 0.17F}, {0.028F, 0.2F}});
}

Shape plain_mug() { return *Frustum<float>::make(0.03F, 0.008F, 0.0355F, 0.1F); }

} // namespace

BarShapes bake_bar_shapes(double tolerance) {
    ThreadPoolExecutor threads;
    LevelTableSettings settings{tolerance};
    settings.executor = threads;
    BarShapes shapes;
    const auto bake = [&](const std::optional<Shape>& found, const Shape& stand_in) {
        shapes.baked.push_back(*BakedShape<float>::make(found.value_or(stand_in), settings));
        shapes.models += found ? 1 : 0;
    };
    bake(model("basemesh_wine_bottle.glb", false), wine_bottle());
    bake(model("basemesh_teapot.glb", false), plain_teapot());
    bake(model("basemesh_wine_glass.glb", false), plain_wine_glass());
    bake(model("bullet_mug.obj", true), plain_mug());
    return shapes;
}

} // namespace bench

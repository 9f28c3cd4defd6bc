#include "exhibits.hpp"

#include <toolkit/console.hpp>

#include <ambient/vessel/box.hpp>
#include <ambient/vessel/frustum.hpp>
#include <ambient/vessel/lathe.hpp>

namespace shelf {
namespace {

using namespace ambient;
using demo::value_or_fail;
using Profile = std::vector<demo::Point>;

Exhibit exhibit(const std::string& name, const AnyShape<float>& shape, const demo::Mesh& glass) {
    return {name, value_or_fail(VesselMesh<float>::make(shape)), demo::smoothed(glass)};
}

void append(demo::Mesh& mesh, const demo::Mesh& part) {
    const std::size_t first = mesh.positions.size();
    mesh.positions.insert(mesh.positions.end(), part.positions.begin(), part.positions.end());
    for (const auto& t : part.triangles)
        mesh.add_triangle(first + t[0], first + t[1], first + t[2]);
    mesh.normals.clear();
}

/// A stem and foot from y = 0 up to a bowl at `top`.
demo::Mesh with_stem(demo::Mesh bowl, float top) {
    append(bowl, demo::lathe_mesh({{0, 0},
                                   {0.034, 0},
                                   {0.034, 0.002},
                                   {0.012, 0.005},
                                   {0.004, 0.012},
                                   {0.003, top - 0.012},
                                   {0.005, top - 0.003},
                                   {0, top - 0.003}}));
    return bowl;
}

/// Rounds the corners between the ends, by Chaikin's cutting.
Profile rounded(Profile profile) {
    for (int pass = 0; pass < 3; ++pass) {
        Profile cut = {profile.front()};
        for (std::size_t i = 0; i + 1 < profile.size(); ++i) {
            const demo::Point a = profile[i], b = profile[i + 1];
            for (const float t : {0.25F, 0.75F})
                cut.emplace_back(a.x + (b.x - a.x) * t, a.y + (b.y - a.y) * t);
        }
        cut.push_back(profile.back());
        profile = cut;
    }
    return profile;
}

Lathe<float> lathe(const Profile& profile, bool lidded = false) {
    std::vector<Vec2<float>> points;
    for (const demo::Point& point : profile) points.emplace_back(point.x, point.y);
    return value_or_fail(Lathe<float>::make(points, {lidded}));
}

demo::Mesh sink_walls(const Vec3<float>& half, float wall) {
    const float x = half.x(), height = 2 * half.y(), z = half.z();
    demo::Mesh walls = demo::box_mesh({-x - wall, -wall, -z - wall}, {x + wall, 0, z + wall});
    for (const float side : {-1.0F, 1.0F}) {
        const float middle_x = side * (x + wall / 2), middle_z = side * (z + wall / 2);
        append(walls, demo::box_mesh({middle_x - wall / 2, 0, -z - wall},
                                     {middle_x + wall / 2, height, z + wall}));
        append(walls,
               demo::box_mesh({-x, 0, middle_z - wall / 2}, {x, height, middle_z + wall / 2}));
    }
    return walls;
}

} // namespace

std::vector<Exhibit> built_in_exhibits() {
    const Profile wine =
        rounded({{0, 0.08}, {0.02, 0.083}, {0.047, 0.11}, {0.043, 0.15}, {0.032, 0.185}});
    const Profile flask = rounded({{0, 0},
                                   {0.05, 0},
                                   {0.072, 0.002},
                                   {0.062, 0.025},
                                   {0.016, 0.115},
                                   {0.016, 0.13},
                                   {0.016, 0.17}});
    const Profile hourglass = rounded({{0, 0},
                                       {0.045, 0},
                                       {0.05, 0.035},
                                       {0.02, 0.07},
                                       {0.001, 0.09},
                                       {0.02, 0.11},
                                       {0.05, 0.145},
                                       {0.045, 0.18},
                                       {0.001, 0.18}});
    const Vec3<float> sink(0.3F, 0.24F, 0.22F);
    return {
        exhibit("Bucket", value_or_fail(Frustum<float>::make(0.10F, 0, 0.15F, 0.25F)),
                demo::glass_mesh({{0, 0}, {0.10, 0}, {0.15, 0.25}}, 0.005F, 0.008F)),
        exhibit("Cocktail glass", value_or_fail(Frustum<float>::make(0, 0.085F, 0.055F, 0.16F)),
                with_stem(demo::glass_mesh({{0, 0.085}, {0.055, 0.16}}, 0.002F, 0.004F), 0.085F)),
        exhibit("Wine glass", lathe(wine),
                with_stem(demo::glass_mesh(wine, 0.002F, 0.004F), 0.08F)),
        exhibit("Flask", lathe(flask), demo::glass_mesh(flask, 0.0025F, 0.004F)),
        exhibit("Hourglass", lathe(hourglass, true), demo::glass_mesh(hourglass, 0.0025F, 0.003F)),
        exhibit("Sink", value_or_fail(Box<float>::make(sink)), sink_walls(sink / 2, 0.006F)),
    };
}

} // namespace shelf

#include "support/allocation_counter.hpp"
#include "vessel/shape_samples.hpp"

#include <ambient/vessel/detail/drawing/standing_levels.hpp>
#include <ambient/vessel/mesh_shape.hpp>

using namespace ambient;

namespace {

/// A square pan, open all over at y = 1, whose floor is `cells` by `cells` of random hills. With
/// `steps`, the hills have only so many heights, so that many vertices are level with each other.
InteriorMesh<double> hilly_pan(std::uint32_t cells, Random& random, std::uint32_t steps = 0) {
    InteriorMesh<double> mesh;
    const auto at = [&](std::uint32_t i, std::uint32_t j) { return i * (cells + 1) + j; };
    for (std::uint32_t i = 0; i <= cells; ++i) {
        for (std::uint32_t j = 0; j <= cells; ++j) {
            const double hill = steps == 0 ? random.uniform<double>() : random.below(steps) / 4.0;
            const bool is_rim = i % cells == 0 || j % cells == 0;
            mesh.vertices.emplace_back(2.0 * i, is_rim ? 1 : 0.9 * hill, 2.0 * j);
            if (i == cells || j == cells) continue;
            mesh.indices.insert(mesh.indices.end(), {at(i, j), at(i + 1, j), at(i + 1, j + 1),
                                                     at(i, j), at(i + 1, j + 1), at(i, j + 1)});
        }
    }
    mesh.first_opening_triangle = mesh.triangle_count();
    const std::uint32_t top = at(cells, cells) + 1;
    mesh.vertices.emplace_back(1.0 * cells, 1.0, 1.0 * cells);
    for (std::uint32_t k = 0; k < cells; ++k) {
        mesh.indices.insert(mesh.indices.end(),
                            {top, at(k + 1, 0), at(k, 0), top, at(k, cells), at(k + 1, cells), top,
                             at(0, k), at(0, k + 1), top, at(cells, k + 1), at(cells, k)});
    }
    return mesh;
}

/// Lowers every vertex's level until none changes, and sums the depth at the middles of many small
/// triangles.
double kept_by_relaxation(const InteriorMesh<double>& mesh, const Vec3<double>& up) {
    const auto height = [&](std::size_t place) {
        return up.dot(mesh.vertices[mesh.indices[place]]);
    };
    std::vector<double> levels(mesh.vertices.size(), 1e9);
    for (std::size_t i = 3 * mesh.first_opening_triangle; i < mesh.indices.size(); ++i)
        levels[mesh.indices[i]] = height(i);
    for (bool changed = true; std::exchange(changed, false);) {
        for (std::size_t i = 0; i < mesh.indices.size(); ++i) {
            const double way = std::max(height(i), levels[mesh.indices[i - i % 3 + (i + 1) % 3]]);
            changed = changed || way < levels[mesh.indices[i]];
            levels[mesh.indices[i]] = std::min(levels[mesh.indices[i]], way);
        }
    }
    double volume = 0;
    constexpr int parts = 24;
    for (std::size_t i = 0; i < 3 * mesh.first_opening_triangle; i += 3) {
        const auto corner = [&](std::size_t k) { return mesh.vertices[mesh.indices[i + k]]; };
        const double shadow = (corner(2) - corner(0)).cross(corner(1) - corner(0)).dot(up) / 2;
        const double level = std::min(
            {levels[mesh.indices[i]], levels[mesh.indices[i + 1]], levels[mesh.indices[i + 2]]});
        for (int n = 0; n < parts * parts; ++n) {
            const int row = n / parts, column = n % parts;
            const bool turned = row + column >= parts;
            const double s = (turned ? parts - row - 1 / 3.0 : row + 1 / 3.0) / parts;
            const double t = (turned ? parts - column - 1 / 3.0 : column + 1 / 3.0) / parts;
            const double floor = height(i) * (1 - s - t) + height(i + 1) * s + height(i + 2) * t;
            volume += shadow * std::max(level - floor, 0.0) / (parts * parts);
        }
    }
    return volume;
}

/// A can whose lid is a sheet with a hole in its middle and a gutter round that. The gutter holds
/// liquid above the sheet, and hangs into the liquid below it.
std::vector<Vec2<float>> guttered_can(float thickness) {
    return {{0, 0},
            {1, 0},
            {1, 1.6F},
            {0.7F, 1.2F},
            {0.3F, 1.5F},
            {0.3F, 1.5F + thickness},
            {0.7F, 1.2F + thickness},
            {1, 1.6F + thickness},
            {1, 1.9F}};
}

/// The sheet's two sides pass through each other all over.
MeshShape<float> crumpled_can() {
    auto mesh = support::require(Lathe<float>::make(guttered_can(2e-4F))).interior_mesh(64);
    Random random(2);
    for (Vec3<float>& vertex : mesh.vertices) vertex += random.in_ball<float>() * 2e-3F;
    return support::require(MeshShape<float>::from_interior(mesh));
}

} // namespace

TEST_CASE("a hilly pan keeps what draining it vertex by vertex leaves") {
    Random random(1);
    for (std::uint32_t round = 0; round < 24; ++round) {
        // The last has more vertices and more hollows than fit on the stack.
        const InteriorMesh<double> mesh =
            hilly_pan(round == 23 ? 70 : 3 + round / 2, random, round % 3 == 0 ? 4 : 0);
        const auto pan = support::require(MeshShape<double>::from_interior(mesh));
        for (const double lean : {0.0, 0.04, 0.15}) {
            const Vec3<double> up =
                (Vec3<double>::UnitY() + random.direction<double>() * lean).normalized();
            const double expected = kept_by_relaxation(mesh, up);
            CHECK_NEAR(pan.kept_volume(up), expected, 4e-3 * expected + 2e-5 * pan.capacity());
        }
    }
}

TEST_CASE("a sheet that passes through itself neither leaks nor makes the kept volume jump") {
    const MeshShape<float> can = crumpled_can();
    const auto exact = support::require(Lathe<float>::make(guttered_can(2e-3F)));
    const float capacity = can.capacity();
    Random random(3);
    for (int round = 0; round < 300; ++round) {
        const Vec3<float> up = random.direction<float>();
        CHECK_NEAR(can.kept_volume(up) / capacity, exact.kept_volume(up) / exact.capacity(), 5e-3);
    }
    // A jump stays whole however often the step that holds it is halved.
    for (int round = 0; round < 150; ++round) {
        Vec3<float> from = random.direction<float>();
        Vec3<float> to = (from + random.direction<float>() * 0.2F).normalized();
        for (int halving = 0; halving < 12; ++halving) {
            const Vec3<float> middle = (from + to).normalized();
            const float kept = can.kept_volume(middle);
            const bool first =
                std::abs(kept - can.kept_volume(from)) > std::abs(kept - can.kept_volume(to));
            (first ? to : from) = middle;
        }
        CHECK_NEAR(can.kept_volume(from), can.kept_volume(to), 5e-4 * capacity);
    }
}

TEST_CASE("liquid is drawn at the levels of a mesh's pools, also by a thin sheet") {
    const InteriorMesh<float> mesh = crumpled_can().interior_mesh();
    const detail::MeshBody<float> body(mesh, {});
    const auto surface = support::require(detail::CavitySurface<float>::make(mesh));
    detail::StandingLevels<float> drawn({});
    Random random(4);
    for (int round = 0; round < 40; ++round) {
        const Vec3<float> up = random.direction<float>();
        const detail::MeshPools<float> pools(body, up);
        drawn.fill(surface, up, 10);
        drawn.drain(surface);
        float worst = 0;
        for (std::uint32_t triangle = 0; triangle < mesh.triangle_count(); ++triangle) {
            const float level = drawn.level(drawn.lowest_corner(surface, 3 * triangle));
            worst =
                std::max(worst, std::abs(level - up.dot(body.centre) - pools.level_over(triangle)));
        }
        // The pools leave out dimples.
        CHECK(worst < 0.05F);
    }
}

TEST_CASE("a chamber drains through a single shared vertex, and a closed one stays full") {
    for (const bool touches : {true, false}) {
        // A closed cone stands on the tip of an open one, which is upside down.
        InteriorMesh<double> mesh =
            support::require(Frustum<double>::make(0, 0, 1, 1)).interior_mesh(5);
        const InteriorMesh<double> cone = mesh;
        const double one = support::require(MeshShape<double>::from_interior(cone)).capacity();
        const auto count = static_cast<std::uint32_t>(cone.vertices.size());
        for (const Vec3<double>& vertex : cone.vertices)
            mesh.vertices.emplace_back(-vertex.x(), -vertex.y() - (touches ? 0 : 0.1), vertex.z());
        mesh.indices.insert(mesh.indices.begin(), cone.indices.begin(), cone.indices.end());
        for (std::size_t i = 0; i < cone.indices.size(); ++i)
            mesh.indices[i] += touches && cone.vertices[mesh.indices[i]].y() == 0 ? 0 : count;
        mesh.first_opening_triangle += cone.triangle_count();
        const auto pair = support::require(MeshShape<double>::from_interior(mesh));
        CHECK_NEAR(pair.kept_volume({0, 1, 0}), 2 * one, 1e-12);
        CHECK_NEAR(pair.kept_volume(samples::tilt<double>(170)), touches ? 0 : one, 1e-12);
    }
}

TEST_CASE("the pools of five thousand triangles take no memory") {
    const auto mesh = samples::inkwell<float>().interior_mesh(500);
    REQUIRE(mesh.triangle_count() >= 5000);
    const auto shape = support::require(MeshShape<float>::from_interior(mesh));
    Random random(5);
    CHECK(support::allocations_during([&] {
              for (int i = 0; i < 50; ++i) shape.spill(samples::awkward_direction<float>(random));
          }) == 0);
}

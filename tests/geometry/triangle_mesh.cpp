#include <support/checks.hpp>
#include <support/shared_files.hpp>

#include <ambient/core/random.hpp>
#include <ambient/geometry/distance_field.hpp>

#include <numeric>

namespace triangle_mesh_tests {

using namespace ambient;
using support::refused;
using support::require;
using Point = Vec3<float>;
using Wide = Vec3<double>;

/// By least squares in the triangle's plane, or else on an edge.
double distance_to_triangle(const Wide& p, const Wide (&t)[3]) {
    double best = 1e30;
    for (int k = 0; k < 3; ++k) {
        const Wide edge = t[(k + 1) % 3] - t[k];
        const double s = std::clamp((p - t[k]).dot(edge) / (edge.squaredNorm() + 1e-300), 0.0, 1.0);
        best = std::min(best, (t[k] + s * edge - p).norm());
    }
    const Wide u = t[1] - t[0], v = t[2] - t[0], w = p - t[0];
    const double area = u.dot(u) * v.dot(v) - u.dot(v) * u.dot(v);
    if (area < 1e-14) return best;
    const double a = (w.dot(u) * v.dot(v) - w.dot(v) * u.dot(v)) / area;
    const double b = (w.dot(v) * u.dot(u) - w.dot(u) * u.dot(v)) / area;
    return a >= 0 && b >= 0 && a + b <= 1 ? (a * u + b * v - w).norm() : best;
}

struct Soup {
    std::vector<Point> vertices;
    std::vector<std::uint32_t> indices;

    /// Every tenth triangle is a line, or a point.
    explicit Soup(std::size_t count) : indices(3 * count) {
        Random random(count);
        std::iota(indices.begin(), indices.end(), 0);
        for (std::size_t i = 0; i < count; ++i) {
            const Point a = random.in_cube<float>(), u = random.in_ball<float>() * 0.2F;
            const Point v = i % 10 == 9 ? Point(u * 0.3F) : Point(random.in_ball<float>() * 0.2F);
            const float size = i % 20 == 19 ? 0 : 1;
            vertices.insert(vertices.end(), {a, a + u * size, a + v * size});
        }
    }

    double distance(const Point& p) const {
        double best = 1e30;
        for (std::size_t i = 0; i < vertices.size(); i += 3) {
            const Wide corners[3] = {vertices[i].cast<double>(), vertices[i + 1].cast<double>(),
                                     vertices[i + 2].cast<double>()};
            best = std::min(best, distance_to_triangle(p.cast<double>(), corners));
        }
        return best;
    }
};

TEST_CASE("a mesh's nearest point and sweep agree with brute force") {
    Random random(1);
    int hits = 0;
    for (const std::size_t count : {1, 9, 65, 600}) {
        const Soup soup(count);
        const auto mesh = require(TriangleMesh<float>::make(soup.vertices, soup.indices));
        for (int i = 0; i < 100; ++i) {
            const Point from = random.in_cube<float>() * 1.5F, to = random.in_cube<float>();
            const auto nearest = mesh.nearest(from).value();
            CHECK_NEAR(nearest.distance, soup.distance(from), 2e-6);
            CHECK((nearest.point + nearest.normal * nearest.distance - from).norm() < 2e-6);
            CHECK(!mesh.nearest(from, nearest.distance * 0.99F));

            const float radius = i % 2 == 0 ? 0.05F : 0, share = mesh.sweep(from, to, radius);
            if (share < 1) CHECK(soup.distance(from + (to - from) * share) < radius + 2e-5);
            hits += share < 1;
            float least = 1;
            for (int k = 0; k <= 200 && share > 0; ++k) {
                const Point passed = from + (to - from) * (share * float(k) / 200);
                least = std::min(least, mesh.distance_to(passed).distance);
            }
            CHECK(least > radius - 2e-6);
        }
    }
    CHECK(hits > 60);
}

TriangleMesh<float> octahedron(std::size_t faces = 8) {
    const Point corners[] = {{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}};
    std::vector<std::uint32_t> indices;
    for (std::uint32_t i = 0; i < faces; ++i) {
        indices.insert(indices.end(), {i & 1, 2 + (i >> 1 & 1), 4 + (i >> 2)});
    }
    return require(TriangleMesh<float>::make(corners, indices));
}

TEST_CASE("no ray leaves a closed mesh, through an edge or a corner either") {
    const auto mesh = octahedron();
    for (int i = 0; i < 27; ++i) {
        const Point to = Eigen::Vector3i(i % 3 - 1, i / 3 % 3 - 1, i / 9 - 1).cast<float>() * 4;
        CHECK_NEAR(mesh.sweep(Point::Zero(), to), i == 13 ? 1 : 1 / to.lpNorm<1>(), 1e-6);
    }
}

TEST_CASE("a mesh takes 16-bit indices, and indices at a stride") {
    const Point vertices[] = {{0, 0, 0}, {9, 9, 9}, {1, 0, 0}, {0, 1, 0}};
    const std::uint16_t narrow[] = {0, 2, 3};
    const std::uint32_t paired[] = {0, 1, 2, 1, 3, 1};
    const View<const std::uint32_t> every_other(paired, 3, 2 * sizeof(std::uint32_t));
    for (const auto& mesh : {require(TriangleMesh<float>::make(vertices, narrow)),
                             require(TriangleMesh<float>::make(vertices, every_other))}) {
        CHECK_NEAR(mesh.nearest({0.25F, 0.25F, 2})->distance, 2, 1e-6);
    }
}

TEST_CASE("a mesh refuses bad input") {
    const Point vertices[] = {{0, 0, 0}, {1, 0, 0}, {0, detail::quiet_nan<float>(), 0}};
    const auto make = [&](std::vector<std::uint32_t> indices) {
        return TriangleMesh<float>::make(vertices, indices);
    };
    CHECK(refused(make({}), "no triangles"));
    CHECK(refused(make({0, 1}), "multiple of 3"));
    CHECK(refused(make({0, 1, 3}), "no vertex"));
    CHECK(make({0, 1, 2}).error().index() == 2);
    CHECK(!octahedron().nearest(vertices[2]));
}

TEST_CASE("a distance field follows a sphere, and stays a lower bound outside its grid") {
    const auto field = require(DistanceField<float>::from_function(
        {{25, 26, 27}, Point::Constant(-1.2F), 0.1F}, [](const Point& p) { return p.norm() - 1; }));
    Random random(2);
    for (int i = 0; i < 300; ++i) {
        const Point way = random.direction<float>();
        const auto close = field.distance_to(way * 1.05F);
        CHECK_NEAR(close.distance, 0.05, 0.003);
        CHECK(close.normal.dot(way) > 0.997F);
        CHECK(field.distance_to(way * 5).distance < 4.003F);
        CHECK(field.distance_to(way * 5).distance > 3);
    }
}

TEST_CASE("a distance field from a mesh is signed whatever the winding, and refuses an open one") {
    const auto field = require(DistanceField<float>::from_mesh(octahedron(), 0.1F));
    Random random(3);
    for (int i = 0; i < 300; ++i) {
        const Point p = random.in_cube<float>() * 0.7F;
        CHECK_NEAR(field.distance_to(p).distance, (p.lpNorm<1>() - 1) / std::sqrt(3.0), 0.09);
    }
    CHECK_NEAR(field.distance_to(Point::Constant(0.3F)).distance, -0.1 / std::sqrt(3.0), 1e-5);
    CHECK(refused(DistanceField<float>::from_mesh(octahedron(7), 0.1F), "open"));
    CHECK(refused(DistanceField<float>::from_mesh(octahedron(), 1e-20F), "2^27"));
    CHECK(refused(DistanceField<float>::from_mesh(octahedron(), 0), "spacing"));
}

TEST_CASE("a stored distance field loads, and a damaged one is refused") {
    const float samples[] = {-1, -1, 1, 1, -1, -1, 1, 1};
    const auto field = require(DistanceField<float>::make({{2, 2, 2}, {1, 2, 3}, 2}, samples));
    auto bytes =
        support::read_bytes(support::source_path("tests/geometry/samples/distance_field_v1.bin"));
    CHECK(bytes == to_bytes(field));
    CHECK(require(DistanceField<double>::load(bytes)).distance_to({2, 3.5, 4}).distance == 0.5);
    bytes[16] = 3;
    CHECK(refused(DistanceField<float>::load(bytes), "checksum"));
    support::reseal(bytes);
    CHECK(refused(DistanceField<float>::load(bytes), "number of samples"));
}

TEST_CASE("a distance field whose lookups would overflow is refused") {
    float samples[] = {-1, -1, 1, 1, -1, -1, 1, 1e15F};
    const auto made = [&](float origin, float spacing) {
        return DistanceField<float>::make({{2, 2, 2}, {origin, 0, 0}, spacing}, samples);
    };
    for (const float spacing : {2e-15F, 1e15F}) {
        const auto found = require(made(-1e15F, spacing)).distance_to({1, 2, 3});
        CHECK((is_finite(found.distance) && is_finite(found.normal)));
    }
    CHECK(refused(made(1e20F, 1), "origin"));
    CHECK(refused(made(0, 1e-40F), "spacing"));
    samples[1] = 3.8e22F;
    CHECK(refused(made(0, 1), "sample"));
}

} // namespace triangle_mesh_tests

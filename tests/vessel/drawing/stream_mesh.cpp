// Streams as meshes, against the ledger and the laws of a falling jet; and the colours of mixtures.
#include "vessel/world_table.hpp"

#include <ambient/vessel/stream_mesh.hpp>
#include <support/allocation_counter.hpp>

#include <map>
#include <random>

namespace stream_meshes {
namespace {

using namespace ambient;
using support::refused;
using support::require;
using Point = Vec3<double>;
using Triangle = std::array<std::uint32_t, 3>;

constexpr double gravity = 9.81;
constexpr double ml = 1e-6;
const LiquidProperties<float> water;
const LiquidProperties<float> wine{990, 1.5e-6F, 0.047F, {0.5F, 0.02F, 0.1F, 0.9F}};
const LiquidProperties<float> honey{1400, 1e-2F, 0.06F, {0.9F, 0.5F, 0.05F, 0.8F}};

/// One closed surface: a tube or a drop.
struct Body {
    double volume = 0;
    Point low = Point::Constant(1e30);
    Point high = Point::Constant(-1e30);

    Point centre() const { return (low + high) / 2; }
};

struct Mesh {
    Mesh() = default;
    explicit Mesh(const table::World& world, const StreamMeshSettings<float>& settings = {}) {
        const StreamMeshSize size = require(mesh_streams(world, {}, settings));
        resize(size.vertices, size.triangles);
        REQUIRE(require(mesh_streams(world, buffers(), settings)).fits);
    }

    void resize(std::size_t vertex_count, std::size_t triangle_count) {
        positions.resize(vertex_count, Vec3<float>::Zero());
        normals.resize(vertex_count, Vec3<float>::Zero());
        colours.resize(vertex_count, Vec4<float>::Zero());
        triangles.resize(triangle_count);
    }
    StreamMeshBuffers<float> buffers() { return {positions, normals, colours, triangles}; }
    Point point(std::uint32_t index) const { return positions.at(index).cast<double>(); }

    /// Finite, with unit normals, and each edge is used once in each direction.
    bool is_sound() const {
        std::map<std::pair<std::uint32_t, std::uint32_t>, int> edges;
        for (const Triangle& triangle : triangles)
            for (std::size_t i = 0; i < 3; ++i) ++edges[{triangle[i], triangle[(i + 1) % 3]}];
        for (const auto& [edge, uses] : edges)
            if (uses != 1 || edges.count({edge.second, edge.first}) == 0) return false;
        for (std::size_t i = 0; i < positions.size(); ++i)
            if (!is_finite(positions[i]) || !(std::abs(normals[i].norm() - 1) < 1e-3F))
                return false;
        return true;
    }

    /// A triangle that shares no vertex with those before it starts another body.
    std::vector<Body> bodies() const {
        std::vector<Body> found;
        std::uint32_t highest = 0;
        Point origin = Point::Zero();
        for (const auto& [a, b, c] : triangles) {
            if (found.empty() || (std::min)({a, b, c}) > highest) {
                found.emplace_back();
                origin = point(a);
            }
            highest = (std::max)({highest, a, b, c});
            Body& body = found.back();
            body.volume +=
                (point(a) - origin).dot((point(b) - origin).cross(point(c) - origin)) / 6;
            for (const std::uint32_t corner : {a, b, c}) {
                body.low = body.low.cwiseMin(point(corner));
                body.high = body.high.cwiseMax(point(corner));
            }
        }
        return found;
    }

    double volume() const {
        double sum = 0;
        for (const Body& body : bodies()) sum += body.volume;
        return sum;
    }

    /// Of the cut at height `y`.
    double area_at(double y) const {
        double twice = 0;
        for (const Triangle& triangle : triangles) {
            Point ends[2] = {Point::Zero(), Point::Zero()};
            for (std::size_t i = 0; i < 3; ++i) {
                const Point a = point(triangle[i]);
                const Point b = point(triangle[(i + 1) % 3]);
                if ((a.y() < y) != (b.y() < y))
                    ends[a.y() < y ? 0 : 1] = a + (b - a) * ((y - a.y()) / (b.y() - a.y()));
            }
            twice += ends[0].cross(ends[1]).y();
        }
        return std::abs(twice) / 2;
    }

    std::vector<Vec3<float>> positions;
    std::vector<Vec3<float>> normals;
    std::vector<Vec4<float>> colours;
    std::vector<Triangle> triangles;
};

/// A world in which a tap at the origin has run for `seconds`. The arguments are in SI units.
table::World tapped(const LiquidProperties<float>& liquid, double flow, const Point& velocity,
                    double seconds, double metre = 1, const Point& down = {0, -gravity, 0}) {
    VesselWorldSettings<float> settings;
    settings.gravity = (down * metre).cast<float>();
    settings.units_per_metre = static_cast<float>(metre);
    settings.liquid = liquid;
    table::World world = require(table::World::make(settings));
    require(world.add_tap({Vec3<float>::Zero(), (velocity * metre).cast<float>(),
                           static_cast<float>(flow * metre * metre * metre)}));
    for (long i = 0; i < std::lround(seconds * 90); ++i) world.step(table::frame);
    return world;
}

double in_flight(const table::World& world) {
    return static_cast<double>(world.ledger(LiquidAccount::flight)) * world.quantum();
}

double diameter_of(double flow, double speed) { return 2 * std::sqrt(flow / (pi<double> * speed)); }

double grant_middleman(const LiquidProperties<float>& liquid, double flow, double speed) {
    const double diameter = diameter_of(flow, speed);
    const double weber = liquid.density * speed * speed * diameter / liquid.surface_tension;
    const double reynolds = speed * diameter / liquid.viscosity;
    return 19.5 * diameter * std::pow(std::sqrt(weber) + 3 * weber / reynolds, 0.85);
}

} // namespace

TEST_CASE("a stream's mesh is closed, and holds what the ledger has in flight") {
    std::mt19937 random(5);
    std::uniform_real_distribution<double> unit(0, 1);
    for (int trial = 0; trial < 24; ++trial) {
        const double flow = ml * std::pow(300, unit(random));
        const Point velocity(0.5 + unit(random), 2 * unit(random) - 1, unit(random));
        const auto world =
            tapped(trial % 3 == 0 ? honey : water, flow, velocity, 0.1 + unit(random));
        const Mesh mesh(world, {3 + static_cast<std::uint32_t>(trial) % 9});
        CAPTURE(trial);
        CHECK(mesh.is_sound());
        CHECK_NEAR(mesh.volume() / in_flight(world), 1, 0.015);
    }
}

TEST_CASE("a tube thins as it falls, along the parabola, with normals that face out") {
    const double flow = 20 * ml;
    const double speed = 0.3;
    const Mesh falling(tapped(wine, flow, {0, -speed, 0}, 0.3));
    REQUIRE_EQ(falling.bodies().size(), 1);
    for (const double z : {0.001, 0.003, 0.007, 0.02, 0.05, 0.2, 0.4}) {
        const double law =
            diameter_of(flow, speed) * std::pow(1 + 2 * gravity * z / (speed * speed), -0.25);
        CHECK_NEAR(2 * std::sqrt(falling.area_at(-z) / pi<double>) / law, 1, 0.01);
    }

    const Mesh arc(tapped(honey, ml, {speed, 0, 0}, 0.3));
    for (std::uint32_t ring = 1; ring + 9 < arc.positions.size(); ring += 8) {
        Point ends[2] = {Point::Zero(), Point::Zero()};
        for (std::uint32_t i = 0; i < 16; ++i) ends[i / 8] += arc.point(ring + i) / 8;
        const Point middle = (ends[0] + ends[1]) / 2;
        // How far an arc that turns by the default `bend` is from its chord.
        const double sag = 0.2 * (ends[0] - ends[1]).norm() / 8;
        const double time = middle.x() / speed;
        const double slope = gravity * time / speed;
        CHECK_NEAR((middle.y() + gravity * time * time / 2) / std::hypot(1, slope), 0, sag);
    }
    double least = 1;
    for (std::size_t i = 8; i + 16 < arc.triangles.size(); ++i) {
        const auto [a, b, c] = arc.triangles[i];
        const Point face = (arc.point(b) - arc.point(a)).cross(arc.point(c) - arc.point(a));
        if (a != 0) least = (std::min)(least, face.normalized().dot(arc.normals[a].cast<double>()));
    }
    CHECK_GT(least, 0.85);
}

TEST_CASE("a jet breaks at Grant and Middleman's length, into drops of Rayleigh's size") {
    const LiquidProperties<float> syrup{1200, 2e-5F, 0.065F};
    for (const auto& liquid : {water, wine, syrup}) {
        const double flow = 2 * ml;
        const double diameter = diameter_of(flow, 2);
        // With next to no gravity, the jet keeps its speed.
        const auto bodies = Mesh(tapped(liquid, flow, {2, 0, 0}, 0.4, 1, {0, -0.01, 0})).bodies();
        CHECK_NEAR(bodies.back().high.x(), grant_middleman(liquid, flow, 2), 3 * diameter);
        std::vector<double> volumes;
        for (const Body& body : bodies) volumes.push_back(body.volume);
        std::sort(volumes.begin(), volumes.end());
        CHECK_NEAR(std::cbrt(6 / pi<double> * volumes[volumes.size() / 2]) / diameter, 1.89, 0.01);
    }
}

TEST_CASE("wine pours whole, a dribble turns to drops, and a thread of honey holds") {
    const auto whole_length = [](const LiquidProperties<float>& liquid, double flow) {
        return -Mesh(tapped(liquid, flow, {0, -0.1, 0}, 0.5)).bodies().back().low.y();
    };
    CHECK_GT(whole_length(wine, 15 * ml), 0.4);
    CHECK_GT(whole_length(honey, 0.3 * ml), 1.2);
    double z = 0;
    for (double used = 0; used < 1; z += 1e-5)
        used += 1e-5 / grant_middleman(water, 0.5 * ml, std::sqrt(0.01 + 2 * gravity * z));
    CHECK_LT(z, 0.05);
    CHECK_NEAR(whole_length(water, 0.5 * ml), z, 0.003);
    CHECK_EQ(Mesh(tapped(water, ml, {0, -0.1, 0}, 0.5), {8, 0.2F, false}).bodies().size(), 1);
}

TEST_CASE("drops fall freely from frame to frame, until they land") {
    table::Table table;
    table.add_cup(table::at({0, -0.3F, 0}));
    require(table.world.add_tap({{0, 0, 0}, {0, -0.3F, 0}, 1e-6F}));
    table.run(0.5F);
    int followed = 0;
    for (int frame = 0; frame < 12; ++frame) {
        const auto before = Mesh(table.world).bodies();
        table.world.step(table::frame);
        const auto after = Mesh(table.world).bodies();
        for (std::size_t i = 0; i + 1 < before.size(); ++i) {
            const double y = before[i].centre().y();
            const double dt = table::frame;
            const double next = y - std::sqrt(0.09 - 2 * gravity * y) * dt - gravity * dt * dt / 2;
            if (next < -0.28) continue;
            ++followed;
            CHECK(std::any_of(after.begin(), after.end(), [&](const Body& body) {
                return std::abs(body.centre().y() - next) < 2e-4 &&
                       std::abs(body.volume - before[i].volume) < 1e-4 * ml;
            }));
        }
    }
    CHECK_GT(followed, 100);
}

TEST_CASE("a stream's mesh is the same in any unit, and with any axis up") {
    const auto metric = Mesh(tapped(water, ml, {0.4, 0, 0}, 0.3)).bodies();
    for (const double metre : {0.01, 100.0, 1000.0}) {
        const auto other =
            Mesh(tapped(water, ml, {0.4, 0, 0}, 0.3, metre, {0, 0, -gravity})).bodies();
        REQUIRE_EQ(other.size(), metric.size());
        CHECK_NEAR(other.back().low.z() / metre, metric.back().low.y(), 2e-4);
        CHECK_NEAR(other[1].volume / std::pow(metre, 3) / metric[1].volume, 1, 0.01);
    }
}

TEST_CASE("a pour leaves as a sheet as wide as the lip and pulls round, also on a vehicle") {
    for (const float speed : {0.0F, 12.0F}) {
        CAPTURE(speed);
        table::Table table;
        const auto jug = table.add_cup(table::at({0, 0.3F, 0}), 400);
        const auto tub = table.add(table::cylinder(0.2F, 0.1F), table::at({0.1F, 0, 0}));
        const auto place = [&](float time) {
            const float z = speed * time;
            table.world.set_pose(jug, table::at({0, 0.3F, z}, 25 * time));
            table.world.set_pose(tub, table::at({0.1F, 0, z}));
        };
        table.world.teleport(jug, table[jug].pose());
        table.world.teleport(tub, table[tub].pose());
        table.run(2, table::frame, place);
        for (int frame = 1; frame <= 3; ++frame) {
            const float time = 2 + static_cast<float>(frame) * table::frame;
            place(time);
            table.world.step(table::frame);
            const Mesh mesh(table.world, {32});
            REQUIRE_EQ(mesh.bodies().size(), 1);
            CHECK(mesh.is_sound());
            CHECK_NEAR(mesh.volume() / in_flight(table.world), 1, 0.02);
            const auto lip = table.world.stream_segment(table.world.stream_segment_count() - 1);
            const auto half_width = [&](std::size_t first) {
                float most = 0;
                for (std::size_t i = first; i < first + 32; ++i)
                    most = (std::max)(most, std::abs(mesh.positions[i].z() - speed * time));
                return most;
            };
            CHECK_GT(lip.breadth.norm(), 1.5F * lip.start_radius);
            CHECK_NEAR(half_width(mesh.positions.size() - 33) / lip.breadth.norm(), 1, 0.05);
            CHECK_NEAR(half_width(1) / table.world.stream_segment(0).head_radius, 1, 0.1);
        }
    }
}

TEST_CASE("a shaken pour, a fountain and uneven frames make no spikes") {
    std::mt19937 random(9);
    const auto jitter = [&] { return std::uniform_real_distribution<float>(-1, 1)(random); };
    table::Table table;
    const auto jug = table.add_cup(table::at({0, 0.2F, 0}), 480);
    table.add(table::cylinder(0.3F, 0.1F), table::at({0, 0, 0}), 2000);
    const TapHandle tap = require(table.world.add_tap({}));
    require(table.world.add_tap({{0.1F, 0.02F, 0.1F}, {0, 0, 0}, 2e-5F})); // under the surface
    table.world.set_ground(Plane<float>{{0, 1, 0}, 0});
    for (int frame = 0; frame < 150; ++frame) {
        const float tilt = 0.6F * static_cast<float>(frame) + jitter();
        table.world.set_pose(jug, table::at({0.002F * jitter(), 0.2F, 0.002F * jitter()}, tilt));
        table.world.set_tap(tap, {{frame % 20 < 10 ? -0.1F : -0.2F, 0.12F, 0},
                                  {0, frame % 50 < 25 ? 1.0F : 0.0F, 0},
                                  frame % 7 == 0 ? 0 : 1e-5F});
        table.world.step(frame % 40 == 39 ? 0.2F : frame % 11 == 0 ? 1e-6F : 0.012F);
        CHECK_LT(table[jug].velocity().norm(), 2);
        const Mesh mesh(table.world, {5});
        REQUIRE(mesh.is_sound());
        CHECK_LE(mesh.volume(), 1.3 * in_flight(table.world));
        float farthest = 0;
        for (const Vec3<float>& position : mesh.positions) {
            float nearest = 1;
            for (std::size_t i = 0; i < table.world.stream_segment_count(); ++i) {
                const StreamSegment<float> part = table.world.stream_segment(i);
                const float span = part.head_age - part.tail_age;
                const float reach = (part.head - part.tail).norm() / 2 + 9.81F * span * span / 8 +
                                    part.breadth.norm() + 2 * part.start_radius;
                nearest =
                    (std::min)(nearest, (position - (part.head + part.tail) / 2).norm() - reach);
            }
            farthest = (std::max)(farthest, nearest);
        }
        CHECK_LT(farthest, 0.005F);
    }
}

TEST_CASE("meshing streams writes only what fits, allocates nothing, and refuses bad settings") {
    const auto world = tapped(wine, ml, {0.3, 0, 0}, 0.3);
    const Mesh whole(world);
    for (int shortened = 0; shortened < 4; ++shortened) {
        Mesh mesh;
        mesh.resize(whole.positions.size(), whole.triangles.size());
        if (shortened == 0) mesh.positions.pop_back();
        if (shortened == 1) mesh.normals.pop_back();
        if (shortened == 2) mesh.colours.pop_back();
        if (shortened == 3) mesh.triangles.pop_back();
        const StreamMeshSize size = require(mesh_streams(world, mesh.buffers()));
        CHECK_FALSE(size.fits);
        CHECK_EQ(size.vertices, whole.positions.size());
        CHECK_EQ(size.triangles, whole.triangles.size());
        CHECK((mesh.positions[0].isZero() && mesh.triangles[0] == Triangle{}));
    }

    Mesh bare;
    bare.resize(2 * whole.positions.size(), whole.triangles.size());
    const View<Vec3<float>> every_other(bare.positions.data(), whole.positions.size(), 24);
    bool fits = false;
    CHECK_EQ(support::allocations_during([&] {
                 fits = mesh_streams(world, {every_other, {}, {}, bare.triangles})->fits;
             }),
             0);
    CHECK(fits);
    CHECK(every_other[every_other.size() - 1] == whole.positions.back());
    CHECK(bare.positions.back().isZero());
    CHECK(bare.triangles == whole.triangles);
    CHECK(whole.colours.front() == wine.colour);

    CHECK(require(mesh_streams(table::Table().world)).fits);
    for (const std::uint32_t sides : {0U, 2U, 65U})
        CHECK(refused(mesh_streams(world, {}, {sides}), "sides"));
    for (const float bend : {0.0F, -1.0F, 2.0F, NAN})
        CHECK(refused(mesh_streams(world, {}, {8, bend}), "bend"));
}

TEST_CASE("a mixture blends its liquids, in a vessel and in its stream") {
    const LiquidProperties<float> clear{1000, 1e-6F, 0.072F, {0, 0, 1, 0}};
    const LiquidProperties<float> liquids[] = {clear, wine, honey};
    const auto blend = [&](std::vector<LiquidQuanta> parts) {
        return blend_liquids<float>(liquids, parts);
    };
    CHECK(blend({0, 0, 0}).colour == clear.colour);
    CHECK_EQ(blend({0, 0, 7}).viscosity, honey.viscosity);
    const auto thinned = blend({3, 1, 0});
    CHECK_LT((thinned.colour - Vec4<float>(0.5F, 0.02F, 0.1F, 0.225F)).norm(), 1e-4F);
    const auto sweet = blend({5, 0, 5});
    CHECK_NEAR(sweet.density, 1200, 1e-3);
    CHECK_NEAR(sweet.surface_tension, 0.066, 1e-6);
    CHECK_NEAR(sweet.viscosity, 1e-4, 1e-8);
    CHECK_NEAR(blend({0, 1, 1}).colour.x(), (0.5 * 0.9 + 0.9 * 0.8) / 1.7, 1e-5);

    VesselWorldSettings<float> settings;
    settings.liquid = clear;
    table::Table table(settings);
    const auto cup = table.add_cup(table::at({0, 1, 0}, 70), 300);
    require(table.world.fill(cup, 100 * table::ml, require(table.world.add_liquid(wine))));
    CHECK_LT((table[cup].colour() - thinned.colour).norm(), 1e-4F);
    table.run(0.1F);
    CHECK_LT((Mesh(table.world).colours.at(0) - thinned.colour).norm(), 1e-3F);

    for (int channel = 0; channel < 4; ++channel) {
        for (const float bad : {-0.1F, 1.1F, NAN, INFINITY}) {
            settings.liquid = wine;
            settings.liquid.colour[channel] = bad;
            CHECK(refused(table.world.add_liquid(settings.liquid), "colour"));
            CHECK(refused(table::World::make(settings), "colour"));
        }
    }
    CHECK(refused(table.world.add_liquid({1000, 1e-6F, -1}), "surface_tension"));
    CHECK_EQ(table.world.liquids().size(), 2);
}

} // namespace stream_meshes

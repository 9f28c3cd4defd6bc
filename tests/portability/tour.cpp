// Uses every folder, mostly through its float batches, and holds the answers to closed forms, brute
// force or the single form. Counts are not multiples of eight, so the last lanes are partly filled.
#include "tour.hpp"

#include <ambient/ambient.hpp>
#ifndef __EMSCRIPTEN__
#include <ambient/core/executor_threads.hpp>
#endif

#if defined(TOUR_HOST_MACROS) && !(defined(min) && defined(near) && defined(check))
#error "a header removed the host's macros"
#endif
#ifdef TOUR_EIGEN_5
static_assert(EIGEN_MAJOR_VERSION == 5);
#endif

using namespace ambient;

/// A cup that empties into a bowl, as particles.
struct tour::Pour {
    VesselWorld<float> world = *VesselWorld<float>::make();
    Fluid<float> fluid = *Fluid<float>::make(0.004F);
    FluidExchange<float> exchange = *FluidExchange<float>::make(world, fluid);
    VesselHandle cup, bowl;
    LiquidQuanta total = 0;
};

namespace {

using Point = Vec3<float>;
constexpr std::size_t count = 203;
const Point up = Point::UnitY();

Executor workers() {
#ifdef __EMSCRIPTEN__
    return {};
#else
    static ThreadPoolExecutor pool(3);
    return pool;
#endif
}

bool within(double tolerance, double a, double b) {
    return is_finite(a) && std::abs(a - b) <= tolerance;
}

/// Made from bits at run time, as one arrives from a host.
float not_a_number() {
    const volatile std::uint32_t bits = 0x7fc00000;
    return detail::bit_cast<float>(std::uint32_t{bits});
}

std::vector<Point> cloud(std::size_t size) {
    Random random(1);
    std::vector<Point> points(size);
    for (Point& point : points) point = random.in_cube<float>();
    return points;
}

void visit_core_and_motion() {
    float angles[] = {-3, -1, 0, 0.1F, 0.5F, 2, 4, 9}, sines[8], powers[8];
    const auto lanes = detail::simd::Floats::load(angles);
    sin(lanes).store(sines), exp(lanes).store(powers);
    for (int i = 0; i < 8; ++i) {
        EXPECT(within(1e-6, sines[i], std::sin(angles[i])));
        EXPECT(within(1e-6, powers[i] / std::exp(angles[i]), 1));
    }
    auto spring = *RotationSpring<float>::make(Quat<float>::Identity(), 2, 1);
    spring.step(from_rotation_vector(Point(0, 1, 0)), 0.1F);
    const double phase = 2 * pi<double> * 2 * 0.1, angle = 1 - (1 + phase) * std::exp(-phase);
    EXPECT(within(1e-5, spring.rotation().y(), std::sin(angle / 2)));
}

void visit_geometry() {
    std::vector<Point> points = cloud(count);
    const std::vector<Point> corners = {{1, 0, 0},  {-1, 0, 0}, {0, 1, 0},
                                        {0, -1, 0}, {0, 0, 1},  {0, 0, -1}};
    const auto octahedron = *ConvexHull<float>::make(corners);
    EXPECT(within(1e-6, octahedron.volume(), 4.0 / 3));
    std::vector<std::uint8_t> inside(count);
    octahedron.contains(points, inside);
    for (std::size_t i = 0; i < count; ++i) EXPECT((inside[i] != 0) == (points[i].lpNorm<1>() < 1));
    points[9].y() = not_a_number();
    EXPECT(!ConvexHull<float>::make(points) && !octahedron.contains(points[9]));
}

void visit_vessel() {
    const auto bucket = *Frustum<float>::make(0.1F, 0, 0.15F, 0.25F);
    const auto exact = *Frustum<double>::make(0.1, 0, 0.15, 0.25);
    EXPECT(within(1e-12, exact.capacity(), pi<double> * 0.25 * 0.0475 / 3));
    EXPECT(!Frustum<float>::make(not_a_number(), 0, 0.15F, 0.25F));
    std::vector<Point> ups = cloud(count);
    std::vector<float> volumes(count), levels(count);
    for (std::size_t i = 0; i < count; ++i) {
        ups[i].normalize();
        volumes[i] = bucket.capacity() * static_cast<float>(i) / count;
    }
    levels_for(bucket, ups, volumes, levels);
    InteriorMesh<float> drawn = bucket.interior_mesh(48);
    drawn.indices.resize(3 * drawn.first_opening_triangle);
    const auto found = *MeshShape<float>::make(drawn.vertices, drawn.indices,
                                               {Vec3<double>::UnitY(), false, false, 24});
    workers().parallel_for(count, [&](std::size_t i) {
        EXPECT(within(1e-6, exact.volume_below(ups[i].cast<double>(), levels[i]), volumes[i]));
        EXPECT(within(2e-4, found.volume_below(ups[i], levels[i]), volumes[i]));
    });
}

/// A closed carton is read, opened and baked.
void visit_model() {
    const InteriorMesh<float> drawn = Box<float>::make({0.06F, 0.2F, 0.08F})->interior_mesh();
    VesselModelSettings reading;
    reading.resolution = 24;
    const auto model = *VesselModel<float>::make(drawn.vertices, drawn.indices, reading);
    EXPECT(model.kind() == ModelKind::closed_solid && within(2e-5, model.capacity(), 960e-6));
    LevelTableSettings baking;
    baking.executor = workers();
    const auto baked = *BakedShape<float>::make(model.shape(), baking);
    const float level = baked.level_for({0.6F, 0.8F, 0}, 400e-6F);
    EXPECT(within(3e-6, model.shape().volume_below({0.6F, 0.8F, 0}, level), 400e-6));
}

/// Oil floats on water, a held ball raises both, and a leak beside them makes a puddle.
void visit_drinks() {
    VesselWorldSettings<float> settings;
    settings.puddles = true;
    auto world = *VesselWorld<float>::make(settings);
    const LiquidId oil = *world.add_liquid({920, 8e-5F});
    VesselSettings<float> contents{200e-6F};
    contents.waves = true;
    const VesselShapeId shape = *world.add_shape(*Frustum<float>::make(0.04F, 0, 0.04F, 0.1F));
    const VesselHandle glass = *world.add_vessel(shape, {}, contents);
    const SolidHandle ball = *world.add_solid(SolidShape<float>::sphere(0.01F), {0.02F * up});
    EXPECT(world.set_immiscible(oil, 0) && world.fill(glass, 100e-6F, oil));
    EXPECT(world.set_ground(Plane<float>{up, 0}) && world.add_tap({{1, 0.1F, 0}, -up, 1e-5F}));
    EXPECT(world.knock(glass, {0.01F, 0, 0}) && !world.stir(glass, not_a_number()));
    EXPECT(!world.set_solid_pose(ball, {not_a_number() * up}));
    for (int frame = 0; frame < 30; ++frame) EXPECT(world.step(1.0F / 60, workers()));
    const VesselView<float> view = *world.vessel(glass);
    const double displaced = 4 * pi<double> / 3 * 1e-6, section = pi<double> * 0.04 * 0.04;
    EXPECT(view.layer_count() == 2 && within(1e-8, view.layer(1).volume, 100e-6));
    EXPECT(within(5e-4, view.level_at(Point::Zero()), (300e-6 + displaced) / section));
    EXPECT(within(1e-8, world.solid(ball)->wet_volume, displaced));
    EXPECT(world.puddle_count() == 1 && within(1e-6, world.puddle(0).volume, 4.3e-6));
}

/// A rope hardly stretches under a thousand times a link's mass.
void visit_rope() {
    auto rope = *XpbdSolver<float>::make({-10 * up});
    for (std::uint32_t i = 0; i <= 20; ++i) {
        EXPECT(rope.add_particle(-0.05F * static_cast<float>(i) * up, i == 20 ? 1e-3F : 1));
        if (i > 0) EXPECT(rope.add_distance(i - 1, i));
    }
    EXPECT(rope.pin(0, Point::Zero()) && !rope.add_particle(not_a_number() * up));
    for (int frame = 0; frame < 20; ++frame) EXPECT(rope.step(1.0F / 60, workers()));
    EXPECT(within(1e-3, rope.positions()[20].y(), -1));
}

void visit_particles() {
    std::vector<Point> points = cloud(2503);
    NeighbourLists<float> lists;
    EXPECT(lists.build(points, 0.25F, workers()));
    for (std::size_t i = 0; i < points.size(); i += 50) {
        std::size_t close = 0;
        for (const Point& other : points) close += (other - points[i]).norm() < 0.25F ? 1 : 0;
        EXPECT(lists[i].size() == close - 1);
    }
    points[7].x() = not_a_number();
    EXPECT(lists.build(points, 0.25F) && lists.non_finite_count() == 1);

    auto sparks = *ParticleSystem<float>::make();
    auto emitter = *Emitter<float>::make({3000}, {{0, 0.1F, 0}});
    EXPECT(sparks.fields().add(GravityField<float>{-40 * up}));
    EXPECT(sparks.colliders().add(PlaneCollider<float>{}));
    for (int frame = 0; frame < 30; ++frame) EXPECT(sparks.step(1.0F / 60, emitter, workers()));
    std::size_t landed = 0;
    for (std::size_t i = 0; i < sparks.particles().size(); ++i) {
        const Point position = sparks.particles().positions()[i];
        EXPECT(position.y() > -1e-5F);
        landed += position.y() < 0.05F ? 1 : 0;
    }
    EXPECT(within(1, static_cast<double>(sparks.particles().size()), 1500) && landed > 500);
}

/// Whatever the particles do to one another, their centre falls freely, on any number of threads.
void visit_fluid(FluidMethod method) {
    FluidSettings<float> settings{-10 * up};
    settings.method = method;
    auto fluid = *Fluid<float>::make(0.025F, settings);
    EXPECT(fluid.add_block(Point::Constant(-0.325F), Point::Constant(0.325F)));
    auto copy = *Fluid<float>::load(to_bytes(fluid));
    for (int frame = 0; frame < 3; ++frame)
        EXPECT(fluid.step(0.01F) && copy.step(0.01F, workers()));
    EXPECT(to_bytes(fluid) == to_bytes(copy) && !fluid.step(not_a_number()));
    double speed = 0;
    for (std::size_t i = 0; i < fluid.size(); ++i) speed -= fluid.velocities()[i].y();
    EXPECT(within(1e-3, speed / static_cast<double>(fluid.size()), 0.3));

    FluidMesher<float> mesher;
    mesher.update(fluid, workers());
    // Euler's formula, for one closed piece.
    EXPECT(mesher.triangle_count() == 2 * mesher.vertex_count() - 4);
}

void visit_hyperbolic() {
    std::vector<Poincare<float>> points, origins(count, Poincare<float>{0, 0});
    for (const Point& point : cloud(count)) points.push_back({0.6F * point.x(), 0.6F * point.y()});
    std::vector<float> distances(count);
    std::vector<PanelPoint<float>> places(count);
    const auto panels = *HyperbolicPanels<float>::make(TilingExtent::disk_radius(0.9));
    distance(origins, points, distances);
    EXPECT(panels.locate(points, places) == count);
    for (std::size_t i = 0; i < count; ++i) {
        EXPECT(within(1e-5, distances[i], 2 * std::atanh(std::hypot(points[i].x, points[i].y))));
        EXPECT(within(1e-4, distance(panels.point_at(places[i]), points[i]), 0));
    }
    EXPECT(!is_finite(distance(Poincare<double>{2, 0}, Poincare<double>{0, 0})));
}

void visit_rhythm() {
    TempoMap tempo = *TempoMap::make(120);
    EXPECT(tempo.change_tempo(24, 180) && !tempo.change_tempo(30, not_a_number()));
    EXPECT(within(1e-12, TempoMap::load(to_bytes(tempo))->beat_at(13), 27));
    TempoMap chart = *TempoMap::make(60);
    EXPECT(chart.add_ramp(0, 6, 120) && chart.add_stop(8, 1) && !chart.add_stop(9, not_a_number()));
    EXPECT(within(1e-9, TempoMap::load(to_bytes(chart))->seconds_at(10), 7));
    const std::vector<float> clip(count, 0.5F);
    const Span<const float> clips[] = {clip};
    const PatternNote notes[] = {{0, 0, 0.5F}};
    BarMixer mixer = *BarMixer::make(clips);
    mixer.set_pattern(notes);
    float block[301];
    mixer.mix(tempo, block);
    EXPECT(within(1e-6, block[100], 0.25) && block[300] == 0);
}

void visit_render() {
    constexpr int width = 67, height = 41;
    std::vector<float> ramp(width * height), blurred(ramp.size());
    for (std::size_t i = 0; i < ramp.size(); ++i) ramp[i] = static_cast<float>(i);
    EXPECT(GaussianBlur<float>::make()->apply<float>({ramp.data(), width, height},
                                                     {blurred.data(), width, height}, workers()));
    EXPECT(within(0.01, blurred[20 * width + 30], ramp[20 * width + 30]) && blurred[0] > width);

    auto lit =
        *ProbeGrid<float>::make(ProbeLayout<float>::filling({0, 0, 0}, {1, 1, 1}, {3, 5, 7}));
    for (auto& probe : lit.probes()) probe = ProbeHarmonics<float>::uniform({1, 2, 3});
    const std::vector<ProbeGrid<float>> lamps(2, lit);
    const float intensities[] = {1, 0.25F};
    EXPECT(ProbeBlender<float>::make(lamps)->blend(intensities, lit));
    EXPECT(within(1e-3, lit.irradiance({0.4F, 0.5F, 0.9F}, up).y(), 2.5));
}

void visit_folders() {
    visit_core_and_motion();
    visit_geometry();
    visit_vessel();
    visit_model();
    visit_drinks();
    visit_rope();
    visit_particles();
    visit_fluid(FluidMethod::position_based);
    visit_fluid(FluidMethod::grid);
    visit_hyperbolic();
    visit_rhythm();
    visit_render();
}

tour::Pour* start_pour() {
    auto* pour = new tour::Pour;
    VesselWorld<float>& world = pour->world;
    const VesselShapeId cup = *world.add_shape(*Frustum<float>::make(0.04F, 0, 0.04F, 0.1F));
    const VesselShapeId bowl = *world.add_shape(*Frustum<float>::make(0.2F, 0, 0.25F, 0.1F));
    const Pose<float> tipped{{0.1F, 0.2F, 0}, from_rotation_vector(Point(0, 0, 1.4F))};
    pour->cup = *world.add_vessel(cup, tipped, {150e-6F});
    pour->bowl = *world.add_vessel(bowl, {});
    pour->total = world.vessel(pour->cup)->quanta();
    EXPECT(pour->exchange.link(world, pour->fluid, pour->cup));
    EXPECT(pour->exchange.link(world, pour->fluid, pour->bowl));
    return pour;
}

void step_pour(tour::Pour& pour) {
    EXPECT(pour.exchange.step(pour.world, pour.fluid, 1.0F / 60, workers()));
    EXPECT(pour.world.ledger(LiquidAccount::vessels) + pour.exchange.quanta() == pour.total);
}

void finish_pour(tour::Pour* pour) {
    EXPECT(pour->world.vessel(pour->bowl)->quanta() > pour->total / 10);
    delete pour;
}

const bool joined = tour::join({simd_backend_name(), visit_folders, start_pour, step_pour,
                                finish_pour, sizeof(tour::Pour), alignof(tour::Pour)});

} // namespace

// Two streams pour into a glass tray, drawn in both modes of the screen-space liquid.
#include <toolkit/toolkit.hpp>

#include <ambient/core/executor_threads.hpp>
#include <ambient/core/random.hpp>
#include <ambient/fluid/fluid.hpp>
#include <ambient/particles/collider_shapes.hpp>

namespace {

using demo::Vector;

constexpr float spacing = 0.004f, frame_time = 0.02f;
const Vector tray_half(0.13f, 0.045f, 0.085f), ball_centre(0.03f, 0.03f, 0.03f);
constexpr float ball_radius = 0.03f;

/// A round pipe that lets out one disc of particles for each spacing that the liquid travels.
struct Spout {
    Vector mouth, velocity;
    demo::Colour colour;
    ambient::LiquidId liquid = 0;
    float travelled = 0;

    static constexpr float radius = 2.3f * spacing;

    void pour(ambient::Fluid<float>& fluid, ambient::Random& random, float dt) {
        const Vector along = velocity.normalized(), side = along.unitOrthogonal();
        travelled += velocity.norm() * dt;
        while (travelled >= spacing) {
            travelled -= spacing;
            for (int i = -2; i <= 2; ++i)
                for (int j = -2; j <= 2; ++j) {
                    const Vector offset = (side * i + along.cross(side) * j) * spacing;
                    if (offset.norm() > radius) continue;
                    demo::value_or_fail(
                        fluid.add(mouth + offset + along * travelled,
                                  {velocity + random.in_ball<float>() * 0.02f, liquid}));
                }
        }
    }

    void draw(demo::Stage& stage) const {
        std::vector<Vector> path{mouth + velocity.normalized() * 0.002f};
        Vector heading = -velocity.normalized();
        for (int i = 0; i < 24; ++i) {
            path.emplace_back(path.back() + heading * 0.008f);
            if (i > 1) heading = (heading + Vector(0, 0.22f, 0)).normalized();
        }
        stage.add(demo::tube_mesh(path, {radius + 1.6f * spacing}, 20),
                  demo::glossy(demo::hex(0xb8743c)));
    }
};

void add_set(demo::Stage& stage) {
    stage.studio.ground = -0.004f;
    // The tiles show the refraction.
    demo::Material tiles = demo::matte(demo::white);
    tiles.paint = [](const demo::SurfacePoint& at) {
        const float wave = std::sin(at.position.x() * 145) * std::sin(at.position.z() * 148);
        return demo::mix(demo::grey(0.42f), demo::grey(0.82f),
                         demo::smooth_step(-0.05f, 0.05f, wave));
    };
    const Vector corner = tray_half + Vector(0.004f, 0, 0.004f);
    stage.add(demo::box_mesh({-corner.x(), -0.004f, -corner.z()}, {corner.x(), 0, corner.z()}),
              tiles);
    std::vector<Vector> rim;
    for (int i = 0; i < 5; ++i)
        rim.emplace_back(i % 4 < 2 ? corner.x() : -corner.x(), corner.y(),
                         (i + 1) % 4 < 2 ? corner.z() : -corner.z());
    for (int i = 0; i < 4; ++i) {
        const Vector low(rim[i].x(), 0, rim[i].z()), half_wall(0.001f, 0, 0.001f);
        stage.add(demo::box_mesh(low.cwiseMin(rim[i + 1]) - half_wall,
                                 low.cwiseMax(rim[i + 1]) + half_wall),
                  demo::glass({0.975f, 0.985f, 0.987f}));
        stage.add_tube({rim[i], rim[i + 1]}, 0.0012f, demo::glass());
    }
    stage.add_sphere(ball_centre, ball_radius, demo::glossy(demo::hex(0xe9e4da)));
}

demo::Image draw_both(const ambient::Fluid<float>& fluid, const std::vector<Spout>& spouts,
                      double seconds, int width, int height) {
    demo::Stage stage(width, height, demo::Camera::orbit({0, 0.065f, 0}, 0.3f, 0.3f, 0.42f));
    add_set(stage);
    for (const Spout& spout : spouts) spout.draw(stage);
    stage.particles.spacing = spacing;
    stage.particles.seconds = seconds;
    stage.particles.tint_depth = 0.035f;
    for (std::size_t i = 0; i < fluid.size(); ++i)
        stage.particles.add(fluid.positions()[i], fluid.velocities()[i],
                            spouts[fluid.liquid_ids()[i]].colour);
    std::vector<demo::Image> panels;
    for (bool classic : {true, false}) {
        stage.particles.classic = classic;
        demo::Canvas(panels.emplace_back(stage.render()))
            .text({width / 2, height - 16},
                  classic ? "classic: blurred normals" : "default: narrow-range filter", 14,
                  demo::ink, demo::Align::centre);
    }
    return demo::tile(panels, 2, 4);
}

} // namespace

int main(int argc, char** argv) {
    int frames = 70;
    demo::Flags flags("A poured stream, in both modes of the screen-space liquid.");
    flags.number("--frames", frames, "Frames of 20 ms, played at half speed", 1, 150);
    const demo::Output output = demo::start_scene("liquid", flags, argc, argv);

    auto fluid = demo::value_or_fail(ambient::Fluid<float>::make(spacing / 2));
    // The walls reach far above the glass, so that no splash leaves.
    demo::value_or_fail(fluid.colliders().add(
        ambient::HollowBoxCollider<float>{{tray_half.x(), 0.5f, tray_half.z()}}, {{0, 0.5f, 0}}));
    demo::value_or_fail(
        fluid.colliders().add(ambient::SphereCollider<float>{ball_radius}, {ball_centre}));
    ambient::FluidLiquid<float> water;
    water.surface_tension = 0.072f;
    fluid.set_liquid(0, water);
    std::vector<Spout> spouts{{{-0.065f, 0.165f, 0.03f}, {0.6f, -0.1f, 0}, demo::water, 0},
                              {{0.055f, 0.14f, -0.055f},
                               {-0.6f, -0.1f, 0},
                               demo::mint,
                               demo::value_or_fail(fluid.add_liquid(water))}};

    ambient::ThreadPoolExecutor threads;
    ambient::Random random(1);
    demo::Animation animation(25);
    demo::Progress progress("pouring", frames);
    demo::Image still;
    for (int frame = 0; frame < frames; ++frame, progress.advance()) {
        constexpr int slices = 5;
        for (int slice = 0; slice < slices; ++slice) {
            for (Spout& spout : spouts) spout.pour(fluid, random, frame_time / slices);
            demo::value_or_fail(fluid.step(frame_time / slices, threads));
        }
        animation.add(draw_both(fluid, spouts, frame * frame_time, 440, 360));
        if (frame == frames * 2 / 3) still = draw_both(fluid, spouts, frame * frame_time, 680, 560);
    }
    output.write_png("liquid.png", still);
    output.write_animation("liquid", animation);
}

// Screen-space liquid and light probes, beside the C++ ones.
#include "comparing.hpp"

#include <ambient/render.hpp>

namespace c_tests {
namespace {

constexpr AmbientProbeLayout probe_room{{0, 0, 0}, {1, 1, 1}, 4, 3, 2};

/// A wall at x = 1.5, and a block round the last probe.
float wall_visibility(void*, const AmbientVec3* start, const AmbientVec3* end) {
    return (start->x < 1.5F) == (end->x < 1.5F) ? 1 : 0;
}
AmbientBool is_in_block(void*, const AmbientVec3* at) {
    return at->x > 2.5F && at->y > 1.5F && at->z > 0.5F;
}

} // namespace

TEST_CASE("a camera's uniforms are those of C++") {
    // Turned a quarter about y, off centre, and with an oblique near plane.
    AmbientCamera camera{{{0, 0, 1, 0}, {0, 1, 0, 0}, {-1, 0, 0, 0}, {0, 0, -3, 1}},
                         {{2, 0, -4, 0}, {0, 3, 1, 0}, {0.25F, 0, -1.5F, -1}, {0, 0, -4.5F, 0}},
                         32,
                         16,
                         0,
                         0,
                         1};
    ambient::Mat4<float> view;
    view << 0, 0, -1, 0, 0, 1, 0, 0, 1, 0, 0, -3, 0, 0, 0, 1;
    ambient::Mat4<float> projection;
    projection << 2, 0, 0.25F, 0, 0, 3, 0, 0, -4, 1, -1.5F, -4.5F, 0, 0, -1, 0;
    const auto own = ambient::ScreenCamera<float>::make(view, projection, 32, 16);
    REQUIRE(own);
    REQUIRE(own->is_oblique());
    const auto same = [](AmbientVec2 given, const ambient::Vec2<float>& expected) {
        return agree({given.x, given.y, 0}, {expected.x(), expected.y(), 0});
    };
    AmbientCameraUniforms uniforms{};
    MUST(ambient_camera_uniforms(&camera, &uniforms));
    CHECK(agree(uniforms.x_axis, own->direction_to_world({1, 0, 0})));
    CHECK(agree(uniforms.y_axis, own->direction_to_world({0, 1, 0})));
    CHECK(agree(uniforms.z_axis, own->direction_to_world({0, 0, 1})));
    CHECK(same(uniforms.scale, own->pixel_scale(1)));
    CHECK(same(uniforms.centre, own->eye_to_pixel({0, 0, 1})));
    CHECK(same({uniforms.depth_bias, uniforms.depth_gain}, {own->depth_bias(), own->depth_gain()}));
    CHECK(same(uniforms.depth_tilt, own->depth_tilt()));
    CHECK_FALSE(uniforms.orthographic);

    camera.projection = {{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, -0.1F, 0}, {0, 0, 0, 1}};
    MUST(ambient_camera_uniforms(&camera, &uniforms));
    CHECK(uniforms.orthographic);
    CHECK(same(uniforms.depth_tilt, {0, 0}));
    camera.width = -1;
    CHECK_EQ(ambient_camera_uniforms(&camera, &uniforms).code, AMBIENT_INVALID_ARGUMENT);
}

TEST_CASE("screen-space liquid is that of C++, through an oblique near plane") {
    const Stage stage;
    constexpr int width = 24;
    constexpr int height = 16;
    constexpr std::uint32_t area = width * height;
    // The near plane passes between the two particles, and cuts away the right one.
    const AmbientCamera camera{{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}, {0, 0, -3, 1}},
                               {{2, 0, -4, 0}, {0, 3, 0, 0}, {0, 0, -1.5F, -1}, {0, 0, -4.5F, 0}},
                               width,
                               height,
                               0,
                               0,
                               1};
    ambient::Mat4<float> view = ambient::Mat4<float>::Identity();
    view(2, 3) = -3;
    ambient::Mat4<float> projection;
    projection << 2, 0, 0, 0, 0, 3, 0, 0, -4, 0, -1.5F, -4.5F, 0, 0, -1, 0;
    const auto own_camera = ambient::ScreenCamera<float>::make(view, projection, width, height);
    REQUIRE(own_camera);
    REQUIRE(own_camera->is_oblique());

    const AmbientVec3 positions[] = {{-0.6F, 0.1F, 0}, {0.6F, 0, 0}};
    const AmbientVec3 absorption{1, 2, 3};
    const AmbientLiquidParticles particles{0, positions, nullptr, &absorption, 2, 1, 0.4F, 0};
    const std::vector<Vector> own_positions{vector_of(positions[0]), vector_of(positions[1])};
    const std::vector<Vector> own_absorption{vector_of(absorption)};
    const ambient::LiquidParticles<float> own_particles{own_positions, {}, own_absorption, 0.4F};
    AmbientScreenLiquidSettings settings = ambient_default_screen_liquid_settings();
    settings.smoothing = 0.5F;
    const auto liquid = stage.make(ambient_screen_liquid_create, &settings);
    ambient::ScreenLiquidSettings<float> own_settings;
    own_settings.smoothing = 0.5F;
    auto own = *ambient::ScreenLiquid<float>::make(own_settings);

    std::vector<AmbientLiquidPixel> pixels(area);
    std::vector<ambient::LiquidPixel<float>> own_pixels(area);
    CHECK(names(ambient_screen_liquid_find_surface(stage.context, liquid, &camera, &particles,
                                                   nullptr, pixels.data(), area - 1),
                "pixel_count"));
    MUST(ambient_screen_liquid_find_surface(stage.context, liquid, &camera, &particles, nullptr,
                                            pixels.data(), area));
    REQUIRE(own.find_surface(*own_camera, own_particles, {}, {own_pixels.data(), width, height}));
    float covered[2] = {0, 0};
    for (std::size_t i = 0; i < area; ++i) {
        CHECK(agree(pixels[i].optical_depth, own_pixels[i].optical_depth));
        CHECK(agree({pixels[i].coverage, pixels[i].thickness, pixels[i].depth},
                    {own_pixels[i].coverage, own_pixels[i].thickness, own_pixels[i].depth}));
        covered[i % width / (width / 2)] += pixels[i].coverage;
    }
    CHECK_GT(covered[0], 10);
    CHECK_EQ(covered[1], 0);

    AmbientLiquidLook look = ambient_default_liquid_look();
    look.cloudiness = 0.7F;
    ambient::LiquidLook<float> own_look;
    own_look.cloudiness = 0.7F;
    std::vector<float> depths(area, 1);
    std::fill_n(depths.begin(), area / 2 - width, 0.0F);
    std::vector<float> colours(4 * area, 0.5F);
    std::vector<Vector> own_colours(area, Vector::Constant(0.5F));
    MUST(ambient_screen_liquid_draw(stage.context, liquid, &camera, &particles, &look,
                                    depths.data(), colours.data(), 4, area));
    REQUIRE(own.draw(*own_camera, own_particles, own_look, {depths.data(), width, height},
                     {own_colours.data(), width, height}));
    int changed = 0;
    for (std::size_t i = 0; i < area; ++i) {
        CHECK(agree({colours[4 * i], colours[4 * i + 1], colours[4 * i + 2]}, own_colours[i]));
        CHECK_EQ(colours[4 * i + 3], 0.5F);
        changed += colours[4 * i] != 0.5F;
    }
    CHECK_GT(changed, 3);
}

TEST_CASE("probes are placed, baked, blurred and blended as in C++") {
    const Stage stage;
    const auto placement = stage.make(ambient_probe_placement_create, probe_room);
    MUST(ambient_probe_placement_push_out(stage.context, placement, is_in_block, nullptr, 0.25F,
                                          0.1F));
    MUST(ambient_probe_placement_find_walls(stage.context, placement, wall_visibility, nullptr));
    AmbientProbeLight lamp = ambient_default_probe_light();
    lamp.position = {2.2F, 1.2F, 0.4F};
    const AmbientRadiance sky = [](void*, const AmbientVec3*, const AmbientVec3* toward,
                                   AmbientVec3* colour) { colour->z = 1 + toward->y; };
    const AmbientProbeGrid lights[] = {
        stage.make(ambient_probe_grid_bake_light, placement, lamp, wall_visibility, nullptr),
        stage.make(ambient_probe_grid_bake_radiance, placement, sky, nullptr, 16)};
    MUST(ambient_probe_grid_blur(stage.context, lights[0], placement));
    const auto grid = stage.make(ambient_probe_grid_create, probe_room);
    const AmbientVec3 intensities[] = {{1, 2, 3}, {1, 1, 0.5F}};
    MUST(ambient_probe_blender_blend(
        stage.context, stage.make(ambient_probe_blender_create, lights, 2U), intensities, 2, grid));

    const ambient::ProbeLayout<float> layout{{0, 0, 0}, {1, 1, 1}, {4, 3, 2}};
    const auto sees = [](const Vector& a, const Vector& b) {
        return (a.x() < 1.5F) == (b.x() < 1.5F);
    };
    auto placed = *ambient::ProbePlacement<float>::make(layout);
    REQUIRE(placed.push_out(
        [](const Vector& at) { return at.x() > 2.5F && at.y() > 1.5F && at.z() > 0.5F; },
        {0.25F, 0.1F}));
    placed.find_walls(sees);
    ambient::ProbeLight<float> own_lamp;
    own_lamp.position = vector_of(lamp.position);
    std::vector<ambient::ProbeGrid<float>> own_lights{
        *ambient::bake_probe_light(placed, own_lamp, sees),
        *ambient::bake_probe_radiance(
            placed,
            [](const Vector&, const Vector& toward) { return Vector(0, 0, 1 + toward.y()); }, 16)};
    REQUIRE(ambient::blur_probes(placed, own_lights[0]));
    auto own = *ambient::ProbeGrid<float>::make(layout);
    const std::vector<Vector> own_intensities{vector_of(intensities[0]), vector_of(intensities[1])};
    REQUIRE(ambient::ProbeBlender<float>::make(own_lights)->blend_colours(own_intensities, own));

    const AmbientVec3 points[] = {{2.3F, 0.5F, 0.5F}, {0.5F, 1, 0}};
    const AmbientVec3 normals[] = {up, up};
    AmbientVec3 lit[2];
    MUST(ambient_probe_grid_irradiance(stage.context, grid, points, normals, 2, lit));
    CHECK(agree(lit[0], own.irradiance(vector_of(points[0]), vector_of(up))));
    CHECK_GT(lit[0].x, 0.1F);
    CHECK_EQ(lit[1].x, 0);
    MUST(ambient_probe_grid_irradiance(stage.context, grid, points, nullptr, 2, lit));
    CHECK(agree(lit[1], own.mean_irradiance(vector_of(points[1]))));

    CHECK_EQ(stage.list<float>(ambient_probe_grid_texels, grid, AMBIENT_PROBE_MEAN).back(), 0);
    MUST(ambient_probe_grid_fill_invalid(stage.context, grid));
    CHECK_EQ(
        stage.list<std::uint16_t>(ambient_probe_grid_half_texels, grid, AMBIENT_PROBE_MEAN).back(),
        0x3c00);
    ambient::fill_invalid_probes(own);
    CHECK_EQ(stage.list<float>(ambient_probe_grid_texels, grid, AMBIENT_PROBE_GREEN).back(),
             about(own.probes()[23].green.w()));
    MUST(ambient_probe_grid_shift_origin(stage.context, grid, up));
    const auto saved = stage.save(grid);
    const auto loaded = stage.get<AmbientProbeLayout>(
        ambient_probe_grid_layout,
        stage.make(ambient_probe_grid_load, saved.data(), size_of(saved)));
    CHECK_EQ(loaded.origin.y, 1);
    CHECK_EQ(loaded.count_y, 3);
}

} // namespace c_tests

// Implements screen_liquid.h.
#pragma once

#include <ambient/c/context.hpp>
#include <ambient/c/detail/conversion.hpp>
#include <ambient/c/screen_liquid.h>
#include <ambient/render/screen_liquid.hpp>

namespace ambient::detail::c {

static_assert(AMBIENT_SCREEN_LIQUID_CLASSIC == static_cast<int>(ScreenLiquidMode::classic));
// The surface is written straight into the host's pixels.
static_assert(sizeof(AmbientLiquidPixel) == sizeof(LiquidPixel<float>));

using HeldScreenLiquid = Held<HandleKind::screen_liquid, ScreenLiquid<float>>;

inline Mat4<float> from_c(const AmbientMatrix& matrix) {
    Mat4<float> own;
    float* next = own.data();
    for (const AmbientVec4& column : {matrix.x, matrix.y, matrix.z, matrix.w}) {
        for (const float value : {column.x, column.y, column.z, column.w}) *next++ = value;
    }
    return own;
}

inline Result<ScreenCamera<float>> from_c(const AmbientCamera& camera) {
    const ScreenConventions conventions{camera.minus_one_to_one != 0 ? ClipRange::minus_one_to_one
                                                                     : ClipRange::zero_to_one,
                                        camera.reversed_depth != 0, camera.top_row_first != 0};
    return ScreenCamera<float>::make(from_c(camera.view), from_c(camera.projection), camera.width,
                                     camera.height, conventions);
}

/// Calls `act(camera, particles, scene_depth)` with the C++ types, if the host's are sound.
template <class Act>
AmbientStatus with_frame(const AmbientCamera* camera, const AmbientLiquidParticles* particles,
                         const float* scene_depth, std::uint32_t pixels, const Act& act) {
    AMBIENT_C_POINTER(camera);
    AMBIENT_C_POINTER(particles);
    AMBIENT_C_ARRAY(particles->positions, particles->count);
    AMBIENT_C_ARRAY(particles->absorptions, particles->absorption_count);
    const auto own = from_c(*camera);
    AMBIENT_C_ACCEPT(own);
    AMBIENT_C_REQUIRE(pixels == pixel_count(camera->width, camera->height), invalid_argument,
                      "pixel_count is not the camera's width times its height");
    const LiquidParticles<float> drawn{
        view_of(particles->positions, particles->count),
        view_of(particles->velocities, particles->velocities != nullptr ? particles->count : 0),
        view_of(particles->absorptions, particles->absorption_count),
        particles->radius,
        particles->volume,
        particles->seconds};
    PixelView<const float> depth;
    if (scene_depth != nullptr) depth = {scene_depth, camera->width, camera->height};
    return to_c(act(*own, drawn, depth));
}

// NOLINTBEGIN(misc-definitions-in-headers): compiled in one file

AMBIENT_C AmbientScreenLiquidSettings ambient_default_screen_liquid_settings(void) {
    return converted<AmbientScreenLiquidSettings>(ScreenLiquidSettings<float>());
}

AMBIENT_C AmbientLiquidLook ambient_default_liquid_look(void) {
    return converted<AmbientLiquidLook>(LiquidLook<float>());
}

AMBIENT_C AmbientStatus ambient_camera_uniforms(const AmbientCamera* camera,
                                                AmbientCameraUniforms* uniforms) {
    AMBIENT_C_POINTER(camera);
    AMBIENT_C_POINTER(uniforms);
    const auto own = from_c(*camera);
    AMBIENT_C_ACCEPT(own);
    const auto axis = [&](int i) { return to_c(own->direction_to_world(Vec3<float>::Unit(i))); };
    const auto pair = [](const Vec2<float>& v) { return AmbientVec2{v.x(), v.y()}; };
    *uniforms = {axis(0),
                 axis(1),
                 axis(2),
                 pair(own->pixel_scale(1)),
                 pair(own->eye_to_pixel({0, 0, 1})),
                 own->depth_bias(),
                 own->depth_gain(),
                 own->is_orthographic(),
                 pair(own->depth_tilt())};
    return ok;
}

AMBIENT_C AmbientStatus ambient_screen_liquid_create(AmbientContext* context,
                                                     const AmbientScreenLiquidSettings* settings,
                                                     AmbientScreenLiquid* liquid) {
    AMBIENT_C_ACCEPT(can_create(context, liquid));
    return keep<HeldScreenLiquid>(
        context,
        ScreenLiquid<float>::make(or_default<ScreenLiquidSettings<float>>(settings),
                                  context->allocator),
        liquid);
}

AMBIENT_C AmbientStatus ambient_screen_liquid_find_surface(
    AmbientContext* context, AmbientScreenLiquid liquid, const AmbientCamera* camera,
    const AmbientLiquidParticles* particles, const float scene_depth[], AmbientLiquidPixel pixels[],
    uint32_t pixel_count) {
    AMBIENT_C_FIND(held, HeldScreenLiquid, liquid);
    AMBIENT_C_ARRAY(pixels, pixel_count);
    return with_frame(
        camera, particles, scene_depth, pixel_count,
        [&](const auto& own, const auto& drawn, const auto& depth) {
            const auto out =
                PixelView<LiquidPixel<float>>::from_bytes(pixels, own.width(), own.height());
            return held.value.find_surface(own, drawn, depth, out, context->executor());
        });
}

AMBIENT_C AmbientStatus ambient_screen_liquid_draw(
    AmbientContext* context, AmbientScreenLiquid liquid, const AmbientCamera* camera,
    const AmbientLiquidParticles* particles, const AmbientLiquidLook* look,
    const float scene_depth[], float colours[], uint32_t channels, uint32_t pixel_count) {
    AMBIENT_C_FIND(held, HeldScreenLiquid, liquid);
    AMBIENT_C_ARRAY(colours, pixel_count);
    AMBIENT_C_REQUIRE(channels == 3 || channels == 4, invalid_argument, "channels must be 3 or 4");
    return with_frame(camera, particles, scene_depth, pixel_count,
                      [&](const auto& own, const auto& drawn, const auto& depth) {
                          const auto out = PixelView<Vec3<float>>::from_bytes(
                              colours, own.width(), own.height(), 0, channels * sizeof(float));
                          return held.value.draw(own, drawn, or_default<LiquidLook<float>>(look),
                                                 depth, out, context->executor());
                      });
}

// NOLINTEND(misc-definitions-in-headers)

} // namespace ambient::detail::c

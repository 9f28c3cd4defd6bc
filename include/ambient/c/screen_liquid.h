// Drawing particles as one body of liquid, in screen space, on the CPU.
//
// Pictures are rows of pixels with no gaps, and `pixel_count` must be the camera's width times its
// height.
#pragma once

#include <ambient/c/base.h>

/// Its settings and its working memory.
typedef AmbientObject AmbientScreenLiquid;

/// Four numbers, such as a column of a matrix.
typedef struct AmbientVec4 {
    float x, y, z, w;
} AmbientVec4;

/// By its columns. It acts on column vectors, so `w` holds the translation.
typedef struct AmbientMatrix {
    AmbientVec4 x, y, z, w;
} AmbientMatrix;

/// The host's camera, and its picture's size in pixels.
typedef struct AmbientCamera {
    AmbientMatrix view; ///< Rigid, and may mirror.
    /// Perspective or orthographic. Its near plane may be oblique, as for a mirror or a portal.
    AmbientMatrix projection;
    int32_t width, height;
    AmbientBool minus_one_to_one; ///< z after the divide is OpenGL's, not from 0 to 1.
    AmbientBool reversed_depth;   ///< The near plane is at 1 in the depth buffer.
    AmbientBool top_row_first;    ///< Row 0 is at +1 in clip space. False in OpenGL and Vulkan.
} AmbientCamera;

/// A camera as shaders/liquid_surface.glsl takes it: its `AmbientScreenCamera`, and `depth_tilt`.
typedef struct AmbientCameraUniforms {
    AmbientVec3 x_axis, y_axis, z_axis; ///< Of eye space, in the world's frame.
    AmbientVec2 scale, centre;          ///< In pixels.
    float depth_bias, depth_gain;
    AmbientBool orthographic;
    AmbientVec2 depth_tilt; ///< Zero unless the near plane is oblique.
} AmbientCameraUniforms;

/// How the spheres are smoothed.
typedef int32_t AmbientScreenLiquidMode;
enum {
    AMBIENT_SCREEN_LIQUID_NARROW_RANGE = 0, ///< Smooths depth, and measures thickness.
    AMBIENT_SCREEN_LIQUID_CLASSIC = 1       ///< Blurs the normals, whatever their depth.
};

/// Mirrors `ambient::GaussianBlurSettings`. Lengths are in pixels.
typedef struct AmbientBlurSettings {
    int32_t radius;
    float sigma; ///< Zero takes a third of the radius.
    AmbientBool half_resolution;
} AmbientBlurSettings;

/// Mirrors `ambient::ScreenLiquidSettings`. Lengths are in particle radii.
typedef struct AmbientScreenLiquidSettings {
    AmbientScreenLiquidMode mode;
    float stretch_seconds, max_stretch;
    float smoothing, depth_range, edge_rounding;
    int32_t iterations;
    int32_t max_filter_radius; ///< In pixels.
    float outline;
    AmbientBlurSettings blur; ///< This and the rest are for the classic mode.
    float noise_blend, noise_frequency, noise_speed, classic_thickness;
} AmbientScreenLiquidSettings;

/// One frame's particles, in the world's frame. Those that are not finite are left out.
typedef struct AmbientLiquidParticles {
    double seconds;                 ///< Scrolls the classic mode's noise.
    const AmbientVec3* positions;   ///< `count` of them.
    const AmbientVec3* velocities;  ///< One each, or null.
    const AmbientVec3* absorptions; ///< Of red, green and blue, for a unit of length.
    uint32_t count;
    uint32_t absorption_count; ///< `count`, 1 or 0.
    float radius;              ///< As drawn. For a fluid, about the distance between neighbours.
    float volume;              ///< That one particle stands for. Zero takes the sphere's.
} AmbientLiquidParticles;

/// The liquid in one pixel. Where there is none, all zeros.
typedef struct AmbientLiquidPixel {
    AmbientVec3 normal; ///< Along the view's x and y, with z ahead.
    float coverage;
    AmbientVec3 optical_depth; ///< Absorption times length, along the pixel's ray.
    float thickness;
    float depth; ///< Of its front, along the view's axis.
} AmbientLiquidPixel;

/// Mirrors `ambient::LiquidLook`. Colours are linear.
typedef struct AmbientLiquidLook {
    float refractive_index, refraction, cloudiness, rim, opacity;
    AmbientVec3 up; ///< Toward the sky. Zero mirrors the mean of sky and ground.
    AmbientVec3 sky, ground;
    AmbientVec3 toward_light; ///< Zero for no highlight.
    AmbientVec3 light;
    float shininess;
} AmbientLiquidLook;

/// In the narrow-range mode.
AMBIENT_C AmbientScreenLiquidSettings ambient_default_screen_liquid_settings(void);
/// Water's, with no highlight.
AMBIENT_C AmbientLiquidLook ambient_default_liquid_look(void);

/// For a host that draws the liquid on the GPU.
AMBIENT_C AmbientStatus ambient_camera_uniforms(const AmbientCamera* camera,
                                                AmbientCameraUniforms* uniforms);

/// It allocates when a picture or the number of particles is larger than any before.
AMBIENT_C AmbientStatus ambient_screen_liquid_create(AmbientContext* context,
                                                     const AmbientScreenLiquidSettings* settings,
                                                     AmbientScreenLiquid* liquid);
/// For the host's own shading. `scene_depth` is its depth buffer, or null.
AMBIENT_C AmbientStatus ambient_screen_liquid_find_surface(
    AmbientContext* context, AmbientScreenLiquid liquid, const AmbientCamera* camera,
    const AmbientLiquidParticles* particles, const float scene_depth[], AmbientLiquidPixel pixels[],
    uint32_t pixel_count);
/// Draws over `colours`, which has `channels` floats a pixel, 3 or 4, and reads and writes the
/// first three. `look` and `scene_depth` may be null.
AMBIENT_C AmbientStatus ambient_screen_liquid_draw(
    AmbientContext* context, AmbientScreenLiquid liquid, const AmbientCamera* camera,
    const AmbientLiquidParticles* particles, const AmbientLiquidLook* look,
    const float scene_depth[], float colours[], uint32_t channels, uint32_t pixel_count);

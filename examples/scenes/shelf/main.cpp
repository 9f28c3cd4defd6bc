// Tips vessels, and shows the true level beside the linear rule.
#include "exhibits.hpp"
#include "own_model.hpp"

#include <toolkit/toolkit.hpp>

#include <ambient/core/random.hpp>
#include <ambient/vessel/classic_level.hpp>
#include <ambient/vessel/level_batch.hpp>
#include <ambient/vessel/liquid_body.hpp>

#include <chrono>
#include <cstdio>

namespace {

using namespace ambient;
using demo::Align;

constexpr float degree = pi<float> / 180;

Quat<float> tipped(float degrees) {
    return Quat<float>(Eigen::AngleAxisf(degrees * degree, Vec3<float>::UnitZ()));
}

/// One vessel twice over, at one tilt: with the true level, and with the linear rule's.
demo::Image draw_pair(const shelf::Exhibit& exhibit, float degrees, float fill, int width) {
    const AnyShape<float>& shape = exhibit.vessel.shape();
    const Quat<float> rotation = tipped(degrees);
    const Vec3<float> up = rotation.conjugate() * Vec3<float>::UnitY();
    Eigen::AlignedBox3f standing, leaning;
    for (const auto& point : exhibit.glass.positions)
        standing.extend(point), leaning.extend(rotation * point);
    float reach = 0; // The same at every tilt, so that the camera stays still.
    for (const auto& point : exhibit.glass.positions)
        reach = std::max(reach, (point - standing.center()).head<2>().norm());

    const int height = width * 11 / 16;
    demo::Camera camera = demo::Camera::orbit({0, 0.86F * reach, 0}, 3.2F * reach, 0.1F, 0.2F);
    // From further off, so that the two are seen alike.
    camera.eye += (camera.eye - camera.target) * 1.5F;
    camera.field_of_view /= 2.45F;
    demo::Stage stage(width, height, camera);
    stage.studio.ground = 0.0F;
    const float volume = std::min(fill * shape.capacity(), shape.kept_volume(up));
    const float linear_level = classic::level_for(shape, up, volume);
    const float shown[] = {volume, shape.volume_below(up, linear_level)};
    LiquidBody<float> liquid;
    for (const int side : {0, 1}) {
        const Pose<float> pose{{(side == 0 ? -1.12F : 1.12F) * reach - leaning.center().x(),
                                -leaning.min().y(), -leaning.center().z()},
                               rotation};
        const Status status = side == 0
                                  ? liquid.update(exhibit.vessel, up, volume)
                                  : liquid.update(exhibit.vessel, Plane<float>{up, linear_level});
        if (!status) demo::fail(status.error().message());
        stage.add(exhibit.glass, demo::glass(), pose);
        stage.add(demo::Mesh::from(liquid.vertices(), liquid.triangles()),
                  demo::liquid(side == 0 ? demo::water : demo::amber), pose);
    }

    demo::Image image = stage.render();
    demo::Canvas canvas(image);
    const float size = 0.02F * width + 5;
    canvas.text({size, 1.3F * size}, exhibit.name, size, demo::ink, Align::left,
                demo::Weight::bold);
    canvas.text({width - size, 1.3F * size}, demo::format("%.0f°", degrees), size, demo::ink,
                Align::right);
    for (const int side : {0, 1}) {
        canvas.text({(0.26F + 0.48F * side) * width, height - 1.3F * size},
                    demo::format(side == 0 ? "true: %.0f%% full" : "linear: shows %.0f%%",
                                 100 * shown[side] / shape.capacity()),
                    size, demo::ink, Align::centre);
    }
    return image;
}

/// Exact levels a second, for random tilts and fills; `solve(ups, volumes, levels)` does a batch.
template <class Solve>
double levels_a_second(float capacity, const Solve& solve) {
    Random random(1);
    std::vector<Vec3<float>> ups;
    std::vector<float> volumes, levels(1024);
    while (ups.size() < levels.size()) {
        ups.push_back(random.direction<float>());
        volumes.push_back(capacity * random.uniform<float>());
    }
    const auto start = std::chrono::steady_clock::now();
    for (double done = 1;; ++done) {
        solve(ups, volumes, levels);
        const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
        if (taken.count() > 0.2 && is_finite(levels.back()))
            return done * levels.size() / taken.count();
    }
}

std::string throughput(const shelf::Exhibit& exhibit) {
    const AnyShape<float>& shape = exhibit.vessel.shape();
    const Frustum<float>* frustum = shape.get_if<Frustum<float>>();
    const double rate =
        levels_a_second(shape.capacity(), [&](const auto& ups, const auto& volumes, auto& levels) {
            if (frustum != nullptr) return levels_for(*frustum, ups, volumes, levels);
            for (std::size_t i = 0; i < ups.size(); ++i)
                levels[i] = shape.level_for(ups[i], volumes[i]);
        });
    const std::string count = rate > 1e6 ? demo::format("%.1f million", rate / 1e6)
                                         : demo::format("%.3g thousand", rate / 1e3);
    return demo::format("%s exact levels a second on one thread (%s, %s)", count.c_str(),
                        frustum != nullptr ? "buckets in a batch" : "this model, not baked",
                        simd_backend_name());
}

demo::Image with_heading(const demo::Image& picture, const std::string& figure) {
    demo::Image page(picture.width(), picture.height() + 56);
    page.paste(picture, 0, 56);
    demo::Canvas canvas(page);
    canvas.text({16, 28}, "The true level, beside the linear rule", 22, demo::ink, Align::left,
                demo::Weight::bold);
    canvas.text({page.width() - 16, 30}, figure, 15, demo::faint_ink, Align::right);
    return page;
}

} // namespace

int main(int argc, char** argv) {
    demo::ModelOptions model;
    float fill = 0.3F;
    int frames = 16;
    demo::Flags flags(
        "Tips a shelf of vessels, or your model, and shows the true level beside the linear rule.");
    flags.text("--model", model.path,
               "An OBJ, STL, PLY, glTF, GLB or FBX file to inspect, pour from and tip instead");
    model.add_to(flags);
    flags.number("--fill", fill, "The share of capacity to fill", 0, 1);
    flags.number("--frames", frames, "Tilts in the animation", 2, 200);
    const demo::Output output = demo::start_scene("shelf", flags, argc, argv);

    const bool own = flags.was_given("--model");
    const auto exhibits =
        own ? std::vector{shelf::present_model(model, output)} : shelf::built_in_exhibits();
    const std::string figure = throughput(exhibits[0]);
    std::printf("%s\n", figure.c_str());

    const float shelf_tilts[] = {50, 20, 35, 60, 30, 35}, model_tilts[] = {0, 20, 40, 60, 80, 120};
    std::vector<demo::Image> tiles;
    for (std::size_t i = 0; i < 6; ++i) {
        tiles.push_back(
            draw_pair(exhibits[own ? 0 : i], (own ? model_tilts : shelf_tilts)[i], fill, 480));
    }
    output.write_png("shelf.png", with_heading(demo::tile(tiles, 3, 4), figure));

    std::vector<demo::Image> tipping;
    demo::Progress progress("tipping", frames);
    for (int frame = 0; frame < frames; ++frame, progress.advance()) {
        const float degrees =
            (own ? 50.0F : 35.0F) * (1 - std::cos(pi<float> * frame / (frames - 1)));
        tiles.clear();
        for (const auto& exhibit : exhibits)
            tiles.push_back(draw_pair(exhibit, degrees, fill, own ? 640 : 320));
        tipping.push_back(demo::tile(tiles, own ? 1 : 3, 2));
    }
    demo::Animation animation(12);
    for (int frame = 0; frame < 2 * frames - 2; ++frame)
        animation.add(tipping[std::min(frame, 2 * frames - 2 - frame)]);
    output.write_animation("tipping", animation);
}

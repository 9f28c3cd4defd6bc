#include "pictures.hpp"

#include <toolkit/streams.hpp>
#include <toolkit/toolkit.hpp>

#include <ambient/vessel/liquid_body.hpp>

namespace carry {
namespace {

using ambient::LiquidFlow;
using demo::Vector;
using Course = Service::Course;

constexpr int poster_width = 1200;
constexpr int poster_gap = 4;

const char* caption_of(Course course) {
    const char* captions[] = {"Carried by Bullet, on its own 50 Hz tick",
                              "Poured with 1 mm and 0.2° of tracking noise", "Honey beside water",
                              "Served"};
    return captions[static_cast<int>(course)];
}

void add_room(demo::Stage& stage) {
    const auto box = [&](const Vector& low, const Vector& high, const demo::Material& material) {
        stage.add(demo::box_mesh(low, high), material);
    };
    stage.studio.ground = Room::floor;
    stage.studio.ground_colour = demo::hex(0xb9a88f);
    const float wall = -0.6F;
    demo::Material plaster = demo::unlit(demo::hex(0xdfe7ee));
    plaster.casts_shadow = false;
    box({-6, Room::floor, wall - 0.1F}, {4, 3, wall}, plaster);
    // Panels on the wall show how fast the tray goes by.
    plaster.colour = demo::hex(0xcfdae4);
    for (int panel = 0; panel < 6; ++panel) {
        const float x = -4.2F + 0.52F * static_cast<float>(panel);
        box({x, -0.55F, wall}, {x + 0.4F, 0.55F, wall + 0.005F}, plaster);
    }

    const demo::Material wood = demo::matte(demo::hex(0xd9b990));
    box(Room::sideboard().min(), Room::sideboard().max(), wood);
    const Eigen::AlignedBox3f table = Room::table();
    box(table.min(), table.max(), wood);
    for (const float x : {table.min().x() + 0.05F, table.max().x() - 0.1F})
        for (const float z : {table.min().z() + 0.05F, table.max().z() - 0.1F})
            box({x, Room::floor, z}, {x + 0.05F, table.min().y(), z + 0.05F}, wood);
}

void add_tray(demo::Stage& stage, const ambient::Pose<float>& pose) {
    const Eigen::AlignedBox3f tray = Room::tray();
    stage.add(demo::box_mesh(tray.min(), tray.max()), demo::matte(demo::hex(0xf2f0ea)), pose);
    std::vector<Vector> edge;
    for (int i = 0; i <= 32; ++i) {
        const int corner = i % 32 / 8;
        const float angle =
            ambient::pi<float> / 2 * (static_cast<float>(corner) + static_cast<float>(i % 8) / 7);
        const Vector centre((corner % 3 == 0 ? 1 : -1) * (tray.max().x() - 0.008F), 0.008F,
                            (corner < 2 ? 1 : -1) * (tray.max().z() - 0.008F));
        edge.emplace_back(centre + Vector(std::cos(angle), 0, std::sin(angle)) * 0.01F);
    }
    stage.add(demo::tube_mesh(edge, {0.007F}), demo::glossy(demo::hex(0x38506b)), pose);
}

void add_item(demo::Stage& stage, const Ware& ware, const ambient::VesselView<float>& vessel) {
    stage.add(ware.glass, demo::glass(), vessel.pose());
    ambient::LiquidBody<float> body;
    const LiquidFlow flow = vessel.flow();
    if (vessel.is_empty() || !body.update(ware.cavity, vessel.local_surface(), flow)) return;
    demo::Material liquid = demo::liquid(demo::colour_of(vessel.colour()));
    liquid.tint_depth = 0.07F;
    stage.add(demo::Mesh::from(body.vertices(), body.triangles()), liquid, vessel.pose());
}

demo::Image draw_view(const Service& service, const demo::Camera& camera, int width, int height) {
    demo::Stage stage(width, height, camera);
    add_room(stage);
    add_tray(stage, service.room().tray_pose());
    for (const Item& item : service.items())
        add_item(stage, item.ware, *service.world().vessel(item.handle));
    demo::Material streams = demo::liquid(demo::white);
    streams.tint_depth = 0.012F; // or they would be too pale to follow
    stage.add(demo::stream_mesh(service.world()), streams);
    return stage.render();
}

void add_label(demo::Image& image, const std::string& text, float size,
               demo::Align align = demo::Align::left) {
    const bool is_left = align == demo::Align::left;
    demo::Canvas(image).text(
        {is_left ? size : static_cast<float>(image.width()) - size, 1.3F * size}, text, size,
        demo::ink, align, is_left ? demo::Weight::bold : demo::Weight::regular);
}

std::string spill_report(const Service& service) {
    return demo::format("%.1f ml spilled", service.world().volume_of(service.spilled()) * 1e6);
}

} // namespace

demo::Image draw_frame(const Service& service, int width) {
    const auto time = static_cast<float>(service.time());
    const float arrived =
        demo::smooth_step(Room::set_down_time - 1.2F, Room::set_down_time + 1, time);
    const float closer = demo::smooth_step(0, 1.5F, service.time_in(Course::honey_and_water));
    const Vector target(Room::route(time).x(), 0.15F, 0);
    const float height = 0.52F + 0.14F * arrived - 0.16F * closer;
    demo::Image image =
        draw_view(service, demo::Camera::orbit(target, height, 0.3F * (1 - arrived), 0.22F), width,
                  width * 9 / 16);
    const float size = static_cast<float>(width) / 44;
    add_label(image, caption_of(service.course()), size);
    add_label(image, spill_report(service), size, demo::Align::right);
    return image;
}

void Poster::watch(const Service& service) {
    const Course course = service.course();
    if (course == Course::over) return;
    demo::Image& panel = panels_[static_cast<int>(course)];
    const bool is_due = course == Course::carrying
                            ? service.time() > 2.4
                            : service.progress() > 0.55F || service.time_in(course) > 9;
    if (panel.width() > 0 || !is_due) return;
    const int half = (poster_width - poster_gap) / 2;
    if (course == Course::carrying) {
        const Vector tray = service.room().tray_pose().position;
        panel = draw_view(service,
                          demo::Camera::orbit(tray + Vector(0.01F, 0.065F, 0), 0.35F, -0.3F, 0.25F),
                          half, 320);
    } else if (course == Course::wine_and_tea) {
        panel = draw_view(service, demo::Camera::orbit({-0.02F, 0.125F, 0.06F}, 0.37F, 0, 0.17F),
                          poster_width, 420);
    } else {
        panel =
            draw_view(service, demo::Camera::orbit({0, 0.165F, 0.06F}, 0.38F, 0, 0.15F), half, 320);
    }
    add_label(panel, caption_of(course), 18);
}

demo::Image Poster::finish(const Service& service) const {
    const demo::Image& top = panels_[1];
    const int below = top.height() + poster_gap;
    demo::Image poster(poster_width, below + panels_[0].height());
    poster.paste(top, 0, 0);
    poster.paste(panels_[0], 0, below);
    poster.paste(panels_[2], poster_width - panels_[2].width(), below);
    add_label(poster, spill_report(service) + " in all", 18, demo::Align::right);
    return poster;
}

} // namespace carry

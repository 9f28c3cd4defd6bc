#include "inspection.hpp"

#include <toolkit/toolkit.hpp>

namespace shelf {
namespace {

using namespace ambient;
using demo::Vector;

constexpr int view_size = 400;
const demo::Colour cavity_colour = demo::hex(0x4aa3df), mouth_colour = demo::hex(0xf39c12),
                   hole_colour = demo::hex(0xe0262b), stopper_colour = demo::hex(0x8a5a34);

demo::Mesh part_of(const InteriorMesh<float>& interior, std::size_t first, std::size_t end) {
    demo::Mesh mesh;
    mesh.positions.assign(interior.vertices.begin(), interior.vertices.end());
    for (std::size_t i = 3 * first; i < 3 * end; i += 3)
        mesh.add_triangle(interior.indices[i], interior.indices[i + 1], interior.indices[i + 2]);
    return mesh;
}

Eigen::AlignedBox3f bounds_of(const demo::StoodModel& model) {
    Eigen::AlignedBox3f box;
    for (const demo::Mesh* part : {&model.body, &model.stopper}) {
        for (const Vector& point : part->positions) box.extend(point);
    }
    return box;
}

void caption(demo::Image& image, const char* text) {
    demo::Canvas canvas(image);
    canvas.rectangle({0, view_size - 28}, {view_size, view_size}, {demo::white, 0.8F});
    canvas.text({view_size / 2, view_size - 14}, text, 14, demo::ink, demo::Align::centre);
}

/// The cavity as a solid, in the model as glass. A stopper is lifted off.
demo::Image view_of(const demo::StoodModel& model, const Vector& target, float height,
                    float elevation, const char* text) {
    demo::Stage stage(view_size, view_size, demo::Camera::orbit(target, height, 0.7F, elevation));
    stage.studio.shadows = false;
    stage.studio.backdrop = demo::hex(0xeef2f6);
    const InteriorMesh<float> interior = model.shape.interior_mesh();
    // It shrinks by a hair, or it would flicker through the walls that it lies on.
    const Vector middle =
        model.shape.centre_of_mass(Vector::UnitY(), model.shape.highest_level(Vector::UnitY()));
    const Affine<float> shrunk =
        Affine<float>::from_pose({middle * 0.002F}, Vector::Constant(0.998F));
    stage.add(part_of(interior, 0, interior.first_opening_triangle), demo::matte(cavity_colour),
              shrunk);
    stage.add(part_of(interior, interior.first_opening_triangle, interior.triangle_count()),
              demo::unlit(mouth_colour), shrunk);
    stage.add(model.body, demo::glass(demo::grey(0.8F)));
    if (!model.stopper.triangles.empty()) {
        Eigen::AlignedBox3f box;
        for (const Vector& point : model.stopper.positions) box.extend(point);
        const float lift =
            model.shape.highest_level(Vector::UnitY()) - box.min().y() + box.sizes().x() / 2;
        stage.add(model.stopper, demo::matte(stopper_colour), Pose<float>{{0, lift, 0}});
    }
    demo::Image image = stage.render();
    demo::Canvas canvas(image);
    // A hole may be hidden, so it is drawn over the picture.
    for (std::size_t i = 0; i < model.shape.hole_count(); ++i) {
        const ShapeHole<float> hole = model.shape.hole(i);
        const Vector a = hole.direction.unitOrthogonal() * std::sqrt(hole.area / pi<float>),
                     b = hole.direction.cross(a);
        std::vector<demo::Point> ring;
        for (int k = 0; k <= 24; ++k)
            ring.push_back(stage.project(hole.position + a * std::cos(pi<float> * k / 12) +
                                         b * std::sin(pi<float> * k / 12)));
        canvas.polygon(ring, {hole_colour, 0.7F});
        canvas.polyline(ring, hole_colour, 2);
    }
    caption(image, text);
    return image;
}

using Segment = std::array<Vector, 2>;

/// Where a mesh crosses the plane z = `depth`.
std::vector<Segment> section_of(const demo::Mesh& mesh, float depth) {
    std::vector<Segment> segments;
    for (const auto& triangle : mesh.triangles) {
        std::vector<Vector> ends;
        for (std::size_t k = 0; k < 3; ++k) {
            const Vector &a = mesh.positions[triangle[k]],
                         &b = mesh.positions[triangle[(k + 1) % 3]];
            if ((a.z() > depth) != (b.z() > depth))
                ends.emplace_back(a + (b - a) * ((depth - a.z()) / (b.z() - a.z())));
        }
        if (ends.size() == 2) segments.push_back({ends[0], ends[1]});
    }
    return segments;
}

/// Through the widest mouth, along the way that it pours.
demo::Image section_view(const demo::StoodModel& model) {
    const Eigen::AlignedBox3f box = bounds_of(model);
    const float scale = 0.84F * view_size / box.sizes().head<2>().maxCoeff();
    const float depth =
        (model.mouths.empty() ? 0 : static_cast<float>(model.mouths[0].centre.z())) +
        1e-3F * box.sizes().z();
    const auto pixel = [&](const Vector& point) {
        const Vector offset = (point - box.center()) * scale;
        return demo::Point(0.5F * view_size + offset.x(), 0.48F * view_size - offset.y());
    };
    demo::Image image(view_size, view_size, demo::hex(0xf7f9fb));
    const float spill = model.shape.spill_level(Vector::UnitY());
    for (int y = 0; y < view_size; ++y) {
        for (int x = 0; x < view_size; ++x) {
            const Vector point(box.center().x() + (x + 0.5F - 0.5F * view_size) / scale,
                               box.center().y() - (y + 0.5F - 0.48F * view_size) / scale, depth);
            if (box.contains(point) && model.shape.contains(point))
                image.at(x, y) =
                    demo::mix(cavity_colour, demo::white, point.y() <= spill ? 0.15F : 0.6F);
        }
    }
    demo::Canvas canvas(image);
    const InteriorMesh<float> interior = model.shape.interior_mesh();
    const auto outline = [&](const demo::Mesh& mesh, demo::Colour colour, float width) {
        for (const Segment& segment : section_of(mesh, depth))
            canvas.line(pixel(segment[0]), pixel(segment[1]), colour, width);
    };
    outline(model.body, demo::ink, 1.3F);
    outline(model.stopper, stopper_colour, 2);
    outline(part_of(interior, interior.first_opening_triangle, interior.triangle_count()),
            mouth_colour, 4);
    for (std::size_t i = 0; i < model.shape.hole_count(); ++i) {
        const ShapeHole<float> hole = model.shape.hole(i);
        const Vector half = Vector::UnitX() * std::sqrt(hole.area / pi<float>);
        canvas.line(pixel(hole.position - half), pixel(hole.position + half), hole_colour, 4);
    }
    caption(image, "Cut through; paler above the spill level");
    return image;
}

demo::Image kept_plot(const MeshShape<float>& shape, int width) {
    demo::Plot plot(shape.hole_count() > 0 ? "What it keeps, open and plugged"
                                           : "What it keeps, open",
                    "tilt (degrees)", "% of upright");
    const std::pair<const char*, Vector> ways[] = {{"the way it pours first", Vector::UnitX()},
                                                   {"backward", -Vector::UnitX()},
                                                   {"sideways", Vector::UnitZ()}};
    for (std::size_t i = 0; i < std::size(ways); ++i) {
        std::vector<double> tilts, shares;
        for (int degrees = 0; degrees <= 180; ++degrees) {
            const float angle = pi<float> * degrees / 180;
            tilts.push_back(degrees);
            shares.push_back(100 *
                             shape.kept_volume(Vector::UnitY() * std::cos(angle) -
                                               ways[i].second * std::sin(angle)) /
                             shape.kept_volume(Vector::UnitY()));
        }
        plot.line(ways[i].first, tilts, shares, demo::palette(i));
    }
    return plot.draw(width, 280);
}

} // namespace

demo::Image draw_findings(const demo::StoodModel& model, const std::string& name,
                          const std::vector<std::string>& lines) {
    const Eigen::AlignedBox3f box = bounds_of(model);
    const float whole = box.sizes().norm() * (model.stopper.triangles.empty() ? 1.15F : 1.4F);
    // The second view is of what is hardest to see in the first.
    demo::Image second;
    if (model.shape.hole_count() > 0 || model.mouths.empty()) {
        second = view_of(model, box.center(), whole, -0.6F, "From below");
    } else {
        const ModelMouth& mouth = model.mouths[0];
        const float height = std::clamp(5 * static_cast<float>(mouth.radius), whole / 4, whole);
        second = view_of(model, mouth.centre.cast<float>(), height, 0.6F, "The widest mouth");
    }
    const demo::Image views =
        demo::tile({view_of(model, box.center(), whole, 0.35F, "The cavity in the model"), second,
                    section_view(model)},
                   3, 4);

    const int heading = 58 + 22 * static_cast<int>(lines.size());
    const demo::Image plot = kept_plot(model.shape, views.width());
    demo::Image page(views.width(), heading + views.height() + plot.height());
    page.paste(views, 0, heading);
    page.paste(plot, 0, heading + views.height());
    demo::Canvas canvas(page);
    canvas.text({16, 26}, name, 22, demo::ink, demo::Align::left, demo::Weight::bold);
    for (std::size_t i = 0; i < lines.size(); ++i) canvas.text({16, 58 + 22 * i}, lines[i], 15);
    const std::pair<const char*, demo::Colour> key[] = {{"cavity", cavity_colour},
                                                        {"mouth", mouth_colour},
                                                        {"hole", hole_colour},
                                                        {"stopper", stopper_colour}};
    float x = page.width() - 380.0F;
    for (const auto& [word, colour] : key) {
        canvas.rectangle({x, 18}, {x + 16, 34}, colour);
        canvas.text({x + 22, 26}, word, 15);
        x += 92;
    }
    return page;
}

} // namespace shelf

#include "findings.hpp"

#include <toolkit/console.hpp>

namespace demo {
namespace {

using namespace ambient;

const char* kind_text(ModelKind kind) {
    switch (kind) {
    case ModelKind::open: return "open";
    case ModelKind::closed_with_inside: return "closed, with a modelled inside";
    case ModelKind::closed_solid: return "a closed solid";
    case ModelKind::leaking: return "open, and leaking by a hole";
    }
    return "";
}

std::string length_text(const ModelFile& file, double length) {
    return file.metres_per_unit > 0 ? format("%.3g mm", length * file.metres_per_unit * 1000)
                                    : format("%.3g", length);
}

std::string place_text(const std::string& up, const Vec3<double>& point) {
    return format("%c = %.4g", up.back(), point[up.back() - 'x']);
}

} // namespace

std::string volume_text(const ModelFile& file, double volume) {
    const std::optional<double> litres = file.litres(volume);
    if (!litres) return format("%.4g cubic units", volume);
    return *litres < 1 ? format("%.4g ml", *litres * 1000) : format("%.4g litres", *litres);
}

std::optional<OtherReading> other_reading_of(const ModelVessel& vessel) {
    if (!vessel.model.other_reading()) return std::nullopt;
    VesselModelSettings settings = vessel.settings;
    settings.reading = *vessel.model.other_reading();
    settings.opens = false;
    settings.mouth = {};
    const auto other = vessel.remade(settings);
    if (!other) return std::nullopt;
    return OtherReading{other->kind(), other->capacity(),
                        other->is_closed() ? "--sealed" : "--open"};
}

std::vector<std::string> kind_lines(const ModelVessel& vessel,
                                    const std::optional<OtherReading>& other) {
    const VesselModel& model = vessel.model;
    std::vector<std::string> lines = {
        format("%s %s. It holds %s%s, with %s up.",
               vessel.settings.reading == ModelReading::automatic ? "Found to be"
                                                                  : "Taken, as you asked, to be",
               kind_text(model.kind()), volume_text(vessel.file, model.capacity()).c_str(),
               model.kind() == ModelKind::leaking ? " when plugged" : "", vessel.up.c_str())};
    if (other) {
        lines.push_back(format("There are two readings, as a shallow basin sits on a large body: "
                               "with %s the %s holds %s.",
                               other->flag, model.is_closed() ? "basin" : "body",
                               volume_text(vessel.file, other->capacity).c_str()));
    }
    return lines;
}

std::vector<std::string> opening_lines(const ModelVessel& vessel, const VesselModel& model) {
    const ModelFile& file = vessel.file;
    const MeshShape<double>& shape = model.shape();
    std::vector<std::string> lines;
    const auto list = [&](const char* name, std::size_t count, double radius,
                          const Vec3<double>& point) {
        lines.push_back(format(
            "It has %s %s across, at %s.",
            (count == 1 ? format("one %s,", name) : format("%zu %ss. The widest is", count, name))
                .c_str(),
            length_text(file, 2 * radius).c_str(), place_text(vessel.up, point).c_str()));
    };
    if (model.is_closed() && shape.is_open()) {
        lines.push_back(format("It opens %s, and then holds %s.",
                               !model.stopper_triangles().empty()
                                   ? "where a separate part comes off"
                               : vessel.settings.mouth.is_given() ? "at the mouth that you gave"
                                                                  : "by a cut near its top",
                               volume_text(file, shape.kept_volume(shape.upright())).c_str()));
    }
    if (!model.mouths().empty())
        list("mouth", model.mouths().size(), model.mouths()[0].radius, model.mouths()[0].centre);
    if (shape.hole_count() == 0) return lines;
    ShapeHole<double> widest = shape.hole(0);
    for (std::size_t i = 1; i < shape.hole_count(); ++i) {
        if (shape.hole(i).area > widest.area) widest = shape.hole(i);
    }
    list("hole", shape.hole_count(), std::sqrt(widest.area / pi<double>), widest.position);
    return lines;
}

} // namespace demo

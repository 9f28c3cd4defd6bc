// Prints what a model is and holds, and where its measuring marks go.
#include "findings.hpp"

#include <toolkit/console.hpp>

#include <cstdio>

namespace {

using namespace ambient;
using demo::format;

struct Mark {
    double volume, height;
};

struct Report {
    demo::ModelVessel vessel;
    std::optional<demo::VesselModel> opened; ///< Of one that is measured closed.
    std::optional<demo::OtherReading> other;
    std::optional<Vec3<double>> tilt;

    const MeshShape<double>& shape() const { return vessel.model.shape(); }
    const demo::VesselModel& pouring_model() const { return opened ? *opened : vessel.model; }
    Spill<double> spill() const { return shape().spill(shape().upright()); }

    /// Five to twelve, at multiples of 1, 2 or 5 times a power of ten.
    std::vector<Mark> marks() const {
        const double capacity = spill().kept_volume;
        const double decade = std::pow(10.0, std::floor(std::log10(capacity / 5)));
        const double lead = capacity / 5 / decade, step = decade * (lead >= 5   ? 5
                                                                    : lead >= 2 ? 2
                                                                                : 1);
        std::vector<Mark> all;
        for (int i = 1; i * step <= capacity; ++i)
            all.push_back({i * step, shape().resting_level(shape().upright(), i * step)});
        return all;
    }
};

std::string json_of(const Vec3<double>& v) {
    return format("[%.9g, %.9g, %.9g]", v.x(), v.y(), v.z());
}

/// Of the objects `item(i)`.
template <class Item>
std::string json_list(std::size_t count, const Item& item) {
    std::string list = "[";
    for (std::size_t i = 0; i < count; ++i)
        list += (i == 0 ? "\n    {" : ",\n    {") + item(i) + "}";
    return list + (count == 0 ? "]" : "\n  ]");
}

void print_json(const Report& report) {
    const MeshShape<double>& shape = report.shape();
    const char* separator = "{";
    const auto field = [&](const char* key, const std::string& value) {
        std::printf("%s\n  \"%s\": %s", std::exchange(separator, ","), key, value.c_str());
    };
    const auto number = [&](const char* key, double value) { field(key, format("%.9g", value)); };
    field("kind", format("\"%s\"", model_kind_name(report.vessel.model.kind())));
    field("up", '"' + report.vessel.up + '"');
    number("capacity", report.spill().kept_volume);
    if (const auto litres = report.vessel.file.litres(report.spill().kept_volume))
        number("litres", *litres);
    field("spill_height", shape.is_open() ? format("%.9g", report.spill().level) : "null");
    if (report.tilt) number("kept_volume", shape.kept_volume(*report.tilt));
    number("floor_height", shape.lowest_level(shape.upright()));
    number("cavity_volume", shape.capacity());
    number("opening_area", shape.opening_area());
    if (report.opened)
        number("opened_capacity", report.opened->shape().kept_volume(shape.upright()));
    if (report.other) {
        field("other_reading", format(R"({"kind": "%s", "capacity": %.9g, "flag": "%s"})",
                                      model_kind_name(report.other->kind), report.other->capacity,
                                      report.other->flag));
    }
    const Span<const ModelMouth> mouths = report.pouring_model().mouths();
    field("mouths", json_list(mouths.size(), [&](std::size_t i) {
              return format(R"("centre": %s, "normal": %s, "radius": %.9g)",
                            json_of(mouths[i].centre).c_str(), json_of(mouths[i].normal).c_str(),
                            mouths[i].radius);
          }));
    field("holes", json_list(shape.hole_count(), [&](std::size_t i) {
              return format(R"("position": %s, "area": %.9g)",
                            json_of(shape.hole(i).position).c_str(), shape.hole(i).area);
          }));
    const std::vector<Mark> marks = report.marks();
    field("marks", json_list(marks.size(), [&](std::size_t i) {
              return format(R"("volume": %.9g, "height": %.9g)", marks[i].volume, marks[i].height);
          }));
    std::printf("\n}\n");
}

void print_text(const Report& report) {
    const MeshShape<double>& shape = report.shape();
    const Spill<double> spill = report.spill();
    const demo::ModelFile& file = report.vessel.file;
    const char* up = report.vessel.up.c_str();
    for (const std::string& line : kind_lines(report.vessel, report.other)) std::puts(line.c_str());
    for (const std::string& line : opening_lines(report.vessel, report.pouring_model()))
        std::puts(line.c_str());
    const std::optional<double> litres = file.litres(spill.kept_volume);
    std::printf("\nCapacity      %.5g cubic units (%.5g litres%s)\n", spill.kept_volume,
                litres.value_or(spill.kept_volume * 1000),
                litres ? "" : " if the unit is the metre");
    if (shape.capacity() > 1.002 * spill.kept_volume)
        std::printf("Head space    %.5g more, above the spill height\n",
                    shape.capacity() - spill.kept_volume);
    if (report.tilt) {
        const double kept = shape.kept_volume(*report.tilt);
        std::printf("At the tilt   %.5g is kept, or %.1f%% of that%s\n", kept,
                    100 * kept / spill.kept_volume, report.opened ? ", while it is closed" : "");
    }
    std::printf("Floor         %s = %.6g\n", up, shape.lowest_level(shape.upright()));
    std::printf("%s  %s = %.6g\n", shape.is_open() ? "Spill height" : "Sealed, top ", up,
                spill.level);
    std::printf("\nMeasuring marks\n%12s  %s\n", "volume", up);
    for (const Mark& mark : report.marks()) std::printf("%12g  %.6g\n", mark.volume, mark.height);
}

Vec3<double> tilt_in(const std::string& text) {
    const std::vector<double> numbers = demo::numbers_in("--tilt", text, 3, 3);
    const Vec3<double> up(numbers[0], numbers[1], numbers[2]);
    if (up.isZero(0)) demo::fail("--tilt is the world's up, and can't be zero");
    return up.stableNormalized();
}

} // namespace

int main(int argc, char** argv) {
    demo::ModelOptions options;
    bool json = false;
    std::string tilt;
    demo::Flags flags("What a model is and what it holds, in the file's own units.");
    flags.required_text("file", options.path, "An OBJ, STL, PLY, glTF, GLB or FBX file");
    options.add_to(flags);
    flags.text("--tilt", tilt,
               "Also find what is kept when the world's up is X,Y,Z in the file's axes");
    flags.toggle("--json", json, "Print JSON");
    flags.parse(argc, argv);

    const auto up = flags.was_given("--tilt") ? std::optional(tilt_in(tilt)) : std::nullopt;
    Report report{demo::open_vessel(options, false), std::nullopt, std::nullopt, up};
    report.other = other_reading_of(report.vessel);
    if (!report.shape().is_open()) {
        VesselModelSettings settings = report.vessel.settings;
        settings.opens = true;
        if (auto opened = report.vessel.remade(settings)) report.opened = *std::move(opened);
    }
    if (json) {
        print_json(report);
    } else {
        print_text(report);
    }
}

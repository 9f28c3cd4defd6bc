#include "model_options.hpp"

#include <toolkit/console.hpp>

#include <cstdio>
#include <sstream>

namespace demo {
namespace {

using namespace ambient;

const std::vector<std::string> axes = {"y", "z", "x", "-y", "-z", "-x"};

Vec3<double> direction_of(const std::string& axis) {
    return Vec3<double>::Unit(axis.back() - 'x') * (axis[0] == '-' ? -1 : 1);
}

VesselModelSettings settings_of(const ModelOptions& options, const std::string& up, bool opens) {
    if (options.sealed && options.open) fail("--sealed and --open can't both be given");
    VesselModelSettings settings;
    settings.up = direction_of(up);
    if (options.sealed) settings.reading = ModelReading::closed;
    if (options.open) settings.reading = ModelReading::open;
    settings.resolution = options.resolution;
    settings.wall_thickness = options.wall;
    settings.opens = opens || !options.mouth.empty();
    if (options.mouth.empty()) return settings;
    const std::vector<double> n = numbers_in("--mouth", options.mouth, 6, 7);
    settings.mouth = {{n[0], n[1], n[2]}, {n[3], n[4], n[5]}, n.size() > 6 ? n[6] : 0};
    if (!settings.mouth.is_given()) fail("--mouth needs a way out that isn't zero");
    return settings;
}

/// Names the axis along which the model is open and holds most, if that is more than `least`.
std::string better_axis(const ModelFile& file, const std::string& up, double least) {
    std::string hint;
    for (const std::string& axis : axes) {
        if (axis == up) continue;
        const auto turned = MeshShape<double>::make(file.vertices, file.indices,
                                                    {direction_of(axis), false, false, 64});
        const double held = turned ? turned->kept_volume(turned->upright()) : 0;
        if (held <= least) continue;
        least = 1.1 * held;
        hint = format("it holds %.4g with --up %s", held, axis.c_str());
    }
    return hint;
}

/// A glass on its side still holds a little, and a bottle on its side is still closed.
std::string doubt_about_axis(const ModelFile& file, const std::string& up, bool is_assumed,
                             const VesselModel& model) {
    const Eigen::AlignedBox3d box = file.bounds();
    if (model.is_closed()) {
        int longest = 0;
        const bool lies_flat = box.sizes().maxCoeff(&longest) > 1.8 * box.sizes()[up.back() - 'x'];
        return is_assumed && lies_flat
                   ? format("it is longest along %c: try --up %c", 'x' + longest, 'x' + longest)
                   : "";
    }
    const bool holds_little = model.capacity() < 0.1 * box.volume() ||
                              (is_assumed && model.capacity() < model.shape().capacity() / 2);
    return holds_little ? better_axis(file, up, 2 * model.capacity()) : "";
}

} // namespace

void ModelOptions::add_to(Flags& flags) {
    flags.choice("--up", up, "The model's up axis: by default the file's, or else y", axes);
    flags.toggle("--sealed", sealed, "Take the model as closed, and fill what it shuts in");
    flags.toggle("--open", open, "Take the model as open: its basin, or if it has none, uncorked");
    flags.number("--resolution", resolution, "Cells along each axis of the search", 16, 400);
    flags.number("--wall", wall, "The thickness to take off a closed solid, in the file's units", 0,
                 1e7);
    flags.text("--mouth", mouth,
               "Where to open a closed model: a point and the way out, and a radius "
               "unless it is the whole plane, as X,Y,Z,NX,NY,NZ[,RADIUS]");
}

std::vector<double> numbers_in(const std::string& flag, std::string text, std::size_t fewest,
                               std::size_t most) {
    const std::string given = text;
    std::replace(text.begin(), text.end(), ',', ' ');
    std::istringstream words(text);
    std::vector<double> numbers;
    bool is_sound = true;
    while (is_sound && !(words >> std::ws).eof())
        is_sound = static_cast<bool>(words >> numbers.emplace_back());
    if (is_sound && numbers.size() >= fewest && numbers.size() <= most) return numbers;
    fail(format("%s takes %s numbers between commas, and not '%s'", flag.c_str(),
                (fewest == most ? format("%zu", most) : format("%zu or %zu", fewest, most)).c_str(),
                given.c_str()));
}

ModelVessel open_vessel(const ModelOptions& options, bool opens) {
    ModelFile file = read_model(options.path);
    if (!file.error.empty()) fail(file.error);
    const std::string up = !options.up.empty() ? options.up : !file.up.empty() ? file.up : "y";
    VesselModelSettings settings = settings_of(options, up, opens);
    auto model = VesselModel::make(file.vertices, file.indices, settings);
    if (!model && options.open) {
        // With no basin, the way to take it as open is to open it.
        settings.reading =
            settings.mouth.is_given() ? ModelReading::closed : ModelReading::automatic;
        settings.opens = true;
        model = VesselModel::make(file.vertices, file.indices, settings);
    }
    if (!model) {
        const bool is_empty = model.error().code() == ErrorCode::degenerate && !options.sealed;
        const std::string hint = is_empty ? better_axis(file, up, 0) : "";
        fail(options.path + ": " + model.error().message() +
             (!hint.empty() ? " (" + hint + "; for a closed one that lacks a face, use --sealed)"
              : is_empty    ? " (--up AXIS, --sealed)"
                            : ""));
    }
    if (const std::string doubt =
            doubt_about_axis(file, up, options.up.empty() && file.up.empty(), *model);
        !doubt.empty())
        std::fprintf(stderr, "note: this may be the wrong way up (%s)\n", doubt.c_str());
    return {std::move(file), up, settings, *std::move(model)};
}

} // namespace demo

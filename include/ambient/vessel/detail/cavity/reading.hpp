// Decides what a model is, and finds its liquid's space accordingly.
#pragma once

#include <ambient/vessel/detail/cavity/carving.hpp>
#include <ambient/vessel/detail/cavity/hollow.hpp>
#include <ambient/vessel/detail/cavity/sections.hpp>
#include <ambient/vessel/detail/cavity/stopper.hpp>
#include <ambient/vessel/model_settings.hpp>

namespace ambient::detail::cavity {

template <class Real>
struct Reading {
    Reading(ModelKind found, Model<Real> boundary)
        : kind(found), space(std::move(boundary)), holes(space.allocator),
          stopper(space.allocator) {}

    ModelKind kind;
    Model<Real> space;
    double closed_volume = 0; ///< Before a closed one was opened.
    bool has_another = false; ///< Both a basin and a body would make sense.
    Buffer<ShapeHole<Real>> holes;
    Buffer<std::uint32_t> stopper;
};

/// Up is +z, in the model and in the settings' mouth.
template <class Real>
class ModelReader {
public:
    ModelReader(const Model<Real>& model, const VesselModelSettings& settings, Stages& stages)
        : model_(model), settings_(settings), stages_(stages),
          survey_(model, model.bounds(), settings.resolution, stages) {}

    Result<Reading<Real>> read() {
        if (settings_.reading != ModelReading::open) survey_.close_cracks();
        const Plugging<Real> plugging(survey_, stages_);
        const Survey<Real>& wet = plugging.holes().empty() ? survey_ : plugging.survey();
        const bool has_basin = wet.is_sizeable(wet.held());
        const auto proportions =
            has_basin ? wet.proportions() : typename Survey<Real>::Proportions{};
        const bool is_open = settings_.reading == ModelReading::automatic
                                 ? !proportions.is_dimple()
                                 : settings_.reading == ModelReading::open;
        Result<Reading<Real>> found = is_open ? read_open(wet, plugging.holes()) : read_closed();
        if (!found || !has_basin) return found;
        // A modelled liquid is worth a word even where it leaves much of the glass free.
        found->has_another = proportions.is_doubtful() ||
                             (proportions.to_support < 5 && inside_region(wet.closed(), stages_));
        return found;
    }

private:
    Result<Reading<Real>> read_open(const Survey<Real>& wet, const Buffer<ShapeHole<Real>>& holes) {
        std::optional<Model<Real>> cavity;
        if (wet.is_sizeable(wet.held())) cavity = open_cavity(wet.open(), stages_);
        if (!cavity) {
            if (survey_.is_a_vessel_another_way_up()) return stands_another_way;
            if (!survey_.is_sizeable(survey_.enclosed())) return holds_nothing;
            return Error(ErrorCode::degenerate,
                         "the mesh holds nothing as an open vessel, since it is closed all round: "
                         "read it as closed");
        }
        if (settings_.mouth.is_given()) {
            return Error(ErrorCode::invalid_argument,
                         "a mouth was given, but the mesh is open already: leave it out, or read "
                         "the mesh as closed");
        }
        Reading<Real> reading(holes.empty() ? ModelKind::open : ModelKind::leaking,
                              *std::move(cavity));
        reading.holes = holes;
        return reading;
    }

    Result<Reading<Real>> read_closed() {
        const bool has_body = survey_.is_sizeable(survey_.enclosed());
        if (settings_.reading == ModelReading::automatic) {
            if (survey_.is_a_vessel_another_way_up()) return stands_another_way;
            if (!has_body) return holds_nothing;
        }
        Reading<Real> reading(ModelKind::closed_solid, Model<Real>(model_.allocator));
        std::optional<Model<Real>> surface = closed_surface(model_);
        // Missing faces are filled in only when that is asked for.
        const double enclosed = survey_.enclosed() * survey_.closed().lattice.cell_volume();
        if (surface && (settings_.reading == ModelReading::closed ||
                        enclosed_volume(*surface) < 1.5 * enclosed)) {
            reading.space = *std::move(surface);
        } else if (!has_body) {
            return nothing_sealed_in;
        } else if (const auto inside = inside_region(survey_.closed(), stages_)) {
            reading = {ModelKind::closed_with_inside,
                       closed_mesh_of(*inside, survey_.closed(), stages_)};
        } else {
            reading.space =
                closed_mesh_of(solid_region(survey_.closed()), survey_.closed(), stages_);
        }
        if (settings_.reading == ModelReading::automatic && is_spindly(reading.space)) {
            return Error(
                ErrorCode::degenerate,
                "the mesh has no hollow, and is too thin to be a closed vessel, like a tube "
                "or a tool: try another up axis, or seal it to fill it all the same");
        }
        if (!(enclosed_volume(reading.space) > 1e-7 * survey_.tight().box.volume()))
            return nothing_sealed_in;

        const bool has_wall =
            reading.kind == ModelKind::closed_solid && settings_.wall_thickness > 0;
        if (has_wall) {
            reading.space =
                hollowed(reading.space, settings_.wall_thickness, settings_.resolution, stages_);
            if (!(enclosed_volume(reading.space) >
                  least_share_of_box * survey_.tight().box.volume()))
                return Error(ErrorCode::degenerate,
                             "wall_thickness leaves no room inside the mesh");
        }
        reading.closed_volume = enclosed_volume(reading.space);
        if (!settings_.opens) return reading;
        const Status opened = settings_.mouth.is_given() ? open_at_given_mouth(reading)
                                                         : open_at_top(reading, !has_wall);
        if (!opened) return opened.error();
        return reading;
    }

    /// By its volume squared over its area cubed, which is 1 for a ball and 0.2 for a test tube.
    static bool is_spindly(const Model<Real>& space) {
        double area = 0;
        for (const Corners& corners : space.triangles) area += length(space.normal(corners)) / 2;
        const double ratio = enclosed_volume(space) / (area + 1e-300);
        return 36 * pi<double> * ratio * ratio < 0.025 * area;
    }

    Status open_at_top(Reading<Real>& reading, bool may_uncork) {
        const Vec3<Real> up = Vec3<Real>::UnitZ();
        const Vec3<Real> top = top_section(reading.space, up, reading.closed_volume).centre;
        const auto [low, high] = extent_along(reading.space, up);
        if (may_uncork && uncork(reading, {top.x(), top.y(), low + (high - low) / 4})) return {};
        if (cut(reading, {top, up, 0})) return {};
        return Error(
            ErrorCode::degenerate,
            "no mouth was found at the top of the closed mesh: give one, or turn `opens` off");
    }

    /// Takes off the parts above `point`, if what is left is open and holds about as much.
    bool uncork(Reading<Real>& reading, const Vec3<Real>& point) {
        Buffer<std::uint32_t> stopper = parts_above(model_, point);
        if (stopper.empty()) return false;
        const Model<Real> body = without(model_, stopper);
        const Survey<Real> survey(body, survey_.tight().box, settings_.resolution, stages_);
        if (survey.held() * survey.open().lattice.cell_volume() < 0.7 * reading.closed_volume)
            return false;
        std::optional<Model<Real>> cavity = open_cavity(survey.open(), stages_);
        if (!cavity) return false;
        reading.space = *std::move(cavity);
        reading.stopper = std::move(stopper);
        return true;
    }

    Status open_at_given_mouth(Reading<Real>& reading) {
        Drill<Real> drill{settings_.mouth.centre, settings_.mouth.normal, settings_.mouth.radius};
        const auto [low, high] = extent_along(model_, drill.normal);
        const double level = dot(drill.normal, drill.centre);
        if (level > high + (high - low) / 10)
            return Error(ErrorCode::invalid_argument, "the mouth is far beyond the mesh");
        // One that lies on the outside of the model sinks until it is in the liquid's space.
        if (drill.radius > 0) {
            drill.centre -= drill.normal * depth_to_space(reading.space, drill);
        } else if (level >=
                   extent_along(reading.space, drill.normal).second - (high - low) * 1e-4) {
            drill.centre = top_section(reading.space, drill.normal, reading.closed_volume).centre;
        }
        if (cut(reading, drill)) return {};
        return Error(
            ErrorCode::invalid_argument,
            "the mouth misses the liquid's space, or is narrower than the resolution shows");
    }

    /// How far a disc has to sink to lie under the wall all over. Zero if it does, or misses.
    double depth_to_space(const Model<Real>& space, const Drill<Real>& drill) const {
        const Vec3<Real> a = perpendicular(drill.normal), b = cross(drill.normal, a);
        double depths[17];
        for (int i = 0; i < 17; ++i) {
            const auto turn = simd::sin_cos(i * pi<Real> / 8);
            const Vec3<Real> offset =
                (a * turn.cosine + b * turn.sine) * (i == 16 ? 0 : drill.radius);
            depths[i] = largest<double>;
            for_each_on_line<Real>(
                space, drill.centre + offset, -drill.normal,
                [&](std::size_t, double depth) { depths[i] = (std::min)(depths[i], depth); });
        }
        // A line that goes much deeper than the first has passed the neck, and met a shoulder.
        const double least = *std::min_element(depths, depths + 17);
        double depth = -largest<double>;
        for (const double each : depths) {
            if (each < largest<double> && each <= least + drill.radius)
                depth = (std::max)(depth, each);
        }
        const Vec3<Real> cell = survey_.tight().lattice.cell().cwiseProduct(drill.normal);
        return (std::max)(depth + length(cell) / 10, 0.0);
    }

    bool cut(Reading<Real>& reading, const Drill<Real>& drill) {
        Model<Real> left = drilled(reading.space, drill, settings_.resolution, stages_);
        if (left.first_opening >= left.triangles.size()) return false;
        reading.space = std::move(left);
        return true;
    }

    const Model<Real>& model_;
    const VesselModelSettings& settings_;
    Stages& stages_;
    Survey<Real> survey_;
};

template <class Real>
Result<Reading<Real>> read_model(const Model<Real>& model, const VesselModelSettings& settings,
                                 Stages& stages) {
    return ModelReader<Real>(model, settings, stages).read();
}
AMBIENT_COMPILED_ONCE(Result<Reading<double>> read_model(const Model<double>&,
                                                         const VesselModelSettings&, Stages&));

} // namespace ambient::detail::cavity

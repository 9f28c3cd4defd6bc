// Decides what a model is, and finds its liquid's space accordingly.
#pragma once

#include <ambient/vessel/detail/cavity/hollow.hpp>
#include <ambient/vessel/detail/cavity/opener.hpp>

namespace ambient::detail::cavity {

/// Up is +z, in the model and in the settings' mouth.
template <class Real>
class ModelReader {
public:
    ModelReader(const Model<Real>& model, const VesselModelSettings& settings, Stages& stages)
        : model_(model), settings_(settings), stages_(stages),
          survey_(model, bulk_bounds(model), settings.resolution, stages),
          opener_(model, survey_.tight().box, settings, stages) {}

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
        Result<Reading<Real>> found =
            is_open ? read_open(wet, plugging.holes()) : read_closed(has_basin ? &wet : nullptr);
        if (!found || !has_basin) return found;
        // A modelled liquid is worth a word even where it leaves much of the glass free.
        found->has_another = found->has_another || proportions.is_doubtful() ||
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
        if (settings_.reading == ModelReading::automatic && holes.empty())
            close_loose_cork(reading);
        return reading;
    }

    /// A model that is open only by the gap round its cork is meant to be closed.
    void close_loose_cork(Reading<Real>& reading) {
        if (!MouthSizes<Real>(reading.space, crack_width(reading.space)).are_slits()) return;
        Reading<Real> corked(ModelKind::closed_with_inside, reading.space);
        corked.closed_volume = enclosed_volume(reading.space);
        if (!opener_.uncork(corked, 0.7 * corked.closed_volume)) return;
        if (!settings_.opens) {
            corked.space = std::move(reading.space);
            put_lid_on(corked);
        }
        corked.has_another = true;
        reading = std::move(corked);
    }

    static void put_lid_on(Reading<Real>& reading) {
        reading.space.first_opening = reading.space.triangles.size();
        reading.stopper.clear();
    }

    /// `wet` is the survey that has a basin, if there is one.
    Result<Reading<Real>> read_closed(const Survey<Real>* wet) {
        const bool has_body = survey_.is_sizeable(survey_.enclosed());
        const bool is_chosen = settings_.reading == ModelReading::automatic;
        if (is_chosen && survey_.is_a_vessel_another_way_up()) return stands_another_way;
        if (is_chosen && !has_body) return holds_nothing;
        std::optional<Model<Real>> surface = closed_surface(model_);
        // Missing faces are filled in only when that is asked for.
        const double enclosed = survey_.enclosed() * survey_.closed().lattice.cell_volume();
        if (surface && is_chosen && enclosed_volume(*surface) >= 1.5 * enclosed) surface.reset();

        Reading<Real> reading(ModelKind::closed_solid,
                              surface.value_or(Model<Real>(model_.allocator)));
        if (!surface && has_body) reading = shut_in();
        reading.closed_volume = enclosed_volume(reading.space);
        if (!surface && wet != nullptr && take_whole_vessel(reading, *wet)) {
            if (settings_.opens && !settings_.mouth.is_given()) return reading;
            put_lid_on(reading);
        }
        if (is_chosen && is_spindly(reading.space)) {
            return Error(
                ErrorCode::degenerate,
                "the mesh has no hollow, and is too thin to be a closed vessel, like a tube or a "
                "tool: "
                "try another up axis, or seal it (the closed reading) to fill it all the same");
        }
        if (!(reading.closed_volume > 1e-7 * survey_.tight().box.volume()))
            return nothing_sealed_in;
        const Status finished = finish_closed(reading);
        if (!finished) return finished.error();
        return reading;
    }

    Reading<Real> shut_in() {
        const Scan<Real>& scan = survey_.closed();
        if (const auto inside = inside_region(scan, stages_))
            return {ModelKind::closed_with_inside, closed_mesh_of(*inside, scan, stages_)};
        return {ModelKind::closed_solid, closed_mesh_of(solid_region(scan), scan, stages_)};
    }

    /// What is shut in may be only a modelled liquid, or the glass of a vessel whose lid is ajar.
    /// The vessel is then what was meant.
    bool take_whole_vessel(Reading<Real>& reading, const Survey<Real>& wet) {
        const double least = 1.1 * reading.closed_volume;
        const double held = wet.open().held_volume();
        if (!(reading.closed_volume > 0) ||
            !opener_.uncork(reading, (std::max)(least, 0.9 * held))) {
            std::optional<Model<Real>> cavity =
                held > least ? open_cavity(wet.open(), stages_) : std::nullopt;
            if (!cavity) return false;
            reading.space = *std::move(cavity);
        }
        reading.kind = ModelKind::closed_with_inside;
        reading.closed_volume = enclosed_volume(reading.space);
        return true;
    }

    /// Takes off the wall, and opens it.
    Status finish_closed(Reading<Real>& reading) {
        const bool has_wall =
            reading.kind == ModelKind::closed_solid && settings_.wall_thickness > 0;
        if (has_wall) {
            reading.space =
                hollowed(reading.space, settings_.wall_thickness, settings_.resolution, stages_);
            reading.closed_volume = enclosed_volume(reading.space);
            if (!(reading.closed_volume > least_share_of_box * survey_.tight().box.volume()))
                return Error(ErrorCode::degenerate,
                             "wall_thickness leaves no room inside the mesh");
        }
        if (!settings_.opens) return {};
        if (settings_.mouth.is_given()) return opener_.open_at_given_mouth(reading);
        if (!has_wall && opener_.uncork(reading, 0.7 * reading.closed_volume)) return {};
        return opener_.cut_top(reading);
    }

    /// By its volume squared over its area cubed, which is 1 for a ball and 0.2 for a test tube.
    static bool is_spindly(const Model<Real>& space) {
        double area = 0;
        for (const Corners& corners : space.triangles) area += length(space.normal(corners)) / 2;
        const double ratio = enclosed_volume(space) / (area + 1e-300);
        return 36 * pi<double> * ratio * ratio < 0.025 * area;
    }

    const Model<Real>& model_;
    const VesselModelSettings& settings_;
    Stages& stages_;
    Survey<Real> survey_;
    Opener<Real> opener_;
};

template <class Real>
Result<Reading<Real>> read_model(const Model<Real>& model, const VesselModelSettings& settings,
                                 Stages& stages) {
    return ModelReader<Real>(model, settings, stages).read();
}
AMBIENT_COMPILED_ONCE(Result<Reading<double>> read_model(const Model<double>&,
                                                         const VesselModelSettings&, Stages&));

} // namespace ambient::detail::cavity

// Gives the space of a closed model a mouth.
#pragma once

#include <ambient/vessel/detail/cavity/carving.hpp>
#include <ambient/vessel/detail/cavity/open_cavity.hpp>
#include <ambient/vessel/detail/cavity/sections.hpp>
#include <ambient/vessel/detail/cavity/stopper.hpp>
#include <ambient/vessel/detail/cavity/survey.hpp>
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

/// Up is +z, in the model and in the settings' mouth. A reading that can't be opened is left as it
/// is.
template <class Real>
class Opener {
public:
    Opener(const Model<Real>& model, const BoundingBox<Real>& box,
           const VesselModelSettings& settings, Stages& stages)
        : model_(model), box_(box), settings_(settings), stages_(stages) {}

    /// Takes off the parts above the space, if what is left is open and holds `least_volume`.
    bool uncork(Reading<Real>& reading, double least_volume) {
        const Vec3<Real> top = top_of(reading);
        const auto [low, high] = extent_along<Real>(reading.space, Vec3<Real>::UnitZ());
        Buffer<std::uint32_t> stopper =
            parts_above<Real>(model_, {top.x(), top.y(), low + (high - low) / 4});
        if (stopper.empty()) return false;
        const Model<Real> body = without(model_, stopper);
        const Survey<Real> survey(body, box_, settings_.resolution, stages_);
        if (!(survey.open().held_volume() > least_volume)) return false;
        std::optional<Model<Real>> cavity = open_cavity(survey.open(), stages_);
        if (!cavity) return false;
        reading.space = *std::move(cavity);
        reading.stopper = std::move(stopper);
        return true;
    }

    Status cut_top(Reading<Real>& reading) {
        if (cut(reading, {top_of(reading), Vec3<Real>::UnitZ(), 0})) return {};
        return Error(
            ErrorCode::degenerate,
            "no mouth was found at the top of the closed mesh: give one, or turn `opens` off");
    }

    Status open_at_given_mouth(Reading<Real>& reading) {
        Drill<Real> drill{settings_.mouth.centre, settings_.mouth.normal, settings_.mouth.radius};
        const auto [low, high] = extent_along(model_, drill.normal);
        const double level = dot(drill.normal, drill.centre);
        if (level > high + (high - low) / 10)
            return Error(ErrorCode::invalid_argument, "the mouth is far beyond the mesh");
        if (drill.radius == 0 && drill.normal.z() < -0.5)
            return Error(ErrorCode::invalid_argument,
                         "the mouth's plane faces down: its normal is the way out");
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

private:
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
        const Vec3<Real> cell = (box_.size() / settings_.resolution).cwiseProduct(drill.normal);
        return (std::max)(depth + length(cell) / 10, 0.0);
    }

    bool cut(Reading<Real>& reading, const Drill<Real>& drill) {
        Model<Real> left = drilled(reading.space, drill, settings_.resolution, stages_);
        if (left.first_opening >= left.triangles.size()) return false;
        reading.space = std::move(left);
        return true;
    }

    static Vec3<Real> top_of(const Reading<Real>& reading) {
        return top_section<Real>(reading.space, Vec3<Real>::UnitZ(), reading.closed_volume).centre;
    }

    const Model<Real>& model_;
    BoundingBox<Real> box_;
    const VesselModelSettings& settings_;
    Stages& stages_;
};

} // namespace ambient::detail::cavity

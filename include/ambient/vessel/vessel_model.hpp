// Any model of a vessel: what it is, and a shape that pours.
#pragma once

#include <ambient/vessel/detail/cavity/mouth_discs.hpp>
#include <ambient/vessel/detail/cavity/reading.hpp>
#include <ambient/vessel/mesh_shape.hpp>

namespace ambient {

/// Tells whether a drawn model is open, closed or leaking, and finds its liquid's space, its mouths
/// and its holes. All is in the model's own frame and units.
template <class T>
class VesselModel {
    using Real = detail::Deferred<double, T>;
    using Vertices = View<const Vec3<T>>;

public:
    /// Three indices for each triangle, in any winding. Nothing is kept of either view. A model
    /// that is no vessel is refused as `degenerate`, with what was found and what to try.
    static Result<VesselModel> make(Vertices vertices, View<const std::uint32_t> indices,
                                    const VesselModelSettings& settings = {},
                                    const Allocator& allocator = {}) {
        return make(detail::NoProgress(), vertices, indices, settings, allocator);
    }

    static Result<VesselModel> make(Vertices vertices, View<const std::uint16_t> indices,
                                    const VesselModelSettings& settings = {},
                                    const Allocator& allocator = {}) {
        return make(detail::NoProgress(), vertices, indices, settings, allocator);
    }

    /// The same, reporting to `progress`, which can stop it with the error `cancelled`.
    static Result<VesselModel> make(const BakeProgress& progress, Vertices vertices,
                                    View<const std::uint32_t> indices,
                                    const VesselModelSettings& settings = {},
                                    const Allocator& allocator = {}) {
        return read(progress, vertices, indices, settings, allocator);
    }

    static Result<VesselModel> make(const BakeProgress& progress, Vertices vertices,
                                    View<const std::uint16_t> indices,
                                    const VesselModelSettings& settings = {},
                                    const Allocator& allocator = {}) {
        return read(progress, vertices, indices, settings, allocator);
    }

    ModelKind kind() const { return kind_; }
    /// Whether it is drawn closed. Its shape has a mouth all the same, so add its vessels `lidded`.
    bool is_closed() const {
        return kind_ == ModelKind::closed_with_inside || kind_ == ModelKind::closed_solid;
    }

    /// The liquid's space, with its holes. Bake it for use in every frame.
    const MeshShape<T>& shape() const { return shape_; }

    /// What it holds as it is drawn, upright and with its holes plugged. For a closed model that is
    /// all its space, from which the shape differs by the cork or by what the mouth cut away.
    T capacity() const { return capacity_; }

    /// Where a shallow basin sits on a large body, the reading that wasn't taken. To get it, make
    /// the model again with that in the settings.
    std::optional<ModelReading> other_reading() const { return other_reading_; }

    /// Each of the shape's openings as the disc of its area, the widest first.
    Span<const ModelMouth> mouths() const { return mouths_; }

    /// The triangles, in order, of the separate parts that were taken off to open it: a cork, a lid
    /// or a modelled liquid. Empty if the mouth was cut instead.
    Span<const std::uint32_t> stopper_triangles() const { return stopper_; }

    std::size_t memory_bytes() const {
        return shape_.memory_bytes() + detail::bytes_of(mouths_, stopper_);
    }

private:
    VesselModel(MeshShape<T> shape, detail::cavity::Reading<Real>& reading, const Mat3<Real>& axes)
        : kind_(reading.kind), shape_(std::move(shape)),
          capacity_(is_closed() ? static_cast<T>(reading.closed_volume)
                                : shape_.kept_volume(shape_.upright())),
          mouths_(detail::cavity::mouth_discs(reading.space, axes)),
          stopper_(std::move(reading.stopper)) {
        if (reading.has_another)
            other_reading_ = is_closed() ? ModelReading::open : ModelReading::closed;
    }

    static Status validate(const VesselModelSettings& settings) {
        const auto invalid = [](const char* why) {
            return Error(ErrorCode::invalid_argument, why);
        };
        if (settings.reading > ModelReading::closed)
            return invalid("reading is not a ModelReading");
        if (!detail::is_non_negative(settings.wall_thickness))
            return invalid("wall_thickness must be finite and not negative");
        const ModelMouth& mouth = settings.mouth;
        if (!is_finite(mouth.centre)) return invalid("the mouth's centre is not finite");
        if (!detail::is_non_negative(mouth.radius))
            return invalid("the mouth's radius must be finite and not negative");
        if (!is_finite(mouth.normal) ||
            (mouth.is_given() && !detail::cavity::has_length(mouth.normal)))
            return invalid("the mouth's normal is zero or not finite");
        if (mouth.is_given() && !settings.opens)
            return invalid("a mouth was given, but `opens` is off");
        return {};
    }

    template <class Index>
    static Result<VesselModel> read(const BakeProgress& progress, Vertices vertices,
                                    View<const Index> indices, VesselModelSettings settings,
                                    const Allocator& allocator) {
        AMBIENT_PROFILE_SCOPE("ambient::VesselModel::make");
        namespace cavity = detail::cavity;
        if (const Status valid = validate(settings); !valid) return valid.error();
        const auto standing = cavity::stand_model<Real>(vertices, indices, settings.up,
                                                        settings.resolution, allocator);
        if (!standing) return standing.error();
        const Mat3<Real>& axes = standing->axes;
        if (ModelMouth& mouth = settings.mouth; mouth.is_given()) {
            const Vec3<Real> normal = mouth.normal;
            mouth.centre = detail::multiply_transposed(axes, mouth.centre);
            mouth.normal = detail::multiply_transposed(axes, normal / detail::length(normal));
        }
        cavity::Stages stages(progress);
        auto reading = cavity::read_model(standing->model, settings, stages);
        if (stages.is_cancelled() || (reading && !stages.finish()))
            return detail::cancelled_by_progress;
        if (!reading) return reading.error();

        detail::Buffer<ShapeHole<T>> holes(allocator);
        for (const ShapeHole<Real>& hole : reading->holes) {
            holes.push_back({detail::multiply(axes, hole.position).template cast<T>(),
                             detail::multiply(axes, hole.direction).template cast<T>(),
                             static_cast<T>(hole.area)});
        }
        auto shape =
            MeshShape<T>::from_interior(cavity::interior_of<T>(reading->space, axes),
                                        detail::column(axes, 2).template cast<T>(), allocator);
        if (!shape) return shape.error();
        if (const Status added = shape->set_holes(holes); !added) return added.error();
        return VesselModel(*std::move(shape), *reading, axes);
    }

    ModelKind kind_;
    MeshShape<T> shape_;
    T capacity_;
    std::optional<detail::Deferred<ModelReading, T>> other_reading_;
    detail::Buffer<detail::Deferred<ModelMouth, T>> mouths_;
    detail::Buffer<std::uint32_t> stopper_;
};

} // namespace ambient

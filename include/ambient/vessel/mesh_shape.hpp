// Any container, from the model that is drawn.
#pragma once

#include <ambient/vessel/detail/cavity/hollow.hpp>
#include <ambient/vessel/detail/cavity/standing.hpp>
#include <ambient/vessel/detail/shapes/mesh_pools.hpp>

namespace ambient {

struct MeshShapeSettings {
    Vec3<double> up = {0, 1, 0}; ///< Up in the model's frame, as it stands.
    /// Takes the mesh as the closed surface of the liquid's space, instead of looking for a hollow
    /// in it. One surface is used triangle for triangle, with any holes filled.
    bool sealed = false;
    bool lidded = false; ///< Closes the openings that are found.
    /// Lattice cells along each axis, from 16 to 400. Passages narrower than a cell may be missed.
    int resolution = 128;
};

/// The cavity of a triangle mesh, in the model's own frame. `shape.hpp` describes the calls. They
/// are exact on the cavity's boundary, and cost time in proportion to its triangles: bake a
/// `BakedShape` for constant time.
///
/// `capacity()` includes head space above the spill level, such as a teapot has under its lid;
/// `kept_volume(upright())` is what the model holds as it stands.
template <class T>
class MeshShape : public detail::ShapeBase<MeshShape<T>, T> {
    using Real = detail::Deferred<double, T>;

public:
    /// Three indices for each triangle, in any winding. Nothing is kept of either view. Unless it
    /// is `sealed`, a model that is closed or leaks is refused: `VesselModel` takes those too.
    static Result<MeshShape> make(View<const Vec3<T>> vertices, View<const std::uint32_t> indices,
                                  const MeshShapeSettings& settings = {},
                                  const Allocator& allocator = {}) {
        return from_model(detail::NoProgress(), vertices, indices, settings, allocator);
    }

    static Result<MeshShape> make(View<const Vec3<T>> vertices, View<const std::uint16_t> indices,
                                  const MeshShapeSettings& settings = {},
                                  const Allocator& allocator = {}) {
        return from_model(detail::NoProgress(), vertices, indices, settings, allocator);
    }

    /// The same, reporting to `progress`, which can stop it with the error `cancelled`.
    static Result<MeshShape> make(const BakeProgress& progress, View<const Vec3<T>> vertices,
                                  View<const std::uint32_t> indices,
                                  const MeshShapeSettings& settings = {},
                                  const Allocator& allocator = {}) {
        return from_model(progress, vertices, indices, settings, allocator);
    }

    static Result<MeshShape> make(const BakeProgress& progress, View<const Vec3<T>> vertices,
                                  View<const std::uint16_t> indices,
                                  const MeshShapeSettings& settings = {},
                                  const Allocator& allocator = {}) {
        return from_model(progress, vertices, indices, settings, allocator);
    }

    /// Takes a cavity as it is, such as the `interior_mesh()` of a shape that was found earlier.
    static Result<MeshShape> from_interior(const InteriorMesh<T>& interior,
                                           const Vec3<T>& upright = Vec3<T>::UnitY(),
                                           const Allocator& allocator = {}) {
        namespace cavity = detail::cavity;
        const View<const Vec3<T>> vertices = interior.vertices;
        const View<const std::uint32_t> indices = interior.indices;
        if (const Status status = cavity::validate_mesh(vertices, indices); !status)
            return status.error();
        if (!cavity::has_length(upright))
            return Error(ErrorCode::invalid_argument, "upright is zero or not finite");
        cavity::Model<Real> model =
            cavity::turned_model<Real>(vertices, indices, Mat3<Real>::Identity(), allocator);
        if (const Status status = cavity::validate_size(model); !status) return status.error();
        if (!cavity::is_closed(model))
            return Error(ErrorCode::invalid_argument,
                         "the interior is not closed, or its windings disagree");
        model.first_opening = interior.first_opening_triangle;
        model.drop_unused_points();
        return from_boundary(model, Mat3<Real>::Identity(),
                             detail::normalized_or(upright, upright));
    }

    /// Replaces the holes, which an interior mesh doesn't have. Directions may be of any length.
    Status set_holes(Span<const ShapeHole<T>> holes) {
        detail::Buffer<ShapeHole<T>> accepted(holes.begin(), holes.end(), body_.allocator);
        for (std::size_t i = 0; i < accepted.size(); ++i) {
            ShapeHole<T>& hole = accepted[i];
            if (!is_finite(hole.position) || !detail::cavity::has_length(hole.direction) ||
                !detail::is_positive(hole.area)) {
                return Error(ErrorCode::invalid_argument,
                             "a hole needs a finite position, a direction and a positive area", i);
            }
            hole.direction /= detail::length(hole.direction);
        }
        holes_ = std::move(accepted);
        return {};
    }

    std::size_t hole_count() const { return holes_.size(); }
    /// `index` is below `hole_count()`.
    ShapeHole<T> hole(std::size_t index) const { return Span<const ShapeHole<T>>(holes_)[index]; }

    T capacity() const { return body_.capacity; }
    bool is_open() const { return body_.is_open(); }
    Vec3<T> upright() const { return upright_; }
    T opening_area() const { return body_.opening_area; }

    T lowest_level(const Vec3<T>& up) const { return offset(up) + tilted(up).lowest(); }
    T highest_level(const Vec3<T>& up) const { return offset(up) + tilted(up).highest(); }
    T volume_below(const Vec3<T>& up, T level) const { return cut(up, level).volume; }
    T surface_area(const Vec3<T>& up, T level) const { return cut(up, level).area; }

    T level_for(const Vec3<T>& up, T volume) const {
        return offset(up) + solve(tilted(up), up, volume);
    }

    /// With no liquid, the lowest vertex.
    Vec3<T> centre_of_mass(const Vec3<T>& up, T level) const {
        const T within = (std::min)(level - offset(up), body_.size);
        return centroid(
            up, [&](std::size_t) { return within; }, lowest_vertex(up));
    }

    bool contains(const Vec3<T>& point) const {
        int floors = 0;
        body_.for_each_hit(point - body_.centre, -upright_, [&](const auto& hit) {
            if (hit.depth >= 0) floors += hit.is_floor ? 1 : -1;
        });
        return floors > 0;
    }

    Spill<T> spill(const Vec3<T>& up) const {
        if (!is_open()) return {highest_level(up), capacity(), lowest_vertex(-up)};
        const detail::MeshPools<T> pools(body_, up);
        return {offset(up) + detail::dot(body_.local(pools.lip), up), kept(pools),
                body_.mesh.vertices[pools.lip]};
    }

    T pool_level_at(const Vec3<T>& up, const Vec3<T>& point) const {
        if (!is_open()) return highest_level(up);
        const detail::MeshPools<T> pools(body_, up);
        T nearest = detail::largest<T>, level = detail::dot(up, point);
        body_.for_each_hit(point - body_.centre, -up, [&](const auto& hit) {
            if (!hit.is_floor || hit.depth < T(-1e-4) * body_.size || hit.depth >= nearest) return;
            nearest = hit.depth;
            level = offset(up) + pools.level_over(hit.triangle);
        });
        return level;
    }

    T resting_level(const Vec3<T>& up, T volume) const {
        if (!is_open()) return level_for(up, volume);
        return offset(up) + solve(detail::MeshPools<T>(body_, up), up, volume);
    }

    Vec3<T> resting_centre_of_mass(const Vec3<T>& up, T volume) const {
        if (!is_open()) return centre_of_mass(up, level_for(up, volume));
        const detail::MeshPools<T> pools(body_, up);
        const T level = solve(pools, up, volume);
        return centroid(
            up, [&](std::size_t block) { return minimum(pools.levels_over(block), level); },
            body_.mesh.vertices[pools.floor_vertex]);
    }

    InteriorMesh<T> interior_mesh(int /*sides*/ = 0, const Allocator& allocator = {}) const {
        InteriorMesh<T> copy(allocator);
        copy.vertices.assign(body_.mesh.vertices.begin(), body_.mesh.vertices.end());
        copy.indices.assign(body_.mesh.indices.begin(), body_.mesh.indices.end());
        copy.first_opening_triangle = body_.mesh.first_opening_triangle;
        return copy;
    }

    std::size_t memory_bytes() const { return body_.memory_bytes() + detail::bytes_of(holes_); }

private:
    MeshShape(detail::MeshBody<T> body, const Vec3<T>& upright)
        : body_(std::move(body)), upright_(upright), holes_(body_.allocator) {}

    template <class Index>
    static Result<MeshShape> from_model(const BakeProgress& progress, View<const Vec3<T>> vertices,
                                        View<const Index> indices,
                                        const MeshShapeSettings& settings,
                                        const Allocator& allocator) {
        namespace cavity = detail::cavity;
        const auto standing = cavity::stand_model<Real>(vertices, indices, settings.up,
                                                        settings.resolution, allocator);
        if (!standing) return standing.error();
        cavity::Stages stages(progress);
        auto found = (settings.sealed
                          ? cavity::sealed_interior<Real>
                          : cavity::hollow_of<Real>)(standing->model, settings.resolution, stages);
        if (stages.is_cancelled() || (found && !stages.finish()))
            return detail::cancelled_by_progress;
        if (!found) return found.error();
        if (found->triangles.empty()) return cavity::nothing_sealed_in;
        if (settings.lidded) found->first_opening = found->triangles.size();
        return from_boundary(*found, standing->axes,
                             detail::column(standing->axes, 2).template cast<T>());
    }

    static Result<MeshShape> from_boundary(const detail::cavity::Model<Real>& model,
                                           const Mat3<Real>& axes, const Vec3<T>& upright) {
        detail::MeshBody<T> body(detail::cavity::interior_of<T>(model, axes), model.allocator);
        if (!(body.capacity > 0))
            return Error(ErrorCode::degenerate, "the mesh holds nothing: it is flat or inside out");
        return MeshShape(std::move(body), upright);
    }

    T offset(const Vec3<T>& up) const { return detail::dot(up, body_.centre); }
    detail::TiltedMesh<T> tilted(const Vec3<T>& up) const { return {body_.blocks, up, body_.size}; }

    Vec3<T> lowest_vertex(const Vec3<T>& up) const {
        return *std::min_element(
            body_.mesh.vertices.begin(), body_.mesh.vertices.end(),
            [&](const Vec3<T>& a, const Vec3<T>& b) { return detail::dot(up, a - b) < 0; });
    }

    detail::LevelCut<T> cut(const Vec3<T>& up, T level) const {
        const detail::TiltedMesh<T> mesh = tilted(up);
        return detail::clamped_cut(level, offset(up) + mesh.lowest(), offset(up) + mesh.highest(),
                                   capacity(),
                                   [&](T within) { return mesh.cut(within - offset(up)); });
    }

    T kept(const detail::MeshPools<T>& pools) const {
        return pools.volume > capacity() * (1 - 64 * detail::epsilon<T>) ? capacity()
                                                                         : pools.volume;
    }

    T solve(const detail::TiltedMesh<T>& mesh, const Vec3<T>& up, T volume) const {
        const detail::HeightSpread<T> spread{
            mesh.lowest(), mesh.highest(), detail::dot(up, body_.mean),
            detail::dot(up, detail::multiply(body_.covariance, up))};
        return detail::solve_level([&](T level) AMBIENT_INLINE_LAMBDA { return mesh.cut(level); },
                                   spread.lowest, spread.highest, capacity(), volume,
                                   detail::guess_level(spread, volume / capacity()), body_.convex);
    }

    T solve(const detail::MeshPools<T>& pools, const Vec3<T>& up, T volume) const {
        const T most = kept(pools);
        if (!(most > 0)) return pools.floor;
        const detail::TiltedMesh<T> mesh = tilted(up);
        const auto cut_at = [&](T level) {
            return mesh.cut_capped(level,
                                   [&](std::size_t block) { return pools.levels_over(block); });
        };
        return detail::solve_level(cut_at, pools.floor, pools.top, most, volume,
                                   pools.floor + (pools.top - pools.floor) * (volume / most),
                                   false);
    }

    template <class Levels>
    Vec3<T> centroid(const Vec3<T>& up, const Levels& levels, const Vec3<T>& when_empty) const {
        return body_.centre + detail::mesh_centroid<T>(body_.blocks, up, levels,
                                                       capacity() * 16 * detail::epsilon<T>,
                                                       when_empty - body_.centre);
    }

    detail::MeshBody<T> body_;
    Vec3<T> upright_;
    detail::Buffer<ShapeHole<T>> holes_;
};

} // namespace ambient

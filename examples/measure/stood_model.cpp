#include "stood_model.hpp"

#include <toolkit/console.hpp>

namespace demo {
namespace {

using namespace ambient;

/// Level, and toward the spout: the way in which a tilt keeps least. Where all ways are alike, it
/// is away from the handle.
Vec3<double> pouring_side(const MeshShape<double>& shape, const Vec3<double>& toward_handle) {
    const Vec3<double> up = shape.upright();
    const Vec3<double> across = up.unitOrthogonal();
    Vec3<double> best = across;
    double least = 1e300;
    for (int i = 0; i < 72; ++i) {
        const Vec3<double> side = Eigen::AngleAxisd(pi<double> * i / 36, up) * across;
        double kept = 0.04 * side.dot(toward_handle);
        // A shallow bowl is empty at the steeper tilt, and a can hardly spills at the other.
        for (const double slope : {0.4, 4.0})
            kept += shape.kept_volume((up - side * slope).normalized()) / shape.capacity();
        if (kept >= least) continue;
        least = kept;
        best = side;
    }
    return best;
}

} // namespace

StoodModel stand(const ModelVessel& vessel, double scale) {
    const MeshShape<double>& shape = vessel.model.shape();
    const Eigen::AlignedBox3d box = vessel.file.bounds();
    const Vec3<double> up = shape.upright();
    const Vec3<double> middle = shape.centre_of_mass(up, shape.highest_level(up));
    const Vec3<double> side =
        pouring_side(shape, (box.center() - middle) / box.sizes().norm() * 10);
    const Vec3<double> foot =
        middle + up * (std::min(box.min().dot(up), box.max().dot(up)) - middle.dot(up));
    const auto turned = [&](const Vec3<double>& v) {
        return Vec3<double>(v.dot(side), v.dot(up), v.dot(side.cross(up)));
    };
    const auto stood = [&](const Vec3<double>& point) {
        return Vec3<double>(turned(point - foot) * scale);
    };

    const InteriorMesh<double> found = shape.interior_mesh();
    InteriorMesh<float> interior;
    for (const Vec3<double>& vertex : found.vertices)
        interior.vertices.emplace_back(stood(vertex).cast<float>());
    interior.indices = found.indices;
    interior.first_opening_triangle = found.first_opening_triangle;
    StoodModel result{value_or_fail(MeshShape<float>::from_interior(interior)), {}, {}, {}};
    std::vector<ShapeHole<float>> holes;
    for (std::size_t i = 0; i < shape.hole_count(); ++i) {
        const ShapeHole<double> hole = shape.hole(i);
        holes.push_back({stood(hole.position).cast<float>(), turned(hole.direction).cast<float>(),
                         static_cast<float>(hole.area * scale * scale)});
    }
    if (const Status added = result.shape.set_holes(holes); !added) fail(added.error().message());
    for (const ModelMouth& mouth : vessel.model.mouths())
        result.mouths.push_back({stood(mouth.centre), turned(mouth.normal), mouth.radius * scale});

    const Span<const std::uint32_t> stopper = vessel.model.stopper_triangles();
    for (std::size_t t = 0; t < vessel.file.indices.size() / 3; ++t) {
        Mesh& part =
            std::binary_search(stopper.begin(), stopper.end(), t) ? result.stopper : result.body;
        const std::size_t first = part.positions.size();
        for (std::size_t k = 0; k < 3; ++k)
            part.positions.emplace_back(
                stood(vessel.file.vertices[vessel.file.indices[3 * t + k]]).cast<float>());
        part.add_triangle(first, first + 1, first + 2);
    }
    result.body = smoothed(result.body);
    if (!stopper.empty()) result.stopper = smoothed(result.stopper);
    return result;
}

} // namespace demo

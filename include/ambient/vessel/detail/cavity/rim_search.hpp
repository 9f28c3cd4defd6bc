// Finds the tilts at which a mouth holds liquid above its upright level.
//
// Together those pools fill the mouth up to the lower convex hull of its rim. Each flood finds a
// lip, which is a point of the rim, and the faces of the lips' hull are the next tilts to try.
#pragma once

#include <ambient/core/detail/elementary.hpp>
#include <ambient/vessel/detail/cavity/tilted_flood.hpp>

namespace ambient::detail::cavity {

/// `Flood` is `Pool(up)`, and is called once for each tilt.
template <class Real, class Flood>
class RimSearch {
public:
    RimSearch(const Flood& flood, const Allocator& allocator)
        : flood_(flood), pools_(allocator), lips_(allocator) {}

    /// False if no tilt holds anything, as at a level rim.
    bool look_around() {
        for (const double degrees : {15, 45, 90, 135}) try_ring(Vec3<Real>::UnitZ(), degrees);
        try_tilt(-Vec3<Real>::UnitZ());
        return fullest().volume >= 3;
    }

    void refine() {
        follow_hull();
        // On a rounded rim the lips of steep tilts lie low, and have been dropped by now.
        try_ring(fullest().up, 8);
        follow_hull();
    }

    const Buffer<Pool<Real>>& pools() const { return pools_; }

private:
    Pool<Real> fullest() const {
        return *std::max_element(pools_.begin(), pools_.end(),
                                 [](const auto& a, const auto& b) { return a.volume < b.volume; });
    }

    static constexpr double slack = 0.6; ///< In cells: what the lattice can't tell.
    /// A point of the rim that is deeper than this under a pool's level is outside that pool.
    static constexpr double deepest = 5;
    static constexpr int most_faces = 32;

    void try_ring(const Vec3<Real> axis, double degrees) {
        const auto lean = simd::sin_cos(degrees * pi<Real> / 180);
        const Vec3<Real> a = perpendicular(axis), b = cross(axis, a);
        for (int i = 0; i < 8; ++i) {
            const auto turn = simd::sin_cos((i + degrees / 97) * pi<Real> / 4);
            try_tilt(axis * lean.cosine + (a * turn.cosine + b * turn.sine) * lean.sine);
        }
    }

    void try_tilt(const Vec3<Real>& up) {
        const Pool<Real> pool = flood_(up);
        pools_.push_back(pool);
        const auto is_outdone = [&](const Vec3<Real>& lip) {
            const double depth = pool.depth_at(lip);
            return lip == pool.lip || (pool.volume > 0 && depth > slack && depth < deepest);
        };
        lips_.erase(std::remove_if(lips_.begin(), lips_.end(), is_outdone), lips_.end());
        lips_.push_back(pool.lip);
    }

    void follow_hull() {
        for (int i = 0; i < most_faces; ++i) {
            const std::optional<Vec3<Real>> up = most_promising_face();
            if (!up) return;
            try_tilt(*up);
        }
    }

    /// How far a point is above all the levels that have been tried at about this tilt.
    double clearance(const Vec3<Real>& point, const Vec3<Real>& up) const {
        double least = 1e3;
        for (const Pool<Real>& pool : pools_) {
            if (dot(pool.up, up) > 0 && pool.depth_at(point) < deepest)
                least = (std::min)(least, -pool.depth_at(point));
        }
        return least;
    }

    /// There are a few dozen lips, so every three of them can be tried.
    std::optional<Vec3<Real>> most_promising_face() const {
        std::optional<Vec3<Real>> best;
        double most = 0;
        const auto weigh = [&](const Vec3<Real>& normal, const Vec3<Real>(&corners)[3]) {
            const auto is_below = [&](const Vec3<Real>& lip) {
                return dot(normal, lip - corners[0]) < -1e-6;
            };
            if (std::any_of(lips_.begin(), lips_.end(), is_below)) return;
            for (int k = 0; k < 3; ++k) {
                const double gain =
                    clearance((corners[k] + corners[(k + 1) % 3]) / 2, normal) - slack;
                if (gain * std::sqrt(length(normal)) <= most) continue;
                most = gain * std::sqrt(length(normal));
                best = normal / length(normal);
            }
        };
        for (std::size_t i = 0; i < lips_.size(); ++i) {
            for (std::size_t j = 0; j < i; ++j) {
                for (std::size_t k = 0; k < j; ++k) {
                    const Vec3<Real> normal =
                        cross(Vec3<Real>(lips_[j] - lips_[i]), lips_[k] - lips_[i]);
                    if (dot(normal, normal) < 1) continue;
                    const Vec3<Real> corners[3] = {lips_[i], lips_[j], lips_[k]};
                    weigh(normal, corners);
                    weigh(-normal, corners);
                }
            }
        }
        return best;
    }

    const Flood& flood_;
    Buffer<Pool<Real>> pools_;
    Buffer<Vec3<Real>> lips_;
};

} // namespace ambient::detail::cavity

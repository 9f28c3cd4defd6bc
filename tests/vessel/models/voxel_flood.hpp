// What closed parts keep at a tilt, by brute force. It shares no code with the library.
#pragma once

#include "pottery.hpp"

#include <algorithm>

namespace pottery {

/// The voxels are turned so that their layers are level, and one is solid if its centre is.
class VoxelFlood {
public:
    VoxelFlood(const Parts& parts, const Point& up, double size) : size_(size) {
        const Point across = up.unitOrthogonal();
        Eigen::Matrix3d frame;
        frame << across.transpose(), up.cross(across).transpose(), up.transpose();
        Eigen::AlignedBox3d box;
        Parts turned = parts;
        for (Part& part : turned) {
            for (Point& point : part) box.extend(point = frame * point);
        }
        low_ = box.min() - Point(1.37, 1.21, 1.13) * size;
        counts_ = ((box.max() - low_) / size).cast<int>() + Eigen::Vector3i::Constant(3);
        states_.assign(static_cast<std::size_t>(counts_.prod()), air);
        for (const Part& part : turned) add_solid(part);
        flood();
    }

    /// What stays when it is lifted out of a bath, and the air that no liquid can reach.
    double kept() const { return static_cast<double>(kept_) * size_ * size_ * size_; }
    double shut_in() const {
        return static_cast<double>(std::count(states_.begin(), states_.end(), air)) * size_ *
               size_ * size_;
    }

private:
    enum State : char { air, solid, reached };

    std::size_t index(int x, int y, int z) const {
        const int voxel = x + counts_.x() * (y + counts_.y() * z);
        return static_cast<std::size_t>(voxel);
    }

    /// Between the first and second crossing of each column, the third and fourth, and so on.
    void add_solid(const Part& part) {
        std::vector<std::vector<double>> columns(index(0, 0, 1));
        for (std::size_t i = 0; i < part.size(); i += 3) {
            const Point a = (part[i] - low_) / size_, b = (part[i + 1] - low_) / size_,
                        c = (part[i + 2] - low_) / size_;
            const Point low = a.cwiseMin(b).cwiseMin(c), high = a.cwiseMax(b).cwiseMax(c);
            for (int y = int(low.y()) + 1; y <= high.y(); ++y) {
                for (int x = int(low.x()) + 1; x <= high.x(); ++x) {
                    const auto side = [&](const Point& p, const Point& q) {
                        return (p.x() - x) * (q.y() - y) - (p.y() - y) * (q.x() - x);
                    };
                    const Point w(side(b, c), side(c, a), side(a, b));
                    if (w.minCoeff() > 1e-12 || w.maxCoeff() < -1e-12)
                        columns[index(x, y, 0)].push_back(w.dot(Point(a.z(), b.z(), c.z())) /
                                                          w.sum());
                }
            }
        }
        for (std::size_t column = 0; column < columns.size(); ++column) {
            std::vector<double>& heights = columns[column];
            std::sort(heights.begin(), heights.end());
            for (std::size_t i = 0; i + 1 < heights.size(); i += 2) {
                for (int z = int(heights[i]) + 1; z <= heights[i + 1]; ++z)
                    states_[column + index(0, 0, z)] = solid;
            }
        }
    }

    /// The bath rises layer by layer. What it first reaches below its own level is kept.
    void flood() {
        std::vector<Eigen::Vector3i> now = {{0, 0, 0}}, next;
        for (int level = 0; !now.empty(); ++level, now.swap(next)) {
            while (!now.empty()) {
                const Eigen::Vector3i at = now.back();
                now.pop_back();
                kept_ += at.z() < level ? 1 : 0;
                for (int i = 0; i < 6; ++i) {
                    Eigen::Vector3i other = at;
                    other[i / 2] += i % 2 == 0 ? 1 : -1;
                    if (other[i / 2] < 0 || other[i / 2] >= counts_[i / 2]) continue;
                    State& state = states_[index(other.x(), other.y(), other.z())];
                    if (state != air) continue;
                    state = reached;
                    (other.z() > level ? next : now).push_back(other);
                }
            }
        }
    }

    double size_;
    Point low_;
    Eigen::Vector3i counts_;
    std::vector<State> states_;
    std::size_t kept_ = 0;
};

} // namespace pottery

// Splits a cap's long edges, so that it has the vertices to show waves with.
#pragma once

#include <ambient/core/allocator.hpp>
#include <ambient/core/scalar.hpp>
#include <ambient/vessel/detail/drawing/cap_polygon.hpp>

#include <algorithm>
#include <array>

namespace ambient::detail {

/// A template only so that it is compiled when used.
template <class T>
class CapRefiner {
    using Triangle = std::array<std::uint32_t, 3>;

public:
    explicit CapRefiner(const Allocator& allocator) : edges_(allocator) {}

    /// Of the triangles from `first` on. Whether an edge is split depends on it alone, so both of
    /// its triangles agree.
    template <class IsLong>
    void refine(Buffer<Deferred<CapPoint, T>>& points, Buffer<Triangle>& triangles,
                std::size_t first, const IsLong& is_long) {
        for (int round = 0; round < 7; ++round) {
            edges_.clear();
            for (std::size_t i = first; i < triangles.size(); ++i) {
                for (std::size_t k = 0; k < 3; ++k) {
                    // An edge that is inside the cap comes once in each direction.
                    const std::uint32_t a = triangles[i][k], b = triangles[i][(k + 1) % 3];
                    if (a < b && is_long(a, b)) edges_.push_back(key(a, b));
                }
            }
            if (edges_.empty()) return;
            std::sort(edges_.begin(), edges_.end());
            first_middle_ = static_cast<std::uint32_t>(points.size());
            for (const std::uint64_t edge : edges_)
                points.push_back(points[edge >> 32].toward(points[edge & 0xffffffff], 0.5));
            for (std::size_t i = first; i < triangles.size();) {
                if (!split(points, triangles, i)) ++i;
            }
        }
    }

    std::size_t memory_bytes() const { return bytes_of(edges_); }

private:
    static std::uint64_t key(std::uint32_t a, std::uint32_t b) {
        return std::uint64_t{(std::min)(a, b)} << 32 | (std::max)(a, b);
    }

    /// At the longest of its edges that are listed, if any is.
    bool split(const Buffer<Deferred<CapPoint, T>>& points, Buffer<Triangle>& triangles,
               std::size_t index) const {
        const Triangle corners = triangles[index];
        std::size_t side = 3;
        std::uint32_t middle = 0;
        double longest = -1;
        for (std::size_t k = 0; k < 3; ++k) {
            const std::uint32_t a = corners[k], b = corners[(k + 1) % 3];
            const double squared = points[a].squared_distance(points[b]);
            if ((std::max)(a, b) >= first_middle_ || squared <= longest) continue;
            const auto found = std::lower_bound(edges_.begin(), edges_.end(), key(a, b));
            if (found == edges_.end() || *found != key(a, b)) continue;
            longest = squared;
            side = k;
            middle = first_middle_ + static_cast<std::uint32_t>(found - edges_.begin());
        }
        if (side == 3) return false;
        triangles[index] = {corners[side], middle, corners[(side + 2) % 3]};
        triangles.push_back({middle, corners[(side + 1) % 3], corners[(side + 2) % 3]});
        return true;
    }

    Buffer<Deferred<std::uint64_t, T>> edges_;
    std::uint32_t first_middle_ = 0;
};

} // namespace ambient::detail

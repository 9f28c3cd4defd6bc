// The triangles round each point of a closed mesh, kept up while its edges collapse.
#pragma once

#include <ambient/geometry/detail/meshing/model.hpp>

namespace ambient::detail::meshing {

/// A triangle at a point, with its other corners in the order of its winding.
struct Spoke {
    std::uint32_t triangle, next, previous;
};

template <class Real>
class Fans {
public:
    explicit Fans(Model<Real>& mesh)
        : mesh_(mesh), first_corners_(mesh.points.size(), none, mesh.allocator),
          next_corners_(3 * mesh.triangles.size(), none, mesh.allocator),
          stamps_(mesh.points.size(), 0, mesh.allocator) {
        for (auto corner = static_cast<std::uint32_t>(next_corners_.size()); corner-- > 0;) {
            std::uint32_t& first = first_corners_[mesh.triangles[corner / 3][corner % 3]];
            next_corners_[corner] = std::exchange(first, corner);
        }
    }

    /// Such a triangle stays in the mesh, for the caller to drop at the end.
    static bool is_collapsed(const Corners& t) { return t[0] == t[1]; }

    AMBIENT_INLINE void gather(std::uint32_t point, Buffer<Deferred<Spoke, Real>>& fan) {
        fan.clear();
        for (std::uint32_t* link = &first_corners_[point]; *link != none;) {
            const std::uint32_t triangle = *link / 3, k = *link % 3;
            const Corners& corners = mesh_.triangles[triangle];
            if (is_collapsed(corners)) {
                *link = next_corners_[*link];
                continue;
            }
            fan.push_back({triangle, corners[k == 2 ? 0 : k + 1], corners[k == 0 ? 2 : k - 1]});
            link = &next_corners_[*link];
        }
    }

    /// Whether the edge has two triangles and no other path round it, and no opening would vanish.
    bool keeps_topology(std::uint32_t a, const Buffer<Deferred<Spoke, Real>>& fan_of_a,
                        std::uint32_t b, const Buffer<Deferred<Spoke, Real>>& fan_of_b) {
        std::size_t shared = 0, common = 0, openings_lost = 0, openings_left = 0;
        ++stamp_;
        for (const Spoke& spoke : fan_of_a) {
            stamps_[spoke.next] = stamp_;
            const bool on_edge = spoke.next == b || spoke.previous == b;
            shared += on_edge ? 1 : 0;
            if (spoke.triangle >= mesh_.first_opening) ++(on_edge ? openings_lost : openings_left);
        }
        for (const Spoke& spoke : fan_of_b) {
            common += std::exchange(stamps_[spoke.next], 0U) == stamp_ ? 1U : 0U;
            if (spoke.triangle >= mesh_.first_opening && spoke.next != a && spoke.previous != a)
                ++openings_left;
        }
        return shared == 2 && common <= 2 && fan_of_a.size() + fan_of_b.size() > 6 &&
               (openings_lost == 0 || openings_left > 0);
    }

    /// Gives `kept` the triangles of `gone`, whose fan was the last of its own to be gathered.
    void merge(std::uint32_t gone, const Buffer<Deferred<Spoke, Real>>& fan, std::uint32_t kept) {
        for (const Spoke& spoke : fan) {
            Corners& corners = mesh_.triangles[spoke.triangle];
            if (spoke.next == kept || spoke.previous == kept) {
                corners = {kept, kept, kept};
            } else {
                corners[corners[0] == gone ? 0 : corners[1] == gone ? 1 : 2] = kept;
            }
        }
        std::uint32_t* end = &first_corners_[gone];
        while (*end != none) end = &next_corners_[*end];
        *end = first_corners_[kept];
        first_corners_[kept] = std::exchange(first_corners_[gone], none);
    }

private:
    static constexpr std::uint32_t none = ~0U;

    Model<Real>& mesh_;
    Buffer<std::uint32_t> first_corners_, next_corners_; ///< A list of corners for each point.
    Buffer<std::uint32_t> stamps_;
    std::uint32_t stamp_ = 0;
};

} // namespace ambient::detail::meshing

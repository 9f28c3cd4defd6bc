// The watershed of a mesh at one tilt: each vertex runs down to a lowest one, and those that share
// it make a basin. Liquid first crosses from one basin to another at a saddle, or along a link.
#pragma once

#include <ambient/vessel/detail/shapes/mesh_body.hpp>
#include <ambient/vessel/detail/shapes/scratch_array.hpp>

namespace ambient::detail {

/// A mesh allocates at each tilt if it has more vertices, or more hollows, than these.
inline constexpr std::size_t most_stack_vertices = 4096, most_stack_basins = 384;

inline namespace AMBIENT_BACKEND {

/// Of two vertices at one height, the one with the smaller number counts as the lower.
template <class T>
class MeshSlopes {
    using Lanes = simd::Lanes<T>;

public:
    /// A way between two basins.
    struct Pass {
        std::uint32_t vertex; ///< The highest on the way, or the tip if it is a link.
        std::uint32_t other;  ///< A vertex on the other side from that one.
        T height;
    };

    MeshSlopes(const MeshBody<T>& body, const Vec3<T>& up)
        : heights(body.allocator), basins(body.allocator), bottoms(body.allocator),
          passes(body.allocator) {
        heights.resize(body.mesh.vertices.size());
        basins.resize(heights.size());
        find_heights(body, up);
        for (const typename VertexRings<T>::Block& block : body.rings.blocks)
            descend(body.rings, block);
        for (const HangingLink<T>& link : body.links) follow(link);
        label_basins();
    }

    ScratchArray<T, most_stack_vertices> heights; ///< About the body's centre.
    /// For each vertex, the number of its basin. Until that is known, a vertex below it.
    ScratchArray<std::uint32_t, most_stack_vertices> basins;
    ScratchArray<std::uint32_t, most_stack_basins> bottoms; ///< Each basin's lowest vertex.
    ScratchArray<Pass, 4 * most_stack_basins> passes;       ///< Some are within one basin.

private:
    void find_heights(const MeshBody<T>& body, const Vec3<T>& up) {
        const View<const Vec3<T>> vertices = body.mesh.vertices;
        const View<T> out(heights.begin(), heights.size());
        const auto centre = simd::Triple<Lanes>::broadcast(body.centre);
        for (std::size_t i = 0; i < vertices.size(); i += simd::lane_count)
            store(out, i,
                  dot(simd::load(vertices, i) - centre, simd::Triple<Lanes>::broadcast(up)));
        std::uint32_t number = 0;
        for (std::uint32_t& below : basins) below = number++;
    }

    /// Points eight vertices at their lowest neighbours. A saddle's ring dips below it twice.
    AMBIENT_INLINE void descend(const VertexRings<T>& rings,
                                const typename VertexRings<T>::Block& block) {
        const auto centres = simd::Integers::load(block.centres.vertices);
        const Lanes own = simd::gather<T>(heights.begin(), centres);
        const Lanes own_number = simd::from_integers<T>(centres);
        Lanes lowest = own, below = own_number, dips = T(0), was_lower = T(1), first_lower = T(0);
        for (std::uint32_t row = block.first_row; row < block.end_row; ++row) {
            const auto vertices = simd::Integers::load(rings.rows[row].vertices);
            const Lanes height = simd::gather<T>(heights.begin(), vertices);
            const Lanes number = simd::from_integers<T>(vertices);
            const auto is_lower = height < own || (height == own && number < own_number);
            below = select(is_lower && height <= lowest, number, below);
            lowest = minimum(lowest, height);
            const Lanes lower = select(is_lower, Lanes(1), Lanes(0));
            dips = dips + maximum(lower - was_lower, T(0));
            was_lower = lower;
            if (row == block.first_row) first_lower = lower;
        }
        dips = dips + maximum(first_lower - was_lower, T(0));
        std::int32_t found[simd::lane_count];
        to_integers(below).store(found);
        AMBIENT_UNROLL for (std::size_t lane = 0; lane < simd::lane_count; ++lane) {
            const auto vertex = static_cast<std::size_t>(block.centres.vertices[lane]);
            basins[vertex] = static_cast<std::uint32_t>(found[lane]);
        }
        const unsigned saddles = (dips > T(1)).bits() | block.pinched;
        for (std::size_t i = 0; i < simd::compress_table.count[saddles]; ++i)
            add_passes(rings, block, simd::compress_table.order[saddles][i]);
    }

    /// One for each dip of a saddle's ring, and for each lower neighbour of a pinched vertex.
    void add_passes(const VertexRings<T>& rings, const typename VertexRings<T>::Block& block,
                    std::size_t lane) {
        const auto saddle = static_cast<std::uint32_t>(block.centres.vertices[lane]);
        const T own = heights[saddle];
        const unsigned is_whole = ~block.pinched >> lane & 1;
        std::size_t count = passes.size();
        passes.resize(count + block.end_row - block.first_row);
        unsigned in_dip = 0;
        for (std::uint32_t row = block.first_row; row < block.end_row; ++row) {
            const auto other = static_cast<std::uint32_t>(rings.rows[row].vertices[lane]);
            const unsigned is_lower = unsigned{heights[other] < own} |
                                      (unsigned{heights[other] == own} & unsigned{other < saddle});
            passes[count] = {saddle, other, own};
            count += is_lower & ~in_dip;
            in_dip = is_lower & is_whole;
        }
        passes.resize(count);
    }

    /// A tip with no lower neighbour runs down its link, which is otherwise a pass.
    void follow(const HangingLink<T>& link) {
        const auto foot = link.foot(heights.begin());
        if (basins[link.tip] == link.tip && foot.height < heights[link.tip]) {
            basins[link.tip] = foot.corner;
        } else {
            passes.push_back(
                {link.tip, foot.corner, simd::maximum(foot.height, heights[link.tip])});
        }
    }

    void label_basins() {
        std::uint32_t* below = basins.begin();
        const auto count = static_cast<std::uint32_t>(basins.size());
        for (std::uint32_t i = 0; i < count; ++i) {
            if (below[i] == i) bottoms.push_back(i);
        }
        if (bottoms.size() == 1) return std::fill(basins.begin(), basins.end(), 0U);
        // Each round takes a vertex at least three times as far down as it was.
        for (std::uint32_t moved = 1; moved != 0;) {
            moved = 0;
            for (std::uint32_t i = 0; i < count; ++i) {
                const std::uint32_t partway = below[below[i]];
                below[i] = below[partway];
                moved |= below[i] ^ partway;
            }
        }
        // A bottom holds its basin's number, marked, until all the other vertices have read it.
        constexpr std::uint32_t mark = 1U << 31;
        for (std::uint32_t i = 0; i < bottoms.size(); ++i) below[bottoms[i]] = i | mark;
        for (std::uint32_t i = 0; i < count; ++i) below[i] = below[below[i] < mark ? below[i] : i];
        for (std::uint32_t i = 0; i < count; ++i) below[i] -= mark;
    }
};

} // namespace AMBIENT_BACKEND
} // namespace ambient::detail

// The neighbours of each vertex of a closed mesh, in order round it, eight vertices at a time.
#pragma once

#include <ambient/core/simd.hpp>
#include <ambient/core/view.hpp>
#include <ambient/vessel/shape.hpp>

#include <algorithm>

namespace ambient::detail {

template <class T>
class VertexRings {
public:
    struct Row {
        std::int32_t vertices[simd::lane_count];
    };

    /// Spare lanes repeat the last vertex, and a short ring repeats its last neighbour.
    struct Block {
        Row centres;
        std::uint32_t first_row, end_row;
        unsigned pinched; ///< A bit for each vertex whose triangles don't make one ring.
    };

    explicit VertexRings(const Allocator& allocator) : blocks(allocator), rows(allocator) {}

    Buffer<Block> blocks;
    Buffer<Row> rows;

    std::size_t memory_bytes() const { return bytes_of(blocks, rows); }

    void build(Span<const std::uint32_t> indices, std::size_t vertex_count) {
        const Allocator allocator = rows.get_allocator().host;
        Buffer<std::uint32_t> starts(vertex_count + 1, 0, allocator), order(allocator);
        for (const std::uint32_t vertex : indices) ++starts[vertex];
        for (std::size_t i = 1; i < starts.size(); ++i) starts[i] += starts[i - 1];
        Buffer<Deferred<Side, T>> sides(indices.size(), Side{}, allocator);
        for (std::size_t i = 0; i < indices.size(); ++i) {
            const auto after = [&](std::size_t steps) {
                return indices[i - i % 3 + (i + steps) % 3];
            };
            sides[--starts[indices[i]]] = {after(1), after(2)};
        }
        // Rings of one length go together, so that little is repeated.
        const auto length = [&](std::uint32_t vertex) {
            return starts[vertex + 1] - starts[vertex];
        };
        for (std::uint32_t vertex = 0; vertex < vertex_count; ++vertex) {
            if (length(vertex) > 0) order.push_back(vertex);
        }
        std::sort(order.begin(), order.end(), [&](std::uint32_t a, std::uint32_t b) {
            return std::pair(length(a), a) < std::pair(length(b), b);
        });
        for (std::size_t first = 0; first < order.size(); first += simd::lane_count) {
            const auto centre = [&](std::size_t lane) {
                return order[(std::min)(first + lane, order.size() - 1)];
            };
            Block& block = blocks.emplace_back();
            block.first_row = static_cast<std::uint32_t>(rows.size());
            block.end_row = block.first_row + length(centre(simd::lane_count - 1));
            rows.resize(block.end_row);
            for (std::size_t lane = 0; lane < simd::lane_count; ++lane) {
                block.centres.vertices[lane] = static_cast<std::int32_t>(centre(lane));
                add_ring({&sides[starts[centre(lane)]], length(centre(lane))}, lane, block);
            }
        }
        blocks.shrink_to_fit();
        rows.shrink_to_fit();
    }

private:
    /// The side of a triangle that is opposite a vertex: from one neighbour to the next.
    using Side = std::pair<Deferred<std::uint32_t, T>, std::uint32_t>;

    void add_ring(Span<Side> sides, std::size_t lane, Block& block) {
        const auto put = [&](std::size_t k, std::uint32_t vertex) {
            rows[block.first_row + k].vertices[lane] = static_cast<std::int32_t>(vertex);
        };
        std::sort(sides.begin(), sides.end());
        std::size_t count = 0;
        const Side* side = sides.begin();
        do {
            put(count++, side->first);
            const std::uint32_t next = side->second;
            side = std::lower_bound(sides.begin(), sides.end(), Side(next, 0));
            if (side != sides.end() && side->first != next) side = sides.end();
        } while (side != sides.begin() && side != sides.end() && count < sides.size());
        if (side != sides.begin() || count < sides.size()) {
            block.pinched |= 1U << lane;
            for (count = 0; count < sides.size(); ++count) put(count, sides[count].first);
        }
        for (std::size_t row = block.first_row + count; row < block.end_row; ++row)
            rows[row].vertices[lane] = rows[row - 1].vertices[lane];
    }
};

} // namespace ambient::detail

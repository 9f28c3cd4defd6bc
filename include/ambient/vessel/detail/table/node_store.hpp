// The values of a table's nodes while it is being baked.
#pragma once

#include <ambient/core/allocator.hpp>
#include <ambient/core/view.hpp>

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace ambient::detail {

/// A node has the grid's own cells of fill, or those doubled up to so many times.
inline constexpr std::uint32_t most_fill_doublings = 7;

using NodeValues = Span<const std::uint16_t>;

/// Nodes of any depths, one after another.
template <class T>
class NodeStore {
public:
    explicit NodeStore(const Allocator& allocator) : values_(allocator), ranges_(allocator) {}

    std::size_t size() const { return ranges_.size(); }
    std::size_t value_count() const { return values_.size(); }
    NodeValues operator[](std::size_t i) const {
        return {values_.data() + ranges_[i].first, ranges_[i].count};
    }

    /// Replaces a node, or adds one if `i` is `size()`.
    void set(std::size_t i, NodeValues node) {
        if (i == size()) ranges_.emplace_back();
        ranges_[i] = {values_.size(), node.size()};
        values_.insert(values_.end(), node.begin(), node.end());
    }

private:
    struct Range {
        std::size_t first, count;
    };

    Buffer<std::uint16_t> values_;
    Buffer<Range> ranges_;
};

/// Writes the mean of one, two or four nodes, each drawn out or thinned to `depth`. Their cells of
/// fill and those of `depth` differ by powers of two.
template <class Values>
void blend_nodes(std::initializer_list<NodeValues> nodes, std::size_t depth, Values& out) {
    out.resize(depth);
    const auto has_depth = [&](NodeValues node) { return node.size() == depth; };
    if (std::all_of(nodes.begin(), nodes.end(), has_depth)) {
        const auto node = [&](std::size_t i) { return nodes.begin()[i % nodes.size()].data(); };
        const std::uint16_t *a = node(0), *b = node(1), *c = node(2), *d = node(3);
        for (std::size_t k = 0; k < depth; ++k)
            out[k] = static_cast<std::uint16_t>((a[k] + b[k] + c[k] + d[k] + 2) / 4);
        return;
    }
    const float per_cell = 1 / static_cast<float>(depth - 1);
    for (std::size_t k = 0; k < depth; ++k) {
        float sum = 0;
        for (const NodeValues node : nodes) {
            const float position = static_cast<float>(k * (node.size() - 1)) * per_cell;
            const std::size_t cell =
                (std::min)(static_cast<std::size_t>(position), node.size() - 2);
            const float low = node[cell], high = node[cell + 1];
            sum += low + (high - low) * (position - static_cast<float>(cell));
        }
        const float mean = sum / static_cast<float>(nodes.size());
        out[k] = static_cast<std::uint16_t>(std::floor(mean + 0.5F));
    }
}

} // namespace ambient::detail

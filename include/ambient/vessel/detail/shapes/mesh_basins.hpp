// The basins of an open mesh at one tilt, and the lip that holds liquid back in each.
//
// Each vertex runs down to a lowest one, and those that share it make a basin. Basins are then
// joined across their lowest passes, in the rounds of Boruvka's spanning tree, until all have
// reached an opening.
#pragma once

#include <ambient/vessel/detail/shapes/mesh_body.hpp>

namespace ambient::detail {

/// An array that is on the stack up to `stack_size` items, which start unset.
template <class Item, std::size_t stack_size>
class ScratchArray {
public:
    explicit ScratchArray(const Allocator& allocator) : heap_(allocator) {}
    ScratchArray(const ScratchArray&) = delete;
    ScratchArray& operator=(const ScratchArray&) = delete;

    Span<Item> take(std::size_t count) {
        if (count <= stack_size) return {stack_, count};
        heap_.resize(count);
        return {heap_.data(), count};
    }

private:
    Buffer<Item> heap_;
    Item stack_[stack_size];
};

inline namespace AMBIENT_BACKEND {

/// Of two vertices at one height, the one with the smaller number counts as the lower.
template <class T>
class MeshBasins {
public:
    static constexpr std::size_t stack_vertices = 4096, stack_basins = 512;

    struct Basin {
        std::uint32_t bottom; ///< Its lowest vertex.
        std::uint32_t lip;    ///< The highest vertex on its lowest way out.
        std::uint32_t outlet; ///< The basin that it spills into.
        std::uint32_t group;  ///< The end of its chain of outlets so far.
        std::uint32_t owner;  ///< The basin at whose own lip its pool ends.
    };

    MeshBasins(const MeshBody<T>& body, const Vec3<T>& up)
        : body_(body), height_memory_(body.allocator), label_memory_(body.allocator),
          basin_memory_(body.allocator), border_memory_(body.allocator) {
        heights = height_memory_.take(body.mesh.vertices.size() + body.links.size());
        labels = label_memory_.take(heights.size());
        point_downhill(up);
        label_basins();
        find_borders();
        while (find_lowest_passes()) join_groups();
        follow_outlets();
    }

    Span<T> heights;            ///< Of the vertices and the links' feet, about the body's centre.
    Span<std::uint32_t> labels; ///< Each vertex's basin.
    Span<Basin> basins;

    bool is_lower(std::uint32_t a, std::uint32_t b) const {
        return heights[a] != heights[b] ? heights[a] < heights[b] : a < b;
    }

    /// The vertex itself, or for a link's foot, the link's tip.
    std::uint32_t mesh_vertex(std::uint32_t vertex) const {
        const std::size_t count = body_.mesh.vertices.size();
        return vertex < count ? vertex : body_.links[vertex - count].tip;
    }

private:
    static constexpr std::uint32_t none = ~0U;
    static constexpr std::uint32_t outside = none; ///< As an outlet or a group.

    /// Any lower neighbour will do. With masks, since a branch here would be a coin toss.
    void point_downhill(const Vec3<T>& up) {
        T* height = heights.data();
        std::uint32_t* below = labels.data();
        const auto count = static_cast<std::uint32_t>(body_.mesh.vertices.size());
        for (std::uint32_t i = 0; i < count; ++i) height[i] = dot(body_.local(i), up);
        for (std::uint32_t i = 0; i < count; ++i) below[i] = i;
        for (std::size_t i = 0; i < body_.links.size(); ++i) {
            const HangingLink<T>& link = body_.links[i];
            const auto foot = link.foot(height);
            height[count + i] = foot.height;
            below[count + i] = foot.corner;
            const std::uint32_t falls = 0U - std::uint32_t{foot.height < height[link.tip]};
            below[link.tip] ^= (link.tip ^ foot.corner) & falls;
        }
        const std::size_t own_edges = body_.edges.size() - body_.links.size();
        for (std::size_t i = 0; i < own_edges; ++i) {
            const auto [first, second] = body_.edges[i];
            const std::uint32_t swap =
                (first ^ second) & (0U - std::uint32_t{height[second] < height[first]});
            below[second ^ swap] = first ^ swap;
        }
    }

    void label_basins() {
        std::uint32_t count = 0;
        for (std::uint32_t i = 0; i < labels.size(); ++i) count += labels[i] == i ? 1U : 0U;
        basins = basin_memory_.take(count);
        count = 0;
        for (std::uint32_t i = 0; count < basins.size(); ++i) {
            if (labels[i] != i) continue;
            const std::uint32_t own = count++;
            basins[own] = {i, none, own, own, own};
        }
        if (count == 1) return std::fill(labels.begin(), labels.end(), 0U);
        jump_to_bottoms();
        // A bottom holds its basin's number, marked, until all the other vertices have read it.
        constexpr std::uint32_t mark = 1U << 31;
        for (const Basin& basin : basins) labels[basin.bottom] = basin.group | mark;
        for (std::uint32_t& label : labels) label = label < mark ? labels[label] : label;
        for (std::uint32_t& label : labels) label -= mark;
    }

    void jump_to_bottoms() {
        std::uint32_t* below = labels.data();
        for (std::uint32_t moved = 1; moved != 0;) {
            moved = 0;
            for (std::size_t i = 0; i < labels.size(); ++i) {
                const std::uint32_t halfway = below[below[i]];
                below[i] = below[halfway];
                moved |= below[i] ^ halfway;
            }
        }
    }

    void find_borders() {
        const std::size_t count = basins.size() > 1 ? body_.edges.size() : 0;
        borders_ = border_memory_.take((count + 7) / 8);
        for (std::size_t byte = 0; byte < borders_.size(); ++byte) {
            const auto* edges = &body_.edges[8 * byte];
            unsigned bits = 0;
            const auto mark = [&](std::size_t k) {
                bits |= unsigned{labels[edges[k].first] != labels[edges[k].second]} << k;
            };
            if (8 * byte + 8 <= count) {
                AMBIENT_UNROLL for (std::size_t k = 0; k < 8; ++k) mark(k);
            } else {
                for (std::size_t k = 0; k < count % 8; ++k) mark(k);
            }
            borders_[byte] = static_cast<std::uint8_t>(bits);
        }
    }

    std::uint32_t group_of(std::uint32_t vertex) const { return basins[labels[vertex]].group; }

    /// Sets the lip and outlet of each group's own basin. False if no group has a pass left.
    bool find_lowest_passes() {
        bool found = false;
        const auto offer = [&](std::uint32_t from, std::uint32_t pass, std::uint32_t to) {
            if (from == outside) return;
            Basin& basin = basins[from];
            if (basin.lip != none && !is_lower(pass, basin.lip)) return;
            basin.lip = pass;
            basin.outlet = to;
            found = true;
        };
        for (const std::uint32_t vertex : body_.opening_vertices)
            offer(group_of(vertex), vertex, outside);
        for (std::size_t byte = 0; byte < borders_.size(); ++byte) {
            const unsigned bits = borders_[byte];
            for (std::size_t i = 0; i < simd::compress_table.count[bits]; ++i) {
                const auto k = static_cast<unsigned>(simd::compress_table.order[bits][i]);
                const auto [first, second] = body_.edges[8 * byte + k];
                const std::uint32_t a = group_of(first), b = group_of(second);
                if (a == b) {
                    borders_[byte] = static_cast<std::uint8_t>(borders_[byte] ^ (1U << k));
                    continue;
                }
                const std::uint32_t pass = heights[second] < heights[first] ? first : second;
                offer(a, pass, b);
                offer(b, pass, a);
            }
        }
        return found;
    }

    /// Groups that spill into each other in a ring do so at one height, and one now stands for all.
    void join_groups() {
        for (std::uint32_t i = 0; i < basins.size(); ++i) {
            if (basins[i].group != i || basins[i].lip == none) continue;
            basins[i].group = root_of(basins[i].outlet);
            if (basins[i].group != i) continue;
            basins[i].lip = none;
            basins[i].outlet = i;
        }
        for (Basin& basin : basins) basin.group = root_of(basin.group);
        const auto is_drained = [](const Basin& basin) { return basin.group == outside; };
        if (std::all_of(basins.begin(), basins.end(), is_drained)) borders_ = {};
    }

    std::uint32_t root_of(std::uint32_t basin) {
        std::uint32_t root = basin;
        while (root != outside && basins[root].group != root) root = basins[root].group;
        while (basin != root) basin = std::exchange(basins[basin].group, root);
        return root;
    }

    /// Liquid stands up to the highest lip on the chain of outlets. Each chain is walked out with
    /// its links turned round, and then back, so that every basin is settled once.
    void follow_outlets() {
        for (std::uint32_t i = 0; i < basins.size(); ++i) {
            if (basins[i].outlet != i) continue;
            // A chamber with no way out is a pool up to the very top.
            const T* highest = std::max_element(heights.begin(), heights.end());
            basins[i].lip = static_cast<std::uint32_t>(highest - heights.begin());
            basins[i].outlet = outside;
        }
        for (std::uint32_t at = 0; at < basins.size(); ++at) {
            std::uint32_t end = at, back = outside;
            while (basins[end].outlet != outside) {
                const std::uint32_t next = std::exchange(basins[end].outlet, back);
                back = std::exchange(end, next);
            }
            while (back != outside) {
                if (!is_lower(basins[end].lip, basins[back].lip)) {
                    basins[back].lip = basins[end].lip;
                    basins[back].owner = basins[end].owner;
                }
                end = back;
                back = std::exchange(basins[end].outlet, outside);
            }
        }
    }

    const MeshBody<T>& body_;
    Span<std::uint8_t> borders_; ///< A bit for each edge that joins two groups.
    ScratchArray<T, stack_vertices> height_memory_;
    ScratchArray<std::uint32_t, stack_vertices> label_memory_;
    ScratchArray<Basin, stack_basins> basin_memory_;
    ScratchArray<std::uint8_t, stack_vertices / 2> border_memory_;
};

} // namespace AMBIENT_BACKEND
} // namespace ambient::detail

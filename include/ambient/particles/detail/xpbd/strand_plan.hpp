// Finds the strands among the distance constraints: ropes, trees, loops and ladders.
//
// A particle with at most two neighbours can be eliminated from a linear system, which joins those
// two. What goes on being eliminated this way is a strand. It ends at no more than two particles
// that stay, such as those of a cloth, and which other strands may share.
#pragma once

#include <ambient/core/detail/disjoint_sets.hpp>

#include <algorithm>
#include <utility>

namespace ambient::detail {

inline constexpr std::uint32_t no_row = ~std::uint32_t{0};

/// One particle of a strand. Rows are in the order of elimination.
struct StrandRow {
    std::uint32_t particle;
    std::uint32_t later[2]; ///< Its neighbours by then, as ascending rows, or `no_row`.
    bool is_shared;
};

struct StrandLink {
    std::uint32_t entry;
    std::uint32_t row, side; ///< It joins `row` to that row's `later[side]`.
};

struct Strand {
    std::uint32_t first_row, end_row, first_link, end_link;
    double total_mass, least_mass;
    bool is_shared;
};

template <class = void>
class BasicStrandPlan {
public:
    Buffer<Strand> strands; ///< Those that share no particle come first.
    Buffer<StrandRow> rows;
    Buffer<StrandLink> links;
    std::size_t separate_count = 0;

    explicit BasicStrandPlan(const Allocator& allocator)
        : strands(allocator), rows(allocator), links(allocator), nodes_(allocator),
          edges_(allocator), given_(allocator), order_(allocator), waiting_(allocator),
          groups_(0, allocator) {}

    void reset(std::size_t particle_count) {
        strands.clear();
        rows.clear();
        links.clear();
        separate_count = 0;
        nodes_.assign(particle_count, {});
        edges_.clear();
        given_.clear();
    }

    void add_link(std::uint32_t entry, std::uint32_t a, std::uint32_t b) {
        given_.push_back({entry, a, b});
        connect(a, b);
    }

    /// `mass_of(particle)` is zero for one that never moves.
    template <class Mass>
    void finish(const Mass& mass_of) {
        peel();
        group(mass_of);
        lay_out_rows();
        lay_out_links();
    }

    std::size_t memory_bytes() const {
        return bytes_of(strands, rows, links, nodes_, edges_, given_, order_, waiting_) +
               groups_.memory_bytes();
    }

private:
    /// A strand that weighs less than this many of its lightest particle stretches little anyway.
    static constexpr double least_load = 16;

    struct Node {
        std::uint32_t first_edge = no_row, degree = 0;
        std::uint32_t rank = no_row; ///< In the order of elimination.
        std::uint32_t later[2] = {no_row, no_row};
        std::uint32_t strand = no_row, row = no_row;
    };
    struct Edge {
        std::uint32_t to, next;
    };
    struct Given {
        std::uint32_t entry, a, b;
    };

    bool is_peeled(std::uint32_t node) const { return nodes_[node].rank != no_row; }

    /// Calls `visit` for each neighbour that is left, and unlinks the others.
    template <class Visit>
    void each_neighbour(std::uint32_t node, const Visit& visit) {
        for (std::uint32_t* edge = &nodes_[node].first_edge; *edge != no_row;) {
            if (is_peeled(edges_[*edge].to)) {
                *edge = edges_[*edge].next;
            } else {
                visit(edges_[*edge].to);
                edge = &edges_[*edge].next;
            }
        }
    }

    void connect(std::uint32_t a, std::uint32_t b) {
        if (nodes_[a].degree > nodes_[b].degree) std::swap(a, b);
        bool exists = false;
        each_neighbour(a, [&](std::uint32_t other) { exists = exists || other == b; });
        for (int end = 0; end < 2 && !exists; ++end) {
            edges_.push_back({b, nodes_[a].first_edge});
            nodes_[a].first_edge = static_cast<std::uint32_t>(edges_.size() - 1);
            ++nodes_[a].degree;
            std::swap(a, b);
        }
    }

    /// Loose ends go first, as they join nothing.
    void peel() {
        order_.clear();
        for (const std::uint32_t most : {1U, 2U}) {
            for (std::uint32_t seed = 0; seed < nodes_.size(); ++seed) {
                if (nodes_[seed].first_edge != no_row) waiting_.push_back(seed);
                while (!waiting_.empty()) {
                    const std::uint32_t node = waiting_.back();
                    waiting_.pop_back();
                    if (!is_peeled(node) && nodes_[node].degree <= most) eliminate(node);
                }
            }
        }
    }

    void eliminate(std::uint32_t index) {
        Node& node = nodes_[index];
        std::size_t count = 0;
        each_neighbour(index, [&](std::uint32_t other) {
            node.later[count++] = other;
            --nodes_[other].degree;
            waiting_.push_back(other);
        });
        node.rank = static_cast<std::uint32_t>(order_.size());
        order_.push_back(index);
        if (count == 2) connect(node.later[0], node.later[1]);
    }

    /// A strand's root is its last particle, whose neighbours are all those that it shares.
    template <class Mass>
    void group(const Mass& mass_of) {
        groups_.reset(nodes_.size());
        for (const std::uint32_t node : order_) {
            for (const std::uint32_t other : nodes_[node].later) {
                if (other == no_row || !is_peeled(other)) continue;
                const std::uint32_t a = groups_.root(node), b = groups_.root(other);
                if (nodes_[a].rank < nodes_[b].rank) groups_.join(b, a);
                if (nodes_[b].rank < nodes_[a].rank) groups_.join(a, b);
            }
        }
        std::sort(order_.begin(), order_.end(), [&](std::uint32_t a, std::uint32_t b) {
            return sorting_key(a) < sorting_key(b);
        });
        for (std::size_t first = 0, end = 0; first < order_.size(); first = end) {
            const std::uint32_t root = groups_.root(order_[first]);
            Strand strand{0, 0, 0, 0, 0, 1e300, nodes_[root].later[0] != no_row};
            const auto weigh = [&](std::uint32_t particle) {
                if (particle == no_row) return;
                const double mass = mass_of(particle);
                strand.total_mass += mass;
                if (mass > 0) strand.least_mass = (std::min)(strand.least_mass, mass);
                ++strand.end_row;
            };
            for (; end < order_.size() && groups_.root(order_[end]) == root; ++end)
                weigh(order_[end]);
            for (const std::uint32_t other : nodes_[root].later) weigh(other);
            if (strand.end_row < 3 || strand.total_mass <= least_load * strand.least_mass) continue;
            strand.first_row = strands.empty() ? 0 : strands.back().end_row;
            strand.end_row += strand.first_row;
            for (std::size_t i = first; i < end; ++i) {
                nodes_[order_[i]].strand = static_cast<std::uint32_t>(strands.size());
                nodes_[order_[i]].row = strand.first_row + static_cast<std::uint32_t>(i - first);
            }
            strands.push_back(strand);
            separate_count += !strand.is_shared;
        }
    }

    std::uint64_t sorting_key(std::uint32_t node) {
        const Node& root = nodes_[groups_.root(node)];
        const std::uint64_t is_shared = root.later[0] != no_row;
        return is_shared << 63 | std::uint64_t{root.rank} << 32 | nodes_[node].rank;
    }

    /// The row of `particle` in the strand of `member`.
    std::uint32_t row_in(std::uint32_t member, std::uint32_t particle) {
        if (particle == no_row) return no_row;
        if (is_peeled(particle)) return nodes_[particle].row;
        const Node& root = nodes_[groups_.root(member)];
        return root.row + (particle == root.later[0] ? 1 : 2);
    }

    void lay_out_rows() {
        for (const std::uint32_t index : order_) {
            const Node& node = nodes_[index];
            if (node.strand == no_row) continue;
            const std::uint32_t a = row_in(index, node.later[0]), b = row_in(index, node.later[1]);
            rows.push_back({index, {(std::min)(a, b), (std::max)(a, b)}, false});
            if (groups_.root(index) != index) continue;
            if (a != no_row) rows.push_back({node.later[0], {b, no_row}, true});
            if (b != no_row) rows.push_back({node.later[1], {no_row, no_row}, true});
        }
    }

    void lay_out_links() {
        for (Given given : given_) {
            if (nodes_[given.b].rank < nodes_[given.a].rank) std::swap(given.a, given.b);
            const Node& owner = nodes_[given.a];
            if (owner.strand == no_row) continue;
            const std::uint32_t side = rows[owner.row].later[0] == row_in(given.a, given.b) ? 0 : 1;
            links.push_back({given.entry, owner.row, side});
            ++strands[owner.strand].end_link;
        }
        std::sort(links.begin(), links.end(), [](const StrandLink& a, const StrandLink& b) {
            return a.row != b.row ? a.row < b.row : a.entry < b.entry;
        });
        for (std::size_t i = 1; i < strands.size(); ++i) {
            strands[i].first_link = strands[i - 1].end_link;
            strands[i].end_link += strands[i].first_link;
        }
    }

    Buffer<Node> nodes_;
    Buffer<Edge> edges_;
    Buffer<Given> given_;
    Buffer<std::uint32_t> order_, waiting_;
    DisjointSets groups_;
};

using StrandPlan = BasicStrandPlan<>;

} // namespace ambient::detail

// Groups the clear edges between two layers into connected patches: the mouths and the holes.
#pragma once

#include <ambient/geometry/detail/meshing/runs.hpp>
#include <ambient/vessel/cavity/model.hpp>

namespace ambient::detail::cavity {

/// Clear upright edges side by side.
struct Passage {
    Run tops;       ///< Their upper nodes.
    RunIndex upper; ///< The run that those are in.
    std::uint32_t patch = 0;
};

/// Adds the unbroken stretches of clear edges under the nodes `tops` of the run `upper`.
template <class Real>
void add_passages(const Runs<Real>& runs, RunIndex upper, const Run& tops,
                  Buffer<Deferred<Passage, Real>>& passages) {
    const Node row = runs.first_node(tops) - tops.first;
    for (std::uint16_t x = tops.first; x <= tops.last; ++x) {
        if (!runs.lattice().is_clear(row + x, downward)) continue;
        if (x == tops.first || !runs.lattice().is_clear(row + x - 1, downward))
            passages.push_back({{x, x, tops.y, tops.z}, upper});
        passages.back().tops.last = x;
    }
}

/// Calls `visit(Span<const Passage>)` for each patch. The passages come in the order of their rows.
template <class Real, class Visit>
void for_each_patch(const Lattice<Real>& lattice, Buffer<Deferred<Passage, Real>> passages,
                    const Visit& visit) {
    DisjointSets patches(passages.size(), lattice.allocator());
    for (std::uint32_t i = 0; i < passages.size(); ++i) {
        const Run& own = passages[i].tops;
        for (std::uint32_t j = i + 1; j < passages.size(); ++j) {
            const Run& other = passages[j].tops;
            if (other.z != own.z || other.y > own.y + 1) break;
            const Node from = (std::max)(own.first, other.first),
                       to = (std::min)(own.last, other.last);
            if (other.y != own.y && from <= to &&
                lattice.is_clear(lattice.node_at((from + to) / 2, own.y, own.z - 1U), 2))
                patches.join(patches.root(i), patches.root(j));
        }
    }
    for (std::uint32_t i = 0; i < passages.size(); ++i) passages[i].patch = patches.root(i);
    std::sort(passages.begin(), passages.end(), [](const Passage& a, const Passage& b) {
        if (a.patch != b.patch) return a.patch < b.patch;
        return a.tops.y != b.tops.y ? a.tops.y < b.tops.y : a.tops.first < b.tops.first;
    });
    for (std::size_t first = 0, end = 0; first < passages.size(); first = end) {
        while (end < passages.size() && passages[end].patch == passages[first].patch) ++end;
        visit(Span<const Passage>(&passages[first], end - first));
    }
}

/// In cells.
inline double area_of(Span<const Passage> patch) {
    double area = 0;
    for (const Passage& passage : patch) area += passage.tops.length();
    return area;
}

} // namespace ambient::detail::cavity

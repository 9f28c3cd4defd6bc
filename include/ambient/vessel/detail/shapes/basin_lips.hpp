// The lip that holds liquid back in each basin of an open mesh.
//
// Basins are joined across their lowest passes, in the rounds of Boruvka's spanning tree, until all
// have reached an opening. Liquid stands up to the highest pass on its way there.
#pragma once

#include <ambient/vessel/detail/shapes/mesh_slopes.hpp>

namespace ambient::detail {
inline namespace AMBIENT_BACKEND {

template <class T>
class BasinLips {
public:
    struct Basin {
        T level;              ///< Of its lip.
        std::uint32_t lip;    ///< A vertex.
        std::uint32_t owner;  ///< The basin at whose own pass its pool ends.
        std::uint32_t outlet; ///< The basin that it spills into.
        std::uint32_t group;  ///< The end of its chain of outlets so far.
    };

    /// Uses up the passes of `slopes`.
    BasinLips(const MeshBody<T>& body, MeshSlopes<T>& slopes)
        : basins_(body.allocator), outside_(static_cast<std::uint32_t>(slopes.bottoms.size())) {
        for (std::uint32_t i = 0; i <= outside_; ++i) basins_.push_back({largest<T>, 0, i, i, i});
        basins_[outside_].level = -largest<T>;
        while (find_lowest_passes(body, slopes)) join_groups();
        fill_closed_chambers(slopes);
        for (std::uint32_t i = 0; i < outside_; ++i) follow_outlets(i);
    }

    const Basin& operator[](std::size_t i) const { return basins_[i]; }

private:
    /// Sets the lip and outlet of each group's own basin. False if no group has a pass left.
    bool find_lowest_passes(const MeshBody<T>& body, MeshSlopes<T>& slopes) {
        bool found = false;
        const auto group_of = [&](std::uint32_t vertex) {
            return basins_[slopes.basins[vertex]].group;
        };
        const auto offer = [&](std::uint32_t from, std::uint32_t to, std::uint32_t lip, T level) {
            if (!(level < basins_[from].level)) return;
            basins_[from] = {level, lip, from, to, from};
            found = true;
        };
        std::size_t count = 0;
        for (const auto pass : slopes.passes) {
            slopes.passes[count] = pass;
            count += group_of(pass.vertex) != group_of(pass.other) ? 1U : 0U;
        }
        slopes.passes.resize(count);
        const auto is_drained = [&](const Basin& basin) { return basin.group == outside_; };
        if (std::all_of(basins_.begin(), basins_.end(), is_drained)) return false;
        for (const std::uint32_t vertex : body.opening_vertices)
            offer(group_of(vertex), outside_, vertex, slopes.heights[vertex]);
        for (const auto& pass : slopes.passes) {
            offer(group_of(pass.vertex), group_of(pass.other), pass.vertex, pass.height);
            offer(group_of(pass.other), group_of(pass.vertex), pass.vertex, pass.height);
        }
        return found;
    }

    /// Groups that spill into each other in a ring do so at one height, and one now stands for all.
    void join_groups() {
        for (std::uint32_t i = 0; i < outside_; ++i) {
            Basin& basin = basins_[i];
            if (basin.group != i) continue;
            basin.group = root_of(basin.outlet);
            if (basin.group == i) basin = {largest<T>, 0, i, i, i};
        }
        for (Basin& basin : basins_) basin.group = root_of(basin.group);
    }

    std::uint32_t root_of(std::uint32_t basin) {
        std::uint32_t root = basin;
        while (basins_[root].group != root) root = basins_[root].group;
        while (basin != root) basin = std::exchange(basins_[basin].group, root);
        return root;
    }

    /// A chamber with no way out is a pool up to the very top.
    void fill_closed_chambers(const MeshSlopes<T>& slopes) {
        const T* top = nullptr;
        for (std::uint32_t i = 0; i < outside_; ++i) {
            if (basins_[i].outlet != i) continue;
            if (top == nullptr)
                top = std::max_element(slopes.heights.begin(), slopes.heights.end());
            basins_[i] = {*top, static_cast<std::uint32_t>(top - slopes.heights.begin()), i,
                          outside_, i};
        }
    }

    /// Walks out along a chain, turning its links round, and then back, so that every basin is
    /// settled only once.
    void follow_outlets(std::uint32_t start) {
        std::uint32_t end = start, back = outside_;
        while (basins_[end].outlet != outside_) {
            const std::uint32_t next = std::exchange(basins_[end].outlet, back);
            back = std::exchange(end, next);
        }
        while (back != outside_) {
            const std::uint32_t before = std::exchange(basins_[back].outlet, outside_);
            if (basins_[end].level >= basins_[back].level) basins_[back] = basins_[end];
            end = std::exchange(back, before);
        }
    }

    /// The last stands for what is beyond the openings.
    ScratchArray<Basin, most_stack_basins + 1> basins_;
    std::uint32_t outside_;
};

} // namespace AMBIENT_BACKEND
} // namespace ambient::detail

// Finds the holes by which liquid runs down out of a model, and plugs them.
//
// A slice is a connected part of one layer's free space. A funnel is a stack of dry slices that
// walls ring all round. Each way down from such a stack is plugged where it is narrowest.
#pragma once

#include <ambient/vessel/detail/cavity/drainage.hpp>
#include <ambient/vessel/detail/cavity/patches.hpp>

namespace ambient::detail::cavity {

template <class Real>
struct Leak {
    ShapeHole<Real> hole;
    std::array<Node, 3> above; ///< A node just over the plug.
    Vec3<Real> corners[2][8];  ///< Of the plug's bottom and top.
};

template <class Real>
class LeakFinder {
public:
    explicit LeakFinder(const Scan<Real>& scan)
        : scan_(scan), runs_(scan.runs), sets_(runs_.size(), scan.lattice.allocator()),
          slices_(runs_.size(), Slice(), scan.lattice.allocator()),
          drops_(scan.lattice.allocator()) {
        find_slices();
        list_drops();
        choose_plugs();
    }

    /// What the ringed slices would hold, in cells.
    double ringed_volume() const { return ringed_volume_; }

    Buffer<Leak<Real>> leaks() {
        Buffer<Deferred<Passage, Real>> passages(scan_.lattice.allocator());
        for_each_drop([&](RunIndex run, RunIndex lower, const Run& tops) {
            const Drop key{sets_.root(run), sets_.root(lower)};
            if (std::lower_bound(drops_.begin(), drops_.end(), key)->is_plugged)
                add_passages(runs_, run, tops, passages);
        });
        Buffer<Leak<Real>> found(scan_.lattice.allocator());
        for_each_patch(scan_.lattice, std::move(passages),
                       [&](Span<const Passage> patch) { found.push_back(leak_at(patch)); });
        return found;
    }

private:
    /// A hole is at most this share of the widest slice above it. A wider one is a tube's end.
    static constexpr double widest_hole = 0.3;

    /// A body of standing liquid counts as one slice, whatever its depth.
    struct Slice {
        bool is_ringed = true, needs_plug = false, has_widened = false;
        std::uint32_t inflows = 0;
        double area = 0, widest = 0;
        double narrowest = 0; ///< The least area of plugs that would keep it dry.
        double volume = 0,
               volume_behind = 0; ///< Of all that drains into it, and behind those plugs.

        /// It lies in a hollow wall or a cabinet, into which the vessel has already leaked.
        bool is_past_hole() const { return has_widened && volume_behind > 0.3 * volume; }
    };

    /// The way from one slice down into another.
    struct Drop {
        RunIndex upper, lower;
        double area = 0;
        bool is_plugged = false;

        bool operator<(const Drop& o) const {
            return upper != o.upper ? upper < o.upper : lower < o.lower;
        }
    };

    bool is_dry(RunIndex run) const { return scan_.drainage.is_dry(run); }

    void find_slices() {
        for (RunIndex run = 0; run < runs_.size(); ++run) {
            for (const int direction : {3, downward}) {
                if (direction == downward && is_dry(run)) continue;
                runs_.for_each_link(run, direction, [&](RunIndex other, const Run&) {
                    sets_.join(sets_.root(other), sets_.root(run));
                });
            }
        }
        for (RunIndex run = 0; run < runs_.size(); ++run) {
            Slice& slice = slices_[sets_.root(run)];
            slice.area += runs_[run].length();
            slice.is_ringed = slice.is_ringed && is_dry(run) && !runs_.touches_border(runs_[run]);
        }
        for (const Slice& slice : slices_) ringed_volume_ += slice.is_ringed ? slice.area : 0;
    }

    /// Calls `visit(run, lower run, upper nodes)` for the links down that concern a plug.
    template <class Visit>
    void for_each_drop(const Visit& visit) {
        for (RunIndex run = 0; run < runs_.size(); ++run) {
            if (!is_dry(run)) continue;
            runs_.for_each_link(run, downward, [&](RunIndex lower, Run edges) {
                ++edges.z;
                if (slices_[sets_.root(run)].is_ringed || slices_[sets_.root(lower)].is_ringed ||
                    !is_dry(lower))
                    visit(run, lower, edges);
            });
        }
    }

    void list_drops() {
        for_each_drop([&](RunIndex run, RunIndex lower, const Run& tops) {
            drops_.push_back({sets_.root(run), sets_.root(lower)});
            for (Node i = 0; i < tops.length(); ++i)
                drops_.back().area +=
                    scan_.lattice.is_clear(runs_.first_node(tops) + i, downward) ? 1 : 0;
        });
        std::sort(drops_.begin(), drops_.end());
        std::size_t count = 0;
        for (const Drop drop : drops_) {
            if (count > 0 && !(drops_[count - 1] < drop)) {
                drops_[count - 1].area += drop.area;
            } else {
                drops_[count++] = drop;
                ++slices_[drop.lower].inflows;
            }
        }
        drops_.erase(drops_.begin() + static_cast<std::ptrdiff_t>(count), drops_.end());
    }

    void choose_plugs() {
        for (auto drop = drops_.rbegin(); drop != drops_.rend(); ++drop) {
            Slice &upper = slices_[drop->upper], &lower = slices_[drop->lower];
            if (!upper.is_ringed) {
                lower.narrowest += 1e18;
                continue;
            }
            upper.widest = (std::max)(upper.widest, upper.area);
            upper.has_widened =
                upper.has_widened || (upper.narrowest > 0 && upper.area > 4 * upper.narrowest);
            const double volume = upper.volume + upper.area;
            const bool is_new_neck = drop->area < upper.narrowest && !upper.is_past_hole();
            lower.narrowest += is_new_neck ? drop->area : upper.narrowest;
            lower.volume += volume;
            lower.volume_behind += is_new_neck ? volume : upper.volume_behind;
            lower.has_widened = lower.has_widened || (upper.has_widened && !is_new_neck);
            lower.widest = (std::max)(lower.widest, upper.widest);
        }
        for (Drop& drop : drops_) {
            Slice& upper = slices_[drop.upper];
            const Slice& lower = slices_[drop.lower];
            // A trap overflows by another way, while a dimple in the floor leads nowhere.
            const bool leads_out =
                lower.is_ringed ? lower.needs_plug : is_dry(drop.lower) || lower.inflows > 1;
            if (!upper.is_ringed || !leads_out) continue;
            // Down a tube of even bore, the plug goes at the far end.
            const bool is_narrowest = drop.area <= 1.15 * upper.narrowest && !upper.is_past_hole();
            drop.is_plugged = is_narrowest && drop.area <= widest_hole * upper.widest;
            upper.needs_plug = upper.needs_plug || !is_narrowest;
        }
    }

    /// The plug is an eight-sided prism from one layer to the next, where the hole's edge must be.
    Leak<Real> leak_at(Span<const Passage> patch) const {
        const Lattice<Real>& lattice = scan_.lattice;
        const Vec2<Real> sides[8] = {{1, 0},  {1, 1},   {0, 1},  {-1, 1},
                                     {-1, 0}, {-1, -1}, {0, -1}, {1, -1}};
        double reaches[8];
        std::fill_n(reaches, 8, -largest<double>);
        Vec2<Real> sum = Vec2<Real>::Zero();
        for (const Passage& passage : patch) {
            const Vec2<Real> first(passage.tops.first, passage.tops.y),
                last(passage.tops.last, passage.tops.y);
            sum += (first + last) * (passage.tops.length() / 2.0);
            for (int k = 0; k < 8; ++k) {
                const double reach = (std::max)(dot(sides[k], first), dot(sides[k], last));
                reaches[k] =
                    (std::max)(reaches[k], reach + (1.4 + scan_.sampling.reach) * length(sides[k]));
            }
        }
        const Run& any = patch[patch.size() / 2].tops;
        const double levels[2] = {lattice.level(any.z - 1U) - 0.1, lattice.level(any.z) + 0.1};
        const double area = area_of(patch);
        Leak<Real> leak{{lattice.from_cells({sum.x() / area, sum.y() / area, levels[0]}),
                         -Vec3<Real>::UnitZ(), area * lattice.cell().x() * lattice.cell().y()},
                        {(Node{any.first} + any.last) / 2, Node{any.y}, any.z + 1U},
                        {}};
        for (int i = 0; i < 16; ++i) {
            const int k = i % 8, next = (k + 1) % 8;
            const Vec2<Real>&a = sides[k], &b = sides[next];
            leak.corners[i / 8][k] =
                lattice.from_cells({reaches[k] * b.y() - reaches[next] * a.y(),
                                    reaches[next] * a.x() - reaches[k] * b.x(), levels[i / 8]});
        }
        return leak;
    }

    const Scan<Real>& scan_;
    const Runs<Real>& runs_;
    DisjointSets sets_;
    Buffer<Slice> slices_; ///< By the root of their runs.
    Buffer<Drop> drops_;   ///< From the bottom up.
    double ringed_volume_ = 0;
};

template <class Real>
Model<Real> plugged(Model<Real> model, const Buffer<Leak<Real>>& leaks) {
    for (const Leak<Real>& leak : leaks) {
        const auto first = static_cast<std::uint32_t>(model.points.size());
        for (const auto& ring : leak.corners)
            model.points.insert(model.points.end(), ring, ring + 8);
        for (std::uint32_t k = 0; k < 8; ++k) {
            const std::uint32_t own = first + k, next = first + (k + 1) % 8;
            model.triangles.insert(model.triangles.end(),
                                   {{own, next, next + 8}, {own, next + 8, own + 8}});
            if (k == 0 || k == 7) continue;
            model.triangles.insert(model.triangles.end(),
                                   {{first, own, next}, {first + 8, own + 8, next + 8}});
        }
    }
    return model;
}

} // namespace ambient::detail::cavity

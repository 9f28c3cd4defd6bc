// All the nodes that an open model can wet at some tilt, and where that space opens.
#pragma once

#include <ambient/vessel/detail/cavity/rim_search.hpp>

namespace ambient::detail::cavity {

/// A node of the filling is marked 1. One in or just under a mouth whose rim isn't level is marked
/// with that mouth. The first openings are the level ones, one above each layer.
template <class Real>
class OpenSpace {
public:
    /// `levels[k]` is where a level opening just above layer `k` lies, in cells.
    OpenSpace(const Filling<Real>& filling, Span<const double> levels)
        : filling_(filling), lattice_(filling.runs().lattice()),
          region_(region_of(filling.runs(), [&](RunIndex run) { return filling.holds(run); })),
          pools_(lattice_.allocator()), first_pools_(1, 0, lattice_.allocator()) {
        for (const double level : levels)
            region_.openings.push_back({Vec3<Real>::UnitZ(), level, true});
        first_free_ = region_.openings.size();
    }

    const Region<Real>& region() const { return region_; }
    /// Of what `follow_rims` has added, in cells.
    const BoundingBox<Real>& added_bounds() const { return added_; }

    /// Fills each mouth up to its real rim, or with `roughly`, to most of its extent.
    void follow_rims(bool roughly, Stages& stages) {
        const Runs<Real>& runs = filling_.runs();
        Buffer<Passage> passages(lattice_.allocator());
        for (RunIndex run = 0; run < runs.size(); ++run) {
            if (!filling_.holds(run)) continue;
            runs.for_each_link(run, upward, [&](RunIndex other, const Run& edges) {
                if (!filling_.holds(other)) add_passages(runs, other, edges, passages);
            });
        }
        TiltedFlood<Real> flood(runs);
        stages.begin(0.1);
        for_each_patch(lattice_, std::move(passages), [&](Span<const Passage> mouth) {
            if (first_pools_.size() < most_mouths && !stages.is_cancelled())
                follow_rim(flood, mouth, roughly, stages);
        });
    }

    /// Makes a face an opening if it is one.
    void place(Face<Real>& face) const {
        if (face.is_crossed()) return;
        if (opens(face.node, face.direction)) return open(face, region_.marks[face.node]);
        // Beside a rim, the wall's reach blocks edges that are really part of the opening.
        for (int side = 0; side < direction_count; ++side) {
            const Node beside = lattice_.neighbour(face.node, side);
            if (side / 2 != face.direction / 2 && region_.continues(face.node, side) &&
                opens(beside, face.direction) &&
                !region_.holds(lattice_.neighbour(face.node, face.direction)))
                return open(face, region_.marks[beside]);
        }
    }

    /// The pool of an opening that isn't flat which stands highest over a point.
    const Pool<Real>& deepest_pool(OpeningIndex opening, const Vec3<Real>& point) const {
        const Pool<Real>* pools = pools_.data();
        return *std::max_element(
            pools + first_pools_[opening - first_free_],
            pools + first_pools_[opening - first_free_ + 1],
            [&](const auto& a, const auto& b) { return a.depth_at(point) < b.depth_at(point); });
    }

private:
    static constexpr std::uint8_t filled = 1;
    static constexpr std::size_t most_mouths = 250;

    bool opens(Node node, int direction) const {
        return lattice_.is_clear(node, direction) &&
               !region_.holds(lattice_.neighbour(node, direction));
    }

    void open(Face<Real>& face, std::uint8_t mark) const {
        face.point = lattice_.position(face.node);
        if (mark == filled) {
            face.opening = static_cast<OpeningIndex>(lattice_.layer_of(face.node));
            face.normal = Vec3<Real>::UnitZ();
            face.point.z() = region_.openings[face.opening].offset;
            return;
        }
        face.opening = static_cast<OpeningIndex>(first_free_ + mark - filled - 1);
        const Vec3<Real> step = step_along<Real>(face.direction);
        const Pool<Real>& pool = deepest_pool(face.opening, face.point + step / 2);
        const double depth = pool.depth_at(face.point), rise = dot(pool.up, step);
        const bool is_on_pool = depth >= 0 && rise > 0;
        face.point += step * (is_on_pool ? (std::min)(depth / rise, 1.0) : 0.5);
        face.normal = is_on_pool ? pool.up : step;
    }

    /// Gives the nodes of `part` that have the mark `from` the mark `to`. Returns their number.
    Node remark(const Run& part, std::uint8_t from, std::uint8_t to) {
        std::uint8_t* marks = &region_.marks[filling_.runs().first_node(part)];
        Node count = 0;
        for (Node i = 0, length = part.length(); i < length; ++i) {
            count += marks[i] == from ? 1 : 0;
            marks[i] = marks[i] == from ? to : marks[i];
        }
        return count;
    }

    void follow_rim(TiltedFlood<Real>& flood, Span<const Passage> mouth, bool roughly,
                    Stages& stages) {
        const auto mark = static_cast<std::uint8_t>(filled + first_pools_.size());
        Buffer<Run> parts(lattice_.allocator());
        double volume = 0, tried = 0;
        const auto fill = [&](const Vec3<Real>& up) {
            const Pool<Real> pool = flood.pool_over(filling_, mouth, up);
            flood.for_each_wet_part([&](const Run& part) {
                const Node added = remark(part, 0, mark);
                if (added > 0) parts.push_back(part);
                volume += added;
            });
            stages.advance(++tried / 100);
            return pool;
        };
        RimSearch<Real, decltype(fill)> search(fill, lattice_.allocator());
        if (search.look_around() && !roughly) search.refine();
        // Less is a nook beside a handle, and the level opening is the more exact.
        if (volume < (std::max)((roughly ? 0.1 : 0.3) * area_of(mouth), 4.0)) {
            for (const Run& part : parts) remark(part, mark, 0);
            return;
        }
        BoundingBox<Real> box;
        for (const Run& part : parts) {
            box.add(Vec3<Real>(part.first, part.y, part.z));
            box.add(Vec3<Real>(part.last, part.y, part.z));
        }
        added_.add(box.low);
        added_.add(box.high);
        // One pool that has nearly all of it shows a flat rim, which leaves no gap.
        for (int pass = 0; pass < 6 && !roughly && search.fullest().volume < 0.9 * volume; ++pass)
            close_gaps(box, mark, pass % 3);
        for (Passage passage : mouth) {
            --passage.tops.z;
            remark(passage.tops, filled, mark);
        }
        const Opening<Real> level = region_.openings[mouth[0].tops.z - 1U];
        pools_.push_back({level.normal, level.offset, Vec3<Real>::Zero(), 0});
        for (const Pool<Real>& pool : search.pools()) {
            if (pool.volume > 0) pools_.push_back(pool);
        }
        first_pools_.push_back(pools_.size());
        region_.openings.push_back({level.normal, level.offset, false});
    }

    /// No tilt wets the space between two holes, yet it is inside. Fills what lies on a clear line
    /// along `axis` between a node with `mark` and another such, or one of the filling.
    void close_gaps(const BoundingBox<Real>& box, std::uint8_t mark, int axis) {
        const Vec3<Node> low = box.low.template cast<Node>(), high = box.high.template cast<Node>();
        const int u = axis == 0 ? 1 : 0, v = axis == 2 ? 1 : 2;
        Vec3<Node> at = low;
        --at[axis];
        for (at[v] = low[v]; at[v] <= high[v]; ++at[v]) {
            for (at[u] = low[u]; at[u] <= high[u]; ++at[u]) {
                close_gaps_along(lattice_.node_at(at[0], at[1], at[2]), high[axis] - low[axis] + 2,
                                 mark, 2 * axis);
            }
        }
    }

    void close_gaps_along(Node node, Node edges, std::uint8_t mark, int direction) {
        std::uint8_t* marks = region_.marks.data();
        const Node stride = lattice_.neighbour(0, direction);
        Node start = node;
        std::uint8_t before = marks[node];
        for (Node i = 0; i < edges; ++i) {
            if (!lattice_.is_clear(node, direction)) before = 0;
            node += stride;
            const std::uint8_t own = marks[node];
            if (own == 0) continue;
            if ((own == mark && (before == mark || before == filled)) ||
                (own == filled && before == mark)) {
                while ((start += stride) < node) marks[start] = mark;
            }
            start = node;
            before = own;
        }
    }

    const Filling<Real>& filling_;
    const Lattice<Real>& lattice_;
    Region<Real> region_;
    std::size_t first_free_;
    Buffer<Pool<Real>> pools_;
    Buffer<std::size_t> first_pools_; ///< For each opening that isn't flat, and one past the last.
    BoundingBox<Real> added_;
};

} // namespace ambient::detail::cavity

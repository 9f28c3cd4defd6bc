// All the nodes that an open model can wet at some tilt, and where that space opens.
#pragma once

#include <ambient/vessel/detail/cavity/rim_search.hpp>

namespace ambient::detail::cavity {

/// The openings are the level ones, one above each layer, and then one for all that aren't level.
template <class Real>
class OpenSpace {
public:
    /// How many edges the space goes on past a rim that isn't level.
    static constexpr int overshoot = 4;

    /// `levels[k]` is where a level opening just above layer `k` lies, in cells.
    OpenSpace(const Filling<Real>& filling, Span<const double> levels)
        : filling_(filling), lattice_(filling.runs().lattice()),
          region_(region_of(filling.runs(), [&](RunIndex run) { return filling.holds(run); })),
          tilts_(lattice_.allocator()) {
        for (const double level : levels)
            region_.openings.push_back({Vec3<Real>::UnitZ(), level, true});
        region_.openings.push_back({Vec3<Real>::UnitZ(), 0, false});
    }

    /// Those at which a mouth was found to hold more than its level part. Empty if all are level.
    const Buffer<Vec3<Real>>& tilts() const { return tilts_; }
    const Region<Real>& region() const { return region_; }
    /// Of what `follow_rims` has added, in cells.
    const BoundingBox<Real>& added_bounds() const { return added_; }

    /// Fills each mouth until its walls take in the real rim, or `roughly`, to most of its extent.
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
            if (!stages.is_cancelled()) follow_rim(flood, mouth, roughly, stages);
        });
        if (!roughly && !tilts_.empty()) spill_over();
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

private:
    /// The marks of the filling, of what is in or just under a mouth that isn't level, and of the
    /// same for the mouth in hand.
    static constexpr std::uint8_t filled = 1, tilted = 2, in_hand = 3;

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
        face.opening = static_cast<OpeningIndex>(region_.openings.size() - 1);
        face.normal = step_along<Real>(face.direction);
        face.point += face.normal / 2;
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
        Buffer<Run> parts(lattice_.allocator());
        double volume = 0, tried = 0;
        BoundingBox<Real> box;
        const auto add = [&](const Run& part) {
            const Node added = remark(part, 0, in_hand);
            if (added == 0) return;
            parts.push_back(part);
            box.add(Vec3<Real>(part.first, part.y, part.z));
            box.add(Vec3<Real>(part.last, part.y, part.z));
            volume += added;
        };
        const auto fill = [&](const Vec3<Real>& up) {
            const Pool<Real> pool = flood.pool_over(filling_, mouth, up);
            flood.for_each_wet_part(add);
            stages.advance(++tried / 100);
            return pool;
        };
        RimSearch<Real, decltype(fill)> search(fill, lattice_.allocator());
        if (search.look_around() && !roughly) search.refine();
        // Less is a nook beside a handle.
        if (volume < (std::max)(0.05 * area_of(mouth), 4.0)) {
            for (const Run& part : parts) remark(part, in_hand, 0);
            return;
        }
        // One pool that has nearly all of it shows a flat rim, which leaves no gap.
        const bool has_gaps = !roughly && search.fullest().volume < 0.9 * volume;
        if (has_gaps && box.size().z() > lattice_.count(2) / 6.0)
            add_side_pools(flood, add, stages);
        added_.add(box.low);
        added_.add(box.high);
        for (int pass = 0; pass < 6 && has_gaps; ++pass) close_gaps(box, pass % 3);
        const Vec3<std::uint16_t> low = box.low.template cast<std::uint16_t>(),
                                  high = box.high.template cast<std::uint16_t>();
        for (std::uint16_t z = low.z(); z <= high.z(); ++z) {
            for (std::uint16_t y = low.y(); y <= high.y(); ++y)
                remark({low.x(), high.x(), y, z}, in_hand, tilted);
        }
        for (Passage passage : mouth) {
            --passage.tops.z;
            remark(passage.tops, filled, tilted);
        }
        for (const Pool<Real>& pool : search.pools()) {
            if (pool.volume > 0) tilts_.push_back(pool.up);
        }
    }

    /// Past a window, a bulging wall holds a second pool, which doesn't stand over the mouth.
    template <class Add>
    void add_side_pools(TiltedFlood<Real>& flood, const Add& add, Stages& stages) {
        const auto is_in_hand = [&](const Run& part) {
            const std::uint8_t* marks = &region_.marks[filling_.runs().first_node(part)];
            return std::find(marks, marks + part.length(), in_hand) != marks + part.length();
        };
        for (int i = 0; i < 24 && stages.advance(1); ++i) {
            const auto turn = simd::sin_cos(i * pi<Real> / 12);
            const Vec3<Real> up = normalized_or<Real>({turn.cosine, turn.sine, 0.4 * (i % 3 - 1)},
                                                      Vec3<Real>::UnitX());
            tilts_.push_back(up);
            flood.for_each_pool(up, [&](Span<const Run> pool) {
                if (std::any_of(pool.begin(), pool.end(), is_in_hand))
                    std::for_each(pool.begin(), pool.end(), add);
            });
        }
    }

    /// The pools end within a cell or two of a rim. Going past it puts the rim itself in the walls.
    void spill_over() {
        Buffer<Node> front(lattice_.allocator()), next = front;
        region_.for_each_end([&](Node node, int direction) {
            if (region_.marks[node] == tilted && opens(node, direction)) front.push_back(node);
        });
        for (int step = 0; step < overshoot; ++step) {
            next.clear();
            for (const Node node : front) {
                for (int direction = 0; direction < direction_count; ++direction) {
                    const Node other = lattice_.neighbour(node, direction);
                    if (!opens(node, direction) || lattice_.on_border(other)) continue;
                    region_.marks[other] = tilted;
                    next.push_back(other);
                }
            }
            front.swap(next);
        }
    }

    /// No tilt wets the space between two holes, yet it is inside. Fills what lies on a clear line
    /// along `axis` between a node in hand and another such, or one of the filling.
    void close_gaps(const BoundingBox<Real>& box, int axis) {
        const Vec3<Node> low = box.low.template cast<Node>(), high = box.high.template cast<Node>();
        const int u = axis == 0 ? 1 : 0, v = axis == 2 ? 1 : 2;
        Vec3<Node> at = low;
        --at[axis];
        for (at[v] = low[v]; at[v] <= high[v]; ++at[v]) {
            for (at[u] = low[u]; at[u] <= high[u]; ++at[u]) {
                close_gaps_along(lattice_.node_at(at[0], at[1], at[2]), high[axis] - low[axis] + 2,
                                 2 * axis);
            }
        }
    }

    void close_gaps_along(Node node, Node edges, int direction) {
        std::uint8_t* marks = region_.marks.data();
        const Node stride = lattice_.neighbour(0, direction);
        Node start = node;
        std::uint8_t before = marks[node];
        for (Node i = 0; i < edges; ++i) {
            if (!lattice_.is_clear(node, direction)) before = 0;
            node += stride;
            const std::uint8_t own = marks[node];
            if (own == 0) continue;
            if ((own == in_hand && (before == in_hand || before == filled)) ||
                (own == filled && before == in_hand)) {
                while ((start += stride) < node) marks[start] = in_hand;
            }
            start = node;
            before = own;
        }
    }

    const Filling<Real>& filling_;
    const Lattice<Real>& lattice_;
    Region<Real> region_;
    Buffer<Vec3<Real>> tilts_;
    BoundingBox<Real> added_;
};

} // namespace ambient::detail::cavity

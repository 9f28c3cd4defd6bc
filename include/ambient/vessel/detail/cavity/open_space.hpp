// All the nodes that an open model can wet at some tilt, and where that space opens.
#pragma once

#include <ambient/vessel/detail/cavity/gap_filler.hpp>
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
        Buffer<Deferred<Passage, Real>> passages(lattice_.allocator());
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
        // The pools end within a cell or two of a rim. Going past it puts the rim itself in the
        // walls.
        if (!roughly && !tilts_.empty())
            region_.grow(tilted, overshoot, [&](Node node) { return !lattice_.on_border(node); });
    }

    /// Makes a face an opening if it is one.
    void place(Face<Real>& face) const {
        if (face.is_crossed()) return;
        if (region_.opens(face.node, face.direction)) return open(face, region_.marks[face.node]);
        // Beside a rim, the wall's reach blocks edges that are really part of the opening.
        for (int side = 0; side < direction_count; ++side) {
            const Node beside = lattice_.neighbour(face.node, side);
            if (side / 2 != face.direction / 2 && region_.continues(face.node, side) &&
                region_.opens(beside, face.direction) &&
                !region_.holds(lattice_.neighbour(face.node, face.direction)))
                return open(face, region_.marks[beside]);
        }
    }

private:
    using Place = Vec3<Deferred<Node, Real>>;

    /// The marks of the filling, of what is in or just under a mouth that isn't level, and of the
    /// same for the mouth in hand.
    static constexpr std::uint8_t filled = 1, tilted = 2, in_hand = 3;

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
        Buffer<Deferred<Run, Real>> parts(lattice_.allocator());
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
        added_.add(box.low);
        added_.add(box.high);
        if (!roughly) GapFiller<Real>(region_, box, in_hand, filled).run();
        const Place low = box.low.template cast<Node>(), high = box.high.template cast<Node>();
        for (Node z = low.z(); z <= high.z(); ++z) {
            std::uint8_t* layer = &region_.marks[lattice_.node_at(0, 0, z)];
            std::replace(layer + low.y() * lattice_.count(0),
                         layer + (high.y() + 1) * lattice_.count(0), in_hand, tilted);
        }
        for (Passage passage : mouth) {
            --passage.tops.z;
            remark(passage.tops, filled, tilted);
        }
        for (const Pool<Real>& pool : search.pools()) {
            if (pool.volume > 0) tilts_.push_back(pool.up);
        }
    }

    const Filling<Real>& filling_;
    const Lattice<Real>& lattice_;
    Region<Real> region_;
    Buffer<Vec3<Real>> tilts_;
    BoundingBox<Real> added_;
};

} // namespace ambient::detail::cavity

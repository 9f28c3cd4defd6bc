// The broad phase: loose boxes in hashed grids, one for each range of sizes.
//
// A box is no larger than a cell of its grid, so it touches at most eight. Moving allocates
// nothing, and costs nothing until a vessel leaves its box. The boxes depend on the past and are no
// part of a snapshot, so no result may depend on how loose they are, or on the order in which they
// are found.
//
// A vessel in a pile is parked: it keeps its box, but is in no cell, so no search meets it and no
// cell's list grows without bound. A pile can't form without crowding a cell, so vessels are
// counted at their spots only from then on.
#pragma once

#include <ambient/vessel/detail/world/search/piles.hpp>

namespace ambient::detail {

inline constexpr double farthest_vessel_slab = 1e9;
/// Makes every slab's number positive, and keeps the planes through the origin, on which things
/// tend to stand, away from the cells' faces.
inline constexpr std::int32_t slab_bias = (1 << 30) + 4;

inline constexpr std::int32_t slabs_in_a_spot = 4;
// A spot lies in one cell, and a core's boxes crowd that.
static_assert(16 % slabs_in_a_spot == 0 && slab_bias % slabs_in_a_spot == 0);

/// In slabs.
template <class Kind>
struct LooseBox {
    typename Kind::Vector low;
    typename Kind::Number unused;
    typename Kind::Vector high;
    typename Kind::Number level; ///< Its number, or -1 for a slot that isn't in the grid.
};

/// The grid for one range of sizes.
template <class T>
struct GridLevel {
    T per_slab; ///< Slabs to a unit of length.
    std::uint32_t number;
};

template <class T>
class VesselGrid {
public:
    using Box = LooseBox<OneRecord<T>>;
    using Cells = Deferred<CellTable<>, T>;

    explicit VesselGrid(const Allocator& allocator)
        : all_levels_(allocator), levels_(allocator), counts_(allocator), boxes_(allocator),
          cells_(allocator), piles_(allocator), parked_(allocator) {}

    /// One that suits a sphere of `radius`; adds it if need be.
    GridLevel<T> level_for(T radius) {
        for (const GridLevel<T>& level : all_levels_) {
            const T slabs = 2 * radius * level.per_slab;
            if (slabs > T(4.5) && slabs < T(12.5)) return level;
        }
        all_levels_.push_back({T(4.5) / radius, static_cast<std::uint32_t>(counts_.size())});
        counts_.push_back(0);
        levels_.reserve(counts_.size());
        return all_levels_.back();
    }

    /// Those that have a vessel.
    const Buffer<GridLevel<T>>& levels() const { return levels_; }
    const Box* boxes() const { return boxes_.data(); }
    const Cells& cells() const { return cells_; }

    void grow(std::size_t slots) {
        boxes_.resize(slots, {Vec3<T>::Zero(), 0, Vec3<T>::Zero(), -1});
        piles_.grow(slots);
        parked_.resize(slots);
        if (cells_.has_room_for(slots)) return;
        cells_.reset(slots);
        for (std::uint32_t slot = 0; slot < slots; ++slot) {
            if (boxes_[slot].level >= 0 && !is_parked(slot)) link(slot);
        }
    }

    /// The box's corners are whole numbers, up to 17 apart. A vessel never changes its level.
    void insert(std::uint32_t slot, const Box& box) {
        const bool is_linked = !is_parked(slot);
        if (boxes_[slot].level < 0) {
            if (counts_[level_of(box)]++ == 0) list_levels();
        } else if (is_linked) {
            unlink(slot);
        }
        boxes_[slot] = box;
        if (is_linked) link(slot);
    }

    void remove(std::uint32_t slot) {
        if (!is_parked(slot)) unlink(slot);
        parked_[slot] = 0;
        if (--counts_[level_of(boxes_[slot])] == 0) list_levels();
        boxes_[slot].level = -1;
        piles_.remove(slot);
        release_unpiled();
    }

    // ---- Parking

    bool is_counting() const { return counting_; }
    bool is_parked(std::uint32_t slot) const { return counting_ && parked_[slot] != 0; }
    bool should_start_counting() const { return cells_.is_crowded_anywhere() && !counting_; }

    /// From now on, every vessel has to be counted, and again whenever it has moved.
    void start_counting() {
        static_assert(Cells::crowded_chain * CellBlock::room <= most_vessels_at_a_spot);
        counting_ = true;
        calm_steps_ = 0;
    }
    AMBIENT_INLINE void count_at(std::uint32_t slot, std::uint64_t spot) {
        piles_.move(slot, spot);
    }

    /// Comes between counting and giving out boxes, so that a pile's boxes are never in the cells.
    void park_piled() {
        piles_.each_change([&](std::uint32_t slot) {
            if (!piles_.is_piled(slot) || parked_[slot] != 0) return;
            if (boxes_[slot].level >= 0) unlink(slot);
            parked_[slot] = 1;
        });
    }

    /// Comes after giving out boxes, for the same reason.
    void release_unpiled() {
        piles_.take_changes([&](std::uint32_t slot) {
            if (piles_.is_piled(slot) || parked_[slot] == 0) return;
            parked_[slot] = 0;
            link(slot);
        });
    }

    /// Once a step. It waits, since starting again takes a pass over all vessels.
    void stop_counting_if_calm() {
        calm_steps_ = piles_.has_piles() || cells_.is_crowded_anywhere() ? 0 : calm_steps_ + 1;
        if (calm_steps_ < 32) return;
        for (std::uint32_t slot = 0; slot < boxes_.size(); ++slot) piles_.remove(slot);
        counting_ = false;
    }

    /// Calls `visit(slot)`, in no fixed order, for every parked vessel that may hold a point.
    template <class Visit>
    void parked_at(const Vec3<T>& point, const Visit& visit) const {
        const auto is_within = [&](std::uint32_t slot, T margin) {
            constexpr T limit = T(farthest_vessel_slab);
            const Box& box = boxes_[slot];
            const Vec3<T> slabs =
                (point * all_levels_[level_of(box)].per_slab).cwiseMax(-limit).cwiseMin(limit);
            return (box.low - slabs).cwiseMax(slabs - box.high).maxCoeff() <= margin;
        };
        // Every box of a spot's vessels reaches into that spot.
        piles_.each_piled([&](std::uint32_t slot) { return is_within(slot, 17 + slabs_in_a_spot); },
                          [&](std::uint32_t slot) {
                              if (is_within(slot, 0)) visit(slot);
                          });
    }

    // ---- Searching

    /// About how many cells `within` would look into.
    T cells_within(const Vec3<T>& low, const Vec3<T>& high) const {
        T count = 0;
        for (const GridLevel<T>& level : levels_) count += cells_within(low, high, level);
        return count;
    }

    /// Calls `visit(slot)`, in no fixed order and perhaps more than once, for every vessel that a
    /// box or a point may touch, other than the parked ones.
    template <class Visit>
    void within(const Vec3<T>& low, const Vec3<T>& high, const Visit& visit) const {
        for (const GridLevel<T>& level : levels_) {
            if (cells_within(low, high, level) > static_cast<T>(boxes_.size() + 8)) {
                for (std::uint32_t slot = 0; slot < boxes_.size(); ++slot) {
                    if (boxes_[slot].level == static_cast<T>(level.number) && !is_parked(slot))
                        visit(slot);
                }
                continue;
            }
            const auto along = [&](int axis, const auto& next) AMBIENT_INLINE_LAMBDA {
                const std::int32_t last = slab_at(high[axis] * level.per_slab);
                for (auto at = slab_at(low[axis] * level.per_slab); at <= last;
                     at = (at | 15) + 1) {
                    next(static_cast<std::uint32_t>(at) >> 4,
                         CellWord::sought(at & 15, simd::minimum(last, at | 15) & 15, axis));
                }
            };
            along(2, [&](std::uint32_t z, std::int32_t c) AMBIENT_INLINE_LAMBDA {
                along(1, [&](std::uint32_t y, std::int32_t b) AMBIENT_INLINE_LAMBDA {
                    along(0, [&](std::uint32_t x, std::int32_t a) AMBIENT_INLINE_LAMBDA {
                        look_into(cells_.hash(x, y, z, level.number), a + b + c, visit);
                    });
                });
            });
        }
    }

    std::size_t memory_bytes() const {
        return bytes_of(all_levels_, levels_, counts_, boxes_, parked_) + cells_.memory_bytes() +
               piles_.memory_bytes();
    }

private:
    static std::uint32_t level_of(const Box& box) { return static_cast<std::uint32_t>(box.level); }

    static AMBIENT_INLINE std::int32_t slab_at(T x) {
        constexpr T limit = T(farthest_vessel_slab);
        return static_cast<std::int32_t>(std::floor(simd::clamp(x, -limit, limit))) + slab_bias;
    }

    static AMBIENT_INLINE T cells_within(const Vec3<T>& low, const Vec3<T>& high,
                                         const GridLevel<T>& level) {
        const auto along = [&](int axis) AMBIENT_INLINE_LAMBDA {
            return simd::minimum((high[axis] - low[axis]) * (level.per_slab / 16), T(1e9)) + 1;
        };
        return along(0) * along(1) * along(2);
    }

    void list_levels() {
        levels_.clear();
        for (const GridLevel<T>& level : all_levels_) {
            if (counts_[level.number] > 0) levels_.push_back(level);
        }
    }

    template <class Visit>
    AMBIENT_INLINE void look_into(std::uint32_t hash, std::int32_t word, const Visit& visit) const {
        std::uint32_t index = cells_.bucket(hash), slots[8];
        do {
            const CellMatches matches(cells_.blocks()[index], hash, word);
            const std::size_t count = append_lanes(slots, matches.found.bits(), matches.slots);
            for (std::size_t i = 0; i < count; ++i) visit(slots[i]);
            index = cells_.blocks()[index].next();
        } while (index != 0);
    }

    /// Calls `visit(hash, word)` for each cell of a vessel's box. A lane is a corner.
    template <class Visit>
    AMBIENT_INLINE void each_own_cell(std::uint32_t slot, const Visit& visit) {
        using simd::Integers;
        const Box& box = boxes_[slot];
        Integers cell[3], word(0);
        unsigned corners = 0xff;
        AMBIENT_UNROLL for (int axis = 0; axis < 3; ++axis) {
            const std::int32_t first = static_cast<std::int32_t>(box.low[axis]) + slab_bias;
            // Only rounding, very far from the origin, could pass these limits.
            const std::int32_t last = simd::clamp(
                static_cast<std::int32_t>(box.high[axis]) + slab_bias - 1, first, first + 16);
            cell[axis] = (simd::lane_indices<std::int32_t>() >> axis & 1) + (first >> 4);
            const Integers begin = cell[axis] << 4;
            corners &= (begin <= last).bits();
            word +=
                CellWord::stored(maximum(begin, first) & 15, minimum(begin + 15, last) & 15, axis);
        }
        std::uint32_t hashes[8];
        std::int32_t words[8];
        const Integers level(static_cast<std::int32_t>(box.level));
        append_lanes(hashes, corners, cells_.hash(cell[0], cell[1], cell[2], level));
        const std::size_t count = simd::compress_store(words, corners, word);
        for (std::size_t i = 0; i < count; ++i) visit(hashes[i], words[i]);
    }

    void link(std::uint32_t slot) {
        each_own_cell(slot, [&](std::uint32_t hash, std::int32_t word)
                                AMBIENT_INLINE_LAMBDA { cells_.add(hash, slot, word); });
    }
    void unlink(std::uint32_t slot) {
        each_own_cell(slot, [&](std::uint32_t hash, std::int32_t)
                                AMBIENT_INLINE_LAMBDA { cells_.remove(hash, slot); });
    }

    Buffer<GridLevel<T>> all_levels_, levels_;
    Buffer<std::uint32_t> counts_; ///< Of the vessels in each level.
    Buffer<Box> boxes_;
    Cells cells_;
    bool counting_ = false;
    int calm_steps_ = 0;
    PileCensus<Deferred<PileSpot, T>> piles_;
    Buffer<std::uint8_t>
        parked_; ///< By slot. Differs from `is_piled` only while boxes are renewed.
};

} // namespace ambient::detail

// The broad phase: loose boxes in hashed grids, one for each range of sizes.
//
// A box is no larger than a cell of its grid, so it touches at most eight. Moving allocates
// nothing, and costs nothing until a vessel leaves its box. The boxes depend on the past and are no
// part of a snapshot, so no result may depend on how loose they are, or on the order in which they
// are found.
#pragma once

#include <ambient/vessel/world_cells.hpp>

namespace ambient::detail {

inline constexpr double farthest_vessel_slab = 1e9;
/// Makes every slab's number positive, and keeps the planes through the origin, on which things
/// tend to stand, away from the cells' faces.
inline constexpr std::int32_t slab_bias = (1 << 30) + 4;

/// In slabs. Empty for a slot that isn't in the grid.
template <class Kind>
struct LooseBox {
    typename Kind::Vector low;
    typename Kind::Number unused;
    typename Kind::Vector high;
    typename Kind::Number is_linked;
};

template <class T>
class VesselGrid {
public:
    using Box = LooseBox<OneRecord<T>>;

    explicit VesselGrid(const Allocator& allocator)
        : levels_(allocator), boxes_(allocator), cells_(allocator) {}

    /// The slabs to a unit of length of a grid that suits `radius`; adds one if need be.
    T level_for(T radius) {
        for (const T per_slab : levels_) {
            const T slabs = 2 * radius * per_slab;
            if (slabs > 5 && slabs < T(12.5)) return per_slab;
        }
        return levels_.emplace_back(T(4.5) / radius);
    }

    const Buffer<T>& levels() const { return levels_; }
    const Box* boxes() const { return boxes_.data(); }
    const CellTable& cells() const { return cells_; }

    void grow(std::size_t slots) {
        boxes_.resize(slots, empty());
        if (cells_.has_room_for(slots)) return;
        cells_.reset(slots);
        for (std::uint32_t slot = 0; slot < slots; ++slot) {
            if (boxes_[slot].is_linked != 0) link(slot);
        }
    }

    /// The corners are in slabs, and up to 13 apart.
    void insert(std::uint32_t slot, const Vec3<T>& low, const Vec3<T>& high) {
        remove(slot);
        Box& box = boxes_[slot];
        for (int axis = 0; axis < 3; ++axis) {
            box.low[axis] = whole_slabs(low[axis] - T(1.5));
            box.high[axis] = whole_slabs(high[axis] + T(1.5)) + 1;
        }
        box.is_linked = 1;
        link(slot);
    }

    void remove(std::uint32_t slot) {
        if (boxes_[slot].is_linked == 0) return;
        each_own_cell(slot,
                      [&](std::uint32_t bucket, std::int32_t) { cells_.remove(bucket, slot); });
        boxes_[slot] = empty();
    }

    /// About how many cells `within` would look into.
    T cells_within(const Vec3<T>& low, const Vec3<T>& high) const {
        T count = 0;
        for (const T per_slab : levels_) {
            const Vec3<T> size = ((high - low) * (per_slab / 16)).cwiseMin(T(1e9));
            count += (size.x() + 1) * (size.y() + 1) * (size.z() + 1);
        }
        return count;
    }

    /// Calls `visit(slot)`, in no fixed order and perhaps more than once, for every vessel that a
    /// box or a point may touch.
    template <class Visit>
    void within(const Vec3<T>& low, const Vec3<T>& high, const Visit& visit) const {
        if (cells_within(low, high) > static_cast<T>(boxes_.size() + 8 * levels_.size())) {
            for (std::uint32_t slot = 0; slot < boxes_.size(); ++slot) {
                if (boxes_[slot].is_linked != 0) visit(slot);
            }
            return;
        }
        for (const T per_slab : levels_) {
            std::int32_t first[3], last[3];
            for (int axis = 0; axis < 3; ++axis) {
                first[axis] = number_of(whole_slabs(low[axis] * per_slab));
                last[axis] = number_of(whole_slabs(high[axis] * per_slab));
            }
            each_cell<CellWord::sought<std::int32_t>>(
                first, last, [&](std::uint32_t index, std::int32_t word) {
                    do {
                        const CellBlock& block = cells_.blocks()[index];
                        const unsigned bits = overlapping_boxes(block, word);
                        for (std::size_t i = 0; i < simd::compress_table.count[bits]; ++i)
                            visit(block.slots[simd::compress_table.order[bits][i]]);
                        index = block.next();
                    } while (index != 0);
                });
        }
    }

    std::size_t memory_bytes() const { return bytes_of(levels_, boxes_) + cells_.memory_bytes(); }

private:
    static Box empty() { return {Vec3<T>::Ones(), 0, Vec3<T>::Zero(), 0}; }

    static AMBIENT_INLINE T whole_slabs(T x) {
        return std::floor(simd::clamp(x, -T(farthest_vessel_slab), T(farthest_vessel_slab)));
    }
    static AMBIENT_INLINE std::int32_t number_of(T slab) {
        return static_cast<std::int32_t>(slab) + slab_bias;
    }

    /// Calls `visit(bucket, word)` for each cell of the box from slab `first` to slab `last`.
    template <auto word_of, class Visit>
    AMBIENT_INLINE void each_cell(const std::int32_t (&first)[3], const std::int32_t (&last)[3],
                                  const Visit& visit) const {
        const auto along = [&](int axis, const auto& next) AMBIENT_INLINE_LAMBDA {
            for (std::int32_t low = first[axis]; low <= last[axis]; low = (low | 15) + 1) {
                next(static_cast<std::uint32_t>(low) >> 4,
                     word_of(low & 15, simd::minimum(last[axis], low | 15) & 15, axis));
            }
        };
        along(2, [&](std::uint32_t z, std::int32_t c) AMBIENT_INLINE_LAMBDA {
            along(1, [&](std::uint32_t y, std::int32_t b) AMBIENT_INLINE_LAMBDA {
                along(0, [&](std::uint32_t x, std::int32_t a)
                             AMBIENT_INLINE_LAMBDA { visit(cells_.bucket(x, y, z), a + b + c); });
            });
        });
    }

    template <class Visit>
    AMBIENT_INLINE void each_own_cell(std::uint32_t slot, const Visit& visit) {
        std::int32_t first[3], last[3];
        for (int axis = 0; axis < 3; ++axis) {
            first[axis] = number_of(boxes_[slot].low[axis]);
            // Only rounding, very far from the origin, could pass these limits.
            last[axis] =
                simd::clamp(number_of(boxes_[slot].high[axis]) - 1, first[axis], first[axis] + 16);
        }
        each_cell<CellWord::stored<std::int32_t>>(first, last, visit);
    }

    void link(std::uint32_t slot) {
        each_own_cell(
            slot, [&](std::uint32_t bucket, std::int32_t word) { cells_.add(bucket, slot, word); });
    }

    Buffer<T> levels_;
    Buffer<Box> boxes_;
    CellTable cells_;
};

} // namespace ambient::detail

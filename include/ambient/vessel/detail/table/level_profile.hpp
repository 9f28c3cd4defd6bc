// Volume against level at one tilt, for a volume that is a sum of cubes: for each corner below the
// level, its weight times the cube of its depth.
#pragma once

#include <ambient/core/allocator.hpp>
#include <ambient/core/simd.hpp>

#include <algorithm>
#include <utility>

namespace ambient::detail {

/// Set `corners`, call `add_up`, and then ask. Fills are shares of the whole volume.
template <class T>
class LevelProfile {
public:
    struct Corner {
        double height, weight;
        std::uint32_t next_in_bin;
    };

    /// `level_for` holds the fill to about `precision`.
    LevelProfile(const Allocator& allocator, double precision)
        : corners(allocator), bins_(bin_count + 1, Bin{}, allocator), precision_(precision) {}

    Buffer<Corner> corners;

    /// `lowest` and `highest` are the levels of empty and full, which corners pass by less than
    /// `margin`.
    void add_up(double lowest, double highest, double margin) {
        lowest_ = lowest;
        highest_ = highest;
        bottom_ = lowest - margin;
        width_ = (highest - lowest + 2 * margin) / bin_count;
        per_width_ = 1 / width_;
        std::fill(bins_.begin(), bins_.end(), Bin{{}, 0, none});
        for (std::uint32_t i = 0; i < corners.size(); ++i) {
            const double height = corners[i].height, weight = corners[i].weight;
            Bin* bin = &bins_[bin_at(height)];
            corners[i].next_in_bin = std::exchange(bin->first, i);
            // It counts from the next bin up, the first that it is wholly below.
            bin[1].moments[0] += weight;
            bin[1].moments[1] += weight * height;
            bin[1].moments[2] += weight * height * height;
            bin[1].moments[3] += weight * height * height * height;
        }
        for (std::size_t i = 1; i <= bin_count; ++i) {
            for (int k = 0; k < 4; ++k) bins_[i].moments[k] += bins_[i - 1].moments[k];
            bins_[i].below = bins_[i].cubes_at(edge(i));
        }
        total_ = bins_[bin_count].below;
    }

    double fill_below(double level) const {
        return volume_in(bins_[bin_at(level)], level) / total_;
    }

    /// `bin` is where the search starts: 0, or what it was left at by a smaller fill.
    double level_for(double fill, std::size_t& bin) const {
        if (fill <= 0 || fill >= 1) return fill <= 0 ? lowest_ : highest_;
        const double sought = fill * total_;
        while (bin + 1 < bin_count && bins_[bin + 1].below < sought) ++bin;
        const double before = bin == 0 ? 0 : held(bin - 1);
        const double after = bin + 1 == bin_count ? 0 : held(bin + 1);
        const double bend = std::abs(before - held(bin)) + std::abs(after - held(bin));
        Bracket bracket{edge(bin), edge(bin + 1), bins_[bin].below, bins_[bin + 1].below};
        if (bend > 4 * precision_ * total_) narrow(bracket, bins_[bin], sought);
        return bracket.level_for(sought);
    }

private:
    static constexpr std::size_t bin_count = 256;
    static constexpr std::uint32_t none = ~0U;

    struct Bin {
        double moments[4]; ///< Sums of weight times height to each power, for all corners below.
        double below;      ///< The volume under it.
        std::uint32_t first;

        double cubes_at(double h) const {
            return ((moments[0] * h - 3 * moments[1]) * h + 3 * moments[2]) * h - moments[3];
        }
    };

    struct Bracket {
        double low, high, at_low, at_high;

        double level_for(double sought) const {
            const double share = at_high > at_low ? (sought - at_low) / (at_high - at_low) : 0;
            return low + (high - low) * simd::clamp(share, 0, 1);
        }
    };

    double edge(std::size_t bin) const { return bottom_ + width_ * static_cast<std::int32_t>(bin); }
    double held(std::size_t bin) const { return bins_[bin + 1].below - bins_[bin].below; }

    std::size_t bin_at(double level) const {
        const double place = simd::clamp((level - bottom_) * per_width_, 0, bin_count - 1);
        return static_cast<std::size_t>(static_cast<std::int32_t>(place));
    }

    double volume_in(const Bin& bin, double level) const {
        double volume = bin.cubes_at(level);
        for (std::uint32_t i = bin.first; i != none; i = corners[i].next_in_bin) {
            const double depth = simd::maximum(level - corners[i].height, 0.0);
            volume += corners[i].weight * depth * depth * depth;
        }
        return volume;
    }

    /// For a bin in which the section changes suddenly. False position, with some halvings.
    void narrow(Bracket& bracket, const Bin& bin, double sought) const {
        for (int step = 0; step < 24; ++step) {
            const double middle = (bracket.low + bracket.high) / 2;
            const double level = step % 2 == 1 ? middle : bracket.level_for(sought);
            const double volume = volume_in(bin, level);
            (volume < sought ? bracket.low : bracket.high) = level;
            (volume < sought ? bracket.at_low : bracket.at_high) = volume;
            if (std::abs(volume - sought) <= precision_ * total_) return;
        }
    }

    Buffer<Bin> bins_;
    double precision_;
    double lowest_ = 0, highest_ = 0, total_ = 0;
    double bottom_ = 0, width_ = 0, per_width_ = 0; ///< Of the bins.
};

} // namespace ambient::detail

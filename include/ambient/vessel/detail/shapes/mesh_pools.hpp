// Where liquid stays in an open mesh at one tilt, and how much.
#pragma once

#include <ambient/vessel/detail/shapes/basin_lips.hpp>

namespace ambient::detail {
inline namespace AMBIENT_BACKEND {

/// Levels are about the body's centre. Lives on the stack, and allocates only past
/// `most_stack_vertices` or `most_stack_basins`.
template <class T>
class MeshPools {
    using Lanes = simd::Lanes<T>;

public:
    MeshPools(const MeshBody<T>& body, const Vec3<T>& up)
        : body_(body), up_(up), slopes_(body, up), lips_(body, slopes_), pools_(body.allocator) {
        gather_pools();
        weigh_pools();
        drop_dimples();
    }

    T volume = 0;
    T floor = largest<T>, top = -largest<T>; ///< The lowest and highest level of any pool.
    std::uint32_t floor_vertex = 0;
    std::uint32_t lip = 0; ///< Of the largest pool, or the openings' lowest vertex.

    /// How high liquid can stand over a triangle.
    T level_over(std::size_t triangle) const {
        const std::uint32_t* corners = &body_.mesh.indices[3 * triangle];
        const std::uint32_t corner = *std::min_element(corners, corners + 3, [&](auto a, auto b) {
            return slopes_.heights[a] < slopes_.heights[b];
        });
        return simd::maximum(slopes_.heights[corner], level_at(corner));
    }

    /// The same for a block, except that a dry triangle's may be anywhere below it.
    AMBIENT_INLINE Lanes levels_over(std::size_t block) const {
        if (has_one_level_) return pools_[0].level;
        std::int32_t corners[simd::lane_count];
        lowest_corners(block).store(corners);
        return Lanes::generate([&](int i) AMBIENT_INLINE_LAMBDA {
            return level_at(static_cast<std::uint32_t>(corners[i]));
        });
    }

private:
    /// One for each basin.
    struct Pool {
        T level;
        T volume; ///< Of all the basins behind its lip, if it is their owner.
    };

    Pool& pool_of(std::size_t basin) { return pools_[lips_[basin].owner]; }
    T level_at(std::uint32_t vertex) const { return pools_[slopes_.basins[vertex]].level; }

    AMBIENT_INLINE simd::Integers lowest_corners(std::size_t block) const {
        const auto height = [&](int k) AMBIENT_INLINE_LAMBDA {
            return dot(load_triple(body_.blocks[block].corners[k]),
                       simd::Triple<Lanes>::broadcast(up_));
        };
        const auto number = [&](int k) { return Lanes::load(body_.corners[block].numbers[k]); };
        const Lanes a = height(0), b = height(1), c = height(2);
        return to_integers(
            select(c < minimum(a, b), number(2), select(b < a, number(1), number(0))));
    }

    void gather_pools() {
        pools_.resize(slopes_.bottoms.size());
        for (std::uint32_t i = 0; i < pools_.size(); ++i) {
            pools_[i] = {lips_[i].level, 0};
            has_one_level_ = has_one_level_ && pools_[i].level == pools_[0].level;
        }
    }

    /// The deepest pool is likely to have most of the triangles, so it is summed in lanes.
    void weigh_pools() {
        const auto depth_of = [&](std::size_t i) {
            return pools_[i].level - slopes_.heights[slopes_.bottoms[i]];
        };
        std::size_t deepest = 0;
        for (std::size_t i = 1; i < pools_.size(); ++i) {
            if (depth_of(i) > depth_of(deepest)) deepest = i;
        }
        if (!(depth_of(deepest) > 0)) return;
        const Lanes main_level = pools_[deepest].level;
        Lanes run = T(0);
        double total = 0;
        for (std::size_t block = 0; block < body_.blocks.size(); ++block) {
            const Lanes levels = levels_over(block);
            LevelCut<Lanes> cut{0, 0};
            TiltedTriangles<T>(body_.blocks[block], simd::Triple<Lanes>::broadcast(up_),
                               body_.size * body_.size * T(1e-22))
                .add_cut(levels, cut);
            run = run + select(levels == main_level, cut.volume, Lanes(0));
            const unsigned others = (levels != main_level && cut.volume != T(0)).bits();
            if (others != 0) add_columns(block, others, cut.volume);
            if (block % 64 == 63) total += simd::sum(std::exchange(run, Lanes(0)));
        }
        pool_of(deepest).volume += static_cast<T>(total + simd::sum(run));
    }

    void add_columns(std::size_t block, unsigned lanes, const Lanes& volumes) {
        T columns[simd::lane_count];
        std::int32_t corners[simd::lane_count];
        volumes.store(columns);
        lowest_corners(block).store(corners);
        for (std::size_t i = 0; i < simd::compress_table.count[lanes]; ++i) {
            const auto lane = static_cast<std::size_t>(simd::compress_table.order[lanes][i]);
            const auto corner = static_cast<std::size_t>(corners[lane]);
            pool_of(slopes_.basins[corner]).volume += columns[lane];
        }
    }

    /// Dimples between facets would otherwise set the level of a nearly full vessel.
    void drop_dimples() {
        lip = body_.opening_vertices[0];
        for (const std::uint32_t vertex : body_.opening_vertices) {
            if (slopes_.heights[vertex] < slopes_.heights[lip]) lip = vertex;
        }
        const T noise = body_.capacity * 16 * epsilon<T>;
        T largest_pool = noise;
        for (std::size_t i = 0; i < pools_.size(); ++i) {
            if (!(pools_[i].volume > largest_pool)) continue;
            largest_pool = pools_[i].volume;
            lip = lips_[i].lip;
        }
        const T least = simd::maximum(largest_pool * T(2e-4), noise);
        for (std::size_t i = 0; i < pools_.size(); ++i) {
            Pool& pool = pools_[i];
            const std::uint32_t bottom = slopes_.bottoms[i];
            if (pool.volume >= least) volume += pool.volume;
            if (!has_one_level_ && pool_of(i).volume < least) pool.level = slopes_.heights[bottom];
            if (largest_pool == noise || pool.level <= slopes_.heights[bottom]) continue;
            top = simd::maximum(top, pool.level);
            if (slopes_.heights[bottom] < floor) {
                floor = slopes_.heights[bottom];
                floor_vertex = bottom;
            }
        }
        if (top >= floor) return;
        floor_vertex = lip;
        floor = top = slopes_.heights[lip];
        for (Pool& pool : pools_) pool.level = -body_.size;
    }

    const MeshBody<T>& body_;
    Vec3<T> up_;
    MeshSlopes<T> slopes_;
    BasinLips<T> lips_;
    bool has_one_level_ = true;
    ScratchArray<Pool, most_stack_basins> pools_;
};

} // namespace AMBIENT_BACKEND
} // namespace ambient::detail

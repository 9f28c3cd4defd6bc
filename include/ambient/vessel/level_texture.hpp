// A baked level table as a texture, for shaders/level_table.glsl.
#pragma once

#include <ambient/vessel/level_table.hpp>

namespace ambient {

/// Writes RGBA32F texels, to be uploaded row by row at any width. Returns the number of floats, and
/// writes only if they fit. The layout is for this release's shader, so don't store it.
template <class T>
std::size_t pack_level_texture(const LevelTable<T>& table, Span<float> out) {
    static_assert(detail::spill_kept == 0 && detail::spill_height == 2, "the shader reads these");
    const detail::TableData<T>& data = table.contents();
    const auto value_texels = [](const detail::TableGrid& grid) {
        return (grid.values.size() + 3) / 4;
    };
    const auto texels_of = [&](const detail::TableGrid& grid) {
        // Two for each leaf, and one for each split.
        return value_texels(grid) + (grid.tree.empty() ? 0 : 3 * grid.tree.leaves().size() - 1);
    };
    constexpr std::size_t header_texels = 6;
    const std::size_t size = 4 * (header_texels + texels_of(data.levels) + texels_of(data.spills));
    if (out.size() < size) return size;

    float* next = out.data();
    const auto write = [&](auto... numbers) { ((*next++ = static_cast<float>(numbers)), ...); };
    for (int axis = 0; axis < 3; ++axis) {
        write(data.axes(0, axis), data.axes(1, axis), data.axes(2, axis), data.centre[axis]);
    }
    const detail::TableGrid* grids[] = {&data.levels, &data.spills};
    const std::size_t starts[] = {header_texels, header_texels + texels_of(data.levels)};
    for (int i = 0; i < 2; ++i)
        write(grids[i]->latitudes, grids[i]->longitudes, grids[i]->depth, starts[i]);
    for (int i = 0; i < 2; ++i)
        write(grids[i]->tree.empty() ? 0 : starts[i] + value_texels(*grids[i]),
              grids[i]->is_folded);
    for (const detail::TableGrid* grid : grids) {
        for (std::size_t i = 0; i < 4 * value_texels(*grid); ++i) {
            write(i < grid->values.size() ? grid->values[i] / double{detail::table_steps} : 0);
        }
        // A cell's first half comes straight after it, and it holds the distance to its second.
        const detail::TableLeaf* leaf = grid->tree.leaves().data();
        float* waiting[2 * detail::table_lattice_bits + 1] = {};
        std::size_t count = 0;
        grid->tree.for_each_split([&](detail::TableSplit split) {
            if (split != detail::TableSplit::none) {
                waiting[count++] = next;
                return write(static_cast<int>(split), 0, 0, 0);
            }
            write(0, leaf->depth, 0, 0, leaf->corners[0], leaf->corners[1], leaf->corners[2],
                  leaf->corners[3]);
            ++leaf;
            if (count == 0) return;
            float* const cell = waiting[--count];
            const std::ptrdiff_t texels = (next - cell) / 4;
            cell[1] = static_cast<float>(texels);
        });
    }
    return size;
}

} // namespace ambient

// A table's grid as bytes. docs/internals/formats.md has the layout.
#pragma once

#include <ambient/core/detail/bytes.hpp>
#include <ambient/vessel/detail/table/grid.hpp>

namespace ambient::detail {

template <class Grid>
void write_grid(ByteWriter& writer, const Grid& grid) {
    writer.write_all(grid.latitudes, grid.longitudes, grid.depth);
    writer.write_array(grid.values);
    const auto leaves = static_cast<std::uint32_t>(grid.tree.leaves().size());
    writer.write_all(std::uint32_t{grid.is_folded}, leaves);
    for (const TableLeaf& leaf : grid.tree.leaves()) {
        writer.write(std::uint32_t{leaf.depth});
        for (const float corner : leaf.corners) writer.write(static_cast<std::uint32_t>(corner));
    }
    grid.tree.for_each_split(
        [&](TableSplit split) { writer.write(static_cast<std::uint8_t>(split)); });
}

template <class Grid>
bool read_tree(ByteReader& reader, std::size_t leaf_count, Grid& grid) {
    Buffer<Deferred<TableLeaf, Grid>> leaves(leaf_count, TableLeaf{}, grid.values.get_allocator());
    for (TableLeaf& leaf : leaves) {
        const auto depth = reader.next<std::uint32_t>();
        if (depth < grid.depth || depth > UINT16_MAX) return false;
        leaf.depth = static_cast<std::uint16_t>(depth);
        for (float& corner : leaf.corners) {
            const auto offset = reader.next<std::uint32_t>();
            if (std::uint64_t{offset} + leaf.depth > grid.values.size()) return false;
            corner = static_cast<float>(offset);
        }
    }
    Buffer<Deferred<TableSplit, Grid>> splits(2 * leaf_count - 1, TableSplit::none,
                                              leaves.get_allocator());
    for (TableSplit& split : splits) split = static_cast<TableSplit>(reader.next<std::uint8_t>());
    const bool is_round = grid.longitudes == 0;
    return grid.latitudes == table_lattice && (is_round || grid.longitudes == table_lattice) &&
           grid.tree.build(splits, leaves, is_round);
}

/// False unless every lookup in the grid is safe.
template <class Grid>
bool read_grid(ByteReader& reader, std::uint32_t version, std::size_t most_bytes, Grid& grid) {
    reader.read_all(grid.latitudes, grid.longitudes, grid.depth);
    reader.read_array(grid.values);
    if (grid.latitudes < 1 || grid.depth < 2 || 2 * grid.values.size() > most_bytes) return false;
    if (version >= 2) {
        const auto folded = reader.next<std::uint32_t>();
        if (folded > 1) return false;
        grid.is_folded = folded == 1;
        const std::size_t leaves = reader.next_count(5 * sizeof(std::uint32_t));
        if (leaves > 0) return read_tree(reader, leaves, grid);
    }
    const double values = (grid.latitudes + 1.0) * (grid.longitudes + 1.0) * grid.depth;
    return values == static_cast<double>(grid.values.size());
}

} // namespace ambient::detail

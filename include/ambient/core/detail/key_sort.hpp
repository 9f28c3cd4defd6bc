// A stable radix sort of 64-bit keys, whose result is the same however it is cut into tasks.
#pragma once

#include <ambient/core/allocator.hpp>
#include <ambient/core/executor.hpp>
#include <ambient/core/scalar.hpp>

#include <algorithm>
#include <cstdint>

namespace ambient::detail {

/// Resizes to exactly `size`, without the spare room that a vector would add.
template <class Element>
void grow_exactly(Buffer<Element>& buffer, std::size_t size) {
    if (buffer.size() >= size) return;
    buffer.reserve(size);
    buffer.resize(size);
}

template <class Key = std::uint64_t>
struct KeySort {
    explicit KeySort(const Allocator& allocator)
        : keys(allocator), spare_keys(allocator), order(allocator), spare_order(allocator),
          histograms(allocator) {}

    void reserve_keys(std::size_t count, std::size_t chunks, unsigned most_digit_bits) {
        for (auto* buffer : {&keys, &spare_keys}) grow_exactly(*buffer, count);
        for (auto* buffer : {&order, &spare_order}) grow_exactly(*buffer, count);
        grow_exactly(histograms, chunks << most_digit_bits);
    }

    /// The first `size` keys and their `order`, in tasks of `chunk`. No key is above `last_key`,
    /// and its lowest `unsorted_bits` don't count.
    void sort_keys(std::size_t size, std::size_t chunk, Key last_key, unsigned most_digit_bits,
                   Executor executor, unsigned unsorted_bits = 0) {
        unsigned bits = 1;
        while ((last_key >> unsorted_bits >> bits) != 0) ++bits;
        const unsigned passes = (bits + most_digit_bits - 1) / most_digit_bits;
        const unsigned digit_bits = (bits + passes - 1) / passes;
        for (unsigned pass = 0; pass < passes; ++pass)
            sort_by_digit(size, chunk, unsorted_bits + pass * digit_bits, digit_bits, executor);
    }

    std::size_t key_bytes() const {
        return bytes_of(keys, spare_keys, order, spare_order, histograms);
    }

    Buffer<Key> keys, spare_keys;
    /// The caller's index of the key in each slot.
    Buffer<Deferred<std::int32_t, Key>> order, spare_order;
    Buffer<std::uint32_t> histograms;

private:
    void sort_by_digit(std::size_t size, std::size_t chunk, unsigned shift, unsigned bits,
                       Executor executor) {
        const std::size_t digits = std::size_t{1} << bits, chunks = (size + chunk - 1) / chunk;
        const Key* given = keys.data();
        const auto digit = [=](std::size_t i) {
            return std::size_t(given[i] >> shift) & (digits - 1);
        };
        executor.parallel_chunks(size, chunk, [&, digit](std::size_t begin, std::size_t end) {
            std::uint32_t* counts = &histograms[begin / chunk * digits];
            std::fill_n(counts, digits, 0U);
            for (std::size_t i = begin; i < end; ++i) ++counts[digit(i)];
        });
        std::uint32_t total = 0;
        for (std::size_t value = 0; value < digits; ++value) {
            for (std::size_t part = 0; part < chunks; ++part)
                total += std::exchange(histograms[part * digits + value], total);
        }
        executor.parallel_chunks(size, chunk, [&](std::size_t begin, std::size_t end) {
            std::uint32_t* next = &histograms[begin / chunk * digits];
            const auto digit_of = digit; // A local copy, which the stores below cannot alias.
            for (std::size_t i = begin; i < end; ++i) {
                const std::uint32_t slot = next[digit_of(i)]++;
                spare_keys[slot] = given[i];
                spare_order[slot] = order[i];
            }
        });
        keys.swap(spare_keys);
        order.swap(spare_order);
    }
};

} // namespace ambient::detail

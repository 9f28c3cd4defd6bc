// Gives out indices with generations, for handles that are refused once their object is gone.
#pragma once

#include <ambient/core/allocator.hpp>
#include <ambient/core/view.hpp>

#include <algorithm>
#include <cstdint>

namespace ambient::detail {

/// Which vacant index is given out next. Stored handles and the order of results depend on it.
enum class SlotReuse : std::uint8_t { latest, lowest };

/// Whether a release advances the generation too, which is then odd while the index is held.
enum class SlotCounting : std::uint8_t { claims, claims_and_releases };

/// The owner keeps the objects, by index or by the `row` that is noted with each. Only a claim that
/// finds no vacancy allocates.
template <SlotReuse Reuse = SlotReuse::latest, SlotCounting Counting = SlotCounting::claims>
class SlotMap {
public:
    explicit SlotMap(const Allocator& allocator) : slots_(allocator), vacancies_(allocator) {}

    /// Held or vacant.
    std::size_t size() const { return slots_.size(); }
    std::size_t held_count() const { return held_count_; }
    /// With `SlotReuse::latest`, the last is given out first.
    Span<const std::uint32_t> vacancies() const { return {vacancies_.data(), vacancy_count_}; }

    bool is_held(std::size_t index) const { return slots_[index].row != vacant; }
    std::uint32_t generation(std::size_t index) const { return slots_[index].generation; }
    std::uint32_t row(std::size_t index) const { return slots_[index].row; }
    void set_row(std::size_t index, std::size_t row) {
        slots_[index].row = static_cast<std::uint32_t>(row);
    }

    template <class Handle>
    bool contains(Handle handle) const {
        return handle.index < size() && generation(handle.index) == handle.generation &&
               is_held(handle.index);
    }

    /// Calls `visit(Handle)` on each that is held, by index.
    template <class Handle, class Visit>
    void for_each_held(const Visit& visit) const {
        for (std::uint32_t index = 0; index < size(); ++index) {
            if (is_held(index)) visit(Handle{index, generation(index)});
        }
    }

    std::uint32_t claim(std::size_t row = 0) {
        if (vacancy_count_ == 0) list_vacancy(append(0));
        if constexpr (Reuse == SlotReuse::lowest)
            std::pop_heap(vacancies_.data(), vacancies_.data() + vacancy_count_, is_higher);
        const std::uint32_t index = vacancies_[--vacancy_count_];
        if (++slots_[index].generation == 0) slots_[index].generation = 1;
        hold(index, row);
        return index;
    }

    void release(std::uint32_t index) {
        retire(index);
        list_vacancy(index);
    }

    /// Releases it for good.
    void retire(std::uint32_t index) {
        if constexpr (Counting == SlotCounting::claims_and_releases) ++slots_[index].generation;
        slots_[index].row = vacant;
        --held_count_;
    }

    void reserve(std::size_t size) {
        slots_.reserve(size);
        vacancies_.reserve(size);
    }

    // ---- For loading: append each index, and then hold it or list it, once.

    std::uint32_t append(std::uint32_t generation) {
        slots_.push_back({generation, vacant});
        vacancies_.push_back(0);
        return static_cast<std::uint32_t>(size() - 1);
    }

    void hold(std::uint32_t index, std::size_t row = 0) {
        set_row(index, row);
        ++held_count_;
    }

    /// Undoes `hold`, and lists it.
    void vacate(std::uint32_t index) {
        slots_[index].row = vacant;
        --held_count_;
        list_vacancy(index);
    }

    void list_vacancy(std::uint32_t index) {
        vacancies_[vacancy_count_++] = index;
        if constexpr (Reuse == SlotReuse::lowest)
            std::push_heap(vacancies_.data(), vacancies_.data() + vacancy_count_, is_higher);
    }

    std::size_t memory_bytes() const { return bytes_of(slots_, vacancies_); }

private:
    static constexpr std::uint32_t vacant = ~std::uint32_t{0};

    struct Slot {
        std::uint32_t generation, row;
    };

    static bool is_higher(std::uint32_t a, std::uint32_t b) { return a > b; }

    Buffer<Slot> slots_;
    Buffer<std::uint32_t> vacancies_; ///< As long as `slots_`, so that a copy has the room too.
    std::size_t vacancy_count_ = 0, held_count_ = 0;
};

} // namespace ambient::detail

// Working memory for one call, which allocates only for an unusually large mesh.
#pragma once

#include <ambient/core/allocator.hpp>
#include <ambient/core/view.hpp>

#include <algorithm>

namespace ambient::detail {

/// On the stack up to `stack_size` items. New items are unset.
template <class Item, std::size_t stack_size>
class ScratchArray {
public:
    explicit ScratchArray(const Allocator& allocator) : heap_(allocator) {}
    ScratchArray(const ScratchArray&) = delete;
    ScratchArray& operator=(const ScratchArray&) = delete;

    std::size_t size() const { return size_; }
    Item* begin() const { return items_; }
    Item* end() const { return items_ + size_; }
    Item& operator[](std::size_t i) const { return items_[i]; }

    AMBIENT_INLINE void resize(std::size_t count) {
        if (count > room_) grow(count);
        size_ = count;
    }

    AMBIENT_INLINE void push_back(const Item& item) {
        resize(size_ + 1);
        items_[size_ - 1] = item;
    }

private:
    AMBIENT_NOINLINE void grow(std::size_t count) {
        room_ = (std::max)(count, 2 * room_);
        heap_.resize(room_);
        if (items_ == stack_) std::copy_n(stack_, size_, heap_.data());
        items_ = heap_.data();
    }

    Buffer<Item> heap_;
    Item stack_[stack_size];
    Item* items_ = stack_;
    std::size_t size_ = 0, room_ = stack_size;
};

} // namespace ambient::detail

// A value that was read before a store must fill the lanes, whatever the store then writes.
#include <ambient/core/simd.hpp>

#include <cstdio>

template <class T>
AMBIENT_NOINLINE ambient::detail::simd::Lanes<T> take(const T* from, T* cleared) {
    const T value = *from;
    *cleared = 0;
    return value;
}

template <class T>
bool keeps_value() {
    T value = 5;
    T* volatile same = &value;
    return take<T>(same, same)[0] == 5;
}

int main() {
    std::puts(ambient::simd_backend_name());
    return keeps_value<float>() && keeps_value<std::int32_t>() ? 0 : 1;
}

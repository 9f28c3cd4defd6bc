// A model at work: poured out into a bowl, or if it has holes, poured through.
#pragma once

#include <measure/stood_model.hpp>
#include <toolkit/animation.hpp>

#include <ambient/vessel/any_shape.hpp>

namespace shelf {

/// In cubic metres.
struct Poured {
    double given, in_bowl, left, spilled;
    double seconds;
};

/// `model` is in metres, and `shape` is its shape, baked. A closed one starts with its lid on.
Poured pour(const demo::StoodModel& model, const ambient::AnyShape<float>& shape, bool is_closed,
            demo::Animation& animation);

inline constexpr int pouring_frame_rate = 10;

} // namespace shelf

// Measures the neck or spout behind an opening, by walking down its middle until it widens.
#pragma once

#include <ambient/core/detail/elementary.hpp>
#include <ambient/vessel/detail/world/vessels/walls.hpp>

namespace ambient::detail {

/// A cup has none: its `length` is zero.
template <class T>
struct VesselNeck {
    Vec3<T> axis; ///< The way out.
    T bore;       ///< The least radius.
    T length = 0;
    T drag_length = 0; ///< Of a pipe of that bore that resists a thick liquid as much.
    T inertance = 0;   ///< The integral of one over the section's area.
    T volume = 0;
};

template <class T>
class NeckProbe {
public:
    NeckProbe(const VesselWalls<T>& walls, const Vec3<T>& centre, const Vec3<T>& normal, T radius)
        : walls_(walls), start_(centre), normal_(normal), radius_(radius) {}

    /// A passage that holds over a quarter of `capacity` is a bowl, and no neck.
    VesselNeck<T> measure(T capacity) const {
        const VesselNeck<T> none{normal_, radius_};
        VesselNeck<T> neck = none;
        Vec3<T> point = start_;
        Vec3<T> inward = -normal_;
        T radius = radius_;
        T drag = 0;
        for (int station = 0; station < 400 && radius_ > 0; ++station) {
            const T stride = radius / 4;
            Vec3<T> next = point + inward * stride;
            if (walls_.cast(point, next + inward * stride) < 1) break;
            // Near a mouth that is cut at a slant, some of the wall is missing.
            const bool at_mouth = neck.length < 2 * radius_;
            recentre(next, inward, radius, at_mouth);
            radius = recentre(next, inward, radius, at_mouth);
            if (radius > neck.bore * T(1.5)) {
                neck.length = (std::max)(neck.length, stride);
                neck.drag_length = drag * (neck.bore * neck.bore) * (neck.bore * neck.bore);
                if (dot(neck.axis, normal_) > T(0.99)) neck.axis = normal_;
                return neck;
            }
            const T area = pi<T> * radius * radius;
            neck.bore = (std::min)(neck.bore, radius);
            neck.length += stride;
            neck.inertance += stride / area;
            neck.volume += stride * area;
            drag += stride / (radius * radius) / (radius * radius);
            if (neck.volume > capacity / 4 || radius < radius_ / 20) break;
            inward = normalized_or<T>(inward * stride + (next - point), inward);
            point = next;
            if (neck.length > radius_ * T(1.5) && neck.length < radius_ * 3)
                neck.axis = normalized_or<T>(start_ - point, normal_);
        }
        return hole_in_lid(capacity).value_or(none);
    }

private:
    /// A can's mouth is all of its recessed top, but liquid has to pass the hole in that.
    std::optional<VesselNeck<T>> hole_in_lid(T capacity) const {
        constexpr int half = 12;
        const Vec3<T> a = perpendicular(normal_) * (radius_ / half), b = cross(normal_, a);
        const T depth = radius_ / 4;
        int rays = 0, passed = 0;
        for (int i = -half; i <= half; ++i) {
            for (int j = -half; j <= half; ++j) {
                // The very edge is left out, where a line may pass outside the wall.
                if (i * i + j * j > (half - 2) * (half - 2)) continue;
                const Vec3<T> from = start_ + a * static_cast<T>(i) + b * static_cast<T>(j);
                ++rays;
                passed += walls_.cast(from, from - normal_ * depth) < 1 ? 0 : 1;
                if (passed > half * half) return std::nullopt;
            }
        }
        const T area = static_cast<T>(passed) * dot(a, a);
        // A dish has as shallow a floor, but nothing under it.
        if (passed == 0 || 3 * passed > rays || capacity < 2 * pi<T> * radius_ * radius_ * depth)
            return std::nullopt;
        const T bore = std::sqrt(area / pi<T>);
        return VesselNeck<T>{normal_, bore, bore / 4, bore / 4, bore / 4 / area, area * bore / 4};
    }

    /// Moves `point` toward the middle of the section across `along`, and returns its radius.
    T recentre(Vec3<T>& point, const Vec3<T>& along, T last_radius, bool at_mouth) const {
        constexpr int rays = 12;
        const Vec3<T> a = perpendicular(along), b = cross(along, a);
        const T reach = 3 * last_radius;
        Vec3<T> pull = Vec3<T>::Zero();
        T squares = 0;
        for (int i = 0; i < rays; ++i) {
            const auto turn = simd::sin_cos(2 * pi<T> * (static_cast<T>(i) + T(0.25)) / rays);
            const Vec3<T> ray = a * turn.cosine + b * turn.sine;
            const T share = walls_.cast(point, point + ray * reach);
            const bool is_outside = at_mouth && share >= 1 && dot(ray, normal_) > T(0.02);
            const T distance = is_outside ? last_radius : share * reach;
            pull += ray * (distance / rays);
            squares += distance * distance / rays;
        }
        point += pull;
        return std::sqrt(squares);
    }

    const VesselWalls<T>& walls_;
    Vec3<T> start_, normal_;
    T radius_;
};

} // namespace ambient::detail

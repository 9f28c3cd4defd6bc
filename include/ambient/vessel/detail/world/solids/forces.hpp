// What liquid and solids do to each other, eight solids at a time.
#pragma once

#include <ambient/vessel/detail/world/drinks/mingling.hpp>
#include <ambient/vessel/detail/world/drinks/ripples.hpp>
#include <ambient/vessel/detail/world/solids/falling.hpp>
#include <ambient/vessel/detail/world/solids/immersion.hpp>

namespace ambient::detail {

/// Handbook drag coefficients: of a cube, a sphere, and a rod across the flow, which hulls share.
inline constexpr double box_drag = 1.05, sphere_drag = 0.47, rod_drag = 1.0;
/// The damping ratio that a floating solid has from the waves that it makes. Artistic.
inline constexpr double bobbing_damping = 0.15;

/// Metres and radians a second. Drag grows no more past these, so that a wild velocity overflows
/// nothing.
inline constexpr double fastest_slip = 300, fastest_tumble = 1e4;

/// What a solid's drag does to the liquid in a step. Each push comes with how it would fall off as
/// the liquid gave way, so that the liquid never outruns the solid.
template <class Kind>
struct Wake {
    typename Kind::Vector push; ///< Near the surface, and along it.
    typename Kind::Number push_grip;
    typename Kind::Number twist, twist_grip; ///< About the surface's normal.
    typename Kind::Number work, speed;
};

inline namespace AMBIENT_BACKEND {

template <class T>
class SolidForceBatch {
    using Number = simd::Lanes<T>;
    using Vector = simd::Triple<Number>;
    using Kind = EightRecords<T>;

public:
    /// Follows the level from where each solid was cut to where it has ended.
    AMBIENT_INLINE SolidForceBatch(VesselWorldState<T>& world, SlotList chunk,
                                   const SolidInChunk<T>* eight, const OneFrame<T>* frames)
        : world_(world), eight_(eight), dt_((std::min)(world.clock.dt, T(0.1))) {
        using namespace simd;
        AMBIENT_UNROLL for (int i = 0; i < 8; ++i) slots_[i] = chunk[eight[i].place];
        gather_into(
            body_, [&](int i) -> auto& { return eight[i].solid->body; });
        gather_into(
            wet_, [&](int i) -> auto& { return eight[i].solid->wetness; });
        gather_into(
            frame_, [&](int i) -> auto& { return frames[eight[i].place]; });
        const Number level = Number::generate(
            [&](int i) { return world.vessels.contents[slots_[i]].surface.level; });
        density_ = wet_.mass / maximum(wet_.volume, body_.volume * T(1e-9));
        stickiness_ = maximum(wet_.stickiness, T(0)) / maximum(wet_.volume, body_.volume * T(1e-9));
        wet_.volume =
            clamp(multiply_add(wet_.area, level - wet_.level, wet_.volume), T(0), body_.volume);
        wet_.mass = wet_.volume * density_;
        wet_.level = level;
        scatter_records<T>(
            wet_, [&](int i) -> auto& { return eight[i].solid->wetness; });
        feel_liquid();
    }

    /// Sets their forces, and returns their wakes.
    AMBIENT_INLINE Wake<Kind> run() {
        using namespace simd;
        const Vector &half = body_.half_size, &normal = frame_.normal;
        const LaneFrame<T> own(body_.rotation);
        const Vector slip = at_most(body_.velocity + cross(body_.spin, wet_.arm) - flow_,
                                    T(fastest_slip) * world_.clock.metre);
        const Vector local = own.to_local(slip);
        const Vector faces{local.x * half.y * half.z, local.y * half.x * half.z,
                           local.z * half.x * half.y};
        // The area that meets the flow, times the speed and the coefficient.
        const Number swept = select(body_.kind == T(int(SolidKind::box)),
                                    (abs(faces.x) + abs(faces.y) + abs(faces.z)) * T(4 * box_drag),
                                    sqrt(dot(faces, faces)) *
                                        select(body_.kind == T(int(SolidKind::sphere)),
                                               Number(T(sphere_drag) * pi<T>), T(4 * rod_drag)));
        const Number share = wet_.volume / body_.volume;
        const Number grip = density_ * swept * share * T(0.5) +
                            stickiness_ * body_.radius * sqrt(share) * (6 * pi<T>);
        const Number spring = density_ * frame_.gravity * wet_.area;
        const Number bobbing = sqrt(spring * wet_.mass) * T(2 * bobbing_damping),
                     rising = dot(slip, normal);

        SolidForces<Kind> forces;
        forces.buoyancy = support_ * wet_.mass;
        forces.drag = slip * -grip - normal * (bobbing * rising);
        const Vector spin = own.to_local(at_most(body_.spin - normal * swirl_, T(fastest_tumble)));
        const Vector squares{half.x * half.x, half.y * half.y, half.z * half.z};
        const Vector turning =
            own.to_world({spin.x * (squares.y + squares.z), spin.y * (squares.x + squares.z),
                          spin.z * (squares.x + squares.y)}) *
            Number(T(1) / 3);
        const Number spin_grip =
            (grip + bobbing) * T(2) + wet_.mass * sqrt(dot(spin, spin)) * T(0.25);

        // A backward step for the solid with the liquid that it has to shift: half what it
        // displaces.
        const auto is_free = body_.mass > T(0);
        const Number inertia =
            multiply_add(wet_.mass, T(0.5), select(is_free, body_.mass, Number(1)));
        const Number stiffness = spring * dt_, along = T(1) / multiply_add(grip, dt_, inertia);
        const Number across = T(1) / (inertia + (grip + bobbing + stiffness) * dt_);
        const Vector both = forces.buoyancy + forces.drag;
        const Vector net = both - support_ * body_.mass - normal * (stiffness * rising);
        const Vector gained =
            multiply_add(normal, dot(net, normal) * (across - along), net * along);
        const auto is_tempered = is_free && wet_.volume > T(0);
        forces.force = select(is_tempered, (support_ + gained) * body_.mass, both);
        const Vector torque =
            cross(wet_.arm, both) - turning * select(is_free, spin_grip + stiffness, spin_grip);
        forces.torque =
            torque *
            select(is_free, body_.mass / (inertia + (spin_grip + stiffness) * dt_), Number(1));
        scatter_records<T>(
            forces, [&](int i) -> auto& { return eight_[i].solid->forces; });

        const Number time = select(is_free, inertia * along, Number(1)) * dt_;
        const Vector impulse = slip * (grip * time);
        const Number down = -dot(impulse, normal) - bobbing * rising * time,
                     squared = dot(slip, slip);
        const Vector level = impulse - normal * dot(impulse, normal);
        // A stirrer drags a dent along.
        dent_ = (down + sqrt(dot(level, level)) * T(0.5)) * nearness_ /
                maximum(density_, smallest_normal<T>);
        return {level * nearness_,
                grip * time * nearness_ * nearness_,
                dot(cross(radial_, impulse), normal),
                grip * time * dot(radial_, radial_),
                grip * time * squared,
                select(share > T(0), sqrt(squared), Number(0))};
    }

    /// After `run`, for the first `count`.
    AMBIENT_INLINE void make_ripples(std::size_t count) const {
        const unsigned bits =
            (abs(dent_) * frame_.slope_gain > frame_.area * T(1e-5) * world_.clock.metre).bits() &
            first_lanes(count);
        if (bits == 0 || world_.drinks.ripples.empty()) return;
        const Number x = dot(radial_, frame_.u) / frame_.half_u,
                     y = dot(radial_, frame_.v) / frame_.half_v;
        for (const bool is_round : {true, false}) {
            Ripples<T>* targets[8];
            bool is_needed = false;
            for (unsigned i = 0; i < 8; ++i) {
                const bool fits = (bits >> i & 1) != 0 &&
                                  (world_.vessels.shape(slots_[i]).grain.is_round != 0) == is_round;
                targets[i] = fits ? world_.drinks.ripples.find(slots_[i]) : nullptr;
                is_needed = is_needed || targets[i] != nullptr;
            }
            if (!is_needed) continue;
            Number shapes[wave_count];
            wave_shapes(is_round, x, y, shapes);
            T pushes[8][ripple_count];
            for (int k = 2; k < wave_count; ++k)
                shapes[k] *= dent_ * wave_families<T>[is_round ? 1 : 0].per_mean_square[k];
            for (int k = 2; k < wave_count; k += 4)
                simd::store_rows([&](int i) { return pushes[i] + k - 2; }, shapes[k], shapes[k + 1],
                                 shapes[k + 2], shapes[k + 3]);
            for (int i = 0; i < 8; ++i) {
                if (targets[i] == nullptr) continue;
                (Number::load(targets[i]->pushes + 2) + Number::load(pushes[i]))
                    .store(targets[i]->pushes + 2);
            }
        }
    }

private:
    static AMBIENT_INLINE Vector at_most(const Vector& v, T most) {
        return v * (inverse_sqrt(maximum(dot(v, v), most * most)) * most);
    }

    /// Its velocity and its support at the centre of buoyancy. The slosh fades with depth.
    AMBIENT_INLINE void feel_liquid() {
        using namespace simd;
        const auto motion = gather_vessels<T, SloshMotion>(
            slots_, [&](std::uint32_t slot) -> auto& { return world_.vessels.motions[slot]; });
        swirl_ = Number::generate([&](int i) { return world_.drinks.all[slots_[i]].motion.swirl; });
        const Vector& normal = frame_.normal;
        const Vector point = body_.position - gather_poses(world_, slots_).position + wet_.arm;
        const Vector apart = point - frame_.centre;
        radial_ = apart - normal * dot(apart, normal);
        const Number sunk =
            T(1) + maximum(wet_.level - dot(point, normal), T(0)) * frame_.slope_gain * T(0.6);
        nearness_ = T(1) / (sunk * sunk);
        const Vector sway =
            motion.rate * (T(1) / frame_.slope_gain) + normal * dot(motion.rate, radial_);
        flow_ = motion.velocity + cross(normal, radial_) * swirl_ - sway * nearness_;
        const Vector support = frame_.apparent * frame_.gravity;
        const Number pressed = dot(support, normal);
        support_ = select(pressed > T(0),
                          multiply_add(normal * pressed - support, nearness_, support) -
                              radial_ * (swirl_ * swirl_),
                          Vector{T(0), T(0), T(0)});
    }

    VesselWorldState<T>& world_;
    const SolidInChunk<T>* eight_;
    T dt_;
    std::uint32_t slots_[8];
    SolidBody<Kind> body_;
    SolidWetness<Kind> wet_;
    DrinkFrame<Kind> frame_;
    Number density_, stickiness_; ///< The means over its wet part.
    Number swirl_, nearness_, dent_;
    Vector radial_, flow_, support_;
};

template <class T>
AMBIENT_INLINE void take_wake(VesselWorldState<T>& world, std::uint32_t slot,
                              const OneFrame<T>& frame, const Wake<OneRecord<T>>& wake) {
    if (!(wake.speed > 0)) return;
    Drink<T>& drink = world.drinks.all[slot];
    const T density = world.vessels.details[slot].density, radius = frame.radius;
    const T sheet = density * frame.area;
    drink.motion.swirl +=
        wake.twist / (sheet * frame.depth * radius * radius / 2 + wake.twist_grip);
    // The first wave moves a depth of tanh(k h) / k.
    const T swaying = sheet * frame.slope_gain * radius * radius * T(0.837 / (root_1_1 * root_1_1));
    kick_plane<T>(world, slot, frame, wake.push * (-frame.slope_gain / (swaying + wake.push_grip)));
    if (LayerStack<T>* stack = world.drinks.stacks.find(slot))
        churn_layers(world, *stack, radius, T(spoon_yield) * wake.work, wake.speed);
    if (wake.speed * wake.speed > world.clock.gravity * radius * T(1e-7)) drink.is_lively = true;
}

/// For the vessels at `places` of `chunk`, whose solids have been immersed.
template <class T>
void push_solids(VesselWorldState<T>& world, SlotList chunk, SlotList places,
                 const OneFrame<T>* frames) {
    Wake<OneRecord<T>> sums[vessel_chunk];
    for (const std::uint32_t place : places) sums[place] = {Vec3<T>::Zero(), 0, 0, 0, 0, 0};
    each_eight_solids(world, chunk, places, [&](const SolidInChunk<T>* eight, std::size_t count) {
        SolidForceBatch<T> batch(world, chunk, eight, frames);
        Wake<OneRecord<T>> wakes[8];
        scatter_records<T>(
            batch.run(), [&](int i) -> auto& { return wakes[i]; });
        batch.make_ripples(count);
        for (std::size_t i = 0; i < count; ++i) {
            Wake<OneRecord<T>>& sum = sums[eight[i].place];
            sum = {sum.push + wakes[i].push,   sum.push_grip + wakes[i].push_grip,
                   sum.twist + wakes[i].twist, sum.twist_grip + wakes[i].twist_grip,
                   sum.work + wakes[i].work,   simd::maximum(sum.speed, wakes[i].speed)};
        }
    });
    for (const std::uint32_t place : places) {
        take_wake(world, chunk[place], frames[place], sums[place]);
        hold_falling_solids(world, chunk[place]);
    }
}

} // namespace AMBIENT_BACKEND
} // namespace ambient::detail

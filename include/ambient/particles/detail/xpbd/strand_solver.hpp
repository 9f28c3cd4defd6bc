// Solves each strand as a whole, by Newton's method on the backward Euler step.
//
// Gauss-Seidel passes a force on by one link at a time, so a light rope can't hold a heavy load.
#pragma once

#include <ambient/particles/detail/xpbd/model.hpp>

namespace ambient::detail {

/// For one substep.
template <class T>
class StrandSolver {
    using W = typename XpbdModel<T>::Wide;
    using Vector = Vec3<W>;

public:
    /// The substep lasts `dt`, between the shares `from` and `to` of the step.
    StrandSolver(XpbdModel<T>& model, const ContactScene<T>& scene, T from, T to, T dt)
        : model_(model), plan_(model.strands), scene_(scene), from_(from), to_(to), dt_(dt),
          radius_(scene.settings.radius) {}

    void solve(bool first_iteration, Executor executor) const {
        const auto solve_range = [&](std::size_t first, std::size_t end) {
            for (; first < end; ++first) solve(plan_.strands[first], first_iteration);
        };
        executor.parallel_chunks(plan_.separate_count, 8, solve_range);
        solve_range(plan_.separate_count, plan_.strands.size());
    }

    /// Adds to `impulses`, which has one entry for each of the scene's surfaces.
    void push_colliders(ColliderImpulse<T>* impulses) const {
        for (const StrandPoint<W>& point : model_.strand_points) {
            const SupportTerm<W>& support = point.support;
            if (support.surface == no_row || !is_finite(support.force)) continue;
            const Vector gain = support.force / static_cast<W>(model_.correction_time);
            impulses[support.surface].linear -= gain.template cast<T>();
            impulses[support.surface].angular -= cross(support.arm, gain).template cast<T>();
        }
    }

private:
    static constexpr int most_iterations = 16;
    /// In radians: a turn of a link that the linear system gets right, and the most to trust it
    /// for.
    static constexpr W exact_turn = 0.01, most_turn = 0.4;

    static Vector wide(const Vec3<T>& v) { return v.template cast<W>(); }

    AMBIENT_NOINLINE void solve(const Strand& strand, bool first_iteration) const {
        // Stiff enough to pass for rigid, and leaving digits for the lightest particle.
        const W rigid = (std::min)(strand.total_mass * 1e5, strand.least_mass * 1e12);
        read_points(strand, first_iteration, rigid);
        const W forgiven = first_iteration ? read_links(strand, rigid) : 0;
        if (forgiven > 0) lengthen(strand, forgiven);
        iterate(strand, rigid);
        write_places(strand, false);
        write_forces(strand);
        if (forgiven <= 0) return;
        // The rest of a large excess is taken out with no speed, or the rope would fire like a
        // whip.
        lengthen(strand, -forgiven);
        iterate(strand, rigid);
        write_places(strand, true);
    }

    void iterate(const Strand& strand, W rigid) const {
        for (int iteration = 0; iteration < most_iterations; ++iteration) {
            assemble(strand, rigid);
            solve_strand(strand, plan_.rows.data(), model_.strand_equations.data());
            if (advance(strand, rigid)) break;
        }
    }

    void lengthen(const Strand& strand, W share) const {
        for (std::uint32_t i = strand.first_link; i < strand.end_link; ++i)
            model_.strand_links[i].rest += model_.strand_links[i].excess * share;
    }

    Vector place_of(const Strand& strand, std::uint32_t particle) const {
        return wide(model_.places[particle].position) -
               wide(model_.places[plan_.rows[strand.first_row].particle].position);
    }

    void read_points(const Strand& strand, bool first_iteration, W rigid) const {
        for (std::uint32_t i = strand.first_row; i < strand.end_row; ++i) {
            const std::uint32_t particle = plan_.rows[i].particle;
            const MassPoint<T>& given = model_.points[particle];
            StrandPoint<W>& point = model_.strand_points[i];
            point.place = place_of(strand, particle) + wide(given.position);
            if (!first_iteration) continue;
            model_.strand_equations[i].mass =
                given.inverse_mass > 0 ? 1 / static_cast<W>(given.inverse_mass) : 0;
            point.moved.setZero();
            point.pin_stiffness = 0;
            point.support.surface = no_row;
            if (plan_.rows[i].is_shared || given.inverse_mass <= 0) continue;
            if (model_.touches[particle] != 0) find_support(particle, point.support);
            if (model_.pin_of[particle] == XpbdModel<T>::no_pin) continue;
            const XpbdPin<T>& pin = model_.pins[model_.pin_of[particle]];
            point.pin_stiffness = stiffness_of(pin.compliance, rigid);
            point.pin_place = place_of(strand, particle) +
                              wide(pin.anchor_at(to_, model_.places[particle].position));
        }
    }

    W stiffness_of(T compliance, W rigid) const {
        if (compliance <= 0) return rigid;
        return 1 / (static_cast<W>(compliance) / (dt_ * dt_) + 1 / rigid);
    }

    void find_support(std::uint32_t particle, SupportTerm<W>& support) const {
        const std::uint32_t slot = std::exchange(model_.touches[particle], 0) - 1;
        const Vec2<T> last = std::exchange(model_.supports[particle], Vec2<T>::Zero());
        const MovingSurface<T>* moving = std::partition_point(
            scene_.surfaces.begin(), scene_.surfaces.end(),
            [&](const MovingSurface<T>& surface) { return surface.slot < slot; });
        if (moving == scene_.surfaces.end() || moving->slot != slot) return;
        const T radius = scene_.settings.radius;
        const SurfaceTouch<T> touch = touch_of(scene_, *moving, model_.places[particle].position,
                                               model_.starts[particle], 2 * radius);
        if (!(touch.distance < radius * T(1.5))) return;
        const Vector way =
            wide(model_.points[particle].position - model_.starts[particle] - touch.carried);
        support.surface = static_cast<std::uint32_t>(moving - scene_.surfaces.begin());
        support.normal = wide(touch.normal);
        support.normal /= length(support.normal);
        support.arm = wide(touch.arm);
        const W rise = dot(support.normal, way);
        support.slip = way - support.normal * rise;
        support.gap = (std::max)(static_cast<W>(touch.distance - radius) + rise, W(0));
        support.friction = moving->surface.material.friction;
        support.push = static_cast<W>(last[0]) * dt_ * dt_;
        support.slip_length = static_cast<W>(last[1]) * dt_;
        support.is_pressed = support.push > 0;
    }

    /// Returns the share of the links' excess that must not become speed. What may is what takes
    /// them back by their own length in a second.
    W read_links(const Strand& strand, W rigid) const {
        W whole = 0, excess = 0;
        for (std::uint32_t i = strand.first_link; i < strand.end_link; ++i) {
            const auto& entry = model_.distances.entries()[plan_.links[i].entry];
            const auto rest_at = [&](T share) {
                return (std::max)(static_cast<W>(entry.rest) +
                                      static_cast<W>(entry.rest_change * (share - 1)),
                                  W(0));
            };
            const std::uint32_t a = entry.particles[0], b = entry.particles[1];
            W error =
                length<Vector>(wide(model_.places[a].position) - wide(model_.places[b].position) +
                               wide(model_.starts[a] - model_.starts[b])) -
                rest_at(from_);
            if (entry.only_pulls) error = (std::max)(error, W(0));
            const W damper = (std::min)(static_cast<W>(entry.damping) * dt_, rigid);
            LinkTerm<W>& term = model_.strand_links[i];
            term.rest = rest_at(to_);
            term.excess = entry.compliance > 0 ? 0 : error;
            term.stiffness =
                entry.compliance > 0 ? stiffness_of(entry.compliance, rigid) + damper : rigid;
            term.bias = entry.compliance > 0 ? -damper * error : 0;
            term.pull = static_cast<W>(entry.tension) * dt_ * dt_;
            term.only_pulls = entry.only_pulls;
            term.is_taut = !entry.only_pulls || entry.tension > 0 ||
                           length(offset_of(plan_.links[i])) > term.rest * W(0.999);
            whole += term.rest;
            excess += std::abs(term.excess);
        }
        const W allowed = whole * static_cast<W>(model_.correction_time);
        return excess > allowed ? 1 - allowed / excess : 0;
    }

    std::uint32_t later_row(const StrandLink& link) const {
        return plan_.rows[link.row].later[link.side];
    }

    Vector offset_of(const StrandLink& link) const {
        return model_.strand_points[link.row].place - model_.strand_points[later_row(link)].place;
    }

    void assemble(const Strand& strand, W rigid) const {
        StrandEquations<W>* const system = model_.strand_equations.data();
        for (std::uint32_t i = strand.first_row; i < strand.end_row; ++i) {
            StrandPoint<W>& point = model_.strand_points[i];
            system[i].reset(point.moved * -system[i].mass);
            if (const W stiffness = point.pin_stiffness; stiffness > 0) {
                system[i].add({Vector::UnitX(), stiffness, stiffness},
                              (point.pin_place - point.place) * stiffness);
            }
            if (point.support.surface != no_row)
                point.support.add_to(point.moved, system[i], rigid, radius_);
        }
        for (std::uint32_t i = strand.first_link; i < strand.end_link; ++i) {
            const StrandLink& link = plan_.links[i];
            model_.strand_links[i].add_to(offset_of(link), system[link.row], link.side,
                                          system[later_row(link)]);
        }
    }

    /// Makes as much of the moves as can be trusted. True if no more are needed.
    bool advance(const Strand& strand, W rigid) const {
        const StrandEquations<W>* const system = model_.strand_equations.data();
        bool is_settled = true;
        W squared_turn = 0;
        for (std::uint32_t i = strand.first_link; i < strand.end_link; ++i) {
            const StrandLink& link = plan_.links[i];
            const Vector move = system[link.row].value - system[later_row(link)].value;
            squared_turn = (std::max)(squared_turn, model_.strand_links[i].squared_turn(move));
            is_settled &= model_.strand_links[i].review(move, strand.least_mass);
        }
        const W share =
            squared_turn > most_turn * most_turn ? most_turn / std::sqrt(squared_turn) : 1;
        for (std::uint32_t i = strand.first_row; i < strand.end_row; ++i) {
            StrandPoint<W>& point = model_.strand_points[i];
            if (point.support.surface != no_row)
                is_settled &= point.support.review(point.moved + system[i].value, rigid, radius_);
            point.moved += system[i].value * share;
            point.place += system[i].value * share;
        }
        return is_settled && squared_turn < exact_turn * exact_turn;
    }

    static T finite_or_zero(W value) {
        return is_finite(value) && std::abs(value) < W(1e30) ? static_cast<T>(value) : 0;
    }

    /// A move that is `silent` changes no velocity, and pushes no collider.
    void write_places(const Strand& strand, bool silent) const {
        for (std::uint32_t i = strand.first_row; i < strand.end_row; ++i) {
            if (model_.strand_equations[i].mass <= 0) continue;
            const std::uint32_t particle = plan_.rows[i].particle;
            StrandPoint<W>& point = model_.strand_points[i];
            const Vec3<T> place = (point.place - place_of(strand, particle)).template cast<T>();
            if (silent) {
                model_.predicted[particle] += place - model_.points[particle].position;
                point.support.force.setZero();
            }
            model_.points[particle].position = place;
        }
    }

    void write_forces(const Strand& strand) const {
        const W per_dt = 1 / static_cast<W>(model_.correction_time);
        for (std::uint32_t i = strand.first_link; i < strand.end_link; ++i) {
            model_.distances.entries()[plan_.links[i].entry].tension =
                finite_or_zero(model_.strand_links[i].pull * per_dt * per_dt);
        }
        for (std::uint32_t i = strand.first_row; i < strand.end_row; ++i) {
            const StrandPoint<W>& point = model_.strand_points[i];
            if (point.support.surface == no_row) continue;
            const std::uint32_t particle = plan_.rows[i].particle;
            model_.touches[particle] = scene_.surfaces[point.support.surface].slot + 1;
            model_.supports[particle] = {finite_or_zero(point.support.push * per_dt * per_dt),
                                         finite_or_zero(point.support.slip_length * per_dt)};
        }
    }

    XpbdModel<T>& model_;
    const Deferred<StrandPlan, T>& plan_;
    ContactScene<T> scene_;
    T from_, to_;
    W dt_, radius_;
};

} // namespace ambient::detail

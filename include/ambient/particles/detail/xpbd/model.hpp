// The particles, pins and constraints of an XPBD solver.
#pragma once

#include <ambient/particles/detail/validation.hpp>
#include <ambient/particles/detail/xpbd/self_collision.hpp>
#include <ambient/particles/detail/xpbd/strand_terms.hpp>
#include <ambient/particles/xpbd_model.hpp>

namespace ambient::detail {

template <class T>
struct XpbdPin {
    std::uint32_t particle;
    Vec3<T> anchor, target;       ///< At the start and the end of the next step.
    Vec3<T> multiplier, velocity; ///< Within a substep.
    T compliance;
    bool is_in_strand;

    /// After `share` of the step, counted from `origin`.
    Vec3<T> anchor_at(T share, const Vec3<T>& origin) const {
        return (anchor - origin) + (target - anchor) * share;
    }
};

/// How a body's holders move in a hitch, on the whole. Places count from the body's root.
template <class T>
struct BodyCarrier {
    T count = 0;
    bool has_pins = false;
    Vec3<T> centre = Vec3<T>::Zero(), way = Vec3<T>::Zero();
    Vec3<T> velocity = Vec3<T>::Zero(); ///< Before the hitch.
    Vec2<T> turn = Vec2<T>::Zero();     ///< About gravity: along its cosine and sine.
    T angle = 0;
};

template <class T>
struct XpbdModel {
    using Wide = Deferred<double, T>;

    explicit XpbdModel(const Allocator& allocator)
        : places(allocator), points(allocator), velocities(allocator), touches(allocator),
          supports(allocator), pins(allocator), pin_of(allocator), distances(allocator),
          chain_bends(allocator), hinges(allocator), self_collision(allocator),
          bodies(0, allocator), strands(allocator), strand_points(allocator),
          strand_links(allocator), strand_equations(allocator), starts(allocator),
          predicted(allocator), accelerations(allocator), scratch(allocator), carriers(allocator) {}

    /// Bending comes first, so that lengths have the last word.
    template <class Model, class Function>
    static void each_group_of(Model& model, const Function& function) {
        function(model.hinges);
        function(model.chain_bends);
        function(model.distances);
    }

    template <class Function>
    void each_group(const Function& function) {
        each_group_of(*this, function);
    }

    void add_particle(const Vec3<T>& position, T inverse_mass, const Vec3<T>& velocity) {
        places.push_back({position, inverse_mass});
        points.push_back({Vec3<T>::Zero(), inverse_mass});
        velocities.push_back(velocity);
        touches.push_back(0);
        supports.push_back(Vec2<T>::Zero());
        pin_of.push_back(no_pin);
        self_collision.made_at.push_back(position);
        forget_structure();
    }

    /// Moves the particle's pin if it has one.
    void pin(std::uint32_t particle, const Vec3<T>& target, T compliance) {
        if (pin_of[particle] == no_pin) {
            pin_of[particle] = static_cast<std::uint32_t>(pins.size());
            pins.push_back({particle, target, target, Vec3<T>::Zero(), Vec3<T>::Zero(), 0, false});
        }
        XpbdPin<T>& held = pins[pin_of[particle]];
        held.target = target;
        held.compliance = compliance;
        points[particle].inverse_mass = compliance == 0 ? 0 : places[particle].inverse_mass;
    }

    void forget_structure() {
        self_collision.forget_lists();
        knows_structure = false;
    }

    /// Finds the bodies, and the strands if they are wanted.
    void learn_structure(bool with_strands) {
        if (std::exchange(knows_structure, true)) return;
        bodies.reset(points.size());
        each_group([&](const auto& group) {
            group.each_entry([&](const auto& entry) {
                for (const std::uint32_t other : entry.particles) {
                    const std::uint32_t a = bodies.root(entry.particles[0]), b = bodies.root(other);
                    bodies.join((std::min)(a, b), (std::max)(a, b));
                }
            });
        });
        strands.reset(with_strands ? points.size() : 0);
        for (std::uint32_t i = 0; i < distances.entries().size(); ++i) {
            auto& entry = distances.entries()[i];
            entry.is_in_strand = false;
            if (with_strands && distances.names().is_held(i))
                strands.add_link(i, entry.particles[0], entry.particles[1]);
        }
        strands.finish([&](std::uint32_t particle) {
            const auto inverse = static_cast<double>(places[particle].inverse_mass);
            return inverse > 0 ? 1 / inverse : 0;
        });
        for (const StrandLink& link : strands.links)
            distances.entries()[link.entry].is_in_strand = true;
        distances.recolour();
        strand_points.resize(strands.rows.size());
        strand_equations.resize(strands.rows.size());
        strand_links.resize(strands.links.size());
    }

    static constexpr std::uint32_t no_pin = ~std::uint32_t{0};
    static constexpr Error no_such_particle{ErrorCode::out_of_range, "there is no such particle"};

    static Status validate_compliance(T compliance) {
        return require_argument(is_non_negative(compliance) && compliance <= T(1e15),
                                "compliance must be from 0 to 1e15");
    }

    static Status validate_damping(T damping) {
        return require_argument(is_between(damping, 0, 1e15), "damping must be from 0 to 1e15");
    }

    static Status validate_rest(std::size_t arity, T rest) {
        if (arity == 2) {
            return require_argument(is_non_negative(rest), "a rest length must be zero or more");
        }
        return require_argument(
            is_finite(rest) && rest <= pi<T> && rest >= (arity == 3 ? 0 : -pi<T>),
            "a rest angle must be up to pi, from 0 in a chain or else from -pi");
    }

    template <class Kind>
    Result<ConstraintHandle> add(ConstraintGroup<T, Kind>& group,
                                 const std::uint32_t (&particles)[Kind::arity], T compliance,
                                 std::optional<T> rest, bool only_pulls = false) {
        typename ConstraintGroup<T, Kind>::Entry entry{};
        simd::Triple<T> offsets[Kind::arity], gradients[Kind::arity];
        for (std::size_t k = 0; k < Kind::arity; ++k) {
            if (particles[k] >= points.size()) return no_such_particle;
            for (std::size_t earlier = 0; earlier < k; ++earlier) {
                if (particles[earlier] != particles[k]) continue;
                return Error(ErrorCode::invalid_argument, "a constraint names one particle twice");
            }
            entry.particles[k] = particles[k];
            offsets[k] = simd::Triple<T>::broadcast(
                (places[particles[k]].position - places[particles[0]].position) +
                points[particles[k]].position);
        }
        entry.rest = rest ? *rest : Kind::measure(offsets, gradients);
        entry.only_pulls = only_pulls;
        entry.compliance = compliance;
        for (const Status& status :
             {validate_compliance(compliance), validate_rest(Kind::arity, entry.rest)}) {
            if (!status) return status.error();
        }
        const std::uint32_t index = group.add(entry);
        forget_structure();
        return ConstraintHandle{Kind::arity, index, group.names().generation(index)};
    }

    template <class Function>
    Status visit(ConstraintHandle handle, const Function& function) {
        Status status = Error(ErrorCode::stale_handle, "the constraint's handle is null or stale");
        each_group([&](auto& group) {
            if (group.arity == handle.arity && group.names().contains(handle))
                status = function(group);
        });
        return status;
    }

    std::size_t memory_bytes() const {
        return bytes_of(places, points, velocities, touches, supports, pins, pin_of, strand_points,
                        strand_links, strand_equations, starts, predicted, accelerations, scratch,
                        carriers) +
               distances.memory_bytes() + chain_bends.memory_bytes() + hinges.memory_bytes() +
               self_collision.memory_bytes() + bodies.memory_bytes() + strands.memory_bytes();
    }

    /// A particle is at its place plus its point. A step moves the point, and in the end settles
    /// it.
    Buffer<MassPoint<T>> places; ///< With the mass that it was given.
    Buffer<MassPoint<T>> points; ///< With no inverse mass while it is pinned rigidly.
    Buffer<Vec3<T>> velocities;
    // For strands: the collider that a particle lies on, and its force and speed of slip there.
    Buffer<std::uint32_t> touches;
    Buffer<Vec2<T>> supports;
    Buffer<XpbdPin<T>> pins;
    Buffer<std::uint32_t> pin_of;
    ConstraintGroup<T, DistanceConstraint> distances;
    ConstraintGroup<T, ChainBendConstraint> chain_bends;
    ConstraintGroup<T, HingeConstraint> hinges;
    SelfCollision<T> self_collision;
    /// A correction over its square is an acceleration. It is the substep, except in a sliver.
    T correction_time = 0;

    bool knows_structure = false;
    DisjointSets bodies; ///< Of particles that constraints join.
    Deferred<StrandPlan, T> strands;

    // Within a step.
    Buffer<StrandPoint<Wide>> strand_points;
    Buffer<LinkTerm<Wide>> strand_links;
    Buffer<StrandEquations<Wide>> strand_equations;
    Buffer<Vec3<T>> starts, predicted, accelerations;
    Buffer<MassPoint<T>> scratch;
    Buffer<BodyCarrier<T>> carriers; ///< By a body's root.
};

} // namespace ambient::detail

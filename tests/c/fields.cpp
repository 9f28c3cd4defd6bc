// Field sets that hold copies of one another.
#include "stage.hpp"

namespace c_tests {
namespace {

struct Nest : Stage {
    struct Link {
        AmbientFieldSet set;
        AmbientField field;
    };

    Link link(AmbientFieldSet set) const { return {set, make(ambient_field_add, set)}; }
    Link link() const { return link(make(ambient_field_set_create)); }

    /// At full strength around the origin.
    AmbientStatus copy(Link into, Link source) const {
        return ambient_field_as_falloff(context, into.set, into.field, source.set, {1, 1, 1},
                                        origin, 1);
    }

    float acceleration(Link of) const {
        AmbientVec3 position = zero, velocity = zero;
        const AmbientParticles one{&position.x, &velocity.x, nullptr, nullptr, 1, 0, 0, 0, 0};
        MUST(ambient_field_set_apply(context, of.set, &one, 1, nullptr));
        return velocity.y;
    }
};

} // namespace

TEST_CASE("copies of field sets nest four deep, and a fifth is refused") {
    const Nest nest;
    Nest::Link inner = nest.link();
    MUST(ambient_field_as_gravity(nest.context, inner.set, inner.field, {0, 3, 0}));
    for (int depth = 1; depth <= 4; ++depth) {
        // A fluid's own set counts like any other.
        const Nest::Link outer =
            depth % 2 == 1 ? nest.link()
                           : nest.link(nest.make(ambient_fluid_fields,
                                                 nest.make(ambient_fluid_create, 0.1F, nullptr)));
        MUST(nest.copy(outer, inner));
        CHECK_EQ(nest.acceleration(outer), about(3));
        inner = outer;
    }

    const Nest::Link last = nest.link();
    MUST(ambient_field_as_gravity(nest.context, last.set, last.field, {0, 7, 0}));
    const AmbientStatus refused = nest.copy(last, inner);
    CHECK_EQ(refused.code, AMBIENT_LIMIT_EXCEEDED);
    CHECK_NE(std::string(refused.message).find("4 deep"), std::string::npos);
    CHECK_EQ(ambient_field_as_flow(nest.context, last.set, last.field, inner.set, 1, 0).code,
             AMBIENT_LIMIT_EXCEEDED);
    CHECK_EQ(nest.acceleration(last), about(7));

    SUBCASE("until the deep field becomes a plain one") {
        MUST(ambient_field_as_gravity(nest.context, inner.set, inner.field, up));
    }
    SUBCASE("or is removed") {
        const Nest::Link other = nest.link(inner.set);
        MUST(ambient_field_as_gravity(nest.context, other.set, other.field, up));
        CHECK_EQ(nest.copy(last, inner).code, AMBIENT_LIMIT_EXCEEDED);
        MUST(ambient_field_remove(nest.context, inner.set, inner.field));
    }
    MUST(nest.copy(last, inner));
    CHECK_EQ(nest.acceleration(last), about(1));
}

TEST_CASE("field sets that copy each other every frame stop growing") {
    const Nest nest;
    const Nest::Link pair[] = {nest.link(), nest.link()};
    CHECK_EQ(nest.copy(pair[0], pair[0]).code, AMBIENT_INVALID_ARGUMENT);
    std::uint64_t settled = 0;
    int refusals = 0;
    for (int frame = 0; frame < 50; ++frame) {
        refusals += nest.copy(pair[0], pair[1]).code == AMBIENT_LIMIT_EXCEEDED ? 1 : 0;
        MUST(nest.copy(pair[1], pair[0]));
        if (frame == 1) settled = nest.get<std::uint64_t>(ambient_memory_bytes, pair[1].set);
    }
    CHECK_EQ(refusals, 48);
    CHECK_EQ(nest.get<std::uint64_t>(ambient_memory_bytes, pair[1].set), settled);
}

TEST_CASE("copying one field set every frame does not count as nesting") {
    const Nest nest;
    const Nest::Link outer = nest.link(), inner = nest.link();
    for (int frame = 1; frame <= 10; ++frame) {
        MUST(ambient_field_as_gravity(nest.context, inner.set, inner.field, {0, float(frame), 0}));
        MUST(nest.copy(outer, inner));
        CHECK_EQ(nest.acceleration(outer), about(frame));
    }
}

} // namespace c_tests

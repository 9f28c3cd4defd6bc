// Implements models.h.
#pragma once

#include <ambient/c/detail/shapes.hpp>
#include <ambient/c/models.h>

namespace ambient::detail::c {

static_assert(AMBIENT_MODEL_LEAKING == static_cast<int>(ModelKind::leaking) &&
              AMBIENT_READ_CLOSED == static_cast<int>(ModelReading::closed));

using HeldModel = Held<HandleKind::model, VesselModel<float>>;

inline AmbientModelMouth to_c(const ModelMouth& mouth) {
    return {to_c(Vec3<float>(mouth.centre.cast<float>())),
            to_c(Vec3<float>(mouth.normal.cast<float>())), static_cast<float>(mouth.radius)};
}

// NOLINTBEGIN(misc-definitions-in-headers): compiled in one file

AMBIENT_C AmbientModelSettings ambient_default_model_settings(void) {
    const VesselModelSettings settings;
    return {to_c(Vec3<float>(settings.up.cast<float>())),
            static_cast<AmbientModelReading>(settings.reading),
            settings.resolution,
            static_cast<float>(settings.wall_thickness),
            settings.opens,
            to_c(settings.mouth)};
}

AMBIENT_C AmbientStatus ambient_model_create(AmbientContext* context, const AmbientVec3 vertices[],
                                             uint32_t vertex_count, const uint32_t indices[],
                                             uint32_t index_count,
                                             const AmbientModelSettings* settings,
                                             AmbientProgress progress, void* user,
                                             AmbientModel* model) {
    AMBIENT_C_ACCEPT(can_create(context, model));
    AMBIENT_C_ARRAY(vertices, vertex_count);
    AMBIENT_C_ARRAY(indices, index_count);
    const AmbientModelSettings given =
        settings != nullptr ? *settings : ambient_default_model_settings();
    AMBIENT_C_REQUIRE(given.reading >= AMBIENT_READ_AUTOMATIC &&
                          given.reading <= AMBIENT_READ_CLOSED,
                      invalid_argument, "reading is not an AmbientModelReading");
    VesselModelSettings chosen{from_c(given.up).cast<double>(),
                               static_cast<ModelReading>(given.reading), given.resolution,
                               given.wall_thickness, given.opens != 0};
    chosen.mouth = {from_c(given.mouth.centre).cast<double>(),
                    from_c(given.mouth.normal).cast<double>(), given.mouth.radius};
    return keep<HeldModel>(context,
                           VesselModel<float>::make(HostProgress{progress, user},
                                                    view_of(vertices, vertex_count),
                                                    View<const std::uint32_t>(indices, index_count),
                                                    chosen, context->allocator),
                           model);
}

AMBIENT_C AmbientStatus ambient_model_info(AmbientContext* context, AmbientModel model,
                                           AmbientModelInfo* info) {
    AMBIENT_C_FIND(held, HeldModel, model);
    AMBIENT_C_POINTER(info);
    *info = {static_cast<AmbientModelKind>(held.value.kind()), held.value.is_closed(),
             held.value.capacity(),
             static_cast<AmbientModelReading>(
                 held.value.other_reading().value_or(ModelReading::automatic))};
    return ok;
}

AMBIENT_C AmbientStatus ambient_model_mouths(AmbientContext* context, AmbientModel model,
                                             AmbientModelMouth mouths[], uint32_t capacity,
                                             uint32_t* count) {
    AMBIENT_C_FIND(held, HeldModel, model);
    const Span<const ModelMouth> found = held.value.mouths();
    return give_each(found.size(), mouths, capacity, count,
                     [&](std::size_t i) { return to_c(found[i]); });
}

AMBIENT_C AmbientStatus ambient_model_stopper_triangles(AmbientContext* context, AmbientModel model,
                                                        uint32_t triangles[], uint32_t capacity,
                                                        uint32_t* count) {
    AMBIENT_C_FIND(held, HeldModel, model);
    const Span<const std::uint32_t> found = held.value.stopper_triangles();
    return give_each(found.size(), triangles, capacity, count,
                     [&](std::size_t i) { return found[i]; });
}

AMBIENT_C AmbientStatus ambient_shape_create_from_model(AmbientContext* context, AmbientModel model,
                                                        AmbientShape* shape) {
    AMBIENT_C_ACCEPT(can_create(context, shape));
    AMBIENT_C_FIND(held, HeldModel, model);
    return keep_shape(context, Result<MeshShape<float>>(held.value.shape()), shape);
}

AMBIENT_C AmbientStatus ambient_shape_holes(AmbientContext* context, AmbientShape shape,
                                            AmbientShapeHole holes[], uint32_t capacity,
                                            uint32_t* count) {
    AMBIENT_C_FIND(held, HeldShape, shape);
    const AnyShape<float>& source = held.value;
    return give_each(source.hole_count(), holes, capacity, count, [&](std::size_t i) {
        const ShapeHole<float> hole = source.hole(i);
        return AmbientShapeHole{to_c(hole.position), to_c(hole.direction), hole.area};
    });
}

// NOLINTEND(misc-definitions-in-headers)

} // namespace ambient::detail::c

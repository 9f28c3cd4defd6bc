// Drives each part of the shared library from C99, and fails if an answer is not as it should be.
#include <ambient/c.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

static const AmbientPose at_origin = {{0, 0, 0}, {0, 0, 0, 1}};

static void must(AmbientStatus status) {
    if (status.code == AMBIENT_OK) return;
    fprintf(stderr, "ambient refused (%d): %s\n", (int)status.code, status.message);
    exit(EXIT_FAILURE);
}

static void expect(int holds, const char* what) {
    if (holds) return;
    fprintf(stderr, "expected that %s\n", what);
    exit(EXIT_FAILURE);
}

static void pour(AmbientContext* context) {
    AmbientShape cup, basin;
    AmbientWorld world;
    uint32_t cup_id, basin_id;
    must(ambient_shape_create_frustum(context, 0.03f, 0, 0.04f, 0.1f, 0, &cup));
    must(ambient_shape_create_frustum(context, 0.25f, 0, 0.3f, 0.1f, 0, &basin));
    must(ambient_world_create(context, NULL, &world));
    must(ambient_world_add_shape(context, world, cup, &cup_id));
    must(ambient_world_add_shape(context, world, basin, &basin_id));

    AmbientVessel held, below;
    AmbientPose pose = {{0, 0.25f, 0}, {0, 0, 0, 1}};
    must(ambient_vessel_add(context, world, cup_id, pose, NULL, &held));
    must(ambient_vessel_add(context, world, basin_id, at_origin, NULL, &below));
    must(ambient_vessel_fill(context, world, held, 300e-6f, 0, NULL));

    for (int frame = 0; frame < 300; ++frame) {
        const float tilt = 1.2f * fmaxf(sinf((float)frame / 75), 0); // Over, and back.
        pose.rotation = (AmbientQuat){0, 0, sinf(tilt / 2), cosf(tilt / 2)};
        must(ambient_vessel_set_pose(context, world, held, pose));
        must(ambient_world_step(context, world, 1.0f / 60));
    }

    AmbientVesselState left, caught;
    must(ambient_vessel_state(context, world, held, &left));
    must(ambient_vessel_state(context, world, below, &caught));
    printf("pour:   %.1f ml left, %.1f ml caught\n", left.volume * 1e6, caught.volume * 1e6);
    expect(caught.volume > 150e-6f && fabsf(left.volume + caught.volume - 300e-6f) < 1e-6f,
           "the basin caught what the cup lost");

    AmbientLiquidMesh mesh;
    AmbientLiquidMeshSize size;
    AmbientBool pouring;
    must(ambient_liquid_mesh_create(context, cup, 32, &mesh));
    must(ambient_vessel_flow(context, world, held, &pouring));
    must(ambient_liquid_mesh_update(context, mesh, left.local_surface, pouring, &size));
    uint32_t count = size.corner_count;
    AmbientVec3* corners = malloc(count * sizeof *corners);
    must(ambient_liquid_mesh_corners(context, mesh, corners, NULL, count, &count));
    printf("draw:   %u triangles\n", (unsigned)count / 3);
    expect(count > 0, "there is liquid to draw");
    free(corners);

    must(ambient_destroy(context, world));
    const AmbientStatus stale = ambient_world_step(context, world, 1.0f / 60);
    printf("stale:  %s\n", stale.message);
    expect(stale.code == AMBIENT_STALE_HANDLE, "a destroyed world is refused");
}

static void stir(AmbientContext* context) {
    AmbientFluid fluid;
    AmbientColliderSet colliders;
    AmbientCollider tank;
    AmbientFieldSet fields;
    AmbientField spoon;
    must(ambient_fluid_create(context, 0.01f, NULL, &fluid));
    must(ambient_fluid_colliders(context, fluid, &colliders));
    must(ambient_collider_add_sphere(context, colliders, 0.12f, 1, at_origin, &tank));
    must(ambient_fluid_fields(context, fluid, &fields));
    must(ambient_field_add(context, fields, &spoon));
    must(ambient_field_as_vortex(context, fields, spoon, (AmbientVec3){0, 0, 0},
                                 (AmbientVec3){0, 1, 0}, 2, 0.05f, 0));
    must(ambient_fluid_add_block(context, fluid, (AmbientVec3){-0.06f, -0.06f, -0.06f},
                                 (AmbientVec3){0.06f, 0.06f, 0.06f},
                                 (AmbientFluidSpawn){{0, 0, 0}, 0, 0}, NULL));
    for (int frame = 0; frame < 30; ++frame)
        must(ambient_fluid_step(context, fluid, 1.0f / 60, NULL));

    AmbientVec3 positions[216], velocities[216];
    uint32_t count;
    must(ambient_fluid_positions(context, fluid, positions, 216, &count));
    must(ambient_fluid_velocities(context, fluid, velocities, 216, &count));
    double spin = 0;
    for (uint32_t i = 0; i < count; ++i) {
        spin +=
            (positions[i].z * velocities[i].x - positions[i].x * velocities[i].z) / (double)count;
    }
    printf("stir:   %u particles, circling at %.3f m^2/s\n", (unsigned)count, spin);
    expect(count == 216 && spin > 0.01, "the fluid turns with the vortex");
}

static void walk(AmbientContext* context) {
    AmbientWalker walker;
    must(ambient_walker_create(context, NULL, &walker));
    for (int side = 0; side < 4; ++side) {
        must(ambient_walker_walk(context, walker, (AmbientVec2){1, 0}));
        must(ambient_walker_turn(context, walker, 1.5707963f));
    }
    AmbientWalkerState state;
    must(ambient_walker_state(context, walker, &state));
    const float gap = hypotf(state.displacement_to_origin.x, state.displacement_to_origin.y);
    printf("walk:   four sides and four right angles end %.3f from the start\n", gap);
    expect(gap > 0.5f, "a square does not close");
}

static void count_steps(AmbientContext* context) {
    AmbientTempoMap tempo;
    AmbientClock shared;
    AmbientStepCursor cursor;
    must(ambient_tempo_map_create(context, 120, NULL, &tempo));
    must(ambient_clock_create(context, NULL, &shared));
    must(ambient_step_cursor_create(context, NULL, &cursor));
    uint32_t total = 0;
    for (int frame = 0; frame < 120; ++frame) {
        const double local = 500 + frame / 60.0, server = frame / 60.0;
        AmbientClockState now;
        AmbientStep steps[64];
        uint32_t count;
        must(ambient_clock_observe_server(context, shared, local, server));
        must(ambient_clock_advance_to(context, shared, local, NULL));
        must(ambient_clock_state(context, shared, &now));
        must(
            ambient_step_cursor_poll(context, cursor, tempo, now.seconds, steps, 64, &count, NULL));
        total += count;
    }
    printf("rhythm: %u sixteenths in two seconds\n", (unsigned)total);
    expect(total == 16, "a bar has sixteen steps");
}

int main(void) {
    AmbientContext* context;
    must(ambient_context_create(NULL, &context));
    pour(context);
    stir(context);
    walk(context);
    count_steps(context);
    ambient_context_destroy(context);
    return EXIT_SUCCESS;
}

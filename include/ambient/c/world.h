// Vessels that slosh, scoop and pour into one another. Volumes are in the world's unit cubed.
#pragma once

#include <ambient/c/shapes.h>

typedef AmbientObject AmbientWorld;
/// These three mean something only to the world that gave them, and to its snapshots. Zero is null.
typedef uint64_t AmbientVessel;
typedef uint64_t AmbientTap;
typedef uint64_t AmbientDrain;

typedef int32_t AmbientSloshModel;
enum {
    AMBIENT_SLOSH_DEFAULT = -1, ///< Physical, or classic under the classic rules.
    AMBIENT_SLOSH_PHYSICAL = 0,
    AMBIENT_SLOSH_CALM = 1, ///< Follows rotation and ignores translation, so carrying is safe.
    AMBIENT_SLOSH_CLASSIC = 2,
    AMBIENT_SLOSH_NONE = 3
};

/// Where liquid is, or came from. For each liquid they sum to exactly zero.
typedef int32_t AmbientAccount;
enum {
    AMBIENT_ACCOUNT_VESSELS = 0,
    AMBIENT_ACCOUNT_FLIGHT = 1,
    AMBIENT_ACCOUNT_OUTSIDE = 2, ///< Particles of an exchange.
    AMBIENT_ACCOUNT_SEA = 3,
    AMBIENT_ACCOUNT_GROUND = 4,
    AMBIENT_ACCOUNT_SCENERY = 5,
    AMBIENT_ACCOUNT_TAPS = 6,
    AMBIENT_ACCOUNT_DRAINS = 7,
    AMBIENT_ACCOUNT_HOST = 8,
    AMBIENT_ACCOUNT_SYNC = 9,
    AMBIENT_ACCOUNT_CLASSIC = 10,
    AMBIENT_ACCOUNT_DRIED = 11
};

typedef int32_t AmbientEventKind;
enum {
    AMBIENT_EVENT_POURED = 0,  ///< From `source` (null for a tap) into `target`.
    AMBIENT_EVENT_SPILLED = 1, ///< From `source` (null for a tap) onto `account`.
    AMBIENT_EVENT_SCOOPED = 2, ///< From `source` (null for the sea) into `target`.
    AMBIENT_EVENT_FILLED = 3,  ///< `target` has taken all that it can hold.
    AMBIENT_EVENT_EMPTIED = 4, ///< `source` has run dry.
    AMBIENT_EVENT_GLUGGED = 5  ///< A bubble of `volume` has gone up the neck of `source`.
};

/// In SI units, whatever the world's are.
typedef struct AmbientLiquid {
    float density;
    float viscosity; ///< Kinematic: water is 1e-6, olive oil about 1e-4 and honey 1e-2.
} AmbientLiquid;

typedef struct AmbientWorldSettings {
    AmbientVec3 gravity;
    float units_per_metre;     ///< 100 for centimetres.
    double quantum;            ///< The volume that amounts are counted in. Zero means a nanolitre.
    AmbientLiquid liquid;      ///< Liquid 0.
    float sleep_delay;         ///< Seconds without motion before a vessel at rest sleeps.
    float longest_flight;      ///< Seconds after which a stream counts as on the ground.
    AmbientBool classic_rules; ///< A linear level, sources that never drain, and no streams.
    float classic_fill_rate;   ///< Capacities a second, for a rim under the sea.
} AmbientWorldSettings;

typedef struct AmbientSloshSettings {
    AmbientSloshModel model;
    float extra_damping;  ///< Added to the physical damping ratio.
    float calm_frequency; ///< Hz.
    float calm_damping_ratio;
} AmbientSloshSettings;

typedef struct AmbientVesselSettings {
    uint64_t user_data;
    float volume; ///< Clamps to the capacity.
    uint32_t liquid;
    AmbientBool lidded;
    AmbientSloshSettings slosh;
} AmbientVesselSettings;

/// In the world's frame, but for `local_surface`.
typedef struct AmbientVesselState {
    int64_t quanta;
    uint64_t user_data;
    AmbientPose pose;
    AmbientPlane surface, local_surface;
    float capacity, volume, displacement;
    float mass;      ///< Of the liquid, in kg.
    float agitation; ///< The swing's amplitude in radians.
    float pitch;     ///< Of the air in it, in Hz.
    uint32_t shape_id;
    AmbientBool is_open, is_asleep, is_pouring, is_full, is_empty;
} AmbientVesselState;

/// What the liquid does to its vessel, in the world's frame.
typedef struct AmbientVesselLoad {
    AmbientVec3 centre_of_mass;
    AmbientVec3 force; ///< Weight included, in kg times units a second squared.
} AmbientVesselLoad;

/// What the world makes of a vessel's poses, in the world's frame.
typedef struct AmbientVesselMotion {
    AmbientVec3 velocity;
    float delay;            ///< Seconds by which ticked or noisy poses are felt late.
    float lift;             ///< How far the liquid has been thrown clear of its floor.
    AmbientBool has_jumped; ///< The last step took its pose for a teleport.
} AmbientVesselMotion;

/// In the world's frame.
typedef struct AmbientTapSettings {
    AmbientVec3 position, velocity;
    float rate; ///< Volume a second.
    uint32_t liquid;
} AmbientTapSettings;

/// A hole in a vessel, in the shape's frame.
typedef struct AmbientDrainSettings {
    AmbientVessel vessel;
    AmbientVec3 position, direction;
    float area;        ///< Zero plugs it.
    AmbientBool piped; ///< Takes the liquid away, instead of making a stream.
} AmbientDrainSettings;

typedef struct AmbientVesselEvent {
    AmbientEventKind kind;
    AmbientAccount account;
    AmbientVessel source, target;
    uint64_t surface; ///< The host's, from its stream cast.
    float volume;
    AmbientVec3 position;
} AmbientVesselEvent;

/// A short piece of a stream. A stream's segments are consecutive, oldest first.
typedef struct AmbientStreamSegment {
    AmbientVessel source; ///< Null for a tap.
    AmbientVec3 head, tail;
    AmbientVec3 velocity; ///< At the head.
    float head_radius, tail_radius, volume;
    uint32_t stream;
    uint32_t liquid; ///< The one that it has most of.
} AmbientStreamSegment;

typedef struct AmbientStreamHit {
    uint64_t surface;     ///< Comes back in the event.
    AmbientVessel vessel; ///< If not null, the liquid ends up in it, as through a funnel.
    float share;          ///< Of the way along the segment.
} AmbientStreamHit;

/// Whether the segment hits the host's scenery. It runs on the thread that steps.
typedef AmbientBool (*AmbientStreamCast)(void* user, const AmbientVec3* from, const AmbientVec3* to,
                                         AmbientStreamHit* hit);

AMBIENT_C AmbientWorldSettings ambient_default_world_settings(void);
AMBIENT_C AmbientVesselSettings ambient_default_vessel_settings(void);

AMBIENT_C AmbientStatus ambient_world_create(AmbientContext* context,
                                             const AmbientWorldSettings* settings,
                                             AmbientWorld* world);
/// `shapes` are those that the saved world had, in the order of their ids.
AMBIENT_C AmbientStatus ambient_world_load(AmbientContext* context, const uint8_t bytes[],
                                           uint32_t count, const AmbientShape shapes[],
                                           uint32_t shape_count, AmbientWorld* world);
/// Goes back to a snapshot, keeping the shapes and the stream cast.
AMBIENT_C AmbientStatus ambient_world_restore(AmbientContext* context, AmbientWorld world,
                                              const uint8_t bytes[], uint32_t count);
AMBIENT_C AmbientStatus ambient_world_add_liquid(AmbientContext* context, AmbientWorld world,
                                                 AmbientLiquid properties, uint32_t* liquid);
/// Measures the shape once, for any number of vessels.
AMBIENT_C AmbientStatus ambient_world_add_shape(AmbientContext* context, AmbientWorld world,
                                                AmbientShape shape, uint32_t* shape_id);
AMBIENT_C AmbientStatus ambient_world_set_gravity(AmbientContext* context, AmbientWorld world,
                                                  AmbientVec3 gravity);
/// An endless body of liquid, `level` up from the origin.
AMBIENT_C AmbientStatus ambient_world_set_sea(AmbientContext* context, AmbientWorld world,
                                              AmbientBool present, float level, uint32_t liquid);
/// Where streams end.
AMBIENT_C AmbientStatus ambient_world_set_ground(AmbientContext* context, AmbientWorld world,
                                                 AmbientBool present, AmbientPlane ground);
/// Both are kept. A null `cast` ends it.
AMBIENT_C AmbientStatus ambient_world_set_stream_cast(AmbientContext* context, AmbientWorld world,
                                                      AmbientStreamCast cast, void* user);
/// Adds `offset` to every stored position.
AMBIENT_C AmbientStatus ambient_world_shift_origin(AmbientContext* context, AmbientWorld world,
                                                   AmbientVec3 offset);
/// Where the vessels are at the end of the next step. All or none.
AMBIENT_C AmbientStatus ambient_world_set_poses(AmbientContext* context, AmbientWorld world,
                                                const AmbientVessel vessels[],
                                                const AmbientPose poses[], uint32_t count);
/// The same, for poses that were true at `time`: seconds on any clock, such as the physics tick's.
AMBIENT_C AmbientStatus ambient_world_set_timed_poses(AmbientContext* context, AmbientWorld world,
                                                      const AmbientVessel vessels[],
                                                      const AmbientPose poses[], uint32_t count,
                                                      double time);
/// The same, with the velocity of each pose's origin and its angular velocity in radians a second,
/// in the world's frame. The liquid feels these, and not how the poses change.
AMBIENT_C AmbientStatus ambient_world_set_moving_poses(AmbientContext* context, AmbientWorld world,
                                                       const AmbientVessel vessels[],
                                                       const AmbientPose poses[],
                                                       const AmbientVec3 velocities[],
                                                       const AmbientVec3 angular_velocities[],
                                                       uint32_t count);
/// A pose that is this far from where the motion led counts as a teleport. Zero means 0.15 m.
AMBIENT_C AmbientStatus ambient_world_set_teleport_distance(AmbientContext* context,
                                                            AmbientWorld world, float distance);
AMBIENT_C AmbientStatus ambient_world_step(AmbientContext* context, AmbientWorld world, float dt);

AMBIENT_C AmbientStatus ambient_world_vessels(AmbientContext* context, AmbientWorld world,
                                              AmbientVessel vessels[], uint32_t capacity,
                                              uint32_t* count);
/// The smallest vessel whose cavity held `point` at the last step or teleport, or null.
AMBIENT_C AmbientStatus ambient_world_vessel_at(AmbientContext* context, AmbientWorld world,
                                                AmbientVec3 point, AmbientVessel* vessel);
/// Of the last step, and of the calls that came before it.
AMBIENT_C AmbientStatus ambient_world_events(AmbientContext* context, AmbientWorld world,
                                             AmbientVesselEvent events[], uint32_t capacity,
                                             uint32_t* count);
AMBIENT_C AmbientStatus ambient_world_stream_segments(AmbientContext* context, AmbientWorld world,
                                                      AmbientStreamSegment segments[],
                                                      uint32_t capacity, uint32_t* count);
/// An account's quanta of each liquid.
AMBIENT_C AmbientStatus ambient_world_ledger(AmbientContext* context, AmbientWorld world,
                                             AmbientAccount account, int64_t quanta[],
                                             uint32_t capacity, uint32_t* count);
AMBIENT_C AmbientStatus ambient_world_quantum(AmbientContext* context, AmbientWorld world,
                                              double* volume);

AMBIENT_C AmbientStatus ambient_vessel_add(AmbientContext* context, AmbientWorld world,
                                           uint32_t shape_id, AmbientPose pose,
                                           const AmbientVesselSettings* settings,
                                           AmbientVessel* vessel);
AMBIENT_C AmbientStatus ambient_vessel_remove(AmbientContext* context, AmbientWorld world,
                                              AmbientVessel vessel);
/// Where it is at the end of the next step. Poses may repeat, come late, jitter and jump.
AMBIENT_C AmbientStatus ambient_vessel_set_pose(AmbientContext* context, AmbientWorld world,
                                                AmbientVessel vessel, AmbientPose pose);
/// As `ambient_world_set_timed_poses`.
AMBIENT_C AmbientStatus ambient_vessel_set_timed_pose(AmbientContext* context, AmbientWorld world,
                                                      AmbientVessel vessel, AmbientPose pose,
                                                      double time);
/// As `ambient_world_set_moving_poses`.
AMBIENT_C AmbientStatus ambient_vessel_set_moving_pose(AmbientContext* context, AmbientWorld world,
                                                       AmbientVessel vessel, AmbientPose pose,
                                                       AmbientVec3 velocity,
                                                       AmbientVec3 angular_velocity);
/// Jumps there without stirring the liquid.
AMBIENT_C AmbientStatus ambient_vessel_teleport(AmbientContext* context, AmbientWorld world,
                                                AmbientVessel vessel, AmbientPose pose);
/// Refuses to open a shape that has no opening.
AMBIENT_C AmbientStatus ambient_vessel_set_lid(AmbientContext* context, AmbientWorld world,
                                               AmbientVessel vessel, AmbientBool lidded);
/// Stops or opens the drains that it has at its shape's holes.
AMBIENT_C AmbientStatus ambient_vessel_set_plugged(AmbientContext* context, AmbientWorld world,
                                                   AmbientVessel vessel, AmbientBool plugged);
/// Whether none of those drains is open, which holds for a shape with no hole too.
AMBIENT_C AmbientStatus ambient_vessel_is_plugged(AmbientContext* context, AmbientWorld world,
                                                  AmbientVessel vessel, AmbientBool* plugged);
/// The drain at one of its shape's holes, unless that has been moved or removed.
AMBIENT_C AmbientStatus ambient_vessel_hole_drain(AmbientContext* context, AmbientWorld world,
                                                  AmbientVessel vessel, uint32_t hole,
                                                  AmbientDrain* drain);
/// Whether air gets in some way that the shape doesn't show. A vented vessel never glugs.
AMBIENT_C AmbientStatus ambient_vessel_set_vented(AmbientContext* context, AmbientWorld world,
                                                  AmbientVessel vessel, AmbientBool vented);
AMBIENT_C AmbientStatus ambient_vessel_is_vented(AmbientContext* context, AmbientWorld world,
                                                 AmbientVessel vessel, AmbientBool* vented);
/// The volume that solids take up under the surface.
AMBIENT_C AmbientStatus ambient_vessel_set_displacement(AmbientContext* context, AmbientWorld world,
                                                        AmbientVessel vessel, float volume);
AMBIENT_C AmbientStatus ambient_vessel_set_slosh(AmbientContext* context, AmbientWorld world,
                                                 AmbientVessel vessel, AmbientSloshSettings slosh);
/// Adds up to `volume`. Here and in the next two, `moved` may be null.
AMBIENT_C AmbientStatus ambient_vessel_fill(AmbientContext* context, AmbientWorld world,
                                            AmbientVessel vessel, float volume, uint32_t liquid,
                                            float* moved);
AMBIENT_C AmbientStatus ambient_vessel_take(AmbientContext* context, AmbientWorld world,
                                            AmbientVessel vessel, float volume, float* moved);
AMBIENT_C AmbientStatus ambient_vessel_transfer(AmbientContext* context, AmbientWorld world,
                                                AmbientVessel from, AmbientVessel to, float volume,
                                                float* moved);
AMBIENT_C AmbientStatus ambient_vessel_state(AmbientContext* context, AmbientWorld world,
                                             AmbientVessel vessel, AmbientVesselState* state);
/// What to pass as `pouring` to `ambient_liquid_mesh_update`, so that the liquid is drawn as it is.
AMBIENT_C AmbientStatus ambient_vessel_flow(AmbientContext* context, AmbientWorld world,
                                            AmbientVessel vessel, AmbientBool* pouring);
/// For the host's rigid body. Dearer than the state.
AMBIENT_C AmbientStatus ambient_vessel_liquid_load(AmbientContext* context, AmbientWorld world,
                                                   AmbientVessel vessel, AmbientVesselLoad* load);
AMBIENT_C AmbientStatus ambient_vessel_motion(AmbientContext* context, AmbientWorld world,
                                              AmbientVessel vessel, AmbientVesselMotion* motion);
/// The quanta of each liquid.
AMBIENT_C AmbientStatus ambient_vessel_mixture(AmbientContext* context, AmbientWorld world,
                                               AmbientVessel vessel, int64_t quanta[],
                                               uint32_t capacity, uint32_t* count);
/// Makes this machine its owner at once: the last owner's packets are ignored from now on.
AMBIENT_C AmbientStatus ambient_vessel_claim(AmbientContext* context, AmbientWorld world,
                                             AmbientVessel vessel);
/// The same. Of machines that claim it at once, the highest `rank`, from 0 to 255, wins.
AMBIENT_C AmbientStatus ambient_vessel_claim_with_rank(AmbientContext* context, AmbientWorld world,
                                                       AmbientVessel vessel, uint32_t rank);
/// Its amount, lid and surface in 16 bytes, for another machine.
AMBIENT_C AmbientStatus ambient_vessel_make_packet(AmbientContext* context, AmbientWorld world,
                                                   AmbientVessel vessel, uint8_t bytes[],
                                                   uint32_t capacity, uint32_t* count);
/// `applied`, which may be null, is false for a repeated or late packet. Without a `mixture` the
/// vessel keeps its shares.
AMBIENT_C AmbientStatus ambient_vessel_apply_packet(AmbientContext* context, AmbientWorld world,
                                                    AmbientVessel vessel, const uint8_t bytes[],
                                                    uint32_t count, const int64_t mixture[],
                                                    uint32_t mixture_count, AmbientBool* applied);

AMBIENT_C AmbientStatus ambient_tap_add(AmbientContext* context, AmbientWorld world,
                                        AmbientTapSettings settings, AmbientTap* tap);
AMBIENT_C AmbientStatus ambient_tap_set(AmbientContext* context, AmbientWorld world, AmbientTap tap,
                                        AmbientTapSettings settings);
AMBIENT_C AmbientStatus ambient_tap_remove(AmbientContext* context, AmbientWorld world,
                                           AmbientTap tap);
/// Every tap of the world, such as one that was loaded, in a fixed order.
AMBIENT_C AmbientStatus ambient_world_taps(AmbientContext* context, AmbientWorld world,
                                           AmbientTap taps[], uint32_t capacity, uint32_t* count);
AMBIENT_C AmbientStatus ambient_drain_add(AmbientContext* context, AmbientWorld world,
                                          AmbientDrainSettings settings, AmbientDrain* drain);
AMBIENT_C AmbientStatus ambient_drain_set(AmbientContext* context, AmbientWorld world,
                                          AmbientDrain drain, AmbientDrainSettings settings);
AMBIENT_C AmbientStatus ambient_drain_remove(AmbientContext* context, AmbientWorld world,
                                             AmbientDrain drain);
/// Every drain of the world in a fixed order, with those at models' holes.
AMBIENT_C AmbientStatus ambient_world_drains(AmbientContext* context, AmbientWorld world,
                                             AmbientDrain drains[], uint32_t capacity,
                                             uint32_t* count);

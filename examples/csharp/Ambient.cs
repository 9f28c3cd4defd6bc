// The C interface of ambient, for Unity, Godot and .NET. generate.py writes this: don't edit it.
using System;
using System.Runtime.InteropServices;

namespace Ambient {

public sealed class AmbientException : Exception {
    public readonly Status Status;
    public AmbientException(Status status) : base(status.Text) { Status = status; }
}

public partial struct Status {
    public bool Ok { get { return Code == Code.Ok; } }
    public string Text { get { return Marshal.PtrToStringAnsi(Message) ?? ""; } }
    public void Check() { if (!Ok) throw new AmbientException(this); }
}

public static partial class Native {
#if (UNITY_IOS || UNITY_WEBGL) && !UNITY_EDITOR
    internal const string Library = "__Internal";
#else
    internal const string Library = "ambient_c";
#endif
    const CallingConvention Cdecl = CallingConvention.Cdecl;
}

/// <summary>The calls of Native as a Burst job can make them: structs go by reference, arrays and
/// callbacks as addresses, and a Code comes back, with the whole Status in the last argument.</summary>
public static partial class Plain {
    const string Library = Native.Library;
    const CallingConvention Cdecl = CallingConvention.Cdecl;
}

/// <summary>From 1 to 9 these are `ambient::ErrorCode`.</summary>
public enum Code {
    Ok = 0,
    InvalidArgument = 1,
    Degenerate = 2,
    OutOfRange = 3,
    LimitExceeded = 4,
    /// <summary>Null, destroyed, or of another kind.</summary>
    StaleHandle = 5,
    CorruptData = 6,
    UnsupportedVersion = 7,
    Cancelled = 8,
    NotConverged = 9,
    BufferTooSmall = 100,
}

[StructLayout(LayoutKind.Sequential)]
public partial struct Status {
    public Code Code;
    /// <summary>The element at fault, or -1.</summary>
    public int Index;
    /// <summary>Never null, empty for AMBIENT_OK, and never to be freed.</summary>
    public IntPtr Message;
}

[StructLayout(LayoutKind.Sequential)]
public partial struct AmbientVec2 {
    public float X, Y;
}

[StructLayout(LayoutKind.Sequential)]
public partial struct AmbientVec3 {
    public float X, Y, Z;
}

[StructLayout(LayoutKind.Sequential)]
public partial struct AmbientQuat {
    public float X, Y, Z, W;
}

/// <summary>Rotates, then translates.</summary>
[StructLayout(LayoutKind.Sequential)]
public partial struct AmbientPose {
    public AmbientVec3 Position;
    /// <summary>Of unit length.</summary>
    public AmbientQuat Rotation;
}

/// <summary>The points whose dot product with `normal` is `offset`. Liquid lies against the normal.</summary>
[StructLayout(LayoutKind.Sequential)]
public partial struct AmbientPlane {
    /// <summary>Of unit length.</summary>
    public AmbientVec3 Normal;
    public float Offset;
}

/// <summary>Names an object of one context. Zero is null.</summary>
public enum AmbientObject : ulong { Null = 0 }

/// <summary>Must not return null. `alignment` is a power of two up to 64: more than `malloc` gives.</summary>
[UnmanagedFunctionPointer(CallingConvention.Cdecl)]
public delegate IntPtr AllocateCallback(IntPtr user, ulong bytes, uint alignment);

[UnmanagedFunctionPointer(CallingConvention.Cdecl)]
public delegate void ReleaseCallback(IntPtr user, IntPtr memory, ulong bytes);

[UnmanagedFunctionPointer(CallingConvention.Cdecl)]
public delegate void TaskCallback(IntPtr work, uint index);

/// <summary>Calls `task(work, i)` once for each `i` below `count`, on any threads and in any order, and returns when all are done. Results don't depend on the number of threads.</summary>
[UnmanagedFunctionPointer(CallingConvention.Cdecl)]
public delegate void ParallelForCallback(IntPtr user, uint count, TaskCallback task, IntPtr work);

/// <summary>ParallelForCallback, with callbacks as addresses.</summary>
[UnmanagedFunctionPointer(CallingConvention.Cdecl)]
public delegate void PlainParallelForCallback(IntPtr user, uint count, IntPtr task, IntPtr work);

/// <summary>All zeros are the defaults: the global heap, and the calling thread.</summary>
[StructLayout(LayoutKind.Sequential)]
public partial struct ContextSettings {
    /// <summary>Set with `release`, or not at all.</summary>
    public IntPtr Allocate;
    public IntPtr Release;
    public IntPtr ParallelFor;
    /// <summary>Handed to all three.</summary>
    public IntPtr User;
}

public enum Shape : ulong { Null = 0 }

public enum LiquidMesh : ulong { Null = 0 }

/// <summary>Long work calls it on the calling thread with the share that is done, from 0 to 1. False cancels the work, which then gives AMBIENT_CANCELLED.</summary>
[UnmanagedFunctionPointer(CallingConvention.Cdecl)]
public delegate int ProgressCallback(IntPtr user, double fraction);

[StructLayout(LayoutKind.Sequential)]
public partial struct MeshShapeSettings {
    /// <summary>In the model's frame, as it stands.</summary>
    public AmbientVec3 Up;
    /// <summary>The mesh is the liquid's space, rather than a model with a hollow.</summary>
    public int Sealed;
    public int Lidded;
    /// <summary>Lattice cells along each axis, from 16 to 400.</summary>
    public int Resolution;
}

[StructLayout(LayoutKind.Sequential)]
public partial struct LevelTableSettings {
    /// <summary>In volume, as a share of capacity; at least 2e-4.</summary>
    public double Tolerance;
    /// <summary>For the levels, and again for the spills.</summary>
    public uint MaxBytes;
}

/// <summary>Where the three axes and the origin go: any scale, shear or mirroring.</summary>
[StructLayout(LayoutKind.Sequential)]
public partial struct Affine {
    public AmbientVec3 XAxis, YAxis, ZAxis, Translation;
}

[StructLayout(LayoutKind.Sequential)]
public partial struct ShapeInfo {
    public float Capacity;
    public float OpeningArea;
    /// <summary>The way the openings face.</summary>
    public AmbientVec3 Upright;
    public int IsOpen;
}

/// <summary>A shape at one tilt.</summary>
[StructLayout(LayoutKind.Sequential)]
public partial struct Spill {
    /// <summary>The lowest at which liquid finds a way out.</summary>
    public float Level;
    /// <summary>What cannot drain.</summary>
    public float KeptVolume;
    /// <summary>The lip that the liquid crosses.</summary>
    public AmbientVec3 Point;
    public float LowestLevel, HighestLevel;
}

/// <summary>What lies below a level.</summary>
[StructLayout(LayoutKind.Sequential)]
public partial struct Cut {
    public float Volume;
    public float SurfaceArea;
    public AmbientVec3 CentreOfMass;
}

[StructLayout(LayoutKind.Sequential)]
public partial struct LiquidMeshSize {
    /// <summary>Three for each triangle.</summary>
    public uint CornerCount;
    /// <summary>These come first; the rest are the wet walls'.</summary>
    public uint SurfaceCornerCount;
}

public enum Model : ulong { Null = 0 }

public enum ModelKind {
    Open = 0,
    /// <summary>Its inner wall bounds the liquid.</summary>
    ClosedWithInside = 1,
    /// <summary>It is only an outer surface.</summary>
    ClosedSolid = 2,
    /// <summary>Open, but with holes below.</summary>
    Leaking = 3,
}

public enum ModelReading {
    Automatic = 0,
    /// <summary>The basin on top, however shallow.</summary>
    Open = 1,
    /// <summary>What the model shuts in.</summary>
    Closed = 2,
}

/// <summary>A disc.</summary>
[StructLayout(LayoutKind.Sequential)]
public partial struct ModelMouth {
    public AmbientVec3 Centre;
    /// <summary>The way out.</summary>
    public AmbientVec3 Normal;
    /// <summary>Zero means the whole plane.</summary>
    public float Radius;
}

[StructLayout(LayoutKind.Sequential)]
public partial struct ModelSettings {
    /// <summary>In the model's frame, as it stands.</summary>
    public AmbientVec3 Up;
    public ModelReading Reading;
    /// <summary>Lattice cells along each axis, from 16 to 400.</summary>
    public int Resolution;
    /// <summary>Comes off a closed solid all round.</summary>
    public float WallThickness;
    /// <summary>Gives a closed model a mouth.</summary>
    public int Opens;
    /// <summary>Where to open it. All zero means at its top.</summary>
    public ModelMouth Mouth;
}

[StructLayout(LayoutKind.Sequential)]
public partial struct ModelInfo {
    public ModelKind Kind;
    /// <summary>As it is drawn. Its shape has a mouth, so add its vessels lidded.</summary>
    public int IsClosed;
    /// <summary>As it is drawn, upright and with its holes plugged.</summary>
    public float Capacity;
    /// <summary>Where a shallow basin sits on a large body, the reading that wasn't taken. Or else automatic.</summary>
    public ModelReading OtherReading;
}

/// <summary>A world gives each vessel of a shape a drain at each of these.</summary>
[StructLayout(LayoutKind.Sequential)]
public partial struct ShapeHole {
    public AmbientVec3 Position;
    /// <summary>The way out.</summary>
    public AmbientVec3 Direction;
    public float Area;
}

public enum World : ulong { Null = 0 }

/// <summary>These three mean something only to the world that gave them, and to its snapshots. Zero is null.</summary>
public enum Vessel : ulong { Null = 0 }

public enum Tap : ulong { Null = 0 }

public enum Drain : ulong { Null = 0 }

public enum SloshModel {
    /// <summary>Physical, or classic under the classic rules.</summary>
    Default = -1,
    Physical = 0,
    /// <summary>Follows rotation and ignores translation, so carrying is safe.</summary>
    Calm = 1,
    Classic = 2,
    None = 3,
}

/// <summary>Where liquid is, or came from. For each liquid they sum to exactly zero.</summary>
public enum Account {
    Vessels = 0,
    Flight = 1,
    /// <summary>Particles of an exchange.</summary>
    Outside = 2,
    Sea = 3,
    Ground = 4,
    Scenery = 5,
    Taps = 6,
    Drains = 7,
    Host = 8,
    Sync = 9,
    Classic = 10,
    Dried = 11,
}

public enum EventKind {
    /// <summary>From `source` (null for a tap) into `target`.</summary>
    Poured = 0,
    /// <summary>From `source` (null for a tap) onto `account`.</summary>
    Spilled = 1,
    /// <summary>From `source` (null for the sea) into `target`.</summary>
    Scooped = 2,
    /// <summary>`target` has taken all that it can hold.</summary>
    Filled = 3,
    /// <summary>`source` has run dry.</summary>
    Emptied = 4,
    /// <summary>A bubble of `volume` has gone up the neck of `source`.</summary>
    Glugged = 5,
}

/// <summary>In SI units, whatever the world's are.</summary>
[StructLayout(LayoutKind.Sequential)]
public partial struct Liquid {
    public float Density;
    /// <summary>Kinematic: water is 1e-6, olive oil about 1e-4 and honey 1e-2.</summary>
    public float Viscosity;
}

[StructLayout(LayoutKind.Sequential)]
public partial struct WorldSettings {
    public AmbientVec3 Gravity;
    /// <summary>100 for centimetres.</summary>
    public float UnitsPerMetre;
    /// <summary>The volume that amounts are counted in. Zero means a nanolitre.</summary>
    public double Quantum;
    /// <summary>Liquid 0.</summary>
    public Liquid Liquid;
    /// <summary>Seconds without motion before a vessel at rest sleeps.</summary>
    public float SleepDelay;
    /// <summary>Seconds after which a stream counts as on the ground.</summary>
    public float LongestFlight;
    /// <summary>A linear level, sources that never drain, and no streams.</summary>
    public int ClassicRules;
    /// <summary>Capacities a second, for a rim under the sea.</summary>
    public float ClassicFillRate;
}

[StructLayout(LayoutKind.Sequential)]
public partial struct SloshSettings {
    public SloshModel Model;
    /// <summary>Added to the physical damping ratio.</summary>
    public float ExtraDamping;
    /// <summary>Hz.</summary>
    public float CalmFrequency;
    public float CalmDampingRatio;
}

[StructLayout(LayoutKind.Sequential)]
public partial struct VesselSettings {
    public ulong UserData;
    /// <summary>Clamps to the capacity.</summary>
    public float Volume;
    public uint Liquid;
    public int Lidded;
    public SloshSettings Slosh;
}

/// <summary>In the world's frame, but for `local_surface`.</summary>
[StructLayout(LayoutKind.Sequential)]
public partial struct VesselState {
    public long Quanta;
    public ulong UserData;
    public AmbientPose Pose;
    public AmbientPlane Surface, LocalSurface;
    public float Capacity, Volume, Displacement;
    /// <summary>Of the liquid, in kg.</summary>
    public float Mass;
    /// <summary>The swing's amplitude in radians.</summary>
    public float Agitation;
    /// <summary>Of the air in it, in Hz.</summary>
    public float Pitch;
    public uint ShapeId;
    public int IsOpen, IsAsleep, IsPouring, IsFull, IsEmpty;
}

/// <summary>What the liquid does to its vessel, in the world's frame.</summary>
[StructLayout(LayoutKind.Sequential)]
public partial struct VesselLoad {
    public AmbientVec3 CentreOfMass;
    /// <summary>Weight included, in kg times units a second squared.</summary>
    public AmbientVec3 Force;
}

/// <summary>What the world makes of a vessel's poses, in the world's frame.</summary>
[StructLayout(LayoutKind.Sequential)]
public partial struct VesselMotion {
    public AmbientVec3 Velocity;
    /// <summary>Seconds by which ticked or noisy poses are felt late.</summary>
    public float Delay;
    /// <summary>How far the liquid has been thrown clear of its floor.</summary>
    public float Lift;
    /// <summary>The last step took its pose for a teleport.</summary>
    public int HasJumped;
}

/// <summary>In the world's frame.</summary>
[StructLayout(LayoutKind.Sequential)]
public partial struct TapSettings {
    public AmbientVec3 Position, Velocity;
    /// <summary>Volume a second.</summary>
    public float Rate;
    public uint Liquid;
}

/// <summary>A hole in a vessel, in the shape's frame.</summary>
[StructLayout(LayoutKind.Sequential)]
public partial struct DrainSettings {
    public Vessel Vessel;
    public AmbientVec3 Position, Direction;
    /// <summary>Zero plugs it.</summary>
    public float Area;
    /// <summary>Takes the liquid away, instead of making a stream.</summary>
    public int Piped;
}

[StructLayout(LayoutKind.Sequential)]
public partial struct VesselEvent {
    public EventKind Kind;
    public Account Account;
    public Vessel Source, Target;
    /// <summary>The host's, from its stream cast.</summary>
    public ulong Surface;
    public float Volume;
    public AmbientVec3 Position;
}

/// <summary>A short piece of a stream. A stream's segments are consecutive, oldest first.</summary>
[StructLayout(LayoutKind.Sequential)]
public partial struct StreamSegment {
    /// <summary>Null for a tap.</summary>
    public Vessel Source;
    public AmbientVec3 Head, Tail;
    /// <summary>At the head.</summary>
    public AmbientVec3 Velocity;
    public float HeadRadius, TailRadius, Volume;
    public uint Stream;
    /// <summary>The one that it has most of.</summary>
    public uint Liquid;
}

[StructLayout(LayoutKind.Sequential)]
public partial struct StreamHit {
    /// <summary>Comes back in the event.</summary>
    public ulong Surface;
    /// <summary>If not null, the liquid ends up in it, as through a funnel.</summary>
    public Vessel Vessel;
    /// <summary>Of the way along the segment.</summary>
    public float Share;
}

/// <summary>Whether the segment hits the host's scenery. It runs on the thread that steps.</summary>
[UnmanagedFunctionPointer(CallingConvention.Cdecl)]
public delegate int StreamCastCallback(IntPtr user, [In] ref AmbientVec3 from, [In] ref AmbientVec3 to, out StreamHit hit);

/// <summary>In linear light, each from 0 to 1.</summary>
[StructLayout(LayoutKind.Sequential)]
public partial struct Colour {
    public float Red, Green, Blue, Opacity;
}

/// <summary>An `AmbientLiquid`, and how it looks. In SI units, whatever the world's are.</summary>
[StructLayout(LayoutKind.Sequential)]
public partial struct LiquidProperties {
    public float Density;
    /// <summary>Kinematic.</summary>
    public float Viscosity;
    /// <summary>Water's is 0.072.</summary>
    public float SurfaceTension;
    public Colour Colour;
}

[StructLayout(LayoutKind.Sequential)]
public partial struct StreamMeshSettings {
    /// <summary>Round a tube or a drop, from 3 to 64.</summary>
    public uint Sides;
    /// <summary>Radians that a tube may turn between two rings, from 0.01 to 1.</summary>
    public float Bend;
    /// <summary>If false, streams stay whole however far they fall.</summary>
    public int Drops;
}

[StructLayout(LayoutKind.Sequential)]
public partial struct StreamMeshSize {
    public uint VertexCount, IndexCount;
}

/// <summary>Mirrors `ambient::StreamSegment`: how a segment left its lip, drain or tap, for a host that draws streams its own way.</summary>
[StructLayout(LayoutKind.Sequential)]
public partial struct StreamDeparture {
    /// <summary>Seconds since each end left.</summary>
    public float HeadAge, TailAge;
    /// <summary>The velocity of what it left.</summary>
    public AmbientVec3 Carried;
    /// <summary>As the tail left: the radius of a round jet of the same flow, and its relative speed.</summary>
    public float StartRadius, StartSpeed;
    /// <summary>Half of the wet part of the lip that the tail left, along the lip. Zero for a round jet.</summary>
    public AmbientVec3 Breadth;
}

/// <summary>A liquid, and the gas in it.</summary>
[StructLayout(LayoutKind.Sequential)]
public partial struct Drink {
    public LiquidProperties Liquid;
    /// <summary>The share of rising gas that stays as a head, from 0 to 1.</summary>
    public float Foaming;
    /// <summary>Seconds in which a head falls to 1/e of its height.</summary>
    public float FoamLifetime;
    /// <summary>Volumes of gas dissolved in one of liquid: 2.5 in beer, 4 in cola.</summary>
    public float Fizz;
}

[StructLayout(LayoutKind.Sequential)]
public partial struct LiquidLayer {
    public long Quanta;
    /// <summary>Its top.</summary>
    public AmbientPlane Surface, LocalSurface;
    /// <summary>Of its liquid, without the solids in it.</summary>
    public float Volume;
    /// <summary>The share of it, and of the layer above, that is mingled in a band about its top.</summary>
    public float Cloudiness;
    /// <summary>The blend of the liquids in it.</summary>
    public Drink Drink;
}

/// <summary>All zero, with its top on the surface, for a liquid that neither foams nor fizzes.</summary>
[StructLayout(LayoutKind.Sequential)]
public partial struct Foam {
    /// <summary>Of the head, with the liquid in it.</summary>
    public float Volume;
    /// <summary>That liquid. It counts in the vessel's volume, but is above its surface.</summary>
    public float Liquid;
    /// <summary>Of the head. It can stand a little above the rim.</summary>
    public AmbientPlane Top, LocalTop;
    /// <summary>The share of the liquid's volume that is rising gas.</summary>
    public float Bubbles;
    /// <summary>The gas that is still dissolved.</summary>
    public float Fizz;
}

/// <summary>Means something only to the world that gave it, and to its snapshots. Zero is null.</summary>
public enum Solid : ulong { Null = 0 }

public enum SolidKind {
    Sphere = 0,
    Box = 1,
    Capsule = 2,
    /// <summary>From `ambient_world_add_solid_hull`.</summary>
    Hull = 3,
}

/// <summary>In the solid's own frame, whose origin is taken for its centre of mass.</summary>
[StructLayout(LayoutKind.Sequential)]
public partial struct SolidShape {
    public SolidKind Kind;
    /// <summary>Of the box about the origin that holds it.</summary>
    public AmbientVec3 HalfSize;
    public uint HullId;
}

[StructLayout(LayoutKind.Sequential)]
public partial struct SolidSettings {
    /// <summary>Null, or a vessel that it is the outside of, and so is never in: a dipped cup.</summary>
    public Vessel OutsideOf;
    /// <summary>In kg, for a body that a physics engine moves by `force`. Zero for one that is held.</summary>
    public float Mass;
}

/// <summary>As of the last step, in the world's frame. Forces are in kg times units a second squared.</summary>
[StructLayout(LayoutKind.Sequential)]
public partial struct SolidReading {
    /// <summary>That it is in, wet or dry; or null.</summary>
    public Vessel Vessel;
    public float WetVolume;
    /// <summary>Where the next two act.</summary>
    public AmbientVec3 CentreOfBuoyancy;
    public AmbientVec3 Buoyancy, Drag;
    /// <summary>What to apply at the pose's origin until the next step, besides gravity. With a mass they allow for the liquid that moves with the solid, and for the step's length.</summary>
    public AmbientVec3 Force, Torque;
}

[StructLayout(LayoutKind.Sequential)]
public partial struct PuddleSettings {
    /// <summary>From 1 to 4,096. One more makes the smallest run into its nearest neighbour.</summary>
    public uint MostPuddles;
    /// <summary>Radians, from 0.01 to 3, at a puddle's edge. The smaller it is, the thinner a puddle ends.</summary>
    public float ContactAngle;
    /// <summary>The depth that a puddle loses in a second, to AMBIENT_ACCOUNT_DRIED.</summary>
    public float DryingRate;
}

/// <summary>A disc, in the world's frame.</summary>
[StructLayout(LayoutKind.Sequential)]
public partial struct Puddle {
    public long Quanta;
    /// <summary>The host's, from its stream cast.</summary>
    public ulong Surface;
    /// <summary>On the surface that it lies on.</summary>
    public AmbientVec3 Centre, Normal;
    public float Radius, Area, Depth, Volume;
    /// <summary>Of its mixture, blended.</summary>
    public Colour Colour;
    /// <summary>The ground or the scenery, in which it is counted.</summary>
    public Account Account;
    public int IsSpreading;
}

/// <summary>An `AmbientStreamCast` that also gives the surface's `normal`, of any length. One within 5 degrees of level can hold a puddle.</summary>
[UnmanagedFunctionPointer(CallingConvention.Cdecl)]
public delegate int SurfaceCastCallback(IntPtr user, [In] ref AmbientVec3 from, [In] ref AmbientVec3 to, out StreamHit hit, out AmbientVec3 normal);

public enum FieldSet : ulong { Null = 0 }

public enum ColliderSet : ulong { Null = 0 }

/// <summary>These two mean something only to the set that gave them. Zero is null.</summary>
public enum Field : ulong { Null = 0 }

public enum AmbientCollider : ulong { Null = 0 }

/// <summary>The host's particles, changed in place. Strides are in bytes; zero means packed. In NVIDIA Flex's layout the masses start three floats into the positions, and both strides are 16.</summary>
[StructLayout(LayoutKind.Sequential)]
public partial struct Particles {
    /// <summary>x, y and z side by side.</summary>
    public IntPtr Positions;
    /// <summary>Likewise.</summary>
    public IntPtr Velocities;
    /// <summary>Zero is pinned. Null means unit masses.</summary>
    public IntPtr InverseMasses;
    /// <summary>The particles to work on, each named once. Null means all.</summary>
    public IntPtr Active;
    public uint Count, ActiveCount;
    public uint PositionStride, VelocityStride, InverseMassStride;
}

/// <summary>Accelerations on a regular grid.</summary>
[StructLayout(LayoutKind.Sequential)]
public partial struct GridField {
    /// <summary>Three floats each; x varies fastest, then y. They are kept, and may change between steps.</summary>
    public IntPtr Samples;
    /// <summary>Each from 2 to 65,536.</summary>
    public uint CountX, CountY, CountZ;
    public AmbientVec3 Origin, Spacing;
    public float Scale;
    /// <summary>Outside the grid, the nearest value instead of none.</summary>
    public int Clamped;
}

/// <summary>It may be called from several threads at once.</summary>
[UnmanagedFunctionPointer(CallingConvention.Cdecl)]
public delegate void FieldFunctionCallback(IntPtr user, [In] ref AmbientVec3 position, [In] ref AmbientVec3 velocity, out AmbientVec3 acceleration);

/// <summary>Mirrors `ambient::ContactSettings`.</summary>
[StructLayout(LayoutKind.Sequential)]
public partial struct ContactSettings {
    /// <summary>Of the particles.</summary>
    public float Radius;
    /// <summary>A particle found in overlap leaves it no faster than this.</summary>
    public float SeparationSpeed;
    /// <summary>Slower approaches don't bounce.</summary>
    public float BounceThreshold;
}

/// <summary>Mirrors `ambient::ContactReport`.</summary>
[StructLayout(LayoutKind.Sequential)]
public partial struct ContactReport {
    public ulong Contacts;
    /// <summary>Times that a particle was left short of its end, so as not to tunnel.</summary>
    public ulong Stalled;
}

/// <summary>What the particles did to a collider in the last step, in world axes.</summary>
[StructLayout(LayoutKind.Sequential)]
public partial struct Impulse {
    public AmbientVec3 Linear;
    /// <summary>About the position of the collider's pose.</summary>
    public AmbientVec3 Angular;
}

public enum Fluid : ulong { Null = 0 }

public enum Exchange : ulong { Null = 0 }

/// <summary>Names a particle of one fluid for as long as it exists, while its row changes with each step.</summary>
public enum AmbientParticle : ulong { Null = 0 }

/// <summary>How a fluid's pressure is found.</summary>
public enum FluidMethod {
    /// <summary>Between neighbours, in many short substeps.</summary>
    PositionBased = 0,
    /// <summary>On cells of two spacings, about once a frame.</summary>
    Grid = 1,
}

/// <summary>In SI units, whatever the fluid's are.</summary>
[StructLayout(LayoutKind.Sequential)]
public partial struct FluidLiquid {
    public float Density;
    /// <summary>Kinematic: water is 1e-6, olive oil about 1e-4 and honey 1e-2.</summary>
    public float Viscosity;
    /// <summary>Water's is 0.072. Zero saves time.</summary>
    public float SurfaceTension;
}

/// <summary>As `ambient::FluidSettings`. A speed of zero takes a default that follows from the radius.</summary>
[StructLayout(LayoutKind.Sequential)]
public partial struct FluidSettings {
    public AmbientVec3 Gravity;
    /// <summary>100 for centimetres. Fixed for a fluid's life.</summary>
    public float UnitsPerMetre;
    /// <summary>Liquid 0.</summary>
    public FluidLiquid Liquid;
    public float SoundSpeed;
    public float CompressionLimit;
    public float Smoothing;
    public float VorticityConfinement;
    public float SeparationSpeed;
    public float SpeedLimit;
    public uint MostSubsteps;
    public uint MostParticles;
}

/// <summary>All zeros are a particle of liquid 0, at rest, that lasts for ever.</summary>
[StructLayout(LayoutKind.Sequential)]
public partial struct FluidSpawn {
    public AmbientVec3 Velocity;
    public uint Liquid;
    /// <summary>In seconds; zero means no end.</summary>
    public float Lifetime;
}

[StructLayout(LayoutKind.Sequential)]
public partial struct FluidReport {
    /// <summary>`dt`, unless `most_substeps` were too few for it.</summary>
    public float SimulatedTime;
    /// <summary>The mean excess of density, as a share.</summary>
    public float Compression;
    public int BudgetSpent;
    public uint Substeps;
    /// <summary>Particles removed.</summary>
    public uint Expired, NonFinite;
    /// <summary>Times that a field wasn't finite at a particle.</summary>
    public ulong FieldFaults;
    /// <summary>Times that a particle had to ignore some neighbours.</summary>
    public ulong Crowded;
}

/// <summary>What a fluid is, and how much it holds.</summary>
[StructLayout(LayoutKind.Sequential)]
public partial struct FluidInfo {
    public FluidMethod Method;
    public float ParticleRadius;
    /// <summary>A cube of two radii.</summary>
    public float ParticleVolume;
    public uint ParticleCount, LiquidCount;
    /// <summary>Particles too far from the rest to move truly, in the last step.</summary>
    public uint OutOfRange;
}

[StructLayout(LayoutKind.Sequential)]
public partial struct ExchangeSettings {
    /// <summary>Zero takes the world's `longest_flight`.</summary>
    public float ParticleLifetime;
    /// <summary>Seconds until what is left of a pour leaves as lesser particles.</summary>
    public float DripDelay;
    /// <summary>Particles from one lip or drain. The rest waits.</summary>
    public uint MostPerStep;
}

[StructLayout(LayoutKind.Sequential)]
public partial struct ExchangeReport {
    public FluidReport Fluid;
    /// <summary>Particles.</summary>
    public uint Emitted, Absorbed, Lost;
    /// <summary>Liquid is waiting at a lip. None is lost.</summary>
    public int FluidFull;
    /// <summary>Whole particles that are held back at lips.</summary>
    public ulong Waiting;
}

public enum Walker : ulong { Null = 0 }

public enum Tiling : ulong { Null = 0 }

/// <summary>Rotates about the origin, then slides the origin to `position`.</summary>
[StructLayout(LayoutKind.Sequential)]
public partial struct Isometry {
    public AmbientVec2 Position;
    /// <summary>Cosine and sine.</summary>
    public AmbientVec2 Rotation;
}

/// <summary>As `ambient::HyperbolicWalkerSettings`. The last three radii are in the disk.</summary>
[StructLayout(LayoutKind.Sequential)]
public partial struct WalkerSettings {
    public int Sides, TilesAtCorner;
    /// <summary>The plane's unit of length, in the caller's units.</summary>
    public float CurvatureRadius;
    /// <summary>How many tiles from the origin it may go.</summary>
    public uint MaxDepth;
    /// <summary>Refuse steps off the surface, instead of dragging it along.</summary>
    public int Bounded;
    public float WorldRadius, SurfaceRadius, FollowRadius;
}

[StructLayout(LayoutKind.Sequential)]
public partial struct WalkerState {
    /// <summary>The walker in the surface's frame: where to draw it.</summary>
    public Isometry View;
    /// <summary>Its tile likewise: where to draw the tiling.</summary>
    public Isometry TileView;
    /// <summary>The walker in the central tile's frame.</summary>
    public Isometry World;
    /// <summary>False once that is too far for the disk.</summary>
    public int HasWorld;
    /// <summary>A compass, in the walker's frame and caller's units.</summary>
    public AmbientVec2 DisplacementToOrigin;
}

/// <summary>Another player, as a walker sees them.</summary>
[StructLayout(LayoutKind.Sequential)]
public partial struct Sighting {
    /// <summary>In the surface's frame, if `is_visible`.</summary>
    public Isometry View;
    public int IsVisible;
    /// <summary>The walk that leads there, at any distance.</summary>
    public AmbientVec2 Displacement;
}

public enum TempoMap : ulong { Null = 0 }

public enum Clock : ulong { Null = 0 }

public enum StepCursor : ulong { Null = 0 }

public enum Resync {
    None = 0,
    Started = 1,
    /// <summary>The time jumped ahead.</summary>
    Forward = 2,
    /// <summary>The time slows or holds until the estimate has caught up.</summary>
    Backward = 3,
}

/// <summary>7/8 is a count of 7 and a note of 8.</summary>
[StructLayout(LayoutKind.Sequential)]
public partial struct Metre {
    public int Count, Note;
}

[StructLayout(LayoutKind.Sequential)]
public partial struct TempoMapSettings {
    /// <summary>When beat 0 falls, on the shared clock.</summary>
    public double OriginSeconds;
    public Metre Metre;
    /// <summary>This player, as named in the changes that they make.</summary>
    public uint Author;
}

[StructLayout(LayoutKind.Sequential)]
public partial struct MusicalTime {
    /// <summary>From the start of the piece.</summary>
    public double Beat;
    public double Bpm;
    public long Bar;
    public double BeatInBar;
    public Metre Metre;
}

/// <summary>Mirrors `ambient::BarBeat`: the time that shaders/beat.glsl takes, where a single float would be too coarse within hours.</summary>
[StructLayout(LayoutKind.Sequential)]
public partial struct BarBeat {
    /// <summary>From 0. It wraps, so differences stay right.</summary>
    public int Bar;
    /// <summary>Since the bar line: at least 0, and less than the bar's length.</summary>
    public float Beat;
}

[StructLayout(LayoutKind.Sequential)]
public partial struct ChartPosition {
    /// <summary>As written, so a loop takes it back.</summary>
    public double Beat;
    /// <summary>With every pass of a loop counted, so it never goes back.</summary>
    public double RunningBeat;
    /// <summary>How often play has gone back so far, in all loops together.</summary>
    public long Pass;
    public double Bpm;
    /// <summary>Whether a stop is holding the beat.</summary>
    public int Stopped;
}

[StructLayout(LayoutKind.Sequential)]
public partial struct Latencies {
    /// <summary>From the audio clock reaching a sample until it is heard.</summary>
    public double Audio;
    /// <summary>From advancing the clock until that frame is seen.</summary>
    public double Video;
    /// <summary>From the player's act until its local time stamp.</summary>
    public double Input;
}

/// <summary>As `ambient::SharedClockSettings`.</summary>
[StructLayout(LayoutKind.Sequential)]
public partial struct ClockSettings {
    public double ResyncThreshold, AudioResyncThreshold;
    public double LargestSlew, WaitingRate, Window;
    public Latencies Latencies;
}

[StructLayout(LayoutKind.Sequential)]
public partial struct ClockReport {
    public Resync Shared;
    /// <summary>After one, schedule pending sounds afresh.</summary>
    public Resync Audio;
    public double SharedError, AudioError;
}

[StructLayout(LayoutKind.Sequential)]
public partial struct ClockState {
    /// <summary>The shared time. Smooth, and never less than it was.</summary>
    public double Seconds;
    /// <summary>When this frame will be seen: animate by this.</summary>
    public double VideoSeconds;
    /// <summary>The audio clock without its steps.</summary>
    public double AudioSeconds;
    /// <summary>How much faster the server's clock runs: 1e-4 is 100 ppm.</summary>
    public double Drift;
    public int IsSynchronised, IsWaiting, IsAudioRunning;
}

/// <summary>Mirrors `ambient::StepGrid`: `steps` steps in every `beats` beats, each from 1 to 1,024. 4 in 1 are sixteenths.</summary>
[StructLayout(LayoutKind.Sequential)]
public partial struct StepGrid {
    public int Steps, Beats;
}

/// <summary>A player's act, against the nearest step.</summary>
[StructLayout(LayoutKind.Sequential)]
public partial struct Hit {
    /// <summary>Seconds; positive is late.</summary>
    public double Error;
    public long Bar;
    public int Step;
}

[StructLayout(LayoutKind.Sequential)]
public partial struct StepCursorSettings {
    public StepGrid Grid;
    /// <summary>Steps come this many seconds early, for scheduling audio.</summary>
    public double Lookahead;
    /// <summary>The most overdue steps that one poll gives.</summary>
    public int CatchUpLimit;
    /// <summary>Past that, drop the oldest instead of deferring the newest.</summary>
    public int Skips;
}

[StructLayout(LayoutKind.Sequential)]
public partial struct Step {
    /// <summary>From the start of bar 0.</summary>
    public long Index;
    /// <summary>With swing.</summary>
    public double Beat;
    /// <summary>When it falls, which is not when it was polled.</summary>
    public double Seconds;
    public long Bar;
    public int StepInBar;
}

[StructLayout(LayoutKind.Sequential)]
public partial struct StepReport {
    /// <summary>Steps in a warp count as skipped.</summary>
    public long Deferred, Skipped, FirstSkipped;
    /// <summary>How far the polls have looked.</summary>
    public double CommittedSeconds;
}

/// <summary>Mirrors `ambient::FluidBody`. The position of the collider's pose is its centre of mass.</summary>
[StructLayout(LayoutKind.Sequential)]
public partial struct FluidBody {
    /// <summary>In kilograms.</summary>
    public float Mass;
    /// <summary>About the collider's own axes. Zero keeps the liquid from turning it.</summary>
    public AmbientVec3 Inertia;
    public AmbientVec3 Velocity;
    /// <summary>Radians a second, about the world's axes.</summary>
    public AmbientVec3 Spin;
    /// <summary>What acts on it besides gravity and the liquid.</summary>
    public AmbientVec3 Force;
}

/// <summary>Where a ray meets the liquid. All zeros if it doesn't.</summary>
[StructLayout(LayoutKind.Sequential)]
public partial struct FluidHit {
    /// <summary>Null if there is no hit.</summary>
    public AmbientParticle Particle;
    /// <summary>Zero if the ray starts in the liquid.</summary>
    public float Distance;
    public AmbientVec3 Point;
    /// <summary>Out of the liquid.</summary>
    public AmbientVec3 Normal;
}

/// <summary>Mirrors `ambient::FluidContents`: the particles whose centres are in a box.</summary>
[StructLayout(LayoutKind.Sequential)]
public partial struct FluidContents {
    public uint Count;
    public float Volume, Mass;
    /// <summary>Of their centre of mass. Zero if there are none.</summary>
    public AmbientVec3 Centre, Velocity;
}

/// <summary>A fluid's surface, found anew by each update. It keeps its memory between frames.</summary>
public enum FluidMesh : ulong { Null = 0 }

/// <summary>Spray, foam and bubbles. They are only for show, so they have no stored form.</summary>
public enum Spray : ulong { Null = 0 }

/// <summary>The room that a fluid's mesh needs.</summary>
[StructLayout(LayoutKind.Sequential)]
public partial struct FluidMeshSize {
    public uint VertexCount, IndexCount;
    /// <summary>Lone particles: 12 vertices and 60 indices each, after the rest.</summary>
    public uint DropletCount;
}

/// <summary>Mirrors `ambient::SpraySettings`.</summary>
[StructLayout(LayoutKind.Sequential)]
public partial struct SpraySettings {
    /// <summary>At most 2^24. Memory for all is taken at once.</summary>
    public uint MostParticles;
    /// <summary>How many a particle of fluid makes in a second, where it traps air and on a crest.</summary>
    public float TrappedAirRate, CrestRate;
    /// <summary>Seconds that foam lasts. Spray and bubbles age a quarter as fast.</summary>
    public float Lifetime;
    public ulong Seed;
}

/// <summary>By how much liquid is round a particle, so it changes.</summary>
public enum SprayKind {
    Flying = 0,
    Foam = 1,
    Bubble = 2,
}

/// <summary>Mirrors `ambient::SprayParticle`.</summary>
[StructLayout(LayoutKind.Sequential)]
public partial struct SprayParticle {
    public AmbientVec3 Position;
    /// <summary>From 1 or less down to 0: fade it by this.</summary>
    public float Life;
    public AmbientVec3 Velocity;
    public SprayKind Kind;
}

/// <summary>Particles, the constraints between them, and their colliders and fields.</summary>
public enum Xpbd : ulong { Null = 0 }

/// <summary>Means something only to the solver that gave it. Zero is null.</summary>
public enum Constraint : ulong { Null = 0 }

/// <summary>Mirrors `ambient::XpbdSettings`.</summary>
[StructLayout(LayoutKind.Sequential)]
public partial struct XpbdSettings {
    /// <summary>None by default.</summary>
    public AmbientVec3 Gravity;
    /// <summary>The rate, per second, at which velocities decay.</summary>
    public float Damping;
    public float LongestSubstep;
    /// <summary>Each from 1 to 4,096.</summary>
    public uint MostSubsteps, Iterations;
    public ContactSettings Contact;
    /// <summary>Keeps particles two radii apart.</summary>
    public int SelfCollision;
    public float SelfFriction;
    /// <summary>Solves a rope as a whole, so that it holds any load.</summary>
    public int ExactRopes;
}

/// <summary>Mirrors `ambient::XpbdReport`.</summary>
[StructLayout(LayoutKind.Sequential)]
public partial struct XpbdReport {
    public ContactReport Contacts;
    /// <summary>The seconds of a hitch that were left out.</summary>
    public double Skipped;
    public uint Substeps;
    /// <summary>The step was stable, but softer.</summary>
    public int BudgetSpent;
    /// <summary>Times that a particle was stopped for leaving finite numbers.</summary>
    public uint NonFinite;
    /// <summary>Particles past 2^21 radii from the origin.</summary>
    public uint OutOfRange;
}

/// <summary>What a constraint holds, and how many of the particles `a` to `d` it joins.</summary>
public enum ConstraintKind {
    /// <summary>Between `a` and `b`.</summary>
    Distance = 0,
    /// <summary>Likewise, but they may come closer.</summary>
    LongestDistance = 1,
    /// <summary>The angle, from 0 to pi, by which a-b-c turns at `b`.</summary>
    ChainBending = 2,
    /// <summary>The angle between the triangles a-b-c and b-a-d: 0 if flat.</summary>
    Bending = 3,
}

/// <summary>With only its kind and particles set, it is rigid, and holds what it finds.</summary>
[StructLayout(LayoutKind.Sequential)]
public partial struct ConstraintSettings {
    public ConstraintKind Kind;
    public uint A, B, C, D;
    public float Compliance;
    /// <summary>Whether to hold `rest`, in place of the present length or angle.</summary>
    public int HasRest;
    public float Rest;
}

/// <summary>A source of particles that gives the same stream at any frame rate.</summary>
public enum Emitter : ulong { Null = 0 }

/// <summary>Particles of a fixed capacity, with their colliders and fields.</summary>
public enum AmbientParticleSystem : ulong { Null = 0 }

/// <summary>Names a particle of one system for as long as it exists. Zero is null.</summary>
public enum SystemParticle : ulong { Null = 0 }

/// <summary>Where particles are born, uniformly, within `half_extents` of the emitter.</summary>
public enum EmitterShape {
    /// <summary>With extents of zero, also a point, a line or a rectangle.</summary>
    Box = 0,
    Ball = 1,
    /// <summary>The ball's surface.</summary>
    Sphere = 2,
    /// <summary>In the plane of x and z.</summary>
    Disc = 3,
}

/// <summary>Mirrors `ambient::EmitterSettings`.</summary>
[StructLayout(LayoutKind.Sequential)]
public partial struct EmitterSettings {
    public ulong Seed;
    /// <summary>Particles a second.</summary>
    public float Rate;
    public EmitterShape Shape;
    public AmbientVec3 HalfExtents;
    /// <summary>Particles leave within this angle of the emitter's +y.</summary>
    public float Spread;
    /// <summary>Takes `spread` about the way from the emitter's centre instead.</summary>
    public int Radial;
    public float LeastSpeed, MostSpeed;
    public float LeastLifetime, MostLifetime;
    /// <summary>The share of the emitter's own velocity that is added.</summary>
    public float InheritedVelocity;
    public float InverseMass;
    /// <summary>The host's own. For a fluid, the liquid.</summary>
    public uint Tag;
    /// <summary>After a hitch, only this many of the youngest are born.</summary>
    public uint MostPerStep;
}

/// <summary>Mirrors `ambient::ParticleState`.</summary>
[StructLayout(LayoutKind.Sequential)]
public partial struct ParticleState {
    public AmbientVec3 Position, Velocity;
    /// <summary>Zero is pinned.</summary>
    public float InverseMass;
    /// <summary>In seconds.</summary>
    public float Lifetime, Age;
    /// <summary>The host's own.</summary>
    public uint Tag;
}

/// <summary>Mirrors `ambient::ParticleSystemSettings`.</summary>
[StructLayout(LayoutKind.Sequential)]
public partial struct ParticleSystemSettings {
    /// <summary>From 1 to 2^24, and fixed for a system's life.</summary>
    public uint Capacity;
    public ContactSettings Contact;
    public float LongestSubstep;
    public uint MostSubsteps;
}

/// <summary>Mirrors `ambient::ParticleSystemReport`.</summary>
[StructLayout(LayoutKind.Sequential)]
public partial struct ParticleSystemReport {
    public ContactReport Contacts;
    public ulong Born, Expired;
    /// <summary>Births for which there was no room.</summary>
    public ulong Dropped;
    /// <summary>Times that a field wasn't finite at a particle.</summary>
    public ulong FieldFaults;
    /// <summary>Particles removed for not being finite.</summary>
    public uint NonFinite;
    /// <summary>Particles past 2^21 radii from the origin.</summary>
    public uint OutOfRange;
    public int BudgetSpent;
}

/// <summary>An RGBA float texture, `slots` wide and four rows high for each kind, and a queue of spawns.</summary>
public enum AmbientPool : ulong { Null = 0 }

/// <summary>What becomes of a spawn that is due while its kind has no free slot.</summary>
public enum PoolPolicy {
    ReplaceOldest = 0,
    DropNewest = 1,
    Wait = 2,
}

/// <summary>Mirrors `ambient::PoolSettings`.</summary>
[StructLayout(LayoutKind.Sequential)]
public partial struct PoolSettings {
    /// <summary>A spawn may take a free slot this many seconds before its birth.</summary>
    public double LeadTime;
    /// <summary>At most 2^22 slots in all.</summary>
    public uint Kinds, Slots;
    public uint QueueCapacity;
    /// <summary>The most spawns that one step places.</summary>
    public uint Budget, BudgetPerKind;
    public PoolPolicy WhenFull;
}

/// <summary>All zeros are a particle of kind 0, born now, that lives until it is replaced.</summary>
[StructLayout(LayoutKind.Sequential)]
public partial struct PoolSpawn {
    /// <summary>Of birth, on the pool's clock.</summary>
    public double Time;
    /// <summary>If false, it is born now.</summary>
    public int HasTime;
    public uint Kind;
    public AmbientVec3 Position;
    /// <summary>Nine values for the kind's shader.</summary>
    public AmbientVec3 First, Second, Third;
    /// <summary>In seconds; zero means no end.</summary>
    public float Lifetime;
}

/// <summary>Mirrors `ambient::PoolSlot`: the four texels in column `slot`, from row `4 kind` on.</summary>
[StructLayout(LayoutKind.Sequential)]
public partial struct PoolSlot {
    public uint Kind, Slot;
}

/// <summary>Mirrors `ambient::PoolReport`.</summary>
[StructLayout(LayoutKind.Sequential)]
public partial struct PoolReport {
    public uint Placed;
    /// <summary>Of those placed, how many evicted a particle.</summary>
    public uint Replaced;
    public uint Dropped;
    /// <summary>Their lifetime ran out in the queue.</summary>
    public uint Expired;
}

/// <summary>What a renderer needs after a step.</summary>
[StructLayout(LayoutKind.Sequential)]
public partial struct PoolState {
    public double Time;
    /// <summary>The present, on the scale of the texture's births.</summary>
    public float ShaderTime;
    public uint TextureWidth, TextureHeight;
    public uint Queued;
    /// <summary>Upload the whole texture, not only the changes.</summary>
    public int AllChanged;
}

/// <summary>A convex hull. It never changes.</summary>
public enum Hull : ulong { Null = 0 }

/// <summary>A solid as signed distances on a grid. It never changes.</summary>
public enum DistanceField : ulong { Null = 0 }

/// <summary>A hull's measures.</summary>
[StructLayout(LayoutKind.Sequential)]
public partial struct HullInfo {
    public float Volume, SurfaceArea;
    /// <summary>At uniform density.</summary>
    public AmbientVec3 CentreOfMass;
}

/// <summary>Where a distance field's samples stand.</summary>
[StructLayout(LayoutKind.Sequential)]
public partial struct DistanceGrid {
    /// <summary>Each at least 2.</summary>
    public uint CountX, CountY, CountZ;
    /// <summary>Of the first sample.</summary>
    public AmbientVec3 Origin;
    public float Spacing;
}

/// <summary>Mirrors `ambient::SurfaceDistance`.</summary>
[StructLayout(LayoutKind.Sequential)]
public partial struct SurfaceDistance {
    /// <summary>Negative inside.</summary>
    public float Distance;
    /// <summary>The way out.</summary>
    public AmbientVec3 Normal;
}

/// <summary>Its three components are independent, so it serves for plain numbers too.</summary>
public enum Spring : ulong { Null = 0 }

/// <summary>`q` and `-q` are one target, and the sign of its rotation never jumps.</summary>
public enum RotationSpring : ulong { Null = 0 }

/// <summary>Where a spring is.</summary>
[StructLayout(LayoutKind.Sequential)]
public partial struct SpringState {
    public AmbientVec3 Value, Velocity;
    /// <summary>How long it trails a steady target whose velocity it isn't told.</summary>
    public float LagSeconds;
}

/// <summary>Where a rotation spring is.</summary>
[StructLayout(LayoutKind.Sequential)]
public partial struct RotationSpringState {
    public AmbientQuat Rotation;
    /// <summary>Radians a second, in the world's frame.</summary>
    public AmbientVec3 Spin;
    /// <summary>How long it trails a steady target whose spin it isn't told.</summary>
    public float LagSeconds;
}

/// <summary>Its settings and its working memory.</summary>
public enum ScreenLiquid : ulong { Null = 0 }

/// <summary>Four numbers, such as a column of a matrix.</summary>
[StructLayout(LayoutKind.Sequential)]
public partial struct AmbientVec4 {
    public float X, Y, Z, W;
}

/// <summary>By its columns. It acts on column vectors, so `w` holds the translation.</summary>
[StructLayout(LayoutKind.Sequential)]
public partial struct AmbientMatrix {
    public AmbientVec4 X, Y, Z, W;
}

/// <summary>The host's camera, and its picture's size in pixels.</summary>
[StructLayout(LayoutKind.Sequential)]
public partial struct AmbientCamera {
    /// <summary>Rigid, and may mirror.</summary>
    public AmbientMatrix View;
    /// <summary>Perspective or orthographic. Its near plane may be oblique, as for a mirror or a portal.</summary>
    public AmbientMatrix Projection;
    public int Width, Height;
    /// <summary>z after the divide is OpenGL's, not from 0 to 1.</summary>
    public int MinusOneToOne;
    /// <summary>The near plane is at 1 in the depth buffer.</summary>
    public int ReversedDepth;
    /// <summary>Row 0 is at +1 in clip space. False in OpenGL and Vulkan.</summary>
    public int TopRowFirst;
}

/// <summary>A camera as shaders/liquid_surface.glsl takes it: its `AmbientScreenCamera`, and `depth_tilt`.</summary>
[StructLayout(LayoutKind.Sequential)]
public partial struct CameraUniforms {
    /// <summary>Of eye space, in the world's frame.</summary>
    public AmbientVec3 XAxis, YAxis, ZAxis;
    /// <summary>In pixels.</summary>
    public AmbientVec2 Scale, Centre;
    public float DepthBias, DepthGain;
    public int Orthographic;
    /// <summary>Zero unless the near plane is oblique.</summary>
    public AmbientVec2 DepthTilt;
}

/// <summary>How the spheres are smoothed.</summary>
public enum ScreenLiquidMode {
    /// <summary>Smooths depth, and measures thickness.</summary>
    NarrowRange = 0,
    /// <summary>Blurs the normals, whatever their depth.</summary>
    Classic = 1,
}

/// <summary>Mirrors `ambient::GaussianBlurSettings`. Lengths are in pixels.</summary>
[StructLayout(LayoutKind.Sequential)]
public partial struct BlurSettings {
    public int Radius;
    /// <summary>Zero takes a third of the radius.</summary>
    public float Sigma;
    public int HalfResolution;
}

/// <summary>Mirrors `ambient::ScreenLiquidSettings`. Lengths are in particle radii.</summary>
[StructLayout(LayoutKind.Sequential)]
public partial struct ScreenLiquidSettings {
    public ScreenLiquidMode Mode;
    public float StretchSeconds, MaxStretch;
    public float Smoothing, DepthRange, EdgeRounding;
    public int Iterations;
    /// <summary>In pixels.</summary>
    public int MaxFilterRadius;
    public float Outline;
    /// <summary>This and the rest are for the classic mode.</summary>
    public BlurSettings Blur;
    public float NoiseBlend, NoiseFrequency, NoiseSpeed, ClassicThickness;
}

/// <summary>One frame's particles, in the world's frame. Those that are not finite are left out.</summary>
[StructLayout(LayoutKind.Sequential)]
public partial struct LiquidParticles {
    /// <summary>Scrolls the classic mode's noise.</summary>
    public double Seconds;
    /// <summary>`count` of them.</summary>
    public IntPtr Positions;
    /// <summary>One each, or null.</summary>
    public IntPtr Velocities;
    /// <summary>Of red, green and blue, for a unit of length.</summary>
    public IntPtr Absorptions;
    public uint Count;
    /// <summary>`count`, 1 or 0.</summary>
    public uint AbsorptionCount;
    /// <summary>As drawn. For a fluid, about the distance between neighbours.</summary>
    public float Radius;
    /// <summary>That one particle stands for. Zero takes the sphere's.</summary>
    public float Volume;
}

/// <summary>The liquid in one pixel. Where there is none, all zeros.</summary>
[StructLayout(LayoutKind.Sequential)]
public partial struct LiquidPixel {
    /// <summary>Along the view's x and y, with z ahead.</summary>
    public AmbientVec3 Normal;
    public float Coverage;
    /// <summary>Absorption times length, along the pixel's ray.</summary>
    public AmbientVec3 OpticalDepth;
    public float Thickness;
    /// <summary>Of its front, along the view's axis.</summary>
    public float Depth;
}

/// <summary>Mirrors `ambient::LiquidLook`. Colours are linear.</summary>
[StructLayout(LayoutKind.Sequential)]
public partial struct LiquidLook {
    public float RefractiveIndex, Refraction, Cloudiness, Rim, Opacity;
    /// <summary>Toward the sky. Zero mirrors the mean of sky and ground.</summary>
    public AmbientVec3 Up;
    public AmbientVec3 Sky, Ground;
    /// <summary>Zero for no highlight.</summary>
    public AmbientVec3 TowardLight;
    public AmbientVec3 Light;
    public float Shininess;
}

/// <summary>Where each probe's light is baked, and which probes have walls between them.</summary>
public enum ProbePlacement : ulong { Null = 0 }

/// <summary>The light at every probe: that of one lamp, or the blend of many.</summary>
public enum ProbeGrid : ulong { Null = 0 }

/// <summary>Up to 256 lamps' grids, packed for blending.</summary>
public enum ProbeBlender : ulong { Null = 0 }

/// <summary>A grid along the world's axes, of at most 2^22 probes.</summary>
[StructLayout(LayoutKind.Sequential)]
public partial struct ProbeLayout {
    /// <summary>Of the first probe.</summary>
    public AmbientVec3 Origin;
    public AmbientVec3 Spacing;
    public int CountX, CountY, CountZ;
}

/// <summary>How a lamp shines.</summary>
public enum ProbeLightKind {
    Point = 0,
    Spot = 1,
    Directional = 2,
}

/// <summary>Mirrors `ambient::ProbeLight`.</summary>
[StructLayout(LayoutKind.Sequential)]
public partial struct ProbeLight {
    public ProbeLightKind Kind;
    /// <summary>The irradiance on a surface that faces it, at a distance of 1.</summary>
    public AmbientVec3 Colour;
    public AmbientVec3 Position;
    /// <summary>The way that a spot or directional light shines.</summary>
    public AmbientVec3 Direction;
    /// <summary>Nearer than this, it grows no brighter.</summary>
    public float Radius;
    /// <summary>From a spot's axis.</summary>
    public float InnerAngle, OuterAngle;
    /// <summary>How far toward a directional light to look for obstacles.</summary>
    public float SunDistance;
}

/// <summary>The textures of `shaders/probes.glsl`. An invalid probe is zero in all of them.</summary>
public enum ProbeTexture {
    /// <summary>L1 in RGB and L0 in alpha.</summary>
    Red = 0,
    Green = 1,
    Blue = 2,
    /// <summary>L0 of each colour in RGB, and validity in alpha.</summary>
    Mean = 3,
}

/// <summary>Whether a point is inside the level's geometry.</summary>
[UnmanagedFunctionPointer(CallingConvention.Cdecl)]
public delegate int IsBuriedCallback(IntPtr user, [In] ref AmbientVec3 point);

/// <summary>The share of light that gets from one point to another, from 0 to 1.</summary>
[UnmanagedFunctionPointer(CallingConvention.Cdecl)]
public delegate float VisibilityCallback(IntPtr user, [In] ref AmbientVec3 start, [In] ref AmbientVec3 end);

/// <summary>The colour that is seen from a point in a unit direction.</summary>
[UnmanagedFunctionPointer(CallingConvention.Cdecl)]
public delegate void RadianceCallback(IntPtr user, [In] ref AmbientVec3 point, [In] ref AmbientVec3 direction, out AmbientVec3 colour);

/// <summary>Events in order of time. It never changes.</summary>
public enum AmbientTimeline : ulong { Null = 0 }

/// <summary>One player's place in a timeline.</summary>
public enum TimelineCursor : ulong { Null = 0 }

/// <summary>What a late joiner does with an event.</summary>
public enum TimelineEventKind {
    /// <summary>It leaves something changed, so it is replayed.</summary>
    State = 0,
    /// <summary>A sound or a flash, so it is skipped.</summary>
    OneShot = 1,
}

/// <summary>Mirrors `ambient::TimelineSettings`.</summary>
[StructLayout(LayoutKind.Sequential)]
public partial struct TimelineSettings {
    public StepGrid Grid;
    /// <summary>Steps from this on are refused as typing mistakes.</summary>
    public int StepsPerBar;
    /// <summary>For lines that name none.</summary>
    public TimelineEventKind DefaultKind;
}

/// <summary>One line of a timeline.</summary>
[StructLayout(LayoutKind.Sequential)]
public partial struct TimelineEvent {
    public long Bar;
    public int Step;
    public TimelineEventKind Kind;
    /// <summary>UTF-8, ended by a zero. It lasts as long as its timeline.</summary>
    public IntPtr Name;
}

/// <summary>An event that has come due.</summary>
[StructLayout(LayoutKind.Sequential)]
public partial struct TimelineCue {
    /// <summary>With swing.</summary>
    public double Beat;
    /// <summary>With every pass of a loop counted. Start animations from this.</summary>
    public double RunningBeat;
    /// <summary>When it falls, which is not when it was polled.</summary>
    public double Seconds;
    /// <summary>A loop gives its events again, each time in a later pass.</summary>
    public long Pass;
    /// <summary>Its index in `ambient_timeline_events`.</summary>
    public uint Event;
    /// <summary>It fell before this player joined.</summary>
    public int Replayed;
    /// <summary>A warp jumped over it, so it comes only for the state that it sets.</summary>
    public int Warped;
}

/// <summary>Frame 0 of its stream is heard at shared second 0, until it is aligned or teleported.</summary>
public enum Mixer : ulong { Null = 0 }

/// <summary>Mirrors `ambient::BarMixerSettings`.</summary>
[StructLayout(LayoutKind.Sequential)]
public partial struct MixerSettings {
    public double SampleRate;
    /// <summary>Interleaved, in the clips and the output alike; up to 64.</summary>
    public int Channels;
    public StepGrid Grid;
    /// <summary>Clips that can sound at once.</summary>
    public uint MostVoices;
    /// <summary>In a pattern.</summary>
    public uint MostNotes;
}

/// <summary>A clip on a step of a pattern.</summary>
[StructLayout(LayoutKind.Sequential)]
public partial struct PatternNote {
    public int Step;
    public uint Clip;
    public float Gain;
    /// <summary>Within the pattern.</summary>
    public int Bar;
}

/// <summary>How far a mixer has come.</summary>
[StructLayout(LayoutKind.Sequential)]
public partial struct MixerState {
    /// <summary>The next to be mixed.</summary>
    public long Frame;
    /// <summary>Its shared time, for `ambient_tempo_map_next_safe_bar`.</summary>
    public double CommittedSeconds;
    /// <summary>Those that found `most_voices` clips sounding.</summary>
    public ulong DroppedNotes;
}

public static partial class Native {
    /// <summary>Of the library that was linked: 10000 major + 100 minor + patch.</summary>
    [DllImport(Library, EntryPoint = "ambient_version", CallingConvention = Cdecl)]
    public static extern uint Version();
    /// <summary>Whether the library was built for lockstep play, and the calling thread's rounding suits that. It is C++'s `determinism_self_test`.</summary>
    [DllImport(Library, EntryPoint = "ambient_is_deterministic", CallingConvention = Cdecl)]
    public static extern int IsDeterministic();
    [DllImport(Library, EntryPoint = "ambient_context_create", CallingConvention = Cdecl)]
    public static extern Status ContextCreate([In] ref ContextSettings settings, out IntPtr context);
    [DllImport(Library, EntryPoint = "ambient_context_create", CallingConvention = Cdecl)]
    public static extern Status ContextCreate(IntPtr settings, out IntPtr context);
    /// <summary>Destroys its objects too. Null is allowed.</summary>
    [DllImport(Library, EntryPoint = "ambient_context_destroy", CallingConvention = Cdecl)]
    public static extern void ContextDestroy(IntPtr context);
    /// <summary>Calls `task(work, index)`, with what an `AmbientParallelFor` was given. It is for a job that can hold addresses but not call one, as in Unity. A null `task` does nothing.</summary>
    [DllImport(Library, EntryPoint = "ambient_task_run", CallingConvention = Cdecl)]
    public static extern void TaskRun(TaskCallback task, IntPtr work, uint index);
    /// <summary>What was made from a shape keeps its own share of it, so objects may go in any order.</summary>
    [DllImport(Library, EntryPoint = "ambient_destroy", CallingConvention = Cdecl)]
    public static extern Status Destroy(IntPtr context, Shape handle);
    /// <summary>What was made from a shape keeps its own share of it, so objects may go in any order.</summary>
    [DllImport(Library, EntryPoint = "ambient_destroy", CallingConvention = Cdecl)]
    public static extern Status Destroy(IntPtr context, LiquidMesh handle);
    /// <summary>What was made from a shape keeps its own share of it, so objects may go in any order.</summary>
    [DllImport(Library, EntryPoint = "ambient_destroy", CallingConvention = Cdecl)]
    public static extern Status Destroy(IntPtr context, Model handle);
    /// <summary>What was made from a shape keeps its own share of it, so objects may go in any order.</summary>
    [DllImport(Library, EntryPoint = "ambient_destroy", CallingConvention = Cdecl)]
    public static extern Status Destroy(IntPtr context, World handle);
    /// <summary>What was made from a shape keeps its own share of it, so objects may go in any order.</summary>
    [DllImport(Library, EntryPoint = "ambient_destroy", CallingConvention = Cdecl)]
    public static extern Status Destroy(IntPtr context, FieldSet handle);
    /// <summary>What was made from a shape keeps its own share of it, so objects may go in any order.</summary>
    [DllImport(Library, EntryPoint = "ambient_destroy", CallingConvention = Cdecl)]
    public static extern Status Destroy(IntPtr context, ColliderSet handle);
    /// <summary>What was made from a shape keeps its own share of it, so objects may go in any order.</summary>
    [DllImport(Library, EntryPoint = "ambient_destroy", CallingConvention = Cdecl)]
    public static extern Status Destroy(IntPtr context, Fluid handle);
    /// <summary>What was made from a shape keeps its own share of it, so objects may go in any order.</summary>
    [DllImport(Library, EntryPoint = "ambient_destroy", CallingConvention = Cdecl)]
    public static extern Status Destroy(IntPtr context, Exchange handle);
    /// <summary>What was made from a shape keeps its own share of it, so objects may go in any order.</summary>
    [DllImport(Library, EntryPoint = "ambient_destroy", CallingConvention = Cdecl)]
    public static extern Status Destroy(IntPtr context, Walker handle);
    /// <summary>What was made from a shape keeps its own share of it, so objects may go in any order.</summary>
    [DllImport(Library, EntryPoint = "ambient_destroy", CallingConvention = Cdecl)]
    public static extern Status Destroy(IntPtr context, Tiling handle);
    /// <summary>What was made from a shape keeps its own share of it, so objects may go in any order.</summary>
    [DllImport(Library, EntryPoint = "ambient_destroy", CallingConvention = Cdecl)]
    public static extern Status Destroy(IntPtr context, TempoMap handle);
    /// <summary>What was made from a shape keeps its own share of it, so objects may go in any order.</summary>
    [DllImport(Library, EntryPoint = "ambient_destroy", CallingConvention = Cdecl)]
    public static extern Status Destroy(IntPtr context, Clock handle);
    /// <summary>What was made from a shape keeps its own share of it, so objects may go in any order.</summary>
    [DllImport(Library, EntryPoint = "ambient_destroy", CallingConvention = Cdecl)]
    public static extern Status Destroy(IntPtr context, StepCursor handle);
    /// <summary>What was made from a shape keeps its own share of it, so objects may go in any order.</summary>
    [DllImport(Library, EntryPoint = "ambient_destroy", CallingConvention = Cdecl)]
    public static extern Status Destroy(IntPtr context, FluidMesh handle);
    /// <summary>What was made from a shape keeps its own share of it, so objects may go in any order.</summary>
    [DllImport(Library, EntryPoint = "ambient_destroy", CallingConvention = Cdecl)]
    public static extern Status Destroy(IntPtr context, Spray handle);
    /// <summary>What was made from a shape keeps its own share of it, so objects may go in any order.</summary>
    [DllImport(Library, EntryPoint = "ambient_destroy", CallingConvention = Cdecl)]
    public static extern Status Destroy(IntPtr context, Xpbd handle);
    /// <summary>What was made from a shape keeps its own share of it, so objects may go in any order.</summary>
    [DllImport(Library, EntryPoint = "ambient_destroy", CallingConvention = Cdecl)]
    public static extern Status Destroy(IntPtr context, Emitter handle);
    /// <summary>What was made from a shape keeps its own share of it, so objects may go in any order.</summary>
    [DllImport(Library, EntryPoint = "ambient_destroy", CallingConvention = Cdecl)]
    public static extern Status Destroy(IntPtr context, AmbientParticleSystem handle);
    /// <summary>What was made from a shape keeps its own share of it, so objects may go in any order.</summary>
    [DllImport(Library, EntryPoint = "ambient_destroy", CallingConvention = Cdecl)]
    public static extern Status Destroy(IntPtr context, AmbientPool handle);
    /// <summary>What was made from a shape keeps its own share of it, so objects may go in any order.</summary>
    [DllImport(Library, EntryPoint = "ambient_destroy", CallingConvention = Cdecl)]
    public static extern Status Destroy(IntPtr context, Hull handle);
    /// <summary>What was made from a shape keeps its own share of it, so objects may go in any order.</summary>
    [DllImport(Library, EntryPoint = "ambient_destroy", CallingConvention = Cdecl)]
    public static extern Status Destroy(IntPtr context, DistanceField handle);
    /// <summary>What was made from a shape keeps its own share of it, so objects may go in any order.</summary>
    [DllImport(Library, EntryPoint = "ambient_destroy", CallingConvention = Cdecl)]
    public static extern Status Destroy(IntPtr context, Spring handle);
    /// <summary>What was made from a shape keeps its own share of it, so objects may go in any order.</summary>
    [DllImport(Library, EntryPoint = "ambient_destroy", CallingConvention = Cdecl)]
    public static extern Status Destroy(IntPtr context, RotationSpring handle);
    /// <summary>What was made from a shape keeps its own share of it, so objects may go in any order.</summary>
    [DllImport(Library, EntryPoint = "ambient_destroy", CallingConvention = Cdecl)]
    public static extern Status Destroy(IntPtr context, ScreenLiquid handle);
    /// <summary>What was made from a shape keeps its own share of it, so objects may go in any order.</summary>
    [DllImport(Library, EntryPoint = "ambient_destroy", CallingConvention = Cdecl)]
    public static extern Status Destroy(IntPtr context, ProbePlacement handle);
    /// <summary>What was made from a shape keeps its own share of it, so objects may go in any order.</summary>
    [DllImport(Library, EntryPoint = "ambient_destroy", CallingConvention = Cdecl)]
    public static extern Status Destroy(IntPtr context, ProbeGrid handle);
    /// <summary>What was made from a shape keeps its own share of it, so objects may go in any order.</summary>
    [DllImport(Library, EntryPoint = "ambient_destroy", CallingConvention = Cdecl)]
    public static extern Status Destroy(IntPtr context, ProbeBlender handle);
    /// <summary>What was made from a shape keeps its own share of it, so objects may go in any order.</summary>
    [DllImport(Library, EntryPoint = "ambient_destroy", CallingConvention = Cdecl)]
    public static extern Status Destroy(IntPtr context, AmbientTimeline handle);
    /// <summary>What was made from a shape keeps its own share of it, so objects may go in any order.</summary>
    [DllImport(Library, EntryPoint = "ambient_destroy", CallingConvention = Cdecl)]
    public static extern Status Destroy(IntPtr context, TimelineCursor handle);
    /// <summary>What was made from a shape keeps its own share of it, so objects may go in any order.</summary>
    [DllImport(Library, EntryPoint = "ambient_destroy", CallingConvention = Cdecl)]
    public static extern Status Destroy(IntPtr context, Mixer handle);
    [DllImport(Library, EntryPoint = "ambient_memory_bytes", CallingConvention = Cdecl)]
    public static extern Status MemoryBytes(IntPtr context, Shape handle, out ulong bytes);
    [DllImport(Library, EntryPoint = "ambient_memory_bytes", CallingConvention = Cdecl)]
    public static extern Status MemoryBytes(IntPtr context, LiquidMesh handle, out ulong bytes);
    [DllImport(Library, EntryPoint = "ambient_memory_bytes", CallingConvention = Cdecl)]
    public static extern Status MemoryBytes(IntPtr context, Model handle, out ulong bytes);
    [DllImport(Library, EntryPoint = "ambient_memory_bytes", CallingConvention = Cdecl)]
    public static extern Status MemoryBytes(IntPtr context, World handle, out ulong bytes);
    [DllImport(Library, EntryPoint = "ambient_memory_bytes", CallingConvention = Cdecl)]
    public static extern Status MemoryBytes(IntPtr context, FieldSet handle, out ulong bytes);
    [DllImport(Library, EntryPoint = "ambient_memory_bytes", CallingConvention = Cdecl)]
    public static extern Status MemoryBytes(IntPtr context, ColliderSet handle, out ulong bytes);
    [DllImport(Library, EntryPoint = "ambient_memory_bytes", CallingConvention = Cdecl)]
    public static extern Status MemoryBytes(IntPtr context, Fluid handle, out ulong bytes);
    [DllImport(Library, EntryPoint = "ambient_memory_bytes", CallingConvention = Cdecl)]
    public static extern Status MemoryBytes(IntPtr context, Exchange handle, out ulong bytes);
    [DllImport(Library, EntryPoint = "ambient_memory_bytes", CallingConvention = Cdecl)]
    public static extern Status MemoryBytes(IntPtr context, Walker handle, out ulong bytes);
    [DllImport(Library, EntryPoint = "ambient_memory_bytes", CallingConvention = Cdecl)]
    public static extern Status MemoryBytes(IntPtr context, Tiling handle, out ulong bytes);
    [DllImport(Library, EntryPoint = "ambient_memory_bytes", CallingConvention = Cdecl)]
    public static extern Status MemoryBytes(IntPtr context, TempoMap handle, out ulong bytes);
    [DllImport(Library, EntryPoint = "ambient_memory_bytes", CallingConvention = Cdecl)]
    public static extern Status MemoryBytes(IntPtr context, Clock handle, out ulong bytes);
    [DllImport(Library, EntryPoint = "ambient_memory_bytes", CallingConvention = Cdecl)]
    public static extern Status MemoryBytes(IntPtr context, StepCursor handle, out ulong bytes);
    [DllImport(Library, EntryPoint = "ambient_memory_bytes", CallingConvention = Cdecl)]
    public static extern Status MemoryBytes(IntPtr context, FluidMesh handle, out ulong bytes);
    [DllImport(Library, EntryPoint = "ambient_memory_bytes", CallingConvention = Cdecl)]
    public static extern Status MemoryBytes(IntPtr context, Spray handle, out ulong bytes);
    [DllImport(Library, EntryPoint = "ambient_memory_bytes", CallingConvention = Cdecl)]
    public static extern Status MemoryBytes(IntPtr context, Xpbd handle, out ulong bytes);
    [DllImport(Library, EntryPoint = "ambient_memory_bytes", CallingConvention = Cdecl)]
    public static extern Status MemoryBytes(IntPtr context, Emitter handle, out ulong bytes);
    [DllImport(Library, EntryPoint = "ambient_memory_bytes", CallingConvention = Cdecl)]
    public static extern Status MemoryBytes(IntPtr context, AmbientParticleSystem handle, out ulong bytes);
    [DllImport(Library, EntryPoint = "ambient_memory_bytes", CallingConvention = Cdecl)]
    public static extern Status MemoryBytes(IntPtr context, AmbientPool handle, out ulong bytes);
    [DllImport(Library, EntryPoint = "ambient_memory_bytes", CallingConvention = Cdecl)]
    public static extern Status MemoryBytes(IntPtr context, Hull handle, out ulong bytes);
    [DllImport(Library, EntryPoint = "ambient_memory_bytes", CallingConvention = Cdecl)]
    public static extern Status MemoryBytes(IntPtr context, DistanceField handle, out ulong bytes);
    [DllImport(Library, EntryPoint = "ambient_memory_bytes", CallingConvention = Cdecl)]
    public static extern Status MemoryBytes(IntPtr context, Spring handle, out ulong bytes);
    [DllImport(Library, EntryPoint = "ambient_memory_bytes", CallingConvention = Cdecl)]
    public static extern Status MemoryBytes(IntPtr context, RotationSpring handle, out ulong bytes);
    [DllImport(Library, EntryPoint = "ambient_memory_bytes", CallingConvention = Cdecl)]
    public static extern Status MemoryBytes(IntPtr context, ScreenLiquid handle, out ulong bytes);
    [DllImport(Library, EntryPoint = "ambient_memory_bytes", CallingConvention = Cdecl)]
    public static extern Status MemoryBytes(IntPtr context, ProbePlacement handle, out ulong bytes);
    [DllImport(Library, EntryPoint = "ambient_memory_bytes", CallingConvention = Cdecl)]
    public static extern Status MemoryBytes(IntPtr context, ProbeGrid handle, out ulong bytes);
    [DllImport(Library, EntryPoint = "ambient_memory_bytes", CallingConvention = Cdecl)]
    public static extern Status MemoryBytes(IntPtr context, ProbeBlender handle, out ulong bytes);
    [DllImport(Library, EntryPoint = "ambient_memory_bytes", CallingConvention = Cdecl)]
    public static extern Status MemoryBytes(IntPtr context, AmbientTimeline handle, out ulong bytes);
    [DllImport(Library, EntryPoint = "ambient_memory_bytes", CallingConvention = Cdecl)]
    public static extern Status MemoryBytes(IntPtr context, TimelineCursor handle, out ulong bytes);
    [DllImport(Library, EntryPoint = "ambient_memory_bytes", CallingConvention = Cdecl)]
    public static extern Status MemoryBytes(IntPtr context, Mixer handle, out ulong bytes);
    /// <summary>Any object that has a `load` call, in the format of its C++ type. Of shapes, only a baked one's table.</summary>
    [DllImport(Library, EntryPoint = "ambient_save", CallingConvention = Cdecl)]
    public static extern Status Save(IntPtr context, Shape handle, [Out] byte[] bytes, uint capacity, out uint count);
    /// <summary>Any object that has a `load` call, in the format of its C++ type. Of shapes, only a baked one's table.</summary>
    [DllImport(Library, EntryPoint = "ambient_save", CallingConvention = Cdecl)]
    public static extern Status Save(IntPtr context, LiquidMesh handle, [Out] byte[] bytes, uint capacity, out uint count);
    /// <summary>Any object that has a `load` call, in the format of its C++ type. Of shapes, only a baked one's table.</summary>
    [DllImport(Library, EntryPoint = "ambient_save", CallingConvention = Cdecl)]
    public static extern Status Save(IntPtr context, Model handle, [Out] byte[] bytes, uint capacity, out uint count);
    /// <summary>Any object that has a `load` call, in the format of its C++ type. Of shapes, only a baked one's table.</summary>
    [DllImport(Library, EntryPoint = "ambient_save", CallingConvention = Cdecl)]
    public static extern Status Save(IntPtr context, World handle, [Out] byte[] bytes, uint capacity, out uint count);
    /// <summary>Any object that has a `load` call, in the format of its C++ type. Of shapes, only a baked one's table.</summary>
    [DllImport(Library, EntryPoint = "ambient_save", CallingConvention = Cdecl)]
    public static extern Status Save(IntPtr context, FieldSet handle, [Out] byte[] bytes, uint capacity, out uint count);
    /// <summary>Any object that has a `load` call, in the format of its C++ type. Of shapes, only a baked one's table.</summary>
    [DllImport(Library, EntryPoint = "ambient_save", CallingConvention = Cdecl)]
    public static extern Status Save(IntPtr context, ColliderSet handle, [Out] byte[] bytes, uint capacity, out uint count);
    /// <summary>Any object that has a `load` call, in the format of its C++ type. Of shapes, only a baked one's table.</summary>
    [DllImport(Library, EntryPoint = "ambient_save", CallingConvention = Cdecl)]
    public static extern Status Save(IntPtr context, Fluid handle, [Out] byte[] bytes, uint capacity, out uint count);
    /// <summary>Any object that has a `load` call, in the format of its C++ type. Of shapes, only a baked one's table.</summary>
    [DllImport(Library, EntryPoint = "ambient_save", CallingConvention = Cdecl)]
    public static extern Status Save(IntPtr context, Exchange handle, [Out] byte[] bytes, uint capacity, out uint count);
    /// <summary>Any object that has a `load` call, in the format of its C++ type. Of shapes, only a baked one's table.</summary>
    [DllImport(Library, EntryPoint = "ambient_save", CallingConvention = Cdecl)]
    public static extern Status Save(IntPtr context, Walker handle, [Out] byte[] bytes, uint capacity, out uint count);
    /// <summary>Any object that has a `load` call, in the format of its C++ type. Of shapes, only a baked one's table.</summary>
    [DllImport(Library, EntryPoint = "ambient_save", CallingConvention = Cdecl)]
    public static extern Status Save(IntPtr context, Tiling handle, [Out] byte[] bytes, uint capacity, out uint count);
    /// <summary>Any object that has a `load` call, in the format of its C++ type. Of shapes, only a baked one's table.</summary>
    [DllImport(Library, EntryPoint = "ambient_save", CallingConvention = Cdecl)]
    public static extern Status Save(IntPtr context, TempoMap handle, [Out] byte[] bytes, uint capacity, out uint count);
    /// <summary>Any object that has a `load` call, in the format of its C++ type. Of shapes, only a baked one's table.</summary>
    [DllImport(Library, EntryPoint = "ambient_save", CallingConvention = Cdecl)]
    public static extern Status Save(IntPtr context, Clock handle, [Out] byte[] bytes, uint capacity, out uint count);
    /// <summary>Any object that has a `load` call, in the format of its C++ type. Of shapes, only a baked one's table.</summary>
    [DllImport(Library, EntryPoint = "ambient_save", CallingConvention = Cdecl)]
    public static extern Status Save(IntPtr context, StepCursor handle, [Out] byte[] bytes, uint capacity, out uint count);
    /// <summary>Any object that has a `load` call, in the format of its C++ type. Of shapes, only a baked one's table.</summary>
    [DllImport(Library, EntryPoint = "ambient_save", CallingConvention = Cdecl)]
    public static extern Status Save(IntPtr context, FluidMesh handle, [Out] byte[] bytes, uint capacity, out uint count);
    /// <summary>Any object that has a `load` call, in the format of its C++ type. Of shapes, only a baked one's table.</summary>
    [DllImport(Library, EntryPoint = "ambient_save", CallingConvention = Cdecl)]
    public static extern Status Save(IntPtr context, Spray handle, [Out] byte[] bytes, uint capacity, out uint count);
    /// <summary>Any object that has a `load` call, in the format of its C++ type. Of shapes, only a baked one's table.</summary>
    [DllImport(Library, EntryPoint = "ambient_save", CallingConvention = Cdecl)]
    public static extern Status Save(IntPtr context, Xpbd handle, [Out] byte[] bytes, uint capacity, out uint count);
    /// <summary>Any object that has a `load` call, in the format of its C++ type. Of shapes, only a baked one's table.</summary>
    [DllImport(Library, EntryPoint = "ambient_save", CallingConvention = Cdecl)]
    public static extern Status Save(IntPtr context, Emitter handle, [Out] byte[] bytes, uint capacity, out uint count);
    /// <summary>Any object that has a `load` call, in the format of its C++ type. Of shapes, only a baked one's table.</summary>
    [DllImport(Library, EntryPoint = "ambient_save", CallingConvention = Cdecl)]
    public static extern Status Save(IntPtr context, AmbientParticleSystem handle, [Out] byte[] bytes, uint capacity, out uint count);
    /// <summary>Any object that has a `load` call, in the format of its C++ type. Of shapes, only a baked one's table.</summary>
    [DllImport(Library, EntryPoint = "ambient_save", CallingConvention = Cdecl)]
    public static extern Status Save(IntPtr context, AmbientPool handle, [Out] byte[] bytes, uint capacity, out uint count);
    /// <summary>Any object that has a `load` call, in the format of its C++ type. Of shapes, only a baked one's table.</summary>
    [DllImport(Library, EntryPoint = "ambient_save", CallingConvention = Cdecl)]
    public static extern Status Save(IntPtr context, Hull handle, [Out] byte[] bytes, uint capacity, out uint count);
    /// <summary>Any object that has a `load` call, in the format of its C++ type. Of shapes, only a baked one's table.</summary>
    [DllImport(Library, EntryPoint = "ambient_save", CallingConvention = Cdecl)]
    public static extern Status Save(IntPtr context, DistanceField handle, [Out] byte[] bytes, uint capacity, out uint count);
    /// <summary>Any object that has a `load` call, in the format of its C++ type. Of shapes, only a baked one's table.</summary>
    [DllImport(Library, EntryPoint = "ambient_save", CallingConvention = Cdecl)]
    public static extern Status Save(IntPtr context, Spring handle, [Out] byte[] bytes, uint capacity, out uint count);
    /// <summary>Any object that has a `load` call, in the format of its C++ type. Of shapes, only a baked one's table.</summary>
    [DllImport(Library, EntryPoint = "ambient_save", CallingConvention = Cdecl)]
    public static extern Status Save(IntPtr context, RotationSpring handle, [Out] byte[] bytes, uint capacity, out uint count);
    /// <summary>Any object that has a `load` call, in the format of its C++ type. Of shapes, only a baked one's table.</summary>
    [DllImport(Library, EntryPoint = "ambient_save", CallingConvention = Cdecl)]
    public static extern Status Save(IntPtr context, ScreenLiquid handle, [Out] byte[] bytes, uint capacity, out uint count);
    /// <summary>Any object that has a `load` call, in the format of its C++ type. Of shapes, only a baked one's table.</summary>
    [DllImport(Library, EntryPoint = "ambient_save", CallingConvention = Cdecl)]
    public static extern Status Save(IntPtr context, ProbePlacement handle, [Out] byte[] bytes, uint capacity, out uint count);
    /// <summary>Any object that has a `load` call, in the format of its C++ type. Of shapes, only a baked one's table.</summary>
    [DllImport(Library, EntryPoint = "ambient_save", CallingConvention = Cdecl)]
    public static extern Status Save(IntPtr context, ProbeGrid handle, [Out] byte[] bytes, uint capacity, out uint count);
    /// <summary>Any object that has a `load` call, in the format of its C++ type. Of shapes, only a baked one's table.</summary>
    [DllImport(Library, EntryPoint = "ambient_save", CallingConvention = Cdecl)]
    public static extern Status Save(IntPtr context, ProbeBlender handle, [Out] byte[] bytes, uint capacity, out uint count);
    /// <summary>Any object that has a `load` call, in the format of its C++ type. Of shapes, only a baked one's table.</summary>
    [DllImport(Library, EntryPoint = "ambient_save", CallingConvention = Cdecl)]
    public static extern Status Save(IntPtr context, AmbientTimeline handle, [Out] byte[] bytes, uint capacity, out uint count);
    /// <summary>Any object that has a `load` call, in the format of its C++ type. Of shapes, only a baked one's table.</summary>
    [DllImport(Library, EntryPoint = "ambient_save", CallingConvention = Cdecl)]
    public static extern Status Save(IntPtr context, TimelineCursor handle, [Out] byte[] bytes, uint capacity, out uint count);
    /// <summary>Any object that has a `load` call, in the format of its C++ type. Of shapes, only a baked one's table.</summary>
    [DllImport(Library, EntryPoint = "ambient_save", CallingConvention = Cdecl)]
    public static extern Status Save(IntPtr context, Mixer handle, [Out] byte[] bytes, uint capacity, out uint count);
    [DllImport(Library, EntryPoint = "ambient_default_mesh_shape_settings", CallingConvention = Cdecl)]
    public static extern MeshShapeSettings DefaultMeshShapeSettings();
    [DllImport(Library, EntryPoint = "ambient_default_level_table_settings", CallingConvention = Cdecl)]
    public static extern LevelTableSettings DefaultLevelTableSettings();
    [DllImport(Library, EntryPoint = "ambient_shape_create_frustum", CallingConvention = Cdecl)]
    public static extern Status ShapeCreateFrustum(IntPtr context, float bottomRadius, float bottomY, float topRadius, float topY, int lidded, out Shape shape);
    [DllImport(Library, EntryPoint = "ambient_shape_create_box", CallingConvention = Cdecl)]
    public static extern Status ShapeCreateBox(IntPtr context, AmbientVec3 lowCorner, AmbientVec3 highCorner, int lidded, out Shape shape);
    /// <summary>`profile` is the inner wall as (radius, y), from the floor to the rim.</summary>
    [DllImport(Library, EntryPoint = "ambient_shape_create_lathe", CallingConvention = Cdecl)]
    public static extern Status ShapeCreateLathe(IntPtr context, [In] AmbientVec2[] profile, uint count, int lidded, out Shape shape);
    /// <summary>`profile` is the inner wall as (radius, y), from the floor to the rim.</summary>
    [DllImport(Library, EntryPoint = "ambient_shape_create_lathe", CallingConvention = Cdecl)]
    public static extern Status ShapeCreateLathe(IntPtr context, IntPtr profile, uint count, int lidded, out Shape shape);
    /// <summary>Finds the hollow of an open model as it is drawn; models.h takes closed and leaking ones too. Three indices for each triangle, in any winding.</summary>
    [DllImport(Library, EntryPoint = "ambient_shape_create_mesh", CallingConvention = Cdecl)]
    public static extern Status ShapeCreateMesh(IntPtr context, [In] AmbientVec3[] vertices, uint vertexCount, [In] uint[] indices, uint indexCount, [In] ref MeshShapeSettings settings, out Shape shape);
    /// <summary>Finds the hollow of an open model as it is drawn; models.h takes closed and leaking ones too. Three indices for each triangle, in any winding.</summary>
    [DllImport(Library, EntryPoint = "ambient_shape_create_mesh", CallingConvention = Cdecl)]
    public static extern Status ShapeCreateMesh(IntPtr context, IntPtr vertices, uint vertexCount, IntPtr indices, uint indexCount, IntPtr settings, out Shape shape);
    [DllImport(Library, EntryPoint = "ambient_shape_create_transformed", CallingConvention = Cdecl)]
    public static extern Status ShapeCreateTransformed(IntPtr context, Shape source, Affine transform, out Shape shape);
    /// <summary>Answers levels from a table, which `ambient_save` can store.</summary>
    [DllImport(Library, EntryPoint = "ambient_shape_create_baked", CallingConvention = Cdecl)]
    public static extern Status ShapeCreateBaked(IntPtr context, Shape source, [In] ref LevelTableSettings settings, out Shape shape);
    /// <summary>Answers levels from a table, which `ambient_save` can store.</summary>
    [DllImport(Library, EntryPoint = "ambient_shape_create_baked", CallingConvention = Cdecl)]
    public static extern Status ShapeCreateBaked(IntPtr context, Shape source, IntPtr settings, out Shape shape);
    /// <summary>The same, reporting to `progress`, which may be null.</summary>
    [DllImport(Library, EntryPoint = "ambient_shape_bake", CallingConvention = Cdecl)]
    public static extern Status ShapeBake(IntPtr context, Shape source, [In] ref LevelTableSettings settings, ProgressCallback progress, IntPtr user, out Shape shape);
    /// <summary>The same, reporting to `progress`, which may be null.</summary>
    [DllImport(Library, EntryPoint = "ambient_shape_bake", CallingConvention = Cdecl)]
    public static extern Status ShapeBake(IntPtr context, Shape source, IntPtr settings, ProgressCallback progress, IntPtr user, out Shape shape);
    /// <summary>With a table that was baked from `source` and saved.</summary>
    [DllImport(Library, EntryPoint = "ambient_shape_load_baked", CallingConvention = Cdecl)]
    public static extern Status ShapeLoadBaked(IntPtr context, Shape source, [In] byte[] bytes, uint count, out Shape shape);
    /// <summary>With a table that was baked from `source` and saved.</summary>
    [DllImport(Library, EntryPoint = "ambient_shape_load_baked", CallingConvention = Cdecl)]
    public static extern Status ShapeLoadBaked(IntPtr context, Shape source, IntPtr bytes, uint count, out Shape shape);
    [DllImport(Library, EntryPoint = "ambient_shape_info", CallingConvention = Cdecl)]
    public static extern Status ShapeInfo(IntPtr context, Shape shape, out ShapeInfo info);
    /// <summary>Volumes outside the capacity clamp.</summary>
    [DllImport(Library, EntryPoint = "ambient_shape_level_for", CallingConvention = Cdecl)]
    public static extern Status ShapeLevelFor(IntPtr context, Shape shape, AmbientVec3 up, float volume, out float level);
    /// <summary>The same for many vessels of one shape. A frustum takes eight at a time.</summary>
    [DllImport(Library, EntryPoint = "ambient_shape_levels_for", CallingConvention = Cdecl)]
    public static extern Status ShapeLevelsFor(IntPtr context, Shape shape, [In] AmbientVec3[] ups, [In] float[] volumes, uint count, [Out] float[] levels);
    /// <summary>The same for many vessels of one shape. A frustum takes eight at a time.</summary>
    [DllImport(Library, EntryPoint = "ambient_shape_levels_for", CallingConvention = Cdecl)]
    public static extern Status ShapeLevelsFor(IntPtr context, Shape shape, IntPtr ups, IntPtr volumes, uint count, IntPtr levels);
    /// <summary>Of liquid at rest, which leaves drained parts dry. The volume clamps to what is kept.</summary>
    [DllImport(Library, EntryPoint = "ambient_shape_resting_level", CallingConvention = Cdecl)]
    public static extern Status ShapeRestingLevel(IntPtr context, Shape shape, AmbientVec3 up, float volume, out float level);
    [DllImport(Library, EntryPoint = "ambient_shape_cut", CallingConvention = Cdecl)]
    public static extern Status ShapeCut(IntPtr context, Shape shape, AmbientVec3 up, float level, out Cut cut);
    [DllImport(Library, EntryPoint = "ambient_shape_spill", CallingConvention = Cdecl)]
    public static extern Status ShapeSpill(IntPtr context, Shape shape, AmbientVec3 up, out Spill spill);
    [DllImport(Library, EntryPoint = "ambient_shape_contains", CallingConvention = Cdecl)]
    public static extern Status ShapeContains(IntPtr context, Shape shape, AmbientVec3 point, out int inside);
    /// <summary>A baked shape's table as RGBA32F texels, for shaders/level_table.glsl. Counts are of floats.</summary>
    [DllImport(Library, EntryPoint = "ambient_shape_level_texture", CallingConvention = Cdecl)]
    public static extern Status ShapeLevelTexture(IntPtr context, Shape shape, [Out] float[] texels, uint capacity, out uint count);
    /// <summary>A baked shape's table as RGBA32F texels, for shaders/level_table.glsl. Counts are of floats.</summary>
    [DllImport(Library, EntryPoint = "ambient_shape_level_texture", CallingConvention = Cdecl)]
    public static extern Status ShapeLevelTexture(IntPtr context, Shape shape, IntPtr texels, uint capacity, out uint count);
    /// <summary>Serves any number of vessels of this shape in turn. `sides`, from 3 to 4096, go round a round one.</summary>
    [DllImport(Library, EntryPoint = "ambient_liquid_mesh_create", CallingConvention = Cdecl)]
    public static extern Status LiquidMeshCreate(IntPtr context, Shape shape, int sides, out LiquidMesh mesh);
    /// <summary>`surface` is a vessel's `local_surface`, or an `up` and a level. Unless `pouring`, liquid that would drain is left out.</summary>
    [DllImport(Library, EntryPoint = "ambient_liquid_mesh_update", CallingConvention = Cdecl)]
    public static extern Status LiquidMeshUpdate(IntPtr context, LiquidMesh mesh, AmbientPlane surface, int pouring, out LiquidMeshSize size);
    /// <summary>The last update as a closed triangle list, with no indices. The cross product of b - a and c - a points out of the liquid. `normals` may be null.</summary>
    [DllImport(Library, EntryPoint = "ambient_liquid_mesh_corners", CallingConvention = Cdecl)]
    public static extern Status LiquidMeshCorners(IntPtr context, LiquidMesh mesh, [Out] AmbientVec3[] positions, [Out] AmbientVec3[] normals, uint capacity, out uint count);
    /// <summary>The last update as a closed triangle list, with no indices. The cross product of b - a and c - a points out of the liquid. `normals` may be null.</summary>
    [DllImport(Library, EntryPoint = "ambient_liquid_mesh_corners", CallingConvention = Cdecl)]
    public static extern Status LiquidMeshCorners(IntPtr context, LiquidMesh mesh, IntPtr positions, IntPtr normals, uint capacity, out uint count);
    [DllImport(Library, EntryPoint = "ambient_default_model_settings", CallingConvention = Cdecl)]
    public static extern ModelSettings DefaultModelSettings();
    /// <summary>Three indices for each triangle, in any winding. `progress` may be null. A model that is no vessel is refused, with what was found and what to try.</summary>
    [DllImport(Library, EntryPoint = "ambient_model_create", CallingConvention = Cdecl)]
    public static extern Status ModelCreate(IntPtr context, [In] AmbientVec3[] vertices, uint vertexCount, [In] uint[] indices, uint indexCount, [In] ref ModelSettings settings, ProgressCallback progress, IntPtr user, out Model model);
    /// <summary>Three indices for each triangle, in any winding. `progress` may be null. A model that is no vessel is refused, with what was found and what to try.</summary>
    [DllImport(Library, EntryPoint = "ambient_model_create", CallingConvention = Cdecl)]
    public static extern Status ModelCreate(IntPtr context, IntPtr vertices, uint vertexCount, IntPtr indices, uint indexCount, IntPtr settings, ProgressCallback progress, IntPtr user, out Model model);
    [DllImport(Library, EntryPoint = "ambient_model_info", CallingConvention = Cdecl)]
    public static extern Status ModelInfo(IntPtr context, Model model, out ModelInfo info);
    /// <summary>Each opening as the disc of its area, the widest first.</summary>
    [DllImport(Library, EntryPoint = "ambient_model_mouths", CallingConvention = Cdecl)]
    public static extern Status ModelMouths(IntPtr context, Model model, [Out] ModelMouth[] mouths, uint capacity, out uint count);
    /// <summary>Each opening as the disc of its area, the widest first.</summary>
    [DllImport(Library, EntryPoint = "ambient_model_mouths", CallingConvention = Cdecl)]
    public static extern Status ModelMouths(IntPtr context, Model model, IntPtr mouths, uint capacity, out uint count);
    /// <summary>Those of the cork, lid or modelled liquid that was taken off to open it, in order.</summary>
    [DllImport(Library, EntryPoint = "ambient_model_stopper_triangles", CallingConvention = Cdecl)]
    public static extern Status ModelStopperTriangles(IntPtr context, Model model, [Out] uint[] triangles, uint capacity, out uint count);
    /// <summary>Those of the cork, lid or modelled liquid that was taken off to open it, in order.</summary>
    [DllImport(Library, EntryPoint = "ambient_model_stopper_triangles", CallingConvention = Cdecl)]
    public static extern Status ModelStopperTriangles(IntPtr context, Model model, IntPtr triangles, uint capacity, out uint count);
    /// <summary>The liquid's space, with its holes. It outlives the model.</summary>
    [DllImport(Library, EntryPoint = "ambient_shape_create_from_model", CallingConvention = Cdecl)]
    public static extern Status ShapeCreateFromModel(IntPtr context, Model model, out Shape shape);
    [DllImport(Library, EntryPoint = "ambient_shape_holes", CallingConvention = Cdecl)]
    public static extern Status ShapeHoles(IntPtr context, Shape shape, [Out] ShapeHole[] holes, uint capacity, out uint count);
    [DllImport(Library, EntryPoint = "ambient_shape_holes", CallingConvention = Cdecl)]
    public static extern Status ShapeHoles(IntPtr context, Shape shape, IntPtr holes, uint capacity, out uint count);
    [DllImport(Library, EntryPoint = "ambient_default_world_settings", CallingConvention = Cdecl)]
    public static extern WorldSettings DefaultWorldSettings();
    [DllImport(Library, EntryPoint = "ambient_default_vessel_settings", CallingConvention = Cdecl)]
    public static extern VesselSettings DefaultVesselSettings();
    [DllImport(Library, EntryPoint = "ambient_world_create", CallingConvention = Cdecl)]
    public static extern Status WorldCreate(IntPtr context, [In] ref WorldSettings settings, out World world);
    [DllImport(Library, EntryPoint = "ambient_world_create", CallingConvention = Cdecl)]
    public static extern Status WorldCreate(IntPtr context, IntPtr settings, out World world);
    /// <summary>`shapes` are those that the saved world had, in the order of their ids.</summary>
    [DllImport(Library, EntryPoint = "ambient_world_load", CallingConvention = Cdecl)]
    public static extern Status WorldLoad(IntPtr context, [In] byte[] bytes, uint count, [In] Shape[] shapes, uint shapeCount, out World world);
    /// <summary>`shapes` are those that the saved world had, in the order of their ids.</summary>
    [DllImport(Library, EntryPoint = "ambient_world_load", CallingConvention = Cdecl)]
    public static extern Status WorldLoad(IntPtr context, IntPtr bytes, uint count, IntPtr shapes, uint shapeCount, out World world);
    /// <summary>Goes back to a snapshot, keeping the shapes and the stream cast.</summary>
    [DllImport(Library, EntryPoint = "ambient_world_restore", CallingConvention = Cdecl)]
    public static extern Status WorldRestore(IntPtr context, World world, [In] byte[] bytes, uint count);
    /// <summary>Goes back to a snapshot, keeping the shapes and the stream cast.</summary>
    [DllImport(Library, EntryPoint = "ambient_world_restore", CallingConvention = Cdecl)]
    public static extern Status WorldRestore(IntPtr context, World world, IntPtr bytes, uint count);
    [DllImport(Library, EntryPoint = "ambient_world_add_liquid", CallingConvention = Cdecl)]
    public static extern Status WorldAddLiquid(IntPtr context, World world, Liquid properties, out uint liquid);
    /// <summary>Measures the shape once, for any number of vessels.</summary>
    [DllImport(Library, EntryPoint = "ambient_world_add_shape", CallingConvention = Cdecl)]
    public static extern Status WorldAddShape(IntPtr context, World world, Shape shape, out uint shapeId);
    [DllImport(Library, EntryPoint = "ambient_world_set_gravity", CallingConvention = Cdecl)]
    public static extern Status WorldSetGravity(IntPtr context, World world, AmbientVec3 gravity);
    /// <summary>An endless body of liquid, `level` up from the origin.</summary>
    [DllImport(Library, EntryPoint = "ambient_world_set_sea", CallingConvention = Cdecl)]
    public static extern Status WorldSetSea(IntPtr context, World world, int present, float level, uint liquid);
    /// <summary>Where streams end.</summary>
    [DllImport(Library, EntryPoint = "ambient_world_set_ground", CallingConvention = Cdecl)]
    public static extern Status WorldSetGround(IntPtr context, World world, int present, AmbientPlane ground);
    /// <summary>Both are kept. A null `cast` ends it.</summary>
    [DllImport(Library, EntryPoint = "ambient_world_set_stream_cast", CallingConvention = Cdecl)]
    public static extern Status WorldSetStreamCast(IntPtr context, World world, StreamCastCallback cast, IntPtr user);
    /// <summary>Adds `offset` to every stored position.</summary>
    [DllImport(Library, EntryPoint = "ambient_world_shift_origin", CallingConvention = Cdecl)]
    public static extern Status WorldShiftOrigin(IntPtr context, World world, AmbientVec3 offset);
    /// <summary>Where the vessels are at the end of the next step. All or none.</summary>
    [DllImport(Library, EntryPoint = "ambient_world_set_poses", CallingConvention = Cdecl)]
    public static extern Status WorldSetPoses(IntPtr context, World world, [In] Vessel[] vessels, [In] AmbientPose[] poses, uint count);
    /// <summary>Where the vessels are at the end of the next step. All or none.</summary>
    [DllImport(Library, EntryPoint = "ambient_world_set_poses", CallingConvention = Cdecl)]
    public static extern Status WorldSetPoses(IntPtr context, World world, IntPtr vessels, IntPtr poses, uint count);
    /// <summary>The same, for poses that were true at `time`: seconds on any clock, such as the physics tick's.</summary>
    [DllImport(Library, EntryPoint = "ambient_world_set_timed_poses", CallingConvention = Cdecl)]
    public static extern Status WorldSetTimedPoses(IntPtr context, World world, [In] Vessel[] vessels, [In] AmbientPose[] poses, uint count, double time);
    /// <summary>The same, for poses that were true at `time`: seconds on any clock, such as the physics tick's.</summary>
    [DllImport(Library, EntryPoint = "ambient_world_set_timed_poses", CallingConvention = Cdecl)]
    public static extern Status WorldSetTimedPoses(IntPtr context, World world, IntPtr vessels, IntPtr poses, uint count, double time);
    /// <summary>The same, with the velocity of each pose's origin and its angular velocity in radians a second, in the world's frame. The liquid feels these, and not how the poses change.</summary>
    [DllImport(Library, EntryPoint = "ambient_world_set_moving_poses", CallingConvention = Cdecl)]
    public static extern Status WorldSetMovingPoses(IntPtr context, World world, [In] Vessel[] vessels, [In] AmbientPose[] poses, [In] AmbientVec3[] velocities, [In] AmbientVec3[] angularVelocities, uint count);
    /// <summary>The same, with the velocity of each pose's origin and its angular velocity in radians a second, in the world's frame. The liquid feels these, and not how the poses change.</summary>
    [DllImport(Library, EntryPoint = "ambient_world_set_moving_poses", CallingConvention = Cdecl)]
    public static extern Status WorldSetMovingPoses(IntPtr context, World world, IntPtr vessels, IntPtr poses, IntPtr velocities, IntPtr angularVelocities, uint count);
    /// <summary>A pose that is this far from where the motion led counts as a teleport. Zero means 0.15 m.</summary>
    [DllImport(Library, EntryPoint = "ambient_world_set_teleport_distance", CallingConvention = Cdecl)]
    public static extern Status WorldSetTeleportDistance(IntPtr context, World world, float distance);
    [DllImport(Library, EntryPoint = "ambient_world_step", CallingConvention = Cdecl)]
    public static extern Status WorldStep(IntPtr context, World world, float dt);
    [DllImport(Library, EntryPoint = "ambient_world_vessels", CallingConvention = Cdecl)]
    public static extern Status WorldVessels(IntPtr context, World world, [Out] Vessel[] vessels, uint capacity, out uint count);
    [DllImport(Library, EntryPoint = "ambient_world_vessels", CallingConvention = Cdecl)]
    public static extern Status WorldVessels(IntPtr context, World world, IntPtr vessels, uint capacity, out uint count);
    /// <summary>The smallest vessel whose cavity held `point` at the last step or teleport, or null.</summary>
    [DllImport(Library, EntryPoint = "ambient_world_vessel_at", CallingConvention = Cdecl)]
    public static extern Status WorldVesselAt(IntPtr context, World world, AmbientVec3 point, out Vessel vessel);
    /// <summary>Of the last step, and of the calls that came before it.</summary>
    [DllImport(Library, EntryPoint = "ambient_world_events", CallingConvention = Cdecl)]
    public static extern Status WorldEvents(IntPtr context, World world, [Out] VesselEvent[] events, uint capacity, out uint count);
    /// <summary>Of the last step, and of the calls that came before it.</summary>
    [DllImport(Library, EntryPoint = "ambient_world_events", CallingConvention = Cdecl)]
    public static extern Status WorldEvents(IntPtr context, World world, IntPtr events, uint capacity, out uint count);
    [DllImport(Library, EntryPoint = "ambient_world_stream_segments", CallingConvention = Cdecl)]
    public static extern Status WorldStreamSegments(IntPtr context, World world, [Out] StreamSegment[] segments, uint capacity, out uint count);
    [DllImport(Library, EntryPoint = "ambient_world_stream_segments", CallingConvention = Cdecl)]
    public static extern Status WorldStreamSegments(IntPtr context, World world, IntPtr segments, uint capacity, out uint count);
    /// <summary>An account's quanta of each liquid.</summary>
    [DllImport(Library, EntryPoint = "ambient_world_ledger", CallingConvention = Cdecl)]
    public static extern Status WorldLedger(IntPtr context, World world, Account account, [Out] long[] quanta, uint capacity, out uint count);
    /// <summary>An account's quanta of each liquid.</summary>
    [DllImport(Library, EntryPoint = "ambient_world_ledger", CallingConvention = Cdecl)]
    public static extern Status WorldLedger(IntPtr context, World world, Account account, IntPtr quanta, uint capacity, out uint count);
    [DllImport(Library, EntryPoint = "ambient_world_quantum", CallingConvention = Cdecl)]
    public static extern Status WorldQuantum(IntPtr context, World world, out double volume);
    [DllImport(Library, EntryPoint = "ambient_vessel_add", CallingConvention = Cdecl)]
    public static extern Status VesselAdd(IntPtr context, World world, uint shapeId, AmbientPose pose, [In] ref VesselSettings settings, out Vessel vessel);
    [DllImport(Library, EntryPoint = "ambient_vessel_add", CallingConvention = Cdecl)]
    public static extern Status VesselAdd(IntPtr context, World world, uint shapeId, AmbientPose pose, IntPtr settings, out Vessel vessel);
    [DllImport(Library, EntryPoint = "ambient_vessel_remove", CallingConvention = Cdecl)]
    public static extern Status VesselRemove(IntPtr context, World world, Vessel vessel);
    /// <summary>Where it is at the end of the next step. Poses may repeat, come late, jitter and jump.</summary>
    [DllImport(Library, EntryPoint = "ambient_vessel_set_pose", CallingConvention = Cdecl)]
    public static extern Status VesselSetPose(IntPtr context, World world, Vessel vessel, AmbientPose pose);
    /// <summary>As `ambient_world_set_timed_poses`.</summary>
    [DllImport(Library, EntryPoint = "ambient_vessel_set_timed_pose", CallingConvention = Cdecl)]
    public static extern Status VesselSetTimedPose(IntPtr context, World world, Vessel vessel, AmbientPose pose, double time);
    /// <summary>As `ambient_world_set_moving_poses`.</summary>
    [DllImport(Library, EntryPoint = "ambient_vessel_set_moving_pose", CallingConvention = Cdecl)]
    public static extern Status VesselSetMovingPose(IntPtr context, World world, Vessel vessel, AmbientPose pose, AmbientVec3 velocity, AmbientVec3 angularVelocity);
    /// <summary>Jumps there without stirring the liquid.</summary>
    [DllImport(Library, EntryPoint = "ambient_vessel_teleport", CallingConvention = Cdecl)]
    public static extern Status VesselTeleport(IntPtr context, World world, Vessel vessel, AmbientPose pose);
    /// <summary>Refuses to open a shape that has no opening.</summary>
    [DllImport(Library, EntryPoint = "ambient_vessel_set_lid", CallingConvention = Cdecl)]
    public static extern Status VesselSetLid(IntPtr context, World world, Vessel vessel, int lidded);
    /// <summary>Stops or opens the drains that it has at its shape's holes.</summary>
    [DllImport(Library, EntryPoint = "ambient_vessel_set_plugged", CallingConvention = Cdecl)]
    public static extern Status VesselSetPlugged(IntPtr context, World world, Vessel vessel, int plugged);
    /// <summary>Whether none of those drains is open, which holds for a shape with no hole too.</summary>
    [DllImport(Library, EntryPoint = "ambient_vessel_is_plugged", CallingConvention = Cdecl)]
    public static extern Status VesselIsPlugged(IntPtr context, World world, Vessel vessel, out int plugged);
    /// <summary>The drain at one of its shape's holes, unless that has been moved or removed.</summary>
    [DllImport(Library, EntryPoint = "ambient_vessel_hole_drain", CallingConvention = Cdecl)]
    public static extern Status VesselHoleDrain(IntPtr context, World world, Vessel vessel, uint hole, out Drain drain);
    /// <summary>Whether air gets in some way that the shape doesn't show. A vented vessel never glugs.</summary>
    [DllImport(Library, EntryPoint = "ambient_vessel_set_vented", CallingConvention = Cdecl)]
    public static extern Status VesselSetVented(IntPtr context, World world, Vessel vessel, int vented);
    [DllImport(Library, EntryPoint = "ambient_vessel_is_vented", CallingConvention = Cdecl)]
    public static extern Status VesselIsVented(IntPtr context, World world, Vessel vessel, out int vented);
    /// <summary>The volume that solids take up under the surface.</summary>
    [DllImport(Library, EntryPoint = "ambient_vessel_set_displacement", CallingConvention = Cdecl)]
    public static extern Status VesselSetDisplacement(IntPtr context, World world, Vessel vessel, float volume);
    [DllImport(Library, EntryPoint = "ambient_vessel_set_slosh", CallingConvention = Cdecl)]
    public static extern Status VesselSetSlosh(IntPtr context, World world, Vessel vessel, SloshSettings slosh);
    /// <summary>Adds up to `volume`. Here and in the next two, `moved` may be null.</summary>
    [DllImport(Library, EntryPoint = "ambient_vessel_fill", CallingConvention = Cdecl)]
    public static extern Status VesselFill(IntPtr context, World world, Vessel vessel, float volume, uint liquid, out float moved);
    [DllImport(Library, EntryPoint = "ambient_vessel_take", CallingConvention = Cdecl)]
    public static extern Status VesselTake(IntPtr context, World world, Vessel vessel, float volume, out float moved);
    [DllImport(Library, EntryPoint = "ambient_vessel_transfer", CallingConvention = Cdecl)]
    public static extern Status VesselTransfer(IntPtr context, World world, Vessel from, Vessel to, float volume, out float moved);
    [DllImport(Library, EntryPoint = "ambient_vessel_state", CallingConvention = Cdecl)]
    public static extern Status VesselState(IntPtr context, World world, Vessel vessel, out VesselState state);
    /// <summary>What to pass as `pouring` to `ambient_liquid_mesh_update`, so that the liquid is drawn as it is.</summary>
    [DllImport(Library, EntryPoint = "ambient_vessel_flow", CallingConvention = Cdecl)]
    public static extern Status VesselFlow(IntPtr context, World world, Vessel vessel, out int pouring);
    /// <summary>For the host's rigid body. Dearer than the state.</summary>
    [DllImport(Library, EntryPoint = "ambient_vessel_liquid_load", CallingConvention = Cdecl)]
    public static extern Status VesselLiquidLoad(IntPtr context, World world, Vessel vessel, out VesselLoad load);
    [DllImport(Library, EntryPoint = "ambient_vessel_motion", CallingConvention = Cdecl)]
    public static extern Status VesselMotion(IntPtr context, World world, Vessel vessel, out VesselMotion motion);
    /// <summary>The quanta of each liquid.</summary>
    [DllImport(Library, EntryPoint = "ambient_vessel_mixture", CallingConvention = Cdecl)]
    public static extern Status VesselMixture(IntPtr context, World world, Vessel vessel, [Out] long[] quanta, uint capacity, out uint count);
    /// <summary>The quanta of each liquid.</summary>
    [DllImport(Library, EntryPoint = "ambient_vessel_mixture", CallingConvention = Cdecl)]
    public static extern Status VesselMixture(IntPtr context, World world, Vessel vessel, IntPtr quanta, uint capacity, out uint count);
    /// <summary>Makes this machine its owner at once: the last owner's packets are ignored from now on.</summary>
    [DllImport(Library, EntryPoint = "ambient_vessel_claim", CallingConvention = Cdecl)]
    public static extern Status VesselClaim(IntPtr context, World world, Vessel vessel);
    /// <summary>The same. Of machines that claim it at once, the highest `rank`, from 0 to 255, wins.</summary>
    [DllImport(Library, EntryPoint = "ambient_vessel_claim_with_rank", CallingConvention = Cdecl)]
    public static extern Status VesselClaimWithRank(IntPtr context, World world, Vessel vessel, uint rank);
    /// <summary>Its amount, lid and surface in 16 bytes, for another machine.</summary>
    [DllImport(Library, EntryPoint = "ambient_vessel_make_packet", CallingConvention = Cdecl)]
    public static extern Status VesselMakePacket(IntPtr context, World world, Vessel vessel, [Out] byte[] bytes, uint capacity, out uint count);
    /// <summary>Its amount, lid and surface in 16 bytes, for another machine.</summary>
    [DllImport(Library, EntryPoint = "ambient_vessel_make_packet", CallingConvention = Cdecl)]
    public static extern Status VesselMakePacket(IntPtr context, World world, Vessel vessel, IntPtr bytes, uint capacity, out uint count);
    /// <summary>`applied`, which may be null, is false for a repeated or late packet. Without a `mixture` the vessel keeps its shares.</summary>
    [DllImport(Library, EntryPoint = "ambient_vessel_apply_packet", CallingConvention = Cdecl)]
    public static extern Status VesselApplyPacket(IntPtr context, World world, Vessel vessel, [In] byte[] bytes, uint count, [In] long[] mixture, uint mixtureCount, out int applied);
    /// <summary>`applied`, which may be null, is false for a repeated or late packet. Without a `mixture` the vessel keeps its shares.</summary>
    [DllImport(Library, EntryPoint = "ambient_vessel_apply_packet", CallingConvention = Cdecl)]
    public static extern Status VesselApplyPacket(IntPtr context, World world, Vessel vessel, IntPtr bytes, uint count, IntPtr mixture, uint mixtureCount, out int applied);
    [DllImport(Library, EntryPoint = "ambient_tap_add", CallingConvention = Cdecl)]
    public static extern Status TapAdd(IntPtr context, World world, TapSettings settings, out Tap tap);
    [DllImport(Library, EntryPoint = "ambient_tap_set", CallingConvention = Cdecl)]
    public static extern Status TapSet(IntPtr context, World world, Tap tap, TapSettings settings);
    [DllImport(Library, EntryPoint = "ambient_tap_remove", CallingConvention = Cdecl)]
    public static extern Status TapRemove(IntPtr context, World world, Tap tap);
    /// <summary>Every tap of the world, such as one that was loaded, in a fixed order.</summary>
    [DllImport(Library, EntryPoint = "ambient_world_taps", CallingConvention = Cdecl)]
    public static extern Status WorldTaps(IntPtr context, World world, [Out] Tap[] taps, uint capacity, out uint count);
    /// <summary>Every tap of the world, such as one that was loaded, in a fixed order.</summary>
    [DllImport(Library, EntryPoint = "ambient_world_taps", CallingConvention = Cdecl)]
    public static extern Status WorldTaps(IntPtr context, World world, IntPtr taps, uint capacity, out uint count);
    [DllImport(Library, EntryPoint = "ambient_drain_add", CallingConvention = Cdecl)]
    public static extern Status DrainAdd(IntPtr context, World world, DrainSettings settings, out Drain drain);
    [DllImport(Library, EntryPoint = "ambient_drain_set", CallingConvention = Cdecl)]
    public static extern Status DrainSet(IntPtr context, World world, Drain drain, DrainSettings settings);
    [DllImport(Library, EntryPoint = "ambient_drain_remove", CallingConvention = Cdecl)]
    public static extern Status DrainRemove(IntPtr context, World world, Drain drain);
    /// <summary>Every drain of the world in a fixed order, with those at models' holes.</summary>
    [DllImport(Library, EntryPoint = "ambient_world_drains", CallingConvention = Cdecl)]
    public static extern Status WorldDrains(IntPtr context, World world, [Out] Drain[] drains, uint capacity, out uint count);
    /// <summary>Every drain of the world in a fixed order, with those at models' holes.</summary>
    [DllImport(Library, EntryPoint = "ambient_world_drains", CallingConvention = Cdecl)]
    public static extern Status WorldDrains(IntPtr context, World world, IntPtr drains, uint capacity, out uint count);
    /// <summary>Water's.</summary>
    [DllImport(Library, EntryPoint = "ambient_default_liquid_properties", CallingConvention = Cdecl)]
    public static extern LiquidProperties DefaultLiquidProperties();
    [DllImport(Library, EntryPoint = "ambient_default_stream_mesh_settings", CallingConvention = Cdecl)]
    public static extern StreamMeshSettings DefaultStreamMeshSettings();
    /// <summary>As `ambient_world_add_liquid`, which gives a liquid water's surface tension and colour.</summary>
    [DllImport(Library, EntryPoint = "ambient_world_add_liquid_with_properties", CallingConvention = Cdecl)]
    public static extern Status WorldAddLiquidWithProperties(IntPtr context, World world, LiquidProperties properties, out uint liquid);
    /// <summary>Of the vessel's mixture, blended. An empty vessel gives liquid 0.</summary>
    [DllImport(Library, EntryPoint = "ambient_vessel_liquid_properties", CallingConvention = Cdecl)]
    public static extern Status VesselLiquidProperties(IntPtr context, World world, Vessel vessel, out LiquidProperties properties);
    /// <summary>One for each of `ambient_world_stream_segments`, in the same order.</summary>
    [DllImport(Library, EntryPoint = "ambient_world_stream_departures", CallingConvention = Cdecl)]
    public static extern Status WorldStreamDepartures(IntPtr context, World world, [Out] StreamDeparture[] departures, uint capacity, out uint count);
    /// <summary>One for each of `ambient_world_stream_segments`, in the same order.</summary>
    [DllImport(Library, EntryPoint = "ambient_world_stream_departures", CallingConvention = Cdecl)]
    public static extern Status WorldStreamDepartures(IntPtr context, World world, IntPtr departures, uint capacity, out uint count);
    /// <summary>All liquid in flight, as closed tubes and drops in the world's frame, with three indices for each triangle. With null `positions` and `indices` it only counts. If either is too small, it gives `AMBIENT_BUFFER_TOO_SMALL` and `size`, and writes nothing else. `normals` and `colours` may be null, and otherwise have `vertex_capacity` too.</summary>
    [DllImport(Library, EntryPoint = "ambient_world_stream_mesh", CallingConvention = Cdecl)]
    public static extern Status WorldStreamMesh(IntPtr context, World world, [In] ref StreamMeshSettings settings, [Out] AmbientVec3[] positions, [Out] AmbientVec3[] normals, [Out] Colour[] colours, uint vertexCapacity, [Out] uint[] indices, uint indexCapacity, out StreamMeshSize size);
    /// <summary>All liquid in flight, as closed tubes and drops in the world's frame, with three indices for each triangle. With null `positions` and `indices` it only counts. If either is too small, it gives `AMBIENT_BUFFER_TOO_SMALL` and `size`, and writes nothing else. `normals` and `colours` may be null, and otherwise have `vertex_capacity` too.</summary>
    [DllImport(Library, EntryPoint = "ambient_world_stream_mesh", CallingConvention = Cdecl)]
    public static extern Status WorldStreamMesh(IntPtr context, World world, IntPtr settings, IntPtr positions, IntPtr normals, IntPtr colours, uint vertexCapacity, IntPtr indices, uint indexCapacity, out StreamMeshSize size);
    /// <summary>Still water.</summary>
    [DllImport(Library, EntryPoint = "ambient_default_drink", CallingConvention = Cdecl)]
    public static extern Drink DefaultDrink();
    /// <summary>As `ambient_world_create`, with `drink` for liquid 0 in place of that in `settings`.</summary>
    [DllImport(Library, EntryPoint = "ambient_world_create_with_drink", CallingConvention = Cdecl)]
    public static extern Status WorldCreateWithDrink(IntPtr context, [In] ref WorldSettings settings, Drink drink, out World world);
    /// <summary>As `ambient_world_create`, with `drink` for liquid 0 in place of that in `settings`.</summary>
    [DllImport(Library, EntryPoint = "ambient_world_create_with_drink", CallingConvention = Cdecl)]
    public static extern Status WorldCreateWithDrink(IntPtr context, IntPtr settings, Drink drink, out World world);
    /// <summary>As `ambient_world_add_liquid_with_properties`, which gives a liquid no gas.</summary>
    [DllImport(Library, EntryPoint = "ambient_world_add_drink", CallingConvention = Cdecl)]
    public static extern Status WorldAddDrink(IntPtr context, World world, Drink drink, out uint liquid);
    /// <summary>Liquids mix unless told so. Those that don't lie in layers, in every vessel that holds both.</summary>
    [DllImport(Library, EntryPoint = "ambient_world_set_immiscible", CallingConvention = Cdecl)]
    public static extern Status WorldSetImmiscible(IntPtr context, World world, uint a, uint b, int immiscible);
    [DllImport(Library, EntryPoint = "ambient_world_are_immiscible", CallingConvention = Cdecl)]
    public static extern Status WorldAreImmiscible(IntPtr context, World world, uint a, uint b, out int immiscible);
    /// <summary>Of the vessel's mixture, blended. An empty vessel gives liquid 0.</summary>
    [DllImport(Library, EntryPoint = "ambient_vessel_drink", CallingConvention = Cdecl)]
    public static extern Status VesselDrink(IntPtr context, World world, Vessel vessel, out Drink drink);
    /// <summary>Of the vessel's mixture, blended. An empty vessel gives liquid 0.</summary>
    [DllImport(Library, EntryPoint = "ambient_vessel_drink", CallingConvention = Cdecl)]
    public static extern Status VesselDrink(IntPtr context, World world, Vessel vessel, IntPtr drink);
    /// <summary>Ripples and a vortex on the plane, and it is their crest that spills. A new vessel has none.</summary>
    [DllImport(Library, EntryPoint = "ambient_vessel_set_waves", CallingConvention = Cdecl)]
    public static extern Status VesselSetWaves(IntPtr context, World world, Vessel vessel, int waves);
    [DllImport(Library, EntryPoint = "ambient_vessel_has_waves", CallingConvention = Cdecl)]
    public static extern Status VesselHasWaves(IntPtr context, World world, Vessel vessel, out int waves);
    /// <summary>Ripples from something that has fallen in at `point`. `momentum` is in kg times units a second. Streams and solids make their own. Refused for a vessel without waves, as a knock is.</summary>
    [DllImport(Library, EntryPoint = "ambient_vessel_splash", CallingConvention = Cdecl)]
    public static extern Status VesselSplash(IntPtr context, World world, Vessel vessel, AmbientVec3 point, float momentum);
    /// <summary>A jolt that the poses don't show, such as a clink.</summary>
    [DllImport(Library, EntryPoint = "ambient_vessel_knock", CallingConvention = Cdecl)]
    public static extern Status VesselKnock(IntPtr context, World world, Vessel vessel, AmbientVec3 velocityChange);
    /// <summary>Sets the swirl, and mingles layers by the work of that. For a real spoon, use a solid.</summary>
    [DllImport(Library, EntryPoint = "ambient_vessel_stir", CallingConvention = Cdecl)]
    public static extern Status VesselStir(IntPtr context, World world, Vessel vessel, float swirl);
    /// <summary>Radians a second at which the liquid turns about its surface's normal.</summary>
    [DllImport(Library, EntryPoint = "ambient_vessel_swirl", CallingConvention = Cdecl)]
    public static extern Status VesselSwirl(IntPtr context, World world, Vessel vessel, out float swirl);
    /// <summary>How far up from the origin, against gravity, the wavy surface is over or under `point`.</summary>
    [DllImport(Library, EntryPoint = "ambient_vessel_level_at", CallingConvention = Cdecl)]
    public static extern Status VesselLevelAt(IntPtr context, World world, Vessel vessel, AmbientVec3 point, out float level);
    /// <summary>Of the surface at that place.</summary>
    [DllImport(Library, EntryPoint = "ambient_vessel_normal_at", CallingConvention = Cdecl)]
    public static extern Status VesselNormalAt(IntPtr context, World world, Vessel vessel, AmbientVec3 point, out AmbientVec3 normal);
    /// <summary>Both for many points, finding the waves only once. `normals` may be null.</summary>
    [DllImport(Library, EntryPoint = "ambient_vessel_levels_at", CallingConvention = Cdecl)]
    public static extern Status VesselLevelsAt(IntPtr context, World world, Vessel vessel, [In] AmbientVec3[] points, uint count, [Out] float[] levels, [Out] AmbientVec3[] normals);
    /// <summary>Both for many points, finding the waves only once. `normals` may be null.</summary>
    [DllImport(Library, EntryPoint = "ambient_vessel_levels_at", CallingConvention = Cdecl)]
    public static extern Status VesselLevelsAt(IntPtr context, World world, Vessel vessel, IntPtr points, uint count, IntPtr levels, IntPtr normals);
    /// <summary>The 28 floats that are the seven `vec4`s of shaders/waves.glsl, in the shape's frame.</summary>
    [DllImport(Library, EntryPoint = "ambient_vessel_packed_waves", CallingConvention = Cdecl)]
    public static extern Status VesselPackedWaves(IntPtr context, World world, Vessel vessel, [Out] float[] packed, uint capacity, out uint count);
    /// <summary>The 28 floats that are the seven `vec4`s of shaders/waves.glsl, in the shape's frame.</summary>
    [DllImport(Library, EntryPoint = "ambient_vessel_packed_waves", CallingConvention = Cdecl)]
    public static extern Status VesselPackedWaves(IntPtr context, World world, Vessel vessel, IntPtr packed, uint capacity, out uint count);
    /// <summary>Whether liquids that could mix lie in layers, if they are poured in gently, until they are stirred. In a new vessel they don't.</summary>
    [DllImport(Library, EntryPoint = "ambient_vessel_set_layers", CallingConvention = Cdecl)]
    public static extern Status VesselSetLayers(IntPtr context, World world, Vessel vessel, int layers);
    [DllImport(Library, EntryPoint = "ambient_vessel_keeps_layers", CallingConvention = Cdecl)]
    public static extern Status VesselKeepsLayers(IntPtr context, World world, Vessel vessel, out int layers);
    /// <summary>From the bottom, and at most 6. An even mixture is one, and an empty vessel has none.</summary>
    [DllImport(Library, EntryPoint = "ambient_vessel_layers", CallingConvention = Cdecl)]
    public static extern Status VesselLayers(IntPtr context, World world, Vessel vessel, [Out] LiquidLayer[] layers, uint capacity, out uint count);
    /// <summary>From the bottom, and at most 6. An even mixture is one, and an empty vessel has none.</summary>
    [DllImport(Library, EntryPoint = "ambient_vessel_layers", CallingConvention = Cdecl)]
    public static extern Status VesselLayers(IntPtr context, World world, Vessel vessel, IntPtr layers, uint capacity, out uint count);
    /// <summary>Of the layers at `point`, with their clouds. Above the surface it is the top layer's.</summary>
    [DllImport(Library, EntryPoint = "ambient_vessel_colour_at", CallingConvention = Cdecl)]
    public static extern Status VesselColourAt(IntPtr context, World world, Vessel vessel, AmbientVec3 point, out Colour colour);
    [DllImport(Library, EntryPoint = "ambient_vessel_foam", CallingConvention = Cdecl)]
    public static extern Status VesselFoam(IntPtr context, World world, Vessel vessel, out Foam foam);
    /// <summary>As `ambient_liquid_mesh_update`, with the vessel's surface, waves and flow. `mesh` is of the vessel's shape. On waves it has more triangles, and takes memory until their number has peaked.</summary>
    [DllImport(Library, EntryPoint = "ambient_liquid_mesh_update_waves", CallingConvention = Cdecl)]
    public static extern Status LiquidMeshUpdateWaves(IntPtr context, LiquidMesh mesh, World world, Vessel vessel, out LiquidMeshSize size);
    /// <summary>The same for all that is below one layer's top, down to the floor. Only the top layer has waves.</summary>
    [DllImport(Library, EntryPoint = "ambient_liquid_mesh_update_layer", CallingConvention = Cdecl)]
    public static extern Status LiquidMeshUpdateLayer(IntPtr context, LiquidMesh mesh, World world, Vessel vessel, uint layer, out LiquidMeshSize size);
    /// <summary>The same for all of the cavity that is below the head's top. It is empty if there is no head.</summary>
    [DllImport(Library, EntryPoint = "ambient_liquid_mesh_update_head", CallingConvention = Cdecl)]
    public static extern Status LiquidMeshUpdateHead(IntPtr context, LiquidMesh mesh, World world, Vessel vessel, out LiquidMeshSize size);
    /// <summary>Its layers, foam and swirl in 16 bytes. Make it right after `ambient_vessel_make_packet`, and send the two together: it carries that packet's number.</summary>
    [DllImport(Library, EntryPoint = "ambient_vessel_make_drink_packet", CallingConvention = Cdecl)]
    public static extern Status VesselMakeDrinkPacket(IntPtr context, World world, Vessel vessel, [Out] byte[] bytes, uint capacity, out uint count);
    /// <summary>Its layers, foam and swirl in 16 bytes. Make it right after `ambient_vessel_make_packet`, and send the two together: it carries that packet's number.</summary>
    [DllImport(Library, EntryPoint = "ambient_vessel_make_drink_packet", CallingConvention = Cdecl)]
    public static extern Status VesselMakeDrinkPacket(IntPtr context, World world, Vessel vessel, IntPtr bytes, uint capacity, out uint count);
    /// <summary>After `ambient_vessel_apply_packet`, with the same `mixture`. `applied`, which may be null, is false unless it came with the newest packet that was applied.</summary>
    [DllImport(Library, EntryPoint = "ambient_vessel_apply_drink_packet", CallingConvention = Cdecl)]
    public static extern Status VesselApplyDrinkPacket(IntPtr context, World world, Vessel vessel, [In] byte[] bytes, uint count, [In] long[] mixture, uint mixtureCount, out int applied);
    /// <summary>After `ambient_vessel_apply_packet`, with the same `mixture`. `applied`, which may be null, is false unless it came with the newest packet that was applied.</summary>
    [DllImport(Library, EntryPoint = "ambient_vessel_apply_drink_packet", CallingConvention = Cdecl)]
    public static extern Status VesselApplyDrinkPacket(IntPtr context, World world, Vessel vessel, IntPtr bytes, uint count, IntPtr mixture, uint mixtureCount, out int applied);
    [DllImport(Library, EntryPoint = "ambient_default_solid_settings", CallingConvention = Cdecl)]
    public static extern SolidSettings DefaultSolidSettings();
    /// <summary>These three check nothing: the call that is given the shape does.</summary>
    [DllImport(Library, EntryPoint = "ambient_solid_sphere", CallingConvention = Cdecl)]
    public static extern SolidShape SolidSphere(float radius);
    /// <summary>`size` is the whole of each side.</summary>
    [DllImport(Library, EntryPoint = "ambient_solid_box", CallingConvention = Cdecl)]
    public static extern SolidShape SolidBox(AmbientVec3 size);
    /// <summary>Along y. `length` is that of the straight part, between the two half spheres.</summary>
    [DllImport(Library, EntryPoint = "ambient_solid_capsule", CallingConvention = Cdecl)]
    public static extern SolidShape SolidCapsule(float radius, float length);
    /// <summary>The convex hull of `points`, of up to 4,096 triangles, as a shape for this world's life.</summary>
    [DllImport(Library, EntryPoint = "ambient_world_add_solid_hull", CallingConvention = Cdecl)]
    public static extern Status WorldAddSolidHull(IntPtr context, World world, [In] AmbientVec3[] points, uint count, out SolidShape shape);
    /// <summary>The convex hull of `points`, of up to 4,096 triangles, as a shape for this world's life.</summary>
    [DllImport(Library, EntryPoint = "ambient_world_add_solid_hull", CallingConvention = Cdecl)]
    public static extern Status WorldAddSolidHull(IntPtr context, World world, IntPtr points, uint count, out SolidShape shape);
    /// <summary>Each `hull_id` is below it. Restoring a snapshot drops the hulls that were added after it.</summary>
    [DllImport(Library, EntryPoint = "ambient_world_solid_hull_count", CallingConvention = Cdecl)]
    public static extern Status WorldSolidHullCount(IntPtr context, World world, out uint count);
    /// <summary>It starts at rest.</summary>
    [DllImport(Library, EntryPoint = "ambient_solid_add", CallingConvention = Cdecl)]
    public static extern Status SolidAdd(IntPtr context, World world, SolidShape shape, AmbientPose pose, [In] ref SolidSettings settings, out Solid solid);
    /// <summary>It starts at rest.</summary>
    [DllImport(Library, EntryPoint = "ambient_solid_add", CallingConvention = Cdecl)]
    public static extern Status SolidAdd(IntPtr context, World world, SolidShape shape, AmbientPose pose, IntPtr settings, out Solid solid);
    /// <summary>The level falls in the next step.</summary>
    [DllImport(Library, EntryPoint = "ambient_solid_remove", CallingConvention = Cdecl)]
    public static extern Status SolidRemove(IntPtr context, World world, Solid solid);
    /// <summary>As when ice melts.</summary>
    [DllImport(Library, EntryPoint = "ambient_solid_set_shape", CallingConvention = Cdecl)]
    public static extern Status SolidSetShape(IntPtr context, World world, Solid solid, SolidShape shape, float mass);
    /// <summary>For a solid whose velocities you don't have: they are estimated from its poses.</summary>
    [DllImport(Library, EntryPoint = "ambient_solid_set_pose", CallingConvention = Cdecl)]
    public static extern Status SolidSetPose(IntPtr context, World world, Solid solid, AmbientPose pose);
    /// <summary>With the velocity of its origin and its angular velocity, both in the world's frame.</summary>
    [DllImport(Library, EntryPoint = "ambient_solid_set_moving_pose", CallingConvention = Cdecl)]
    public static extern Status SolidSetMovingPose(IntPtr context, World world, Solid solid, AmbientPose pose, AmbientVec3 velocity, AmbientVec3 angularVelocity);
    [DllImport(Library, EntryPoint = "ambient_solid_reading", CallingConvention = Cdecl)]
    public static extern Status SolidReading(IntPtr context, World world, Solid solid, out SolidReading reading);
    [DllImport(Library, EntryPoint = "ambient_world_solid_count", CallingConvention = Cdecl)]
    public static extern Status WorldSolidCount(IntPtr context, World world, out uint count);
    /// <summary>As `ambient_solid_set_pose`. Here and in the next two it is all or none.</summary>
    [DllImport(Library, EntryPoint = "ambient_world_set_solid_poses", CallingConvention = Cdecl)]
    public static extern Status WorldSetSolidPoses(IntPtr context, World world, [In] Solid[] solids, [In] AmbientPose[] poses, uint count);
    /// <summary>As `ambient_solid_set_pose`. Here and in the next two it is all or none.</summary>
    [DllImport(Library, EntryPoint = "ambient_world_set_solid_poses", CallingConvention = Cdecl)]
    public static extern Status WorldSetSolidPoses(IntPtr context, World world, IntPtr solids, IntPtr poses, uint count);
    /// <summary>As `ambient_solid_set_moving_pose`.</summary>
    [DllImport(Library, EntryPoint = "ambient_world_set_moving_solids", CallingConvention = Cdecl)]
    public static extern Status WorldSetMovingSolids(IntPtr context, World world, [In] Solid[] solids, [In] AmbientPose[] poses, [In] AmbientVec3[] velocities, [In] AmbientVec3[] angularVelocities, uint count);
    /// <summary>As `ambient_solid_set_moving_pose`.</summary>
    [DllImport(Library, EntryPoint = "ambient_world_set_moving_solids", CallingConvention = Cdecl)]
    public static extern Status WorldSetMovingSolids(IntPtr context, World world, IntPtr solids, IntPtr poses, IntPtr velocities, IntPtr angularVelocities, uint count);
    /// <summary>One reading for each of `solids`.</summary>
    [DllImport(Library, EntryPoint = "ambient_world_solid_readings", CallingConvention = Cdecl)]
    public static extern Status WorldSolidReadings(IntPtr context, World world, [In] Solid[] solids, uint count, [Out] SolidReading[] readings);
    /// <summary>One reading for each of `solids`.</summary>
    [DllImport(Library, EntryPoint = "ambient_world_solid_readings", CallingConvention = Cdecl)]
    public static extern Status WorldSolidReadings(IntPtr context, World world, IntPtr solids, uint count, IntPtr readings);
    /// <summary>Every solid of the world, such as one that was loaded, in a fixed order.</summary>
    [DllImport(Library, EntryPoint = "ambient_world_solids", CallingConvention = Cdecl)]
    public static extern Status WorldSolids(IntPtr context, World world, [Out] Solid[] solids, uint capacity, out uint count);
    /// <summary>Every solid of the world, such as one that was loaded, in a fixed order.</summary>
    [DllImport(Library, EntryPoint = "ambient_world_solids", CallingConvention = Cdecl)]
    public static extern Status WorldSolids(IntPtr context, World world, IntPtr solids, uint capacity, out uint count);
    [DllImport(Library, EntryPoint = "ambient_default_puddle_settings", CallingConvention = Cdecl)]
    public static extern PuddleSettings DefaultPuddleSettings();
    /// <summary>As `ambient_world_create`, whose worlds have no puddles. Unless it is null, `drink` is liquid 0 in place of that in `settings`. Refuses the classic rules.</summary>
    [DllImport(Library, EntryPoint = "ambient_world_create_with_puddles", CallingConvention = Cdecl)]
    public static extern Status WorldCreateWithPuddles(IntPtr context, [In] ref WorldSettings settings, [In] ref PuddleSettings puddleSettings, [In] ref Drink drink, out World world);
    /// <summary>As `ambient_world_create`, whose worlds have no puddles. Unless it is null, `drink` is liquid 0 in place of that in `settings`. Refuses the classic rules.</summary>
    [DllImport(Library, EntryPoint = "ambient_world_create_with_puddles", CallingConvention = Cdecl)]
    public static extern Status WorldCreateWithPuddles(IntPtr context, IntPtr settings, IntPtr puddleSettings, IntPtr drink, out World world);
    /// <summary>As `ambient_world_set_stream_cast`. A world has one cast, which either call replaces or ends.</summary>
    [DllImport(Library, EntryPoint = "ambient_world_set_surface_cast", CallingConvention = Cdecl)]
    public static extern Status WorldSetSurfaceCast(IntPtr context, World world, SurfaceCastCallback cast, IntPtr user);
    [DllImport(Library, EntryPoint = "ambient_world_set_drying_rate", CallingConvention = Cdecl)]
    public static extern Status WorldSetDryingRate(IntPtr context, World world, float rate);
    /// <summary>Their order holds until the world is changed.</summary>
    [DllImport(Library, EntryPoint = "ambient_world_puddles", CallingConvention = Cdecl)]
    public static extern Status WorldPuddles(IntPtr context, World world, [Out] Puddle[] puddles, uint capacity, out uint count);
    /// <summary>Their order holds until the world is changed.</summary>
    [DllImport(Library, EntryPoint = "ambient_world_puddles", CallingConvention = Cdecl)]
    public static extern Status WorldPuddles(IntPtr context, World world, IntPtr puddles, uint capacity, out uint count);
    /// <summary>The quanta of each liquid in the puddle at that place in the order.</summary>
    [DllImport(Library, EntryPoint = "ambient_world_puddle_mixture", CallingConvention = Cdecl)]
    public static extern Status WorldPuddleMixture(IntPtr context, World world, uint puddle, [Out] long[] quanta, uint capacity, out uint count);
    /// <summary>The quanta of each liquid in the puddle at that place in the order.</summary>
    [DllImport(Library, EntryPoint = "ambient_world_puddle_mixture", CallingConvention = Cdecl)]
    public static extern Status WorldPuddleMixture(IntPtr context, World world, uint puddle, IntPtr quanta, uint capacity, out uint count);
    /// <summary>Takes the part of each puddle that is within `radius` of `point` to AMBIENT_ACCOUNT_HOST, up to a volume of `most` in all: FLT_MAX for no limit. `moved` may be null.</summary>
    [DllImport(Library, EntryPoint = "ambient_world_wipe", CallingConvention = Cdecl)]
    public static extern Status WorldWipe(IntPtr context, World world, AmbientVec3 point, float radius, float most, out float moved);
    [DllImport(Library, EntryPoint = "ambient_default_contact_settings", CallingConvention = Cdecl)]
    public static extern ContactSettings DefaultContactSettings();
    [DllImport(Library, EntryPoint = "ambient_field_set_create", CallingConvention = Cdecl)]
    public static extern Status FieldSetCreate(IntPtr context, out FieldSet fields);
    /// <summary>Changes the velocities, and leaves moving the particles to the caller. `non_finite`, which may be null, counts those left alone because they, or the field at them, weren't finite.</summary>
    [DllImport(Library, EntryPoint = "ambient_field_set_apply", CallingConvention = Cdecl)]
    public static extern Status FieldSetApply(IntPtr context, FieldSet fields, [In] ref Particles particles, float dt, out uint nonFinite);
    [DllImport(Library, EntryPoint = "ambient_field_set_shift_origin", CallingConvention = Cdecl)]
    public static extern Status FieldSetShiftOrigin(IntPtr context, FieldSet fields, AmbientVec3 offset);
    /// <summary>It does nothing until one of the `ambient_field_as_` calls says what it is. Call that again to move or tune it. All are in the world's frame, and a force is divided by each particle's mass.</summary>
    [DllImport(Library, EntryPoint = "ambient_field_add", CallingConvention = Cdecl)]
    public static extern Status FieldAdd(IntPtr context, FieldSet fields, out Field field);
    [DllImport(Library, EntryPoint = "ambient_field_remove", CallingConvention = Cdecl)]
    public static extern Status FieldRemove(IntPtr context, FieldSet fields, Field field);
    [DllImport(Library, EntryPoint = "ambient_field_as_gravity", CallingConvention = Cdecl)]
    public static extern Status FieldAsGravity(IntPtr context, FieldSet fields, Field field, AmbientVec3 acceleration);
    /// <summary>The force `stiffness (centre - x) - damping v`. The `classic` one acts by calls, not by time.</summary>
    [DllImport(Library, EntryPoint = "ambient_field_as_centre_spring", CallingConvention = Cdecl)]
    public static extern Status FieldAsCentreSpring(IntPtr context, FieldSet fields, Field field, AmbientVec3 centre, float stiffness, float damping, int classic);
    /// <summary>The force `-(linear + quadratic |v|) v`, with `v` against the air. No `velocity` is plain drag.</summary>
    [DllImport(Library, EntryPoint = "ambient_field_as_wind", CallingConvention = Cdecl)]
    public static extern Status FieldAsWind(IntPtr context, FieldSet fields, Field field, AmbientVec3 velocity, float linear, float quadratic);
    /// <summary>The acceleration `strength` over the distance squared, which fades within `softening`.</summary>
    [DllImport(Library, EntryPoint = "ambient_field_as_attractor", CallingConvention = Cdecl)]
    public static extern Status FieldAsAttractor(IntPtr context, FieldSet fields, Field field, AmbientVec3 centre, float strength, float softening);
    /// <summary>The accelerations `swirl` about a unit axis and `pull` toward it, strongest at `core_radius`.</summary>
    [DllImport(Library, EntryPoint = "ambient_field_as_vortex", CallingConvention = Cdecl)]
    public static extern Status FieldAsVortex(IntPtr context, FieldSet fields, Field field, AmbientVec3 centre, AmbientVec3 axis, float swirl, float coreRadius, float pull);
    /// <summary>Curl noise with eddies up to `size`, in 1 to 8 octaves. Advance `phase` to make it change.</summary>
    [DllImport(Library, EntryPoint = "ambient_field_as_turbulence", CallingConvention = Cdecl)]
    public static extern Status FieldAsTurbulence(IntPtr context, FieldSet fields, Field field, AmbientVec3 origin, float strength, float size, uint seed, int octaves, float phase);
    [DllImport(Library, EntryPoint = "ambient_field_as_grid", CallingConvention = Cdecl)]
    public static extern Status FieldAsGrid(IntPtr context, FieldSet fields, Field field, GridField grid);
    /// <summary>Both are kept.</summary>
    [DllImport(Library, EntryPoint = "ambient_field_as_function", CallingConvention = Cdecl)]
    public static extern Status FieldAsFunction(IntPtr context, FieldSet fields, Field field, FieldFunctionCallback function, IntPtr user);
    /// <summary>A copy of another set, at full strength in a box and fading to nothing at `fade` outside it. A box of no size makes that a ball. Copies of sets lie at most 4 deep inside one another.</summary>
    [DllImport(Library, EntryPoint = "ambient_field_as_falloff", CallingConvention = Cdecl)]
    public static extern Status FieldAsFalloff(IntPtr context, FieldSet fields, Field field, FieldSet source, AmbientVec3 halfExtents, AmbientPose pose, float fade);
    /// <summary>A copy of another set, whose acceleration is read as the velocity of a wind. The same limit holds.</summary>
    [DllImport(Library, EntryPoint = "ambient_field_as_flow", CallingConvention = Cdecl)]
    public static extern Status FieldAsFlow(IntPtr context, FieldSet fields, Field field, FieldSet source, float linear, float quadratic);
    [DllImport(Library, EntryPoint = "ambient_collider_set_create", CallingConvention = Cdecl)]
    public static extern Status ColliderSetCreate(IntPtr context, out ColliderSet colliders);
    /// <summary>Corrects particles that have moved from `starts` to their positions. It takes no active list, and their velocities may be null, as may `report`.</summary>
    [DllImport(Library, EntryPoint = "ambient_collider_set_step", CallingConvention = Cdecl)]
    public static extern Status ColliderSetStep(IntPtr context, ColliderSet colliders, [In] AmbientVec3[] starts, [In] ref Particles particles, float dt, [In] ref ContactSettings settings, out ContactReport report);
    /// <summary>Corrects particles that have moved from `starts` to their positions. It takes no active list, and their velocities may be null, as may `report`.</summary>
    [DllImport(Library, EntryPoint = "ambient_collider_set_step", CallingConvention = Cdecl)]
    public static extern Status ColliderSetStep(IntPtr context, ColliderSet colliders, IntPtr starts, [In] ref Particles particles, float dt, IntPtr settings, out ContactReport report);
    [DllImport(Library, EntryPoint = "ambient_collider_set_shift_origin", CallingConvention = Cdecl)]
    public static extern Status ColliderSetShiftOrigin(IntPtr context, ColliderSet colliders, AmbientVec3 offset);
    /// <summary>Solid against the normal. Each collider is given in its own frame, and placed by `pose`.</summary>
    [DllImport(Library, EntryPoint = "ambient_collider_add_plane", CallingConvention = Cdecl)]
    public static extern Status ColliderAddPlane(IntPtr context, ColliderSet colliders, AmbientPlane plane, AmbientPose pose, out AmbientCollider collider);
    /// <summary>If `hollow`, what is outside it is solid.</summary>
    [DllImport(Library, EntryPoint = "ambient_collider_add_sphere", CallingConvention = Cdecl)]
    public static extern Status ColliderAddSphere(IntPtr context, ColliderSet colliders, float radius, int hollow, AmbientPose pose, out AmbientCollider collider);
    [DllImport(Library, EntryPoint = "ambient_collider_add_box", CallingConvention = Cdecl)]
    public static extern Status ColliderAddBox(IntPtr context, ColliderSet colliders, AmbientVec3 halfExtents, int hollow, AmbientPose pose, out AmbientCollider collider);
    /// <summary>Along y.</summary>
    [DllImport(Library, EntryPoint = "ambient_collider_add_capsule", CallingConvention = Cdecl)]
    public static extern Status ColliderAddCapsule(IntPtr context, ColliderSet colliders, float radius, float halfLength, AmbientPose pose, out AmbientCollider collider);
    /// <summary>Any triangles; both sides count.</summary>
    [DllImport(Library, EntryPoint = "ambient_collider_add_mesh", CallingConvention = Cdecl)]
    public static extern Status ColliderAddMesh(IntPtr context, ColliderSet colliders, [In] AmbientVec3[] vertices, uint vertexCount, [In] uint[] indices, uint indexCount, AmbientPose pose, out AmbientCollider collider);
    /// <summary>Any triangles; both sides count.</summary>
    [DllImport(Library, EntryPoint = "ambient_collider_add_mesh", CallingConvention = Cdecl)]
    public static extern Status ColliderAddMesh(IntPtr context, ColliderSet colliders, IntPtr vertices, uint vertexCount, IntPtr indices, uint indexCount, AmbientPose pose, out AmbientCollider collider);
    /// <summary>A vessel's walls, `thickness` outside its cavity.</summary>
    [DllImport(Library, EntryPoint = "ambient_collider_add_walls", CallingConvention = Cdecl)]
    public static extern Status ColliderAddWalls(IntPtr context, ColliderSet colliders, Shape shape, float thickness, int lidded, AmbientPose pose, out AmbientCollider collider);
    [DllImport(Library, EntryPoint = "ambient_collider_remove", CallingConvention = Cdecl)]
    public static extern Status ColliderRemove(IntPtr context, ColliderSet colliders, AmbientCollider collider);
    /// <summary>It travels there during the next step, pushing particles on its way.</summary>
    [DllImport(Library, EntryPoint = "ambient_collider_set_pose", CallingConvention = Cdecl)]
    public static extern Status ColliderSetPose(IntPtr context, ColliderSet colliders, AmbientCollider collider, AmbientPose pose);
    [DllImport(Library, EntryPoint = "ambient_collider_teleport", CallingConvention = Cdecl)]
    public static extern Status ColliderTeleport(IntPtr context, ColliderSet colliders, AmbientCollider collider, AmbientPose pose);
    /// <summary>Both start at zero.</summary>
    [DllImport(Library, EntryPoint = "ambient_collider_set_material", CallingConvention = Cdecl)]
    public static extern Status ColliderSetMaterial(IntPtr context, ColliderSet colliders, AmbientCollider collider, float friction, float restitution);
    [DllImport(Library, EntryPoint = "ambient_collider_impulse", CallingConvention = Cdecl)]
    public static extern Status ColliderImpulse(IntPtr context, ColliderSet colliders, AmbientCollider collider, out Impulse impulse);
    /// <summary>Where the last step left it.</summary>
    [DllImport(Library, EntryPoint = "ambient_collider_pose", CallingConvention = Cdecl)]
    public static extern Status ColliderPose(IntPtr context, ColliderSet colliders, AmbientCollider collider, out AmbientPose pose);
    [DllImport(Library, EntryPoint = "ambient_default_fluid_settings", CallingConvention = Cdecl)]
    public static extern FluidSettings DefaultFluidSettings();
    [DllImport(Library, EntryPoint = "ambient_default_exchange_settings", CallingConvention = Cdecl)]
    public static extern ExchangeSettings DefaultExchangeSettings();
    /// <summary>Particles rest two radii apart.</summary>
    [DllImport(Library, EntryPoint = "ambient_fluid_create", CallingConvention = Cdecl)]
    public static extern Status FluidCreate(IntPtr context, float particleRadius, [In] ref FluidSettings settings, out Fluid fluid);
    /// <summary>Particles rest two radii apart.</summary>
    [DllImport(Library, EntryPoint = "ambient_fluid_create", CallingConvention = Cdecl)]
    public static extern Status FluidCreate(IntPtr context, float particleRadius, IntPtr settings, out Fluid fluid);
    /// <summary>`ambient_fluid_create` is position-based. The method is fixed for a fluid's life.</summary>
    [DllImport(Library, EntryPoint = "ambient_fluid_create_with_method", CallingConvention = Cdecl)]
    public static extern Status FluidCreateWithMethod(IntPtr context, float particleRadius, FluidMethod method, [In] ref FluidSettings settings, out Fluid fluid);
    /// <summary>`ambient_fluid_create` is position-based. The method is fixed for a fluid's life.</summary>
    [DllImport(Library, EntryPoint = "ambient_fluid_create_with_method", CallingConvention = Cdecl)]
    public static extern Status FluidCreateWithMethod(IntPtr context, float particleRadius, FluidMethod method, IntPtr settings, out Fluid fluid);
    /// <summary>Also tells the method of a fluid that was loaded.</summary>
    [DllImport(Library, EntryPoint = "ambient_fluid_info", CallingConvention = Cdecl)]
    public static extern Status FluidInfo(IntPtr context, Fluid fluid, out FluidInfo info);
    /// <summary>Colliders and fields are not stored, so add them again.</summary>
    [DllImport(Library, EntryPoint = "ambient_fluid_load", CallingConvention = Cdecl)]
    public static extern Status FluidLoad(IntPtr context, [In] byte[] bytes, uint count, out Fluid fluid);
    /// <summary>Colliders and fields are not stored, so add them again.</summary>
    [DllImport(Library, EntryPoint = "ambient_fluid_load", CallingConvention = Cdecl)]
    public static extern Status FluidLoad(IntPtr context, IntPtr bytes, uint count, out Fluid fluid);
    /// <summary>Goes back to a snapshot, keeping the fluid's colliders and fields as they are.</summary>
    [DllImport(Library, EntryPoint = "ambient_fluid_restore", CallingConvention = Cdecl)]
    public static extern Status FluidRestore(IntPtr context, Fluid fluid, [In] byte[] bytes, uint count);
    /// <summary>Goes back to a snapshot, keeping the fluid's colliders and fields as they are.</summary>
    [DllImport(Library, EntryPoint = "ambient_fluid_restore", CallingConvention = Cdecl)]
    public static extern Status FluidRestore(IntPtr context, Fluid fluid, IntPtr bytes, uint count);
    /// <summary>The fluid's own set, which its step applies. It goes with the fluid, and can't be destroyed.</summary>
    [DllImport(Library, EntryPoint = "ambient_fluid_fields", CallingConvention = Cdecl)]
    public static extern Status FluidFields(IntPtr context, Fluid fluid, out FieldSet fields);
    /// <summary>Likewise.</summary>
    [DllImport(Library, EntryPoint = "ambient_fluid_colliders", CallingConvention = Cdecl)]
    public static extern Status FluidColliders(IntPtr context, Fluid fluid, out ColliderSet colliders);
    /// <summary>As they are now, with the defaults worked out.</summary>
    [DllImport(Library, EntryPoint = "ambient_fluid_settings", CallingConvention = Cdecl)]
    public static extern Status FluidSettings(IntPtr context, Fluid fluid, out FluidSettings settings);
    /// <summary>As they are now, with the defaults worked out.</summary>
    [DllImport(Library, EntryPoint = "ambient_fluid_settings", CallingConvention = Cdecl)]
    public static extern Status FluidSettings(IntPtr context, Fluid fluid, IntPtr settings);
    /// <summary>Replaces all of them, gravity and liquid 0 included.</summary>
    [DllImport(Library, EntryPoint = "ambient_fluid_set_settings", CallingConvention = Cdecl)]
    public static extern Status FluidSetSettings(IntPtr context, Fluid fluid, [In] ref FluidSettings settings);
    /// <summary>Replaces all of them, gravity and liquid 0 included.</summary>
    [DllImport(Library, EntryPoint = "ambient_fluid_set_settings", CallingConvention = Cdecl)]
    public static extern Status FluidSetSettings(IntPtr context, Fluid fluid, IntPtr settings);
    [DllImport(Library, EntryPoint = "ambient_fluid_set_gravity", CallingConvention = Cdecl)]
    public static extern Status FluidSetGravity(IntPtr context, Fluid fluid, AmbientVec3 gravity);
    [DllImport(Library, EntryPoint = "ambient_fluid_add_liquid", CallingConvention = Cdecl)]
    public static extern Status FluidAddLiquid(IntPtr context, Fluid fluid, FluidLiquid properties, out uint liquid);
    [DllImport(Library, EntryPoint = "ambient_fluid_set_liquid", CallingConvention = Cdecl)]
    public static extern Status FluidSetLiquid(IntPtr context, Fluid fluid, uint liquid, FluidLiquid properties);
    /// <summary>After this, adding up to `count` particles in all allocates nothing.</summary>
    [DllImport(Library, EntryPoint = "ambient_fluid_reserve", CallingConvention = Cdecl)]
    public static extern Status FluidReserve(IntPtr context, Fluid fluid, uint count);
    /// <summary>All or none. `particles` may be null.</summary>
    [DllImport(Library, EntryPoint = "ambient_fluid_add", CallingConvention = Cdecl)]
    public static extern Status FluidAdd(IntPtr context, Fluid fluid, [In] AmbientVec3[] positions, uint count, FluidSpawn spawn, [Out] AmbientParticle[] particles);
    /// <summary>All or none. `particles` may be null.</summary>
    [DllImport(Library, EntryPoint = "ambient_fluid_add", CallingConvention = Cdecl)]
    public static extern Status FluidAdd(IntPtr context, Fluid fluid, IntPtr positions, uint count, FluidSpawn spawn, IntPtr particles);
    /// <summary>Fills a box with particles at rest density. `added` may be null.</summary>
    [DllImport(Library, EntryPoint = "ambient_fluid_add_block", CallingConvention = Cdecl)]
    public static extern Status FluidAddBlock(IntPtr context, Fluid fluid, AmbientVec3 lowCorner, AmbientVec3 highCorner, FluidSpawn spawn, out uint added);
    [DllImport(Library, EntryPoint = "ambient_fluid_remove", CallingConvention = Cdecl)]
    public static extern Status FluidRemove(IntPtr context, Fluid fluid, AmbientParticle particle);
    [DllImport(Library, EntryPoint = "ambient_fluid_clear", CallingConvention = Cdecl)]
    public static extern Status FluidClear(IntPtr context, Fluid fluid);
    /// <summary>Carries every particle by `change` at once, as when their container is teleported.</summary>
    [DllImport(Library, EntryPoint = "ambient_fluid_teleport", CallingConvention = Cdecl)]
    public static extern Status FluidTeleport(IntPtr context, Fluid fluid, AmbientPose change);
    /// <summary>Adds `offset` to the particles, the colliders and the fields.</summary>
    [DllImport(Library, EntryPoint = "ambient_fluid_shift_origin", CallingConvention = Cdecl)]
    public static extern Status FluidShiftOrigin(IntPtr context, Fluid fluid, AmbientVec3 offset);
    /// <summary>`report` may be null.</summary>
    [DllImport(Library, EntryPoint = "ambient_fluid_step", CallingConvention = Cdecl)]
    public static extern Status FluidStep(IntPtr context, Fluid fluid, float dt, out FluidReport report);
    /// <summary>These six share one order, which holds until the next step, addition or removal.</summary>
    [DllImport(Library, EntryPoint = "ambient_fluid_positions", CallingConvention = Cdecl)]
    public static extern Status FluidPositions(IntPtr context, Fluid fluid, [Out] AmbientVec3[] positions, uint capacity, out uint count);
    /// <summary>These six share one order, which holds until the next step, addition or removal.</summary>
    [DllImport(Library, EntryPoint = "ambient_fluid_positions", CallingConvention = Cdecl)]
    public static extern Status FluidPositions(IntPtr context, Fluid fluid, IntPtr positions, uint capacity, out uint count);
    [DllImport(Library, EntryPoint = "ambient_fluid_velocities", CallingConvention = Cdecl)]
    public static extern Status FluidVelocities(IntPtr context, Fluid fluid, [Out] AmbientVec3[] velocities, uint capacity, out uint count);
    [DllImport(Library, EntryPoint = "ambient_fluid_velocities", CallingConvention = Cdecl)]
    public static extern Status FluidVelocities(IntPtr context, Fluid fluid, IntPtr velocities, uint capacity, out uint count);
    [DllImport(Library, EntryPoint = "ambient_fluid_liquid_ids", CallingConvention = Cdecl)]
    public static extern Status FluidLiquidIds(IntPtr context, Fluid fluid, [Out] uint[] liquids, uint capacity, out uint count);
    [DllImport(Library, EntryPoint = "ambient_fluid_liquid_ids", CallingConvention = Cdecl)]
    public static extern Status FluidLiquidIds(IntPtr context, Fluid fluid, IntPtr liquids, uint capacity, out uint count);
    [DllImport(Library, EntryPoint = "ambient_fluid_particles", CallingConvention = Cdecl)]
    public static extern Status FluidParticles(IntPtr context, Fluid fluid, [Out] AmbientParticle[] particles, uint capacity, out uint count);
    [DllImport(Library, EntryPoint = "ambient_fluid_particles", CallingConvention = Cdecl)]
    public static extern Status FluidParticles(IntPtr context, Fluid fluid, IntPtr particles, uint capacity, out uint count);
    [DllImport(Library, EntryPoint = "ambient_fluid_row_of", CallingConvention = Cdecl)]
    public static extern Status FluidRowOf(IntPtr context, Fluid fluid, AmbientParticle particle, out uint row);
    /// <summary>One for each particle.</summary>
    [DllImport(Library, EntryPoint = "ambient_fluid_set_velocities", CallingConvention = Cdecl)]
    public static extern Status FluidSetVelocities(IntPtr context, Fluid fluid, [In] AmbientVec3[] velocities, uint count);
    /// <summary>One for each particle.</summary>
    [DllImport(Library, EntryPoint = "ambient_fluid_set_velocities", CallingConvention = Cdecl)]
    public static extern Status FluidSetVelocities(IntPtr context, Fluid fluid, IntPtr velocities, uint count);
    /// <summary>Joins a world and a fluid, neither of which may be in another exchange. They must have the same gravity and unit, and the fluid's liquids and gravity then follow the world's. Destroying the exchange unlinks its vessels.</summary>
    [DllImport(Library, EntryPoint = "ambient_exchange_create", CallingConvention = Cdecl)]
    public static extern Status ExchangeCreate(IntPtr context, World world, Fluid fluid, [In] ref ExchangeSettings settings, out Exchange exchange);
    /// <summary>Joins a world and a fluid, neither of which may be in another exchange. They must have the same gravity and unit, and the fluid's liquids and gravity then follow the world's. Destroying the exchange unlinks its vessels.</summary>
    [DllImport(Library, EntryPoint = "ambient_exchange_create", CallingConvention = Cdecl)]
    public static extern Status ExchangeCreate(IntPtr context, World world, Fluid fluid, IntPtr settings, out Exchange exchange);
    /// <summary>With a world and a fluid that were loaded from the same moment.</summary>
    [DllImport(Library, EntryPoint = "ambient_exchange_load", CallingConvention = Cdecl)]
    public static extern Status ExchangeLoad(IntPtr context, World world, Fluid fluid, [In] byte[] bytes, uint count, out Exchange exchange);
    /// <summary>With a world and a fluid that were loaded from the same moment.</summary>
    [DllImport(Library, EntryPoint = "ambient_exchange_load", CallingConvention = Cdecl)]
    public static extern Status ExchangeLoad(IntPtr context, World world, Fluid fluid, IntPtr bytes, uint count, out Exchange exchange);
    /// <summary>Goes back to a snapshot, once its world and fluid have.</summary>
    [DllImport(Library, EntryPoint = "ambient_exchange_restore", CallingConvention = Cdecl)]
    public static extern Status ExchangeRestore(IntPtr context, Exchange exchange, [In] byte[] bytes, uint count);
    /// <summary>Goes back to a snapshot, once its world and fluid have.</summary>
    [DllImport(Library, EntryPoint = "ambient_exchange_restore", CallingConvention = Cdecl)]
    public static extern Status ExchangeRestore(IntPtr context, Exchange exchange, IntPtr bytes, uint count);
    /// <summary>`ambient_fluid_reserve`, and the exchange's own room for as many particles.</summary>
    [DllImport(Library, EntryPoint = "ambient_exchange_reserve", CallingConvention = Cdecl)]
    public static extern Status ExchangeReserve(IntPtr context, Exchange exchange, uint count);
    /// <summary>From now on the vessel has walls in the fluid, overflows as particles and takes them back.</summary>
    [DllImport(Library, EntryPoint = "ambient_exchange_link", CallingConvention = Cdecl)]
    public static extern Status ExchangeLink(IntPtr context, Exchange exchange, Vessel vessel, float wallThickness, float friction);
    /// <summary>The vessel loses its walls, takes back what was waiting at its lip, and pours streams again.</summary>
    [DllImport(Library, EntryPoint = "ambient_exchange_unlink", CallingConvention = Cdecl)]
    public static extern Status ExchangeUnlink(IntPtr context, Exchange exchange, Vessel vessel);
    /// <summary>Among the fluid's colliders, until the lid next changes.</summary>
    [DllImport(Library, EntryPoint = "ambient_exchange_walls", CallingConvention = Cdecl)]
    public static extern Status ExchangeWalls(IntPtr context, Exchange exchange, Vessel vessel, out AmbientCollider walls);
    /// <summary>Teleports a linked vessel, with walls that sweep no particle aside.</summary>
    [DllImport(Library, EntryPoint = "ambient_exchange_teleport", CallingConvention = Cdecl)]
    public static extern Status ExchangeTeleport(IntPtr context, Exchange exchange, Vessel vessel, AmbientPose pose);
    /// <summary>Call the world's and the fluid's own as well.</summary>
    [DllImport(Library, EntryPoint = "ambient_exchange_shift_origin", CallingConvention = Cdecl)]
    public static extern Status ExchangeShiftOrigin(IntPtr context, Exchange exchange, AmbientVec3 offset);
    /// <summary>In place of the world's and the fluid's own steps. `report` may be null.</summary>
    [DllImport(Library, EntryPoint = "ambient_exchange_step", CallingConvention = Cdecl)]
    public static extern Status ExchangeStep(IntPtr context, Exchange exchange, float dt, out ExchangeReport report);
    [DllImport(Library, EntryPoint = "ambient_default_walker_settings", CallingConvention = Cdecl)]
    public static extern WalkerSettings DefaultWalkerSettings();
    /// <summary>At a curvature of -1.</summary>
    [DllImport(Library, EntryPoint = "ambient_hyperbolic_distance", CallingConvention = Cdecl)]
    public static extern Status HyperbolicDistance(AmbientVec2 a, AmbientVec2 b, out float distance);
    /// <summary>`inner` first, then `outer`.</summary>
    [DllImport(Library, EntryPoint = "ambient_isometry_compose", CallingConvention = Cdecl)]
    public static extern Status IsometryCompose(Isometry outer, Isometry inner, out Isometry composed);
    [DllImport(Library, EntryPoint = "ambient_isometry_inverse", CallingConvention = Cdecl)]
    public static extern Status IsometryInverse(Isometry isometry, out Isometry inverse);
    /// <summary>`moved` may be `points`.</summary>
    [DllImport(Library, EntryPoint = "ambient_isometry_apply", CallingConvention = Cdecl)]
    public static extern Status IsometryApply(Isometry isometry, [In] AmbientVec2[] points, uint count, [Out] AmbientVec2[] moved);
    /// <summary>`moved` may be `points`.</summary>
    [DllImport(Library, EntryPoint = "ambient_isometry_apply", CallingConvention = Cdecl)]
    public static extern Status IsometryApply(Isometry isometry, IntPtr points, uint count, IntPtr moved);
    /// <summary>At the origin, facing along +x.</summary>
    [DllImport(Library, EntryPoint = "ambient_walker_create", CallingConvention = Cdecl)]
    public static extern Status WalkerCreate(IntPtr context, [In] ref WalkerSettings settings, out Walker walker);
    /// <summary>At the origin, facing along +x.</summary>
    [DllImport(Library, EntryPoint = "ambient_walker_create", CallingConvention = Cdecl)]
    public static extern Status WalkerCreate(IntPtr context, IntPtr settings, out Walker walker);
    [DllImport(Library, EntryPoint = "ambient_walker_load", CallingConvention = Cdecl)]
    public static extern Status WalkerLoad(IntPtr context, [In] byte[] bytes, uint count, out Walker walker);
    [DllImport(Library, EntryPoint = "ambient_walker_load", CallingConvention = Cdecl)]
    public static extern Status WalkerLoad(IntPtr context, IntPtr bytes, uint count, out Walker walker);
    /// <summary>Over the surface in a straight line. `displacement` is in its own frame and the caller's units.</summary>
    [DllImport(Library, EntryPoint = "ambient_walker_walk", CallingConvention = Cdecl)]
    public static extern Status WalkerWalk(IntPtr context, Walker walker, AmbientVec2 displacement);
    /// <summary>Moves the walker and the surface together, so the view stays and the plane slides past.</summary>
    [DllImport(Library, EntryPoint = "ambient_walker_slide", CallingConvention = Cdecl)]
    public static extern Status WalkerSlide(IntPtr context, Walker walker, AmbientVec2 displacement);
    /// <summary>Anticlockwise, in radians.</summary>
    [DllImport(Library, EntryPoint = "ambient_walker_turn", CallingConvention = Cdecl)]
    public static extern Status WalkerTurn(IntPtr context, Walker walker, float angle);
    /// <summary>Slides the surface's centre `fraction` of the way to the walker.</summary>
    [DllImport(Library, EntryPoint = "ambient_walker_recentre", CallingConvention = Cdecl)]
    public static extern Status WalkerRecentre(IntPtr context, Walker walker, float fraction);
    /// <summary>To `world` in the central tile's frame, with the surface placed so that it is at `view`.</summary>
    [DllImport(Library, EntryPoint = "ambient_walker_teleport", CallingConvention = Cdecl)]
    public static extern Status WalkerTeleport(IntPtr context, Walker walker, Isometry world, Isometry view);
    [DllImport(Library, EntryPoint = "ambient_walker_state", CallingConvention = Cdecl)]
    public static extern Status WalkerState(IntPtr context, Walker walker, out WalkerState state);
    /// <summary>Its pose for other players: 11 bytes at the origin, and slowly more with distance.</summary>
    [DllImport(Library, EntryPoint = "ambient_walker_encode", CallingConvention = Cdecl)]
    public static extern Status WalkerEncode(IntPtr context, Walker walker, [Out] byte[] bytes, uint capacity, out uint count);
    /// <summary>Its pose for other players: 11 bytes at the origin, and slowly more with distance.</summary>
    [DllImport(Library, EntryPoint = "ambient_walker_encode", CallingConvention = Cdecl)]
    public static extern Status WalkerEncode(IntPtr context, Walker walker, IntPtr bytes, uint capacity, out uint count);
    /// <summary>Of an encoded pose. For threads, this counts as changing the walker.</summary>
    [DllImport(Library, EntryPoint = "ambient_walker_sighting", CallingConvention = Cdecl)]
    public static extern Status WalkerSighting(IntPtr context, Walker walker, [In] byte[] bytes, uint count, out Sighting sighting);
    /// <summary>Of an encoded pose. For threads, this counts as changing the walker.</summary>
    [DllImport(Library, EntryPoint = "ambient_walker_sighting", CallingConvention = Cdecl)]
    public static extern Status WalkerSighting(IntPtr context, Walker walker, IntPtr bytes, uint count, out Sighting sighting);
    /// <summary>Teleports to an encoded pose.</summary>
    [DllImport(Library, EntryPoint = "ambient_walker_join", CallingConvention = Cdecl)]
    public static extern Status WalkerJoin(IntPtr context, Walker walker, [In] byte[] bytes, uint count, Isometry view);
    /// <summary>Teleports to an encoded pose.</summary>
    [DllImport(Library, EntryPoint = "ambient_walker_join", CallingConvention = Cdecl)]
    public static extern Status WalkerJoin(IntPtr context, Walker walker, IntPtr bytes, uint count, Isometry view);
    /// <summary>The central tile, and those up to `layers` shared edges away from it.</summary>
    [DllImport(Library, EntryPoint = "ambient_tiling_create", CallingConvention = Cdecl)]
    public static extern Status TilingCreate(IntPtr context, int sides, int tilesAtCorner, int layers, out Tiling tiling);
    /// <summary>Each carries the central tile onto its own.</summary>
    [DllImport(Library, EntryPoint = "ambient_tiling_isometries", CallingConvention = Cdecl)]
    public static extern Status TilingIsometries(IntPtr context, Tiling tiling, [Out] Isometry[] isometries, uint capacity, out uint count);
    /// <summary>Each carries the central tile onto its own.</summary>
    [DllImport(Library, EntryPoint = "ambient_tiling_isometries", CallingConvention = Cdecl)]
    public static extern Status TilingIsometries(IntPtr context, Tiling tiling, IntPtr isometries, uint capacity, out uint count);
    /// <summary>Every tile's corners in turn, anticlockwise.</summary>
    [DllImport(Library, EntryPoint = "ambient_tiling_corners", CallingConvention = Cdecl)]
    public static extern Status TilingCorners(IntPtr context, Tiling tiling, [Out] AmbientVec2[] corners, uint capacity, out uint count);
    /// <summary>Every tile's corners in turn, anticlockwise.</summary>
    [DllImport(Library, EntryPoint = "ambient_tiling_corners", CallingConvention = Cdecl)]
    public static extern Status TilingCorners(IntPtr context, Tiling tiling, IntPtr corners, uint capacity, out uint count);
    /// <summary>Every tile's neighbours in turn. At the border, a tile is its own.</summary>
    [DllImport(Library, EntryPoint = "ambient_tiling_neighbours", CallingConvention = Cdecl)]
    public static extern Status TilingNeighbours(IntPtr context, Tiling tiling, [Out] uint[] neighbours, uint capacity, out uint count);
    /// <summary>Every tile's neighbours in turn. At the border, a tile is its own.</summary>
    [DllImport(Library, EntryPoint = "ambient_tiling_neighbours", CallingConvention = Cdecl)]
    public static extern Status TilingNeighbours(IntPtr context, Tiling tiling, IntPtr neighbours, uint capacity, out uint count);
    [DllImport(Library, EntryPoint = "ambient_tiling_locate", CallingConvention = Cdecl)]
    public static extern Status TilingLocate(IntPtr context, Tiling tiling, AmbientVec2 point, out uint tile);
    [DllImport(Library, EntryPoint = "ambient_default_tempo_map_settings", CallingConvention = Cdecl)]
    public static extern TempoMapSettings DefaultTempoMapSettings();
    [DllImport(Library, EntryPoint = "ambient_default_clock_settings", CallingConvention = Cdecl)]
    public static extern ClockSettings DefaultClockSettings();
    [DllImport(Library, EntryPoint = "ambient_default_step_cursor_settings", CallingConvention = Cdecl)]
    public static extern StepCursorSettings DefaultStepCursorSettings();
    [DllImport(Library, EntryPoint = "ambient_tempo_map_create", CallingConvention = Cdecl)]
    public static extern Status TempoMapCreate(IntPtr context, double bpm, [In] ref TempoMapSettings settings, out TempoMap tempo);
    [DllImport(Library, EntryPoint = "ambient_tempo_map_create", CallingConvention = Cdecl)]
    public static extern Status TempoMapCreate(IntPtr context, double bpm, IntPtr settings, out TempoMap tempo);
    [DllImport(Library, EntryPoint = "ambient_tempo_map_load", CallingConvention = Cdecl)]
    public static extern Status TempoMapLoad(IntPtr context, [In] byte[] bytes, uint count, uint author, out TempoMap tempo);
    [DllImport(Library, EntryPoint = "ambient_tempo_map_load", CallingConvention = Cdecl)]
    public static extern Status TempoMapLoad(IntPtr context, IntPtr bytes, uint count, uint author, out TempoMap tempo);
    [DllImport(Library, EntryPoint = "ambient_tempo_map_time_at", CallingConvention = Cdecl)]
    public static extern Status TempoMapTimeAt(IntPtr context, TempoMap tempo, double seconds, out MusicalTime time);
    [DllImport(Library, EntryPoint = "ambient_tempo_map_seconds_at", CallingConvention = Cdecl)]
    public static extern Status TempoMapSecondsAt(IntPtr context, TempoMap tempo, double beat, out double seconds);
    [DllImport(Library, EntryPoint = "ambient_tempo_map_bar_start", CallingConvention = Cdecl)]
    public static extern Status TempoMapBarStart(IntPtr context, TempoMap tempo, long bar, out double beat);
    /// <summary>The first bar in which a change moves no time up to `committed_seconds`.</summary>
    [DllImport(Library, EntryPoint = "ambient_tempo_map_next_safe_bar", CallingConvention = Cdecl)]
    public static extern Status TempoMapNextSafeBar(IntPtr context, TempoMap tempo, double committedSeconds, out long bar);
    [DllImport(Library, EntryPoint = "ambient_tempo_map_change_tempo", CallingConvention = Cdecl)]
    public static extern Status TempoMapChangeTempo(IntPtr context, TempoMap tempo, double beat, double bpm);
    [DllImport(Library, EntryPoint = "ambient_tempo_map_change_metre", CallingConvention = Cdecl)]
    public static extern Status TempoMapChangeMetre(IntPtr context, TempoMap tempo, long bar, Metre metre);
    /// <summary>`ratio` is the first note's share of each pair of this value: 0.5 is straight.</summary>
    [DllImport(Library, EntryPoint = "ambient_tempo_map_change_swing", CallingConvention = Cdecl)]
    public static extern Status TempoMapChangeSwing(IntPtr context, TempoMap tempo, long bar, double ratio, int note);
    /// <summary>Goes from the tempo at `from_beat` to `bpm` at `to_beat`, evenly in time.</summary>
    [DllImport(Library, EntryPoint = "ambient_tempo_map_add_ramp", CallingConvention = Cdecl)]
    public static extern Status TempoMapAddRamp(IntPtr context, TempoMap tempo, double fromBeat, double toBeat, double bpm);
    /// <summary>Plays what is on `beat`, and then holds it for `seconds`.</summary>
    [DllImport(Library, EntryPoint = "ambient_tempo_map_add_stop", CallingConvention = Cdecl)]
    public static extern Status TempoMapAddStop(IntPtr context, TempoMap tempo, double beat, double seconds);
    /// <summary>Jumps ahead from `from_beat`, which is skipped, to `to_beat`, which is played.</summary>
    [DllImport(Library, EntryPoint = "ambient_tempo_map_add_warp", CallingConvention = Cdecl)]
    public static extern Status TempoMapAddWarp(IntPtr context, TempoMap tempo, double fromBeat, double toBeat);
    /// <summary>Plays the stretch `passes` times in all, or until it is left if that is the largest 32-bit integer, `AMBIENT_ENDLESS_LOOP`.</summary>
    [DllImport(Library, EntryPoint = "ambient_tempo_map_add_loop", CallingConvention = Cdecl)]
    public static extern Status TempoMapAddLoop(IntPtr context, TempoMap tempo, double fromBeat, double toBeat, int passes);
    /// <summary>Removing refuses a beat that has nothing of that kind.</summary>
    [DllImport(Library, EntryPoint = "ambient_tempo_map_remove_ramp", CallingConvention = Cdecl)]
    public static extern Status TempoMapRemoveRamp(IntPtr context, TempoMap tempo, double fromBeat);
    [DllImport(Library, EntryPoint = "ambient_tempo_map_remove_stop", CallingConvention = Cdecl)]
    public static extern Status TempoMapRemoveStop(IntPtr context, TempoMap tempo, double beat);
    [DllImport(Library, EntryPoint = "ambient_tempo_map_remove_warp", CallingConvention = Cdecl)]
    public static extern Status TempoMapRemoveWarp(IntPtr context, TempoMap tempo, double fromBeat);
    [DllImport(Library, EntryPoint = "ambient_tempo_map_remove_loop", CallingConvention = Cdecl)]
    public static extern Status TempoMapRemoveLoop(IntPtr context, TempoMap tempo, double toBeat);
    /// <summary>Makes the pass under way at that time its loop's last.</summary>
    [DllImport(Library, EntryPoint = "ambient_tempo_map_leave_loop", CallingConvention = Cdecl)]
    public static extern Status TempoMapLeaveLoop(IntPtr context, TempoMap tempo, double committedSeconds);
    /// <summary>Keeps play where it is at `seconds`, so that a loop can be changed while it plays.</summary>
    [DllImport(Library, EntryPoint = "ambient_tempo_map_pin", CallingConvention = Cdecl)]
    public static extern Status TempoMapPin(IntPtr context, TempoMap tempo, double seconds);
    /// <summary>Drops the changes that play has left for good by `seconds`. Nothing later moves.</summary>
    [DllImport(Library, EntryPoint = "ambient_tempo_map_forget_before", CallingConvention = Cdecl)]
    public static extern Status TempoMapForgetBefore(IntPtr context, TempoMap tempo, double seconds);
    /// <summary>Where play is. A step's `seconds` gives its pass and running beat.</summary>
    [DllImport(Library, EntryPoint = "ambient_tempo_map_position_at", CallingConvention = Cdecl)]
    public static extern Status TempoMapPositionAt(IntPtr context, TempoMap tempo, double seconds, out ChartPosition position);
    /// <summary>The beat as written, so a loop takes it back.</summary>
    [DllImport(Library, EntryPoint = "ambient_tempo_map_bar_beat_at", CallingConvention = Cdecl)]
    public static extern Status TempoMapBarBeatAt(IntPtr context, TempoMap tempo, double seconds, out BarBeat time);
    /// <summary>The running beat, counted in bars of one `metre`, for a shader that measures how long ago something began.</summary>
    [DllImport(Library, EntryPoint = "ambient_tempo_map_running_bar_beat_at", CallingConvention = Cdecl)]
    public static extern Status TempoMapRunningBarBeatAt(IntPtr context, TempoMap tempo, double seconds, Metre metre, out BarBeat time);
    /// <summary>When `beat` comes in that pass of a loop; `ambient_tempo_map_seconds_at` gives the first time.</summary>
    [DllImport(Library, EntryPoint = "ambient_tempo_map_seconds_in_pass", CallingConvention = Cdecl)]
    public static extern Status TempoMapSecondsInPass(IntPtr context, TempoMap tempo, double beat, long pass, out double seconds);
    /// <summary>Whether a warp jumps over `beat`.</summary>
    [DllImport(Library, EntryPoint = "ambient_tempo_map_is_skipped", CallingConvention = Cdecl)]
    public static extern Status TempoMapIsSkipped(IntPtr context, TempoMap tempo, double beat, out int skipped);
    /// <summary>Begins another piece, with beat 0 at `origin_seconds`.</summary>
    [DllImport(Library, EntryPoint = "ambient_tempo_map_restart", CallingConvention = Cdecl)]
    public static extern Status TempoMapRestart(IntPtr context, TempoMap tempo, double originSeconds, double bpm, Metre metre);
    [DllImport(Library, EntryPoint = "ambient_tempo_map_revision", CallingConvention = Cdecl)]
    public static extern Status TempoMapRevision(IntPtr context, TempoMap tempo, out uint revision);
    /// <summary>Only the changes after `revision`.</summary>
    [DllImport(Library, EntryPoint = "ambient_tempo_map_save_since", CallingConvention = Cdecl)]
    public static extern Status TempoMapSaveSince(IntPtr context, TempoMap tempo, uint revision, [Out] byte[] bytes, uint capacity, out uint count);
    /// <summary>Only the changes after `revision`.</summary>
    [DllImport(Library, EntryPoint = "ambient_tempo_map_save_since", CallingConvention = Cdecl)]
    public static extern Status TempoMapSaveSince(IntPtr context, TempoMap tempo, uint revision, IntPtr bytes, uint capacity, out uint count);
    /// <summary>Merges what another player saved, in any order and however often.</summary>
    [DllImport(Library, EntryPoint = "ambient_tempo_map_apply", CallingConvention = Cdecl)]
    public static extern Status TempoMapApply(IntPtr context, TempoMap tempo, [In] byte[] bytes, uint count);
    /// <summary>Merges what another player saved, in any order and however often.</summary>
    [DllImport(Library, EntryPoint = "ambient_tempo_map_apply", CallingConvention = Cdecl)]
    public static extern Status TempoMapApply(IntPtr context, TempoMap tempo, IntPtr bytes, uint count);
    [DllImport(Library, EntryPoint = "ambient_clock_create", CallingConvention = Cdecl)]
    public static extern Status ClockCreate(IntPtr context, [In] ref ClockSettings settings, out Clock clock);
    [DllImport(Library, EntryPoint = "ambient_clock_create", CallingConvention = Cdecl)]
    public static extern Status ClockCreate(IntPtr context, IntPtr settings, out Clock clock);
    /// <summary>A ping left at local time `sent`, was stamped `server`, and came back at `received`.</summary>
    [DllImport(Library, EntryPoint = "ambient_clock_observe_ping", CallingConvention = Cdecl)]
    public static extern Status ClockObservePing(IntPtr context, Clock clock, double sent, double server, double received);
    /// <summary>The server itself, or a lone player, passes its local time for both.</summary>
    [DllImport(Library, EntryPoint = "ambient_clock_observe_server", CallingConvention = Cdecl)]
    public static extern Status ClockObserveServer(IntPtr context, Clock clock, double local, double server);
    [DllImport(Library, EntryPoint = "ambient_clock_observe_audio", CallingConvention = Cdecl)]
    public static extern Status ClockObserveAudio(IntPtr context, Clock clock, double local, double audio);
    [DllImport(Library, EntryPoint = "ambient_clock_change_audio_device", CallingConvention = Cdecl)]
    public static extern Status ClockChangeAudioDevice(IntPtr context, Clock clock);
    [DllImport(Library, EntryPoint = "ambient_clock_set_latencies", CallingConvention = Cdecl)]
    public static extern Status ClockSetLatencies(IntPtr context, Clock clock, Latencies latencies);
    /// <summary>Makes the next advance go straight to the estimate, even backwards: for a new server.</summary>
    [DllImport(Library, EntryPoint = "ambient_clock_teleport", CallingConvention = Cdecl)]
    public static extern Status ClockTeleport(IntPtr context, Clock clock);
    /// <summary>Once a frame. `report` may be null.</summary>
    [DllImport(Library, EntryPoint = "ambient_clock_advance_to", CallingConvention = Cdecl)]
    public static extern Status ClockAdvanceTo(IntPtr context, Clock clock, double local, out ClockReport report);
    [DllImport(Library, EntryPoint = "ambient_clock_state", CallingConvention = Cdecl)]
    public static extern Status ClockState(IntPtr context, Clock clock, out ClockState state);
    /// <summary>When to schedule a sound so that it is heard at the shared `seconds`.</summary>
    [DllImport(Library, EntryPoint = "ambient_clock_audio_time_at", CallingConvention = Cdecl)]
    public static extern Status ClockAudioTimeAt(IntPtr context, Clock clock, double seconds, out double audioTime);
    /// <summary>The audio clock's seconds in a shared one: 0.919 for a 44.1 kHz device taken for 48 kHz.</summary>
    [DllImport(Library, EntryPoint = "ambient_clock_audio_rate", CallingConvention = Cdecl)]
    public static extern Status ClockAudioRate(IntPtr context, Clock clock, out double rate);
    /// <summary>For an input event that bears the stamp `local`.</summary>
    [DllImport(Library, EntryPoint = "ambient_clock_nearest_hit", CallingConvention = Cdecl)]
    public static extern Status ClockNearestHit(IntPtr context, Clock clock, TempoMap tempo, StepGrid grid, double local, out Hit hit);
    [DllImport(Library, EntryPoint = "ambient_step_cursor_create", CallingConvention = Cdecl)]
    public static extern Status StepCursorCreate(IntPtr context, [In] ref StepCursorSettings settings, out StepCursor cursor);
    [DllImport(Library, EntryPoint = "ambient_step_cursor_create", CallingConvention = Cdecl)]
    public static extern Status StepCursorCreate(IntPtr context, IntPtr settings, out StepCursor cursor);
    /// <summary>Each new step up to `seconds` plus the lookahead, exactly once. The cursor stays where it is if `steps` is null or too small. `report` may be null.</summary>
    [DllImport(Library, EntryPoint = "ambient_step_cursor_poll", CallingConvention = Cdecl)]
    public static extern Status StepCursorPoll(IntPtr context, StepCursor cursor, TempoMap tempo, double seconds, [Out] Step[] steps, uint capacity, out uint count, out StepReport report);
    /// <summary>Each new step up to `seconds` plus the lookahead, exactly once. The cursor stays where it is if `steps` is null or too small. `report` may be null.</summary>
    [DllImport(Library, EntryPoint = "ambient_step_cursor_poll", CallingConvention = Cdecl)]
    public static extern Status StepCursorPoll(IntPtr context, StepCursor cursor, TempoMap tempo, double seconds, IntPtr steps, uint capacity, out uint count, out StepReport report);
    /// <summary>Makes this the next step, earlier or later.</summary>
    [DllImport(Library, EntryPoint = "ambient_step_cursor_teleport", CallingConvention = Cdecl)]
    public static extern Status StepCursorTeleport(IntPtr context, StepCursor cursor, TempoMap tempo, long bar, int step);
    /// <summary>A solid box at rest. `density` is in kilograms for a cubic unit.</summary>
    [DllImport(Library, EntryPoint = "ambient_fluid_body_box", CallingConvention = Cdecl)]
    public static extern FluidBody FluidBodyBox(AmbientVec3 halfExtents, float density);
    /// <summary>Likewise a ball.</summary>
    [DllImport(Library, EntryPoint = "ambient_fluid_body_sphere", CallingConvention = Cdecl)]
    public static extern FluidBody FluidBodySphere(float radius, float density);
    /// <summary>Has the fluid move one of its colliders, under gravity and the liquid's push, inside each step. It meets no other collider. Afterwards read `ambient_collider_pose`. Up to 1,024 bodies.</summary>
    [DllImport(Library, EntryPoint = "ambient_fluid_set_body", CallingConvention = Cdecl)]
    public static extern Status FluidSetBody(IntPtr context, Fluid fluid, AmbientCollider collider, FluidBody body);
    /// <summary>With its velocities as the last step left them.</summary>
    [DllImport(Library, EntryPoint = "ambient_fluid_body", CallingConvention = Cdecl)]
    public static extern Status FluidBody(IntPtr context, Fluid fluid, AmbientCollider collider, out FluidBody body);
    /// <summary>The collider stays, and only the host moves it again.</summary>
    [DllImport(Library, EntryPoint = "ambient_fluid_remove_body", CallingConvention = Cdecl)]
    public static extern Status FluidRemoveBody(IntPtr context, Fluid fluid, AmbientCollider collider);
    /// <summary>The first liquid within `reach`, to about half a spacing. Colliders don't stop the ray.</summary>
    [DllImport(Library, EntryPoint = "ambient_fluid_cast_ray", CallingConvention = Cdecl)]
    public static extern Status FluidCastRay(IntPtr context, Fluid fluid, AmbientVec3 start, AmbientVec3 direction, float reach, out FluidHit hit);
    /// <summary>How much liquid is in a box, and how it moves.</summary>
    [DllImport(Library, EntryPoint = "ambient_fluid_contents_of_box", CallingConvention = Cdecl)]
    public static extern Status FluidContentsOfBox(IntPtr context, Fluid fluid, AmbientPose pose, AmbientVec3 halfExtents, out FluidContents contents);
    /// <summary>The particles whose centres are in a box.</summary>
    [DllImport(Library, EntryPoint = "ambient_fluid_particles_in_box", CallingConvention = Cdecl)]
    public static extern Status FluidParticlesInBox(IntPtr context, Fluid fluid, AmbientPose pose, AmbientVec3 halfExtents, [Out] AmbientParticle[] particles, uint capacity, out uint count);
    /// <summary>The particles whose centres are in a box.</summary>
    [DllImport(Library, EntryPoint = "ambient_fluid_particles_in_box", CallingConvention = Cdecl)]
    public static extern Status FluidParticlesInBox(IntPtr context, Fluid fluid, AmbientPose pose, AmbientVec3 halfExtents, IntPtr particles, uint capacity, out uint count);
    /// <summary>The colour that the mesh gives this liquid. Other changes to the liquid keep it.</summary>
    [DllImport(Library, EntryPoint = "ambient_fluid_set_colour", CallingConvention = Cdecl)]
    public static extern Status FluidSetColour(IntPtr context, Fluid fluid, uint liquid, Colour colour);
    /// <summary>A light blue until it is set, or taken from the world of an exchange.</summary>
    [DllImport(Library, EntryPoint = "ambient_fluid_colour", CallingConvention = Cdecl)]
    public static extern Status FluidColour(IntPtr context, Fluid fluid, uint liquid, out Colour colour);
    /// <summary>Empty until it is updated.</summary>
    [DllImport(Library, EntryPoint = "ambient_fluid_mesh_create", CallingConvention = Cdecl)]
    public static extern Status FluidMeshCreate(IntPtr context, out FluidMesh mesh);
    /// <summary>Finds the closed surface that encloses the fluid's volume, with edges about a spacing long.</summary>
    [DllImport(Library, EntryPoint = "ambient_fluid_mesh_update", CallingConvention = Cdecl)]
    public static extern Status FluidMeshUpdate(IntPtr context, FluidMesh mesh, Fluid fluid, out FluidMeshSize size);
    /// <summary>The last update's mesh, in the world's frame, anticlockwise from outside. Any array may be null. If one that isn't is too small, it gives `AMBIENT_BUFFER_TOO_SMALL` and writes nothing.</summary>
    [DllImport(Library, EntryPoint = "ambient_fluid_mesh_write", CallingConvention = Cdecl)]
    public static extern Status FluidMeshWrite(IntPtr context, FluidMesh mesh, [Out] AmbientVec3[] positions, [Out] AmbientVec3[] normals, [Out] AmbientVec3[] velocities, [Out] Colour[] colours, uint vertexCapacity, [Out] uint[] indices, uint indexCapacity);
    /// <summary>The last update's mesh, in the world's frame, anticlockwise from outside. Any array may be null. If one that isn't is too small, it gives `AMBIENT_BUFFER_TOO_SMALL` and writes nothing.</summary>
    [DllImport(Library, EntryPoint = "ambient_fluid_mesh_write", CallingConvention = Cdecl)]
    public static extern Status FluidMeshWrite(IntPtr context, FluidMesh mesh, IntPtr positions, IntPtr normals, IntPtr velocities, IntPtr colours, uint vertexCapacity, IntPtr indices, uint indexCapacity);
    /// <summary>They are artistic.</summary>
    [DllImport(Library, EntryPoint = "ambient_default_spray_settings", CallingConvention = Cdecl)]
    public static extern SpraySettings DefaultSpraySettings();
    /// <summary>With no particles.</summary>
    [DllImport(Library, EntryPoint = "ambient_spray_create", CallingConvention = Cdecl)]
    public static extern Status SprayCreate(IntPtr context, [In] ref SpraySettings settings, out Spray spray);
    /// <summary>With no particles.</summary>
    [DllImport(Library, EntryPoint = "ambient_spray_create", CallingConvention = Cdecl)]
    public static extern Status SprayCreate(IntPtr context, IntPtr settings, out Spray spray);
    /// <summary>After the fluid's step, with the time that it simulated. `left_out`, which may be null, counts new particles for which there was no room.</summary>
    [DllImport(Library, EntryPoint = "ambient_spray_step", CallingConvention = Cdecl)]
    public static extern Status SprayStep(IntPtr context, Spray spray, Fluid fluid, float dt, out uint leftOut);
    /// <summary>Each step reorders them.</summary>
    [DllImport(Library, EntryPoint = "ambient_spray_particles", CallingConvention = Cdecl)]
    public static extern Status SprayParticles(IntPtr context, Spray spray, [Out] SprayParticle[] particles, uint capacity, out uint count);
    /// <summary>Each step reorders them.</summary>
    [DllImport(Library, EntryPoint = "ambient_spray_particles", CallingConvention = Cdecl)]
    public static extern Status SprayParticles(IntPtr context, Spray spray, IntPtr particles, uint capacity, out uint count);
    /// <summary>Removes every particle.</summary>
    [DllImport(Library, EntryPoint = "ambient_spray_clear", CallingConvention = Cdecl)]
    public static extern Status SprayClear(IntPtr context, Spray spray);
    /// <summary>Adds `offset` to every particle.</summary>
    [DllImport(Library, EntryPoint = "ambient_spray_shift_origin", CallingConvention = Cdecl)]
    public static extern Status SprayShiftOrigin(IntPtr context, Spray spray, AmbientVec3 offset);
    /// <summary>With no gravity.</summary>
    [DllImport(Library, EntryPoint = "ambient_default_xpbd_settings", CallingConvention = Cdecl)]
    public static extern XpbdSettings DefaultXpbdSettings();
    /// <summary>With no particles.</summary>
    [DllImport(Library, EntryPoint = "ambient_xpbd_create", CallingConvention = Cdecl)]
    public static extern Status XpbdCreate(IntPtr context, [In] ref XpbdSettings settings, out Xpbd solver);
    /// <summary>With no particles.</summary>
    [DllImport(Library, EntryPoint = "ambient_xpbd_create", CallingConvention = Cdecl)]
    public static extern Status XpbdCreate(IntPtr context, IntPtr settings, out Xpbd solver);
    /// <summary>Colliders and fields are not stored, so add them again, in the same order.</summary>
    [DllImport(Library, EntryPoint = "ambient_xpbd_load", CallingConvention = Cdecl)]
    public static extern Status XpbdLoad(IntPtr context, [In] byte[] bytes, uint count, out Xpbd solver);
    /// <summary>Colliders and fields are not stored, so add them again, in the same order.</summary>
    [DllImport(Library, EntryPoint = "ambient_xpbd_load", CallingConvention = Cdecl)]
    public static extern Status XpbdLoad(IntPtr context, IntPtr bytes, uint count, out Xpbd solver);
    /// <summary>Goes back to a snapshot, keeping the solver's colliders and fields as they are.</summary>
    [DllImport(Library, EntryPoint = "ambient_xpbd_restore", CallingConvention = Cdecl)]
    public static extern Status XpbdRestore(IntPtr context, Xpbd solver, [In] byte[] bytes, uint count);
    /// <summary>Goes back to a snapshot, keeping the solver's colliders and fields as they are.</summary>
    [DllImport(Library, EntryPoint = "ambient_xpbd_restore", CallingConvention = Cdecl)]
    public static extern Status XpbdRestore(IntPtr context, Xpbd solver, IntPtr bytes, uint count);
    /// <summary>The solver's own set, which its step applies. It goes with the solver, and can't be destroyed.</summary>
    [DllImport(Library, EntryPoint = "ambient_xpbd_fields", CallingConvention = Cdecl)]
    public static extern Status XpbdFields(IntPtr context, Xpbd solver, out FieldSet fields);
    /// <summary>Likewise.</summary>
    [DllImport(Library, EntryPoint = "ambient_xpbd_colliders", CallingConvention = Cdecl)]
    public static extern Status XpbdColliders(IntPtr context, Xpbd solver, out ColliderSet colliders);
    /// <summary>As they are now.</summary>
    [DllImport(Library, EntryPoint = "ambient_xpbd_settings", CallingConvention = Cdecl)]
    public static extern Status XpbdSettings(IntPtr context, Xpbd solver, out XpbdSettings settings);
    /// <summary>As they are now.</summary>
    [DllImport(Library, EntryPoint = "ambient_xpbd_settings", CallingConvention = Cdecl)]
    public static extern Status XpbdSettings(IntPtr context, Xpbd solver, IntPtr settings);
    /// <summary>Replaces all of them, from the next step on.</summary>
    [DllImport(Library, EntryPoint = "ambient_xpbd_set_settings", CallingConvention = Cdecl)]
    public static extern Status XpbdSetSettings(IntPtr context, Xpbd solver, [In] ref XpbdSettings settings);
    /// <summary>Replaces all of them, from the next step on.</summary>
    [DllImport(Library, EntryPoint = "ambient_xpbd_set_settings", CallingConvention = Cdecl)]
    public static extern Status XpbdSetSettings(IntPtr context, Xpbd solver, IntPtr settings);
    /// <summary>An inverse mass of zero is pinned. `particle` may be null.</summary>
    [DllImport(Library, EntryPoint = "ambient_xpbd_add_particle", CallingConvention = Cdecl)]
    public static extern Status XpbdAddParticle(IntPtr context, Xpbd solver, AmbientVec3 position, AmbientVec3 velocity, float inverseMass, out uint particle);
    /// <summary>Places one particle, sweeping nothing.</summary>
    [DllImport(Library, EntryPoint = "ambient_xpbd_set_particle", CallingConvention = Cdecl)]
    public static extern Status XpbdSetParticle(IntPtr context, Xpbd solver, uint particle, AmbientVec3 position, AmbientVec3 velocity);
    /// <summary>Ties a particle to a point. To move the pin, pin it again: it travels during the next step.</summary>
    [DllImport(Library, EntryPoint = "ambient_xpbd_pin", CallingConvention = Cdecl)]
    public static extern Status XpbdPin(IntPtr context, Xpbd solver, uint particle, AmbientVec3 target, float compliance);
    /// <summary>The particle gets its mass back, and keeps the pin's velocity.</summary>
    [DllImport(Library, EntryPoint = "ambient_xpbd_unpin", CallingConvention = Cdecl)]
    public static extern Status XpbdUnpin(IntPtr context, Xpbd solver, uint particle);
    /// <summary>`constraint` may be null. A solver takes 2^24 of each number of particles.</summary>
    [DllImport(Library, EntryPoint = "ambient_constraint_add", CallingConvention = Cdecl)]
    public static extern Status ConstraintAdd(IntPtr context, Xpbd solver, ConstraintSettings definition, out Constraint constraint);
    /// <summary>A length or an angle, as its kind has.</summary>
    [DllImport(Library, EntryPoint = "ambient_constraint_set_rest", CallingConvention = Cdecl)]
    public static extern Status ConstraintSetRest(IntPtr context, Xpbd solver, Constraint constraint, float rest);
    /// <summary>From 0 to 1e15.</summary>
    [DllImport(Library, EntryPoint = "ambient_constraint_set_compliance", CallingConvention = Cdecl)]
    public static extern Status ConstraintSetCompliance(IntPtr context, Xpbd solver, Constraint constraint, float compliance);
    /// <summary>Resists a change of its length or angle, and no other motion: a force for each unit of speed, or a torque for each radian a second.</summary>
    [DllImport(Library, EntryPoint = "ambient_constraint_set_damping", CallingConvention = Cdecl)]
    public static extern Status ConstraintSetDamping(IntPtr context, Xpbd solver, Constraint constraint, float damping);
    /// <summary>Its particles stay.</summary>
    [DllImport(Library, EntryPoint = "ambient_constraint_remove", CallingConvention = Cdecl)]
    public static extern Status ConstraintRemove(IntPtr context, Xpbd solver, Constraint constraint);
    /// <summary>`report` may be null.</summary>
    [DllImport(Library, EntryPoint = "ambient_xpbd_step", CallingConvention = Cdecl)]
    public static extern Status XpbdStep(IntPtr context, Xpbd solver, float dt, out XpbdReport report);
    /// <summary>By the particles' numbers.</summary>
    [DllImport(Library, EntryPoint = "ambient_xpbd_positions", CallingConvention = Cdecl)]
    public static extern Status XpbdPositions(IntPtr context, Xpbd solver, [Out] AmbientVec3[] positions, uint capacity, out uint count);
    /// <summary>By the particles' numbers.</summary>
    [DllImport(Library, EntryPoint = "ambient_xpbd_positions", CallingConvention = Cdecl)]
    public static extern Status XpbdPositions(IntPtr context, Xpbd solver, IntPtr positions, uint capacity, out uint count);
    /// <summary>Likewise.</summary>
    [DllImport(Library, EntryPoint = "ambient_xpbd_velocities", CallingConvention = Cdecl)]
    public static extern Status XpbdVelocities(IntPtr context, Xpbd solver, [Out] AmbientVec3[] velocities, uint capacity, out uint count);
    /// <summary>Likewise.</summary>
    [DllImport(Library, EntryPoint = "ambient_xpbd_velocities", CallingConvention = Cdecl)]
    public static extern Status XpbdVelocities(IntPtr context, Xpbd solver, IntPtr velocities, uint capacity, out uint count);
    /// <summary>Carries the particles, their velocities and the pins by `change`, at once.</summary>
    [DllImport(Library, EntryPoint = "ambient_xpbd_teleport", CallingConvention = Cdecl)]
    public static extern Status XpbdTeleport(IntPtr context, Xpbd solver, AmbientPose change);
    /// <summary>Adds `offset` to the particles, pins, colliders and fields.</summary>
    [DllImport(Library, EntryPoint = "ambient_xpbd_shift_origin", CallingConvention = Cdecl)]
    public static extern Status XpbdShiftOrigin(IntPtr context, Xpbd solver, AmbientVec3 offset);
    /// <summary>A point, with a rate of zero.</summary>
    [DllImport(Library, EntryPoint = "ambient_default_emitter_settings", CallingConvention = Cdecl)]
    public static extern EmitterSettings DefaultEmitterSettings();
    /// <summary>At rest at the origin, of unit mass, and lasting for ever.</summary>
    [DllImport(Library, EntryPoint = "ambient_default_particle_state", CallingConvention = Cdecl)]
    public static extern ParticleState DefaultParticleState();
    /// <summary>With room for 16,384 particles.</summary>
    [DllImport(Library, EntryPoint = "ambient_default_particle_system_settings", CallingConvention = Cdecl)]
    public static extern ParticleSystemSettings DefaultParticleSystemSettings();
    /// <summary>It belongs to nothing: step it alone, into a system or into a fluid.</summary>
    [DllImport(Library, EntryPoint = "ambient_emitter_create", CallingConvention = Cdecl)]
    public static extern Status EmitterCreate(IntPtr context, [In] ref EmitterSettings settings, AmbientPose pose, out Emitter emitter);
    /// <summary>It belongs to nothing: step it alone, into a system or into a fluid.</summary>
    [DllImport(Library, EntryPoint = "ambient_emitter_create", CallingConvention = Cdecl)]
    public static extern Status EmitterCreate(IntPtr context, IntPtr settings, AmbientPose pose, out Emitter emitter);
    /// <summary>With its settings, its way and its place in the stream.</summary>
    [DllImport(Library, EntryPoint = "ambient_emitter_load", CallingConvention = Cdecl)]
    public static extern Status EmitterLoad(IntPtr context, [In] byte[] bytes, uint count, out Emitter emitter);
    /// <summary>With its settings, its way and its place in the stream.</summary>
    [DllImport(Library, EntryPoint = "ambient_emitter_load", CallingConvention = Cdecl)]
    public static extern Status EmitterLoad(IntPtr context, IntPtr bytes, uint count, out Emitter emitter);
    /// <summary>Goes back to a snapshot.</summary>
    [DllImport(Library, EntryPoint = "ambient_emitter_restore", CallingConvention = Cdecl)]
    public static extern Status EmitterRestore(IntPtr context, Emitter emitter, [In] byte[] bytes, uint count);
    /// <summary>Goes back to a snapshot.</summary>
    [DllImport(Library, EntryPoint = "ambient_emitter_restore", CallingConvention = Cdecl)]
    public static extern Status EmitterRestore(IntPtr context, Emitter emitter, IntPtr bytes, uint count);
    /// <summary>As they are now.</summary>
    [DllImport(Library, EntryPoint = "ambient_emitter_settings", CallingConvention = Cdecl)]
    public static extern Status EmitterSettings(IntPtr context, Emitter emitter, out EmitterSettings settings);
    /// <summary>As they are now.</summary>
    [DllImport(Library, EntryPoint = "ambient_emitter_settings", CallingConvention = Cdecl)]
    public static extern Status EmitterSettings(IntPtr context, Emitter emitter, IntPtr settings);
    /// <summary>Applies from the next step, without restarting the stream.</summary>
    [DllImport(Library, EntryPoint = "ambient_emitter_set_settings", CallingConvention = Cdecl)]
    public static extern Status EmitterSetSettings(IntPtr context, Emitter emitter, [In] ref EmitterSettings settings);
    /// <summary>Applies from the next step, without restarting the stream.</summary>
    [DllImport(Library, EntryPoint = "ambient_emitter_set_settings", CallingConvention = Cdecl)]
    public static extern Status EmitterSetSettings(IntPtr context, Emitter emitter, IntPtr settings);
    /// <summary>It travels there during the next step, leaving an even trail.</summary>
    [DllImport(Library, EntryPoint = "ambient_emitter_set_pose", CallingConvention = Cdecl)]
    public static extern Status EmitterSetPose(IntPtr context, Emitter emitter, AmbientPose pose);
    /// <summary>Jumps there, leaving no trail.</summary>
    [DllImport(Library, EntryPoint = "ambient_emitter_teleport", CallingConvention = Cdecl)]
    public static extern Status EmitterTeleport(IntPtr context, Emitter emitter, AmbientPose pose);
    /// <summary>Adds `offset` to where it is and where it is heading.</summary>
    [DllImport(Library, EntryPoint = "ambient_emitter_shift_origin", CallingConvention = Cdecl)]
    public static extern Status EmitterShiftOrigin(IntPtr context, Emitter emitter, AmbientVec3 offset);
    /// <summary>`count` more particles, all born at the start of the next step.</summary>
    [DllImport(Library, EntryPoint = "ambient_emitter_burst", CallingConvention = Cdecl)]
    public static extern Status EmitterBurst(IntPtr context, Emitter emitter, uint count);
    /// <summary>For the host's own particles: each birth, oldest first, to be moved on by its age. The emitter stays as it is if `births` is null or too small.</summary>
    [DllImport(Library, EntryPoint = "ambient_emitter_step", CallingConvention = Cdecl)]
    public static extern Status EmitterStep(IntPtr context, Emitter emitter, float dt, [Out] ParticleState[] births, uint capacity, out uint count);
    /// <summary>For the host's own particles: each birth, oldest first, to be moved on by its age. The emitter stays as it is if `births` is null or too small.</summary>
    [DllImport(Library, EntryPoint = "ambient_emitter_step", CallingConvention = Cdecl)]
    public static extern Status EmitterStep(IntPtr context, Emitter emitter, float dt, IntPtr births, uint capacity, out uint count);
    /// <summary>Steps the emitter into a fluid, after the fluid's own step. `left_out` may be null.</summary>
    [DllImport(Library, EntryPoint = "ambient_fluid_emit", CallingConvention = Cdecl)]
    public static extern Status FluidEmit(IntPtr context, Fluid fluid, Emitter emitter, float dt, out ulong leftOut);
    /// <summary>There is no gravity until it is added as a field.</summary>
    [DllImport(Library, EntryPoint = "ambient_particle_system_create", CallingConvention = Cdecl)]
    public static extern Status ParticleSystemCreate(IntPtr context, [In] ref ParticleSystemSettings settings, out AmbientParticleSystem system);
    /// <summary>There is no gravity until it is added as a field.</summary>
    [DllImport(Library, EntryPoint = "ambient_particle_system_create", CallingConvention = Cdecl)]
    public static extern Status ParticleSystemCreate(IntPtr context, IntPtr settings, out AmbientParticleSystem system);
    /// <summary>Colliders and fields are not stored, so add them again.</summary>
    [DllImport(Library, EntryPoint = "ambient_particle_system_load", CallingConvention = Cdecl)]
    public static extern Status ParticleSystemLoad(IntPtr context, [In] byte[] bytes, uint count, out AmbientParticleSystem system);
    /// <summary>Colliders and fields are not stored, so add them again.</summary>
    [DllImport(Library, EntryPoint = "ambient_particle_system_load", CallingConvention = Cdecl)]
    public static extern Status ParticleSystemLoad(IntPtr context, IntPtr bytes, uint count, out AmbientParticleSystem system);
    /// <summary>Goes back to a snapshot, keeping the system's colliders and fields as they are.</summary>
    [DllImport(Library, EntryPoint = "ambient_particle_system_restore", CallingConvention = Cdecl)]
    public static extern Status ParticleSystemRestore(IntPtr context, AmbientParticleSystem system, [In] byte[] bytes, uint count);
    /// <summary>Goes back to a snapshot, keeping the system's colliders and fields as they are.</summary>
    [DllImport(Library, EntryPoint = "ambient_particle_system_restore", CallingConvention = Cdecl)]
    public static extern Status ParticleSystemRestore(IntPtr context, AmbientParticleSystem system, IntPtr bytes, uint count);
    /// <summary>The system's own set, which its step applies. It goes with the system, and can't be destroyed.</summary>
    [DllImport(Library, EntryPoint = "ambient_particle_system_fields", CallingConvention = Cdecl)]
    public static extern Status ParticleSystemFields(IntPtr context, AmbientParticleSystem system, out FieldSet fields);
    /// <summary>Likewise.</summary>
    [DllImport(Library, EntryPoint = "ambient_particle_system_colliders", CallingConvention = Cdecl)]
    public static extern Status ParticleSystemColliders(IntPtr context, AmbientParticleSystem system, out ColliderSet colliders);
    /// <summary>As they are now.</summary>
    [DllImport(Library, EntryPoint = "ambient_particle_system_settings", CallingConvention = Cdecl)]
    public static extern Status ParticleSystemSettings(IntPtr context, AmbientParticleSystem system, out ParticleSystemSettings settings);
    /// <summary>As they are now.</summary>
    [DllImport(Library, EntryPoint = "ambient_particle_system_settings", CallingConvention = Cdecl)]
    public static extern Status ParticleSystemSettings(IntPtr context, AmbientParticleSystem system, IntPtr settings);
    /// <summary>Changes all but the capacity.</summary>
    [DllImport(Library, EntryPoint = "ambient_particle_system_set_settings", CallingConvention = Cdecl)]
    public static extern Status ParticleSystemSetSettings(IntPtr context, AmbientParticleSystem system, [In] ref ParticleSystemSettings settings);
    /// <summary>Changes all but the capacity.</summary>
    [DllImport(Library, EntryPoint = "ambient_particle_system_set_settings", CallingConvention = Cdecl)]
    public static extern Status ParticleSystemSetSettings(IntPtr context, AmbientParticleSystem system, IntPtr settings);
    /// <summary>`particle` may be null.</summary>
    [DllImport(Library, EntryPoint = "ambient_particle_system_add", CallingConvention = Cdecl)]
    public static extern Status ParticleSystemAdd(IntPtr context, AmbientParticleSystem system, ParticleState state, out SystemParticle particle);
    /// <summary>The last particle takes its row.</summary>
    [DllImport(Library, EntryPoint = "ambient_particle_system_remove", CallingConvention = Cdecl)]
    public static extern Status ParticleSystemRemove(IntPtr context, AmbientParticleSystem system, SystemParticle particle);
    /// <summary>Also steps the emitters, each named once, and takes in each particle at the instant of its birth. `report` may be null.</summary>
    [DllImport(Library, EntryPoint = "ambient_particle_system_step", CallingConvention = Cdecl)]
    public static extern Status ParticleSystemStep(IntPtr context, AmbientParticleSystem system, float dt, [In] Emitter[] emitters, uint emitterCount, out ParticleSystemReport report);
    /// <summary>Also steps the emitters, each named once, and takes in each particle at the instant of its birth. `report` may be null.</summary>
    [DllImport(Library, EntryPoint = "ambient_particle_system_step", CallingConvention = Cdecl)]
    public static extern Status ParticleSystemStep(IntPtr context, AmbientParticleSystem system, float dt, IntPtr emitters, uint emitterCount, out ParticleSystemReport report);
    /// <summary>In an order that holds until the next step, addition or removal.</summary>
    [DllImport(Library, EntryPoint = "ambient_particle_system_states", CallingConvention = Cdecl)]
    public static extern Status ParticleSystemStates(IntPtr context, AmbientParticleSystem system, [Out] ParticleState[] states, uint capacity, out uint count);
    /// <summary>In an order that holds until the next step, addition or removal.</summary>
    [DllImport(Library, EntryPoint = "ambient_particle_system_states", CallingConvention = Cdecl)]
    public static extern Status ParticleSystemStates(IntPtr context, AmbientParticleSystem system, IntPtr states, uint capacity, out uint count);
    /// <summary>In the same order.</summary>
    [DllImport(Library, EntryPoint = "ambient_particle_system_particles", CallingConvention = Cdecl)]
    public static extern Status ParticleSystemParticles(IntPtr context, AmbientParticleSystem system, [Out] SystemParticle[] particles, uint capacity, out uint count);
    /// <summary>In the same order.</summary>
    [DllImport(Library, EntryPoint = "ambient_particle_system_particles", CallingConvention = Cdecl)]
    public static extern Status ParticleSystemParticles(IntPtr context, AmbientParticleSystem system, IntPtr particles, uint capacity, out uint count);
    /// <summary>Where a particle is in that order.</summary>
    [DllImport(Library, EntryPoint = "ambient_particle_system_row_of", CallingConvention = Cdecl)]
    public static extern Status ParticleSystemRowOf(IntPtr context, AmbientParticleSystem system, SystemParticle particle, out uint row);
    /// <summary>Carries the particles and their velocities by `change`, at once.</summary>
    [DllImport(Library, EntryPoint = "ambient_particle_system_teleport", CallingConvention = Cdecl)]
    public static extern Status ParticleSystemTeleport(IntPtr context, AmbientParticleSystem system, AmbientPose change);
    /// <summary>Adds `offset` to the particles, colliders and fields, but not to emitters.</summary>
    [DllImport(Library, EntryPoint = "ambient_particle_system_shift_origin", CallingConvention = Cdecl)]
    public static extern Status ParticleSystemShiftOrigin(IntPtr context, AmbientParticleSystem system, AmbientVec3 offset);
    /// <summary>64 kinds of 256 slots.</summary>
    [DllImport(Library, EntryPoint = "ambient_default_pool_settings", CallingConvention = Cdecl)]
    public static extern PoolSettings DefaultPoolSettings();
    /// <summary>Empty, at time 0. Nothing allocates after this.</summary>
    [DllImport(Library, EntryPoint = "ambient_pool_create", CallingConvention = Cdecl)]
    public static extern Status PoolCreate(IntPtr context, [In] ref PoolSettings settings, out AmbientPool pool);
    /// <summary>Empty, at time 0. Nothing allocates after this.</summary>
    [DllImport(Library, EntryPoint = "ambient_pool_create", CallingConvention = Cdecl)]
    public static extern Status PoolCreate(IntPtr context, IntPtr settings, out AmbientPool pool);
    /// <summary>With its particles, its queue and its clock.</summary>
    [DllImport(Library, EntryPoint = "ambient_pool_load", CallingConvention = Cdecl)]
    public static extern Status PoolLoad(IntPtr context, [In] byte[] bytes, uint count, out AmbientPool pool);
    /// <summary>With its particles, its queue and its clock.</summary>
    [DllImport(Library, EntryPoint = "ambient_pool_load", CallingConvention = Cdecl)]
    public static extern Status PoolLoad(IntPtr context, IntPtr bytes, uint count, out AmbientPool pool);
    /// <summary>Goes back to a snapshot.</summary>
    [DllImport(Library, EntryPoint = "ambient_pool_restore", CallingConvention = Cdecl)]
    public static extern Status PoolRestore(IntPtr context, AmbientPool pool, [In] byte[] bytes, uint count);
    /// <summary>Goes back to a snapshot.</summary>
    [DllImport(Library, EntryPoint = "ambient_pool_restore", CallingConvention = Cdecl)]
    public static extern Status PoolRestore(IntPtr context, AmbientPool pool, IntPtr bytes, uint count);
    /// <summary>Queues a particle. Steps place the earliest births first.</summary>
    [DllImport(Library, EntryPoint = "ambient_pool_spawn", CallingConvention = Cdecl)]
    public static extern Status PoolSpawn(IntPtr context, AmbientPool pool, PoolSpawn spawn);
    /// <summary>Advances the clock and places spawns. `report` may be null.</summary>
    [DllImport(Library, EntryPoint = "ambient_pool_step", CallingConvention = Cdecl)]
    public static extern Status PoolStep(IntPtr context, AmbientPool pool, double dt, out PoolReport report);
    /// <summary>The same on an outside clock, such as a song's, which may stand still or jump back.</summary>
    [DllImport(Library, EntryPoint = "ambient_pool_step_to", CallingConvention = Cdecl)]
    public static extern Status PoolStepTo(IntPtr context, AmbientPool pool, double time, out PoolReport report);
    /// <summary>Empties one slot.</summary>
    [DllImport(Library, EntryPoint = "ambient_pool_remove", CallingConvention = Cdecl)]
    public static extern Status PoolRemove(IntPtr context, AmbientPool pool, PoolSlot slot);
    /// <summary>Empties every slot and the queue.</summary>
    [DllImport(Library, EntryPoint = "ambient_pool_clear", CallingConvention = Cdecl)]
    public static extern Status PoolClear(IntPtr context, AmbientPool pool);
    /// <summary>Adds `offset` to every particle, placed or queued.</summary>
    [DllImport(Library, EntryPoint = "ambient_pool_shift_origin", CallingConvention = Cdecl)]
    public static extern Status PoolShiftOrigin(IntPtr context, AmbientPool pool, AmbientVec3 offset);
    /// <summary>Its clocks, and the size of its texture.</summary>
    [DllImport(Library, EntryPoint = "ambient_pool_state", CallingConvention = Cdecl)]
    public static extern Status PoolState(IntPtr context, AmbientPool pool, out PoolState state);
    /// <summary>The whole texture, row by row, four floats a texel.</summary>
    [DllImport(Library, EntryPoint = "ambient_pool_texels", CallingConvention = Cdecl)]
    public static extern Status PoolTexels(IntPtr context, AmbientPool pool, [Out] float[] texels, uint capacity, out uint count);
    /// <summary>The whole texture, row by row, four floats a texel.</summary>
    [DllImport(Library, EntryPoint = "ambient_pool_texels", CallingConvention = Cdecl)]
    public static extern Status PoolTexels(IntPtr context, AmbientPool pool, IntPtr texels, uint capacity, out uint count);
    /// <summary>The slots that the last step wrote.</summary>
    [DllImport(Library, EntryPoint = "ambient_pool_changes", CallingConvention = Cdecl)]
    public static extern Status PoolChanges(IntPtr context, AmbientPool pool, [Out] PoolSlot[] slots, uint capacity, out uint count);
    /// <summary>The slots that the last step wrote.</summary>
    [DllImport(Library, EntryPoint = "ambient_pool_changes", CallingConvention = Cdecl)]
    public static extern Status PoolChanges(IntPtr context, AmbientPool pool, IntPtr slots, uint capacity, out uint count);
    /// <summary>Sixteen floats for each of those slots: its four texels.</summary>
    [DllImport(Library, EntryPoint = "ambient_pool_changed_texels", CallingConvention = Cdecl)]
    public static extern Status PoolChangedTexels(IntPtr context, AmbientPool pool, [Out] float[] texels, uint capacity, out uint count);
    /// <summary>Sixteen floats for each of those slots: its four texels.</summary>
    [DllImport(Library, EntryPoint = "ambient_pool_changed_texels", CallingConvention = Cdecl)]
    public static extern Status PoolChangedTexels(IntPtr context, AmbientPool pool, IntPtr texels, uint capacity, out uint count);
    /// <summary>Of at least four points that are not all in one plane.</summary>
    [DllImport(Library, EntryPoint = "ambient_hull_create", CallingConvention = Cdecl)]
    public static extern Status HullCreate(IntPtr context, [In] AmbientVec3[] points, uint count, out Hull hull);
    /// <summary>Of at least four points that are not all in one plane.</summary>
    [DllImport(Library, EntryPoint = "ambient_hull_create", CallingConvention = Cdecl)]
    public static extern Status HullCreate(IntPtr context, IntPtr points, uint count, out Hull hull);
    /// <summary>A hull that contains this one and adds little volume. Each limit is at least 4, or 0 for none.</summary>
    [DllImport(Library, EntryPoint = "ambient_hull_create_simplified", CallingConvention = Cdecl)]
    public static extern Status HullCreateSimplified(IntPtr context, Hull hull, uint maxVertices, uint maxPlanes, out Hull simplified);
    /// <summary>The part on or below `plane`.</summary>
    [DllImport(Library, EntryPoint = "ambient_hull_create_clipped", CallingConvention = Cdecl)]
    public static extern Status HullCreateClipped(IntPtr context, Hull hull, AmbientPlane plane, out Hull clipped);
    /// <summary>In the frame and unit of its points.</summary>
    [DllImport(Library, EntryPoint = "ambient_hull_info", CallingConvention = Cdecl)]
    public static extern Status HullInfo(IntPtr context, Hull hull, out HullInfo info);
    /// <summary>Its corners, which `ambient_world_add_solid_hull` takes too.</summary>
    [DllImport(Library, EntryPoint = "ambient_hull_vertices", CallingConvention = Cdecl)]
    public static extern Status HullVertices(IntPtr context, Hull hull, [Out] AmbientVec3[] vertices, uint capacity, out uint count);
    /// <summary>Its corners, which `ambient_world_add_solid_hull` takes too.</summary>
    [DllImport(Library, EntryPoint = "ambient_hull_vertices", CallingConvention = Cdecl)]
    public static extern Status HullVertices(IntPtr context, Hull hull, IntPtr vertices, uint capacity, out uint count);
    /// <summary>Three for each triangle, anticlockwise from outside.</summary>
    [DllImport(Library, EntryPoint = "ambient_hull_indices", CallingConvention = Cdecl)]
    public static extern Status HullIndices(IntPtr context, Hull hull, [Out] uint[] indices, uint capacity, out uint count);
    /// <summary>Three for each triangle, anticlockwise from outside.</summary>
    [DllImport(Library, EntryPoint = "ambient_hull_indices", CallingConvention = Cdecl)]
    public static extern Status HullIndices(IntPtr context, Hull hull, IntPtr indices, uint capacity, out uint count);
    /// <summary>One for each flat face, facing out.</summary>
    [DllImport(Library, EntryPoint = "ambient_hull_planes", CallingConvention = Cdecl)]
    public static extern Status HullPlanes(IntPtr context, Hull hull, [Out] AmbientPlane[] planes, uint capacity, out uint count);
    /// <summary>One for each flat face, facing out.</summary>
    [DllImport(Library, EntryPoint = "ambient_hull_planes", CallingConvention = Cdecl)]
    public static extern Status HullPlanes(IntPtr context, Hull hull, IntPtr planes, uint capacity, out uint count);
    /// <summary>Writes 1 or 0 for each point. The surface is inside, and a point that isn't finite is outside.</summary>
    [DllImport(Library, EntryPoint = "ambient_hull_contains", CallingConvention = Cdecl)]
    public static extern Status HullContains(IntPtr context, Hull hull, [In] AmbientVec3[] points, uint count, [Out] byte[] inside);
    /// <summary>Writes 1 or 0 for each point. The surface is inside, and a point that isn't finite is outside.</summary>
    [DllImport(Library, EntryPoint = "ambient_hull_contains", CallingConvention = Cdecl)]
    public static extern Status HullContains(IntPtr context, Hull hull, IntPtr points, uint count, IntPtr inside);
    /// <summary>`samples` are negative inside the solid. x varies fastest, then y.</summary>
    [DllImport(Library, EntryPoint = "ambient_distance_field_create", CallingConvention = Cdecl)]
    public static extern Status DistanceFieldCreate(IntPtr context, DistanceGrid grid, [In] float[] samples, uint count, out DistanceField field);
    /// <summary>`samples` are negative inside the solid. x varies fastest, then y.</summary>
    [DllImport(Library, EntryPoint = "ambient_distance_field_create", CallingConvention = Cdecl)]
    public static extern Status DistanceFieldCreate(IntPtr context, DistanceGrid grid, IntPtr samples, uint count, out DistanceField field);
    /// <summary>The solid that the triangles enclose; their parts may overlap. If `hollow`, a sealed cavity whose walls face into it stays empty.</summary>
    [DllImport(Library, EntryPoint = "ambient_distance_field_bake", CallingConvention = Cdecl)]
    public static extern Status DistanceFieldBake(IntPtr context, [In] AmbientVec3[] vertices, uint vertexCount, [In] uint[] indices, uint indexCount, float spacing, int hollow, out DistanceField field);
    /// <summary>The solid that the triangles enclose; their parts may overlap. If `hollow`, a sealed cavity whose walls face into it stays empty.</summary>
    [DllImport(Library, EntryPoint = "ambient_distance_field_bake", CallingConvention = Cdecl)]
    public static extern Status DistanceFieldBake(IntPtr context, IntPtr vertices, uint vertexCount, IntPtr indices, uint indexCount, float spacing, int hollow, out DistanceField field);
    /// <summary>From what `ambient_save` wrote.</summary>
    [DllImport(Library, EntryPoint = "ambient_distance_field_load", CallingConvention = Cdecl)]
    public static extern Status DistanceFieldLoad(IntPtr context, [In] byte[] bytes, uint count, out DistanceField field);
    /// <summary>From what `ambient_save` wrote.</summary>
    [DllImport(Library, EntryPoint = "ambient_distance_field_load", CallingConvention = Cdecl)]
    public static extern Status DistanceFieldLoad(IntPtr context, IntPtr bytes, uint count, out DistanceField field);
    /// <summary>Outside the grid's box, a lower bound.</summary>
    [DllImport(Library, EntryPoint = "ambient_distance_field_at", CallingConvention = Cdecl)]
    public static extern Status DistanceFieldAt(IntPtr context, DistanceField field, AmbientVec3 point, out SurfaceDistance distance);
    /// <summary>The set keeps a copy, so the hull may be destroyed.</summary>
    [DllImport(Library, EntryPoint = "ambient_collider_add_hull", CallingConvention = Cdecl)]
    public static extern Status ColliderAddHull(IntPtr context, ColliderSet colliders, Hull hull, AmbientPose pose, out AmbientCollider collider);
    /// <summary>Likewise.</summary>
    [DllImport(Library, EntryPoint = "ambient_collider_add_distance_field", CallingConvention = Cdecl)]
    public static extern Status ColliderAddDistanceField(IntPtr context, ColliderSet colliders, DistanceField field, AmbientPose pose, out AmbientCollider collider);
    /// <summary>At rest at `start`.</summary>
    [DllImport(Library, EntryPoint = "ambient_spring_create", CallingConvention = Cdecl)]
    public static extern Status SpringCreate(IntPtr context, AmbientVec3 start, float frequency, float dampingRatio, out Spring spring);
    /// <summary>The target moved at `target_velocity` for `dt`, and is now at `target`. Given that, the spring settles on it with no lag; pass zero for a target that holds still. `state` may be null.</summary>
    [DllImport(Library, EntryPoint = "ambient_spring_step", CallingConvention = Cdecl)]
    public static extern Status SpringStep(IntPtr context, Spring spring, AmbientVec3 target, AmbientVec3 targetVelocity, float dt, out SpringState state);
    /// <summary>Without stepping.</summary>
    [DllImport(Library, EntryPoint = "ambient_spring_state", CallingConvention = Cdecl)]
    public static extern Status SpringState(IntPtr context, Spring spring, out SpringState state);
    /// <summary>Keeps the value and the velocity.</summary>
    [DllImport(Library, EntryPoint = "ambient_spring_tune", CallingConvention = Cdecl)]
    public static extern Status SpringTune(IntPtr context, Spring spring, float frequency, float dampingRatio);
    /// <summary>Jumps to `value`, moving at `velocity`.</summary>
    [DllImport(Library, EntryPoint = "ambient_spring_teleport", CallingConvention = Cdecl)]
    public static extern Status SpringTeleport(IntPtr context, Spring spring, AmbientVec3 value, AmbientVec3 velocity);
    /// <summary>Adds `offset` to the value, and keeps the motion.</summary>
    [DllImport(Library, EntryPoint = "ambient_spring_shift_origin", CallingConvention = Cdecl)]
    public static extern Status SpringShiftOrigin(IntPtr context, Spring spring, AmbientVec3 offset);
    /// <summary>At rest at `start`. No rotation here need be of unit length.</summary>
    [DllImport(Library, EntryPoint = "ambient_rotation_spring_create", CallingConvention = Cdecl)]
    public static extern Status RotationSpringCreate(IntPtr context, AmbientQuat start, float frequency, float dampingRatio, out RotationSpring spring);
    /// <summary>As `ambient_spring_step`. `target_spin` is in radians a second, in the world's frame.</summary>
    [DllImport(Library, EntryPoint = "ambient_rotation_spring_step", CallingConvention = Cdecl)]
    public static extern Status RotationSpringStep(IntPtr context, RotationSpring spring, AmbientQuat target, AmbientVec3 targetSpin, float dt, out RotationSpringState state);
    /// <summary>Without stepping.</summary>
    [DllImport(Library, EntryPoint = "ambient_rotation_spring_state", CallingConvention = Cdecl)]
    public static extern Status RotationSpringState(IntPtr context, RotationSpring spring, out RotationSpringState state);
    /// <summary>Keeps the rotation and the spin.</summary>
    [DllImport(Library, EntryPoint = "ambient_rotation_spring_tune", CallingConvention = Cdecl)]
    public static extern Status RotationSpringTune(IntPtr context, RotationSpring spring, float frequency, float dampingRatio);
    /// <summary>Jumps to `rotation`, turning at `spin`.</summary>
    [DllImport(Library, EntryPoint = "ambient_rotation_spring_teleport", CallingConvention = Cdecl)]
    public static extern Status RotationSpringTeleport(IntPtr context, RotationSpring spring, AmbientQuat rotation, AmbientVec3 spin);
    /// <summary>In the narrow-range mode.</summary>
    [DllImport(Library, EntryPoint = "ambient_default_screen_liquid_settings", CallingConvention = Cdecl)]
    public static extern ScreenLiquidSettings DefaultScreenLiquidSettings();
    /// <summary>Water's, with no highlight.</summary>
    [DllImport(Library, EntryPoint = "ambient_default_liquid_look", CallingConvention = Cdecl)]
    public static extern LiquidLook DefaultLiquidLook();
    /// <summary>For a host that draws the liquid on the GPU.</summary>
    [DllImport(Library, EntryPoint = "ambient_camera_uniforms", CallingConvention = Cdecl)]
    public static extern Status CameraUniforms([In] ref AmbientCamera camera, out CameraUniforms uniforms);
    /// <summary>It allocates when a picture or the number of particles is larger than any before.</summary>
    [DllImport(Library, EntryPoint = "ambient_screen_liquid_create", CallingConvention = Cdecl)]
    public static extern Status ScreenLiquidCreate(IntPtr context, [In] ref ScreenLiquidSettings settings, out ScreenLiquid liquid);
    /// <summary>It allocates when a picture or the number of particles is larger than any before.</summary>
    [DllImport(Library, EntryPoint = "ambient_screen_liquid_create", CallingConvention = Cdecl)]
    public static extern Status ScreenLiquidCreate(IntPtr context, IntPtr settings, out ScreenLiquid liquid);
    /// <summary>For the host's own shading. `scene_depth` is its depth buffer, or null.</summary>
    [DllImport(Library, EntryPoint = "ambient_screen_liquid_find_surface", CallingConvention = Cdecl)]
    public static extern Status ScreenLiquidFindSurface(IntPtr context, ScreenLiquid liquid, [In] ref AmbientCamera camera, [In] ref LiquidParticles particles, [In] float[] sceneDepth, [Out] LiquidPixel[] pixels, uint pixelCount);
    /// <summary>For the host's own shading. `scene_depth` is its depth buffer, or null.</summary>
    [DllImport(Library, EntryPoint = "ambient_screen_liquid_find_surface", CallingConvention = Cdecl)]
    public static extern Status ScreenLiquidFindSurface(IntPtr context, ScreenLiquid liquid, [In] ref AmbientCamera camera, [In] ref LiquidParticles particles, IntPtr sceneDepth, IntPtr pixels, uint pixelCount);
    /// <summary>Draws over `colours`, which has `channels` floats a pixel, 3 or 4, and reads and writes the first three. `look` and `scene_depth` may be null.</summary>
    [DllImport(Library, EntryPoint = "ambient_screen_liquid_draw", CallingConvention = Cdecl)]
    public static extern Status ScreenLiquidDraw(IntPtr context, ScreenLiquid liquid, [In] ref AmbientCamera camera, [In] ref LiquidParticles particles, [In] ref LiquidLook look, [In] float[] sceneDepth, [Out] float[] colours, uint channels, uint pixelCount);
    /// <summary>Draws over `colours`, which has `channels` floats a pixel, 3 or 4, and reads and writes the first three. `look` and `scene_depth` may be null.</summary>
    [DllImport(Library, EntryPoint = "ambient_screen_liquid_draw", CallingConvention = Cdecl)]
    public static extern Status ScreenLiquidDraw(IntPtr context, ScreenLiquid liquid, [In] ref AmbientCamera camera, [In] ref LiquidParticles particles, IntPtr look, IntPtr sceneDepth, IntPtr colours, uint channels, uint pixelCount);
    /// <summary>A white point at the origin.</summary>
    [DllImport(Library, EntryPoint = "ambient_default_probe_light", CallingConvention = Cdecl)]
    public static extern ProbeLight DefaultProbeLight();
    /// <summary>Every probe starts valid, in its place on the grid, with no walls.</summary>
    [DllImport(Library, EntryPoint = "ambient_probe_placement_create", CallingConvention = Cdecl)]
    public static extern Status ProbePlacementCreate(IntPtr context, ProbeLayout layout, out ProbePlacement placement);
    /// <summary>Moves each buried probe to the nearest open air, or marks it invalid. The two lengths are in units of the largest spacing, up to 16; 0.75 and 0.1 suit most levels.</summary>
    [DllImport(Library, EntryPoint = "ambient_probe_placement_push_out", CallingConvention = Cdecl)]
    public static extern Status ProbePlacementPushOut(IntPtr context, ProbePlacement placement, IsBuriedCallback isBuried, IntPtr user, float maxDistance, float clearance);
    /// <summary>Puts a wall between neighbours whose visibility is zero, so that blurring carries no light through it. Call it after moving probes.</summary>
    [DllImport(Library, EntryPoint = "ambient_probe_placement_find_walls", CallingConvention = Cdecl)]
    public static extern Status ProbePlacementFindWalls(IntPtr context, ProbePlacement placement, VisibilityCallback visibility, IntPtr user);
    /// <summary>Dark, with every probe valid: something to blend into.</summary>
    [DllImport(Library, EntryPoint = "ambient_probe_grid_create", CallingConvention = Cdecl)]
    public static extern Status ProbeGridCreate(IntPtr context, ProbeLayout layout, out ProbeGrid grid);
    /// <summary>From what `ambient_save` wrote.</summary>
    [DllImport(Library, EntryPoint = "ambient_probe_grid_load", CallingConvention = Cdecl)]
    public static extern Status ProbeGridLoad(IntPtr context, [In] byte[] bytes, uint count, out ProbeGrid grid);
    /// <summary>From what `ambient_save` wrote.</summary>
    [DllImport(Library, EntryPoint = "ambient_probe_grid_load", CallingConvention = Cdecl)]
    public static extern Status ProbeGridLoad(IntPtr context, IntPtr bytes, uint count, out ProbeGrid grid);
    /// <summary>One lamp's direct light. With a null `visibility`, nothing is in its way.</summary>
    [DllImport(Library, EntryPoint = "ambient_probe_grid_bake_light", CallingConvention = Cdecl)]
    public static extern Status ProbeGridBakeLight(IntPtr context, ProbePlacement placement, ProbeLight light, VisibilityCallback visibility, IntPtr user, out ProbeGrid grid);
    /// <summary>Light from all around, such as a sky or a bounce, from 2 to 65,536 `rays` a probe.</summary>
    [DllImport(Library, EntryPoint = "ambient_probe_grid_bake_radiance", CallingConvention = Cdecl)]
    public static extern Status ProbeGridBakeRadiance(IntPtr context, ProbePlacement placement, RadianceCallback radiance, IntPtr user, int rays, out ProbeGrid grid);
    /// <summary>Among valid neighbours that no wall of the placement parts.</summary>
    [DllImport(Library, EntryPoint = "ambient_probe_grid_blur", CallingConvention = Cdecl)]
    public static extern Status ProbeGridBlur(IntPtr context, ProbeGrid grid, ProbePlacement placement);
    /// <summary>Gives each invalid probe the mean of its neighbours. Do it last: it knows nothing of walls.</summary>
    [DllImport(Library, EntryPoint = "ambient_probe_grid_fill_invalid", CallingConvention = Cdecl)]
    public static extern Status ProbeGridFillInvalid(IntPtr context, ProbeGrid grid);
    /// <summary>As it is now.</summary>
    [DllImport(Library, EntryPoint = "ambient_probe_grid_layout", CallingConvention = Cdecl)]
    public static extern Status ProbeGridLayout(IntPtr context, ProbeGrid grid, out ProbeLayout layout);
    /// <summary>Adds `offset` to every probe's position.</summary>
    [DllImport(Library, EntryPoint = "ambient_probe_grid_shift_origin", CallingConvention = Cdecl)]
    public static extern Status ProbeGridShiftOrigin(IntPtr context, ProbeGrid grid, AmbientVec3 offset);
    /// <summary>At each point, on a surface with its unit normal. Null `normals` give the mean over all normals.</summary>
    [DllImport(Library, EntryPoint = "ambient_probe_grid_irradiance", CallingConvention = Cdecl)]
    public static extern Status ProbeGridIrradiance(IntPtr context, ProbeGrid grid, [In] AmbientVec3[] points, [In] AmbientVec3[] normals, uint count, [Out] AmbientVec3[] irradiances);
    /// <summary>At each point, on a surface with its unit normal. Null `normals` give the mean over all normals.</summary>
    [DllImport(Library, EntryPoint = "ambient_probe_grid_irradiance", CallingConvention = Cdecl)]
    public static extern Status ProbeGridIrradiance(IntPtr context, ProbeGrid grid, IntPtr points, IntPtr normals, uint count, IntPtr irradiances);
    /// <summary>RGBA32F: four numbers for each probe.</summary>
    [DllImport(Library, EntryPoint = "ambient_probe_grid_texels", CallingConvention = Cdecl)]
    public static extern Status ProbeGridTexels(IntPtr context, ProbeGrid grid, ProbeTexture texture, [Out] float[] texels, uint capacity, out uint count);
    /// <summary>RGBA32F: four numbers for each probe.</summary>
    [DllImport(Library, EntryPoint = "ambient_probe_grid_texels", CallingConvention = Cdecl)]
    public static extern Status ProbeGridTexels(IntPtr context, ProbeGrid grid, ProbeTexture texture, IntPtr texels, uint capacity, out uint count);
    /// <summary>The same as RGBA16F.</summary>
    [DllImport(Library, EntryPoint = "ambient_probe_grid_half_texels", CallingConvention = Cdecl)]
    public static extern Status ProbeGridHalfTexels(IntPtr context, ProbeGrid grid, ProbeTexture texture, [Out] ushort[] texels, uint capacity, out uint count);
    /// <summary>The same as RGBA16F.</summary>
    [DllImport(Library, EntryPoint = "ambient_probe_grid_half_texels", CallingConvention = Cdecl)]
    public static extern Status ProbeGridHalfTexels(IntPtr context, ProbeGrid grid, ProbeTexture texture, IntPtr texels, uint capacity, out uint count);
    /// <summary>The lights have the same counts, and may be destroyed afterwards.</summary>
    [DllImport(Library, EntryPoint = "ambient_probe_blender_create", CallingConvention = Cdecl)]
    public static extern Status ProbeBlenderCreate(IntPtr context, [In] ProbeGrid[] lights, uint count, out ProbeBlender blender);
    /// <summary>The lights have the same counts, and may be destroyed afterwards.</summary>
    [DllImport(Library, EntryPoint = "ambient_probe_blender_create", CallingConvention = Cdecl)]
    public static extern Status ProbeBlenderCreate(IntPtr context, IntPtr lights, uint count, out ProbeBlender blender);
    /// <summary>Overwrites `grid` with the sum of the lights, each scaled by a red, green and blue intensity.</summary>
    [DllImport(Library, EntryPoint = "ambient_probe_blender_blend", CallingConvention = Cdecl)]
    public static extern Status ProbeBlenderBlend(IntPtr context, ProbeBlender blender, [In] AmbientVec3[] intensities, uint count, ProbeGrid grid);
    /// <summary>Overwrites `grid` with the sum of the lights, each scaled by a red, green and blue intensity.</summary>
    [DllImport(Library, EntryPoint = "ambient_probe_blender_blend", CallingConvention = Cdecl)]
    public static extern Status ProbeBlenderBlend(IntPtr context, ProbeBlender blender, IntPtr intensities, uint count, ProbeGrid grid);
    /// <summary>Sixteenths, in bars of up to 16 steps.</summary>
    [DllImport(Library, EntryPoint = "ambient_default_timeline_settings", CallingConvention = Cdecl)]
    public static extern TimelineSettings DefaultTimelineSettings();
    /// <summary>Copies the names. A refusal's index is that of the event.</summary>
    [DllImport(Library, EntryPoint = "ambient_timeline_create", CallingConvention = Cdecl)]
    public static extern Status TimelineCreate(IntPtr context, [In] TimelineEvent[] events, uint count, [In] ref TimelineSettings settings, out AmbientTimeline timeline);
    /// <summary>Copies the names. A refusal's index is that of the event.</summary>
    [DllImport(Library, EntryPoint = "ambient_timeline_create", CallingConvention = Cdecl)]
    public static extern Status TimelineCreate(IntPtr context, IntPtr events, uint count, IntPtr settings, out AmbientTimeline timeline);
    /// <summary>Reads `bar,step,name` lines, each perhaps followed by `,state` or `,once`. A refusal's index is its line, from 1.</summary>
    [DllImport(Library, EntryPoint = "ambient_timeline_parse", CallingConvention = Cdecl)]
    public static extern Status TimelineParse(IntPtr context, [In] byte[] text, uint count, [In] ref TimelineSettings settings, out AmbientTimeline timeline);
    /// <summary>Reads `bar,step,name` lines, each perhaps followed by `,state` or `,once`. A refusal's index is its line, from 1.</summary>
    [DllImport(Library, EntryPoint = "ambient_timeline_parse", CallingConvention = Cdecl)]
    public static extern Status TimelineParse(IntPtr context, IntPtr text, uint count, IntPtr settings, out AmbientTimeline timeline);
    /// <summary>In order of time, and as given where they share a step.</summary>
    [DllImport(Library, EntryPoint = "ambient_timeline_events", CallingConvention = Cdecl)]
    public static extern Status TimelineEvents(IntPtr context, AmbientTimeline timeline, [Out] TimelineEvent[] events, uint capacity, out uint count);
    /// <summary>In order of time, and as given where they share a step.</summary>
    [DllImport(Library, EntryPoint = "ambient_timeline_events", CallingConvention = Cdecl)]
    public static extern Status TimelineEvents(IntPtr context, AmbientTimeline timeline, IntPtr events, uint capacity, out uint count);
    /// <summary>Events come `lookahead` seconds early. Those up to `grace` before the first poll count as live.</summary>
    [DllImport(Library, EntryPoint = "ambient_timeline_cursor_create", CallingConvention = Cdecl)]
    public static extern Status TimelineCursorCreate(IntPtr context, double lookahead, double grace, out TimelineCursor cursor);
    /// <summary>Each event that has come due, once. The first poll is the join. The cursor stays where it is if `cues` is null or too small.</summary>
    [DllImport(Library, EntryPoint = "ambient_timeline_cursor_poll", CallingConvention = Cdecl)]
    public static extern Status TimelineCursorPoll(IntPtr context, TimelineCursor cursor, AmbientTimeline timeline, TempoMap tempo, double seconds, [Out] TimelineCue[] cues, uint capacity, out uint count);
    /// <summary>Each event that has come due, once. The first poll is the join. The cursor stays where it is if `cues` is null or too small.</summary>
    [DllImport(Library, EntryPoint = "ambient_timeline_cursor_poll", CallingConvention = Cdecl)]
    public static extern Status TimelineCursorPoll(IntPtr context, TimelineCursor cursor, AmbientTimeline timeline, TempoMap tempo, double seconds, IntPtr cues, uint capacity, out uint count);
    /// <summary>Makes the next poll a join again, as another timeline or a restarted tempo map needs.</summary>
    [DllImport(Library, EntryPoint = "ambient_timeline_cursor_restart", CallingConvention = Cdecl)]
    public static extern Status TimelineCursorRestart(IntPtr context, TimelineCursor cursor);
    /// <summary>One channel at 48 kHz, in sixteenths.</summary>
    [DllImport(Library, EntryPoint = "ambient_default_mixer_settings", CallingConvention = Cdecl)]
    public static extern MixerSettings DefaultMixerSettings();
    /// <summary>`samples` holds the clips one after another, and is copied. `clip_sizes` count floats, and add up to `sample_count`.</summary>
    [DllImport(Library, EntryPoint = "ambient_mixer_create", CallingConvention = Cdecl)]
    public static extern Status MixerCreate(IntPtr context, [In] float[] samples, uint sampleCount, [In] uint[] clipSizes, uint clipCount, [In] ref MixerSettings settings, out Mixer mixer);
    /// <summary>`samples` holds the clips one after another, and is copied. `clip_sizes` count floats, and add up to `sample_count`.</summary>
    [DllImport(Library, EntryPoint = "ambient_mixer_create", CallingConvention = Cdecl)]
    public static extern Status MixerCreate(IntPtr context, IntPtr samples, uint sampleCount, IntPtr clipSizes, uint clipCount, IntPtr settings, out Mixer mixer);
    /// <summary>Replaces the pattern from the first step not yet mixed. It is silent before `first_bar`, then repeats every `bars` bars.</summary>
    [DllImport(Library, EntryPoint = "ambient_mixer_set_pattern", CallingConvention = Cdecl)]
    public static extern Status MixerSetPattern(IntPtr context, Mixer mixer, [In] PatternNote[] notes, uint count, int bars, long firstBar);
    /// <summary>Replaces the pattern from the first step not yet mixed. It is silent before `first_bar`, then repeats every `bars` bars.</summary>
    [DllImport(Library, EntryPoint = "ambient_mixer_set_pattern", CallingConvention = Cdecl)]
    public static extern Status MixerSetPattern(IntPtr context, Mixer mixer, IntPtr notes, uint count, int bars, long firstBar);
    /// <summary>Overwrites `samples`, a whole number of frames, with what comes next.</summary>
    [DllImport(Library, EntryPoint = "ambient_mixer_mix", CallingConvention = Cdecl)]
    public static extern Status MixerMix(IntPtr context, Mixer mixer, TempoMap tempo, [Out] float[] samples, uint count);
    /// <summary>Overwrites `samples`, a whole number of frames, with what comes next.</summary>
    [DllImport(Library, EntryPoint = "ambient_mixer_mix", CallingConvention = Cdecl)]
    public static extern Status MixerMix(IntPtr context, Mixer mixer, TempoMap tempo, IntPtr samples, uint count);
    /// <summary>Mixes on up to a shared time, into a buffer that the engine plays round and round.</summary>
    [DllImport(Library, EntryPoint = "ambient_mixer_mix_into_loop", CallingConvention = Cdecl)]
    public static extern Status MixerMixIntoLoop(IntPtr context, Mixer mixer, TempoMap tempo, double untilSeconds, [Out] float[] loop, uint count);
    /// <summary>Mixes on up to a shared time, into a buffer that the engine plays round and round.</summary>
    [DllImport(Library, EntryPoint = "ambient_mixer_mix_into_loop", CallingConvention = Cdecl)]
    public static extern Status MixerMixIntoLoop(IntPtr context, Mixer mixer, TempoMap tempo, double untilSeconds, IntPtr loop, uint count);
    /// <summary>States that `frame` is heard at the shared `seconds`, with no click. `rate` is that of `ambient_clock_audio_rate`, or zero to keep the last one given or else work it out.</summary>
    [DllImport(Library, EntryPoint = "ambient_mixer_align", CallingConvention = Cdecl)]
    public static extern Status MixerAlign(IntPtr context, Mixer mixer, long frame, double seconds, double rate);
    /// <summary>Goes on from `frame`, with the tails that the pattern would have left there: for a late joiner.</summary>
    [DllImport(Library, EntryPoint = "ambient_mixer_teleport", CallingConvention = Cdecl)]
    public static extern Status MixerTeleport(IntPtr context, Mixer mixer, long frame, double seconds);
    /// <summary>As the last mix left it.</summary>
    [DllImport(Library, EntryPoint = "ambient_mixer_state", CallingConvention = Cdecl)]
    public static extern Status MixerState(IntPtr context, Mixer mixer, out MixerState state);
}

public static partial class Plain {
    /// <summary>Of the library that was linked: 10000 major + 100 minor + patch.</summary>
    [DllImport(Library, EntryPoint = "ambient_version", CallingConvention = Cdecl)]
    public static extern uint Version();
    /// <summary>Whether the library was built for lockstep play, and the calling thread's rounding suits that. It is C++'s `determinism_self_test`.</summary>
    [DllImport(Library, EntryPoint = "ambient_is_deterministic", CallingConvention = Cdecl)]
    public static extern int IsDeterministic();
    /// <summary>Destroys its objects too. Null is allowed.</summary>
    [DllImport(Library, EntryPoint = "ambient_context_destroy", CallingConvention = Cdecl)]
    public static extern void ContextDestroy(IntPtr context);
    /// <summary>Calls `task(work, index)`, with what an `AmbientParallelFor` was given. It is for a job that can hold addresses but not call one, as in Unity. A null `task` does nothing.</summary>
    [DllImport(Library, EntryPoint = "ambient_task_run", CallingConvention = Cdecl)]
    public static extern void TaskRun(IntPtr task, IntPtr work, uint index);
    /// <summary>As `ambient_context_create`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_context_create", CallingConvention = Cdecl)]
    public static extern Code ContextCreate([In] ref ContextSettings settings, out IntPtr context, out Status status);
    /// <summary>As `ambient_context_create`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_context_create", CallingConvention = Cdecl)]
    public static extern Code ContextCreate(IntPtr settings, out IntPtr context, out Status status);
    /// <summary>As `ambient_destroy`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_destroy", CallingConvention = Cdecl)]
    public static extern Code Destroy(IntPtr context, Shape handle, out Status status);
    /// <summary>As `ambient_destroy`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_destroy", CallingConvention = Cdecl)]
    public static extern Code Destroy(IntPtr context, LiquidMesh handle, out Status status);
    /// <summary>As `ambient_destroy`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_destroy", CallingConvention = Cdecl)]
    public static extern Code Destroy(IntPtr context, Model handle, out Status status);
    /// <summary>As `ambient_destroy`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_destroy", CallingConvention = Cdecl)]
    public static extern Code Destroy(IntPtr context, World handle, out Status status);
    /// <summary>As `ambient_destroy`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_destroy", CallingConvention = Cdecl)]
    public static extern Code Destroy(IntPtr context, FieldSet handle, out Status status);
    /// <summary>As `ambient_destroy`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_destroy", CallingConvention = Cdecl)]
    public static extern Code Destroy(IntPtr context, ColliderSet handle, out Status status);
    /// <summary>As `ambient_destroy`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_destroy", CallingConvention = Cdecl)]
    public static extern Code Destroy(IntPtr context, Fluid handle, out Status status);
    /// <summary>As `ambient_destroy`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_destroy", CallingConvention = Cdecl)]
    public static extern Code Destroy(IntPtr context, Exchange handle, out Status status);
    /// <summary>As `ambient_destroy`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_destroy", CallingConvention = Cdecl)]
    public static extern Code Destroy(IntPtr context, Walker handle, out Status status);
    /// <summary>As `ambient_destroy`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_destroy", CallingConvention = Cdecl)]
    public static extern Code Destroy(IntPtr context, Tiling handle, out Status status);
    /// <summary>As `ambient_destroy`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_destroy", CallingConvention = Cdecl)]
    public static extern Code Destroy(IntPtr context, TempoMap handle, out Status status);
    /// <summary>As `ambient_destroy`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_destroy", CallingConvention = Cdecl)]
    public static extern Code Destroy(IntPtr context, Clock handle, out Status status);
    /// <summary>As `ambient_destroy`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_destroy", CallingConvention = Cdecl)]
    public static extern Code Destroy(IntPtr context, StepCursor handle, out Status status);
    /// <summary>As `ambient_destroy`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_destroy", CallingConvention = Cdecl)]
    public static extern Code Destroy(IntPtr context, FluidMesh handle, out Status status);
    /// <summary>As `ambient_destroy`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_destroy", CallingConvention = Cdecl)]
    public static extern Code Destroy(IntPtr context, Spray handle, out Status status);
    /// <summary>As `ambient_destroy`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_destroy", CallingConvention = Cdecl)]
    public static extern Code Destroy(IntPtr context, Xpbd handle, out Status status);
    /// <summary>As `ambient_destroy`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_destroy", CallingConvention = Cdecl)]
    public static extern Code Destroy(IntPtr context, Emitter handle, out Status status);
    /// <summary>As `ambient_destroy`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_destroy", CallingConvention = Cdecl)]
    public static extern Code Destroy(IntPtr context, AmbientParticleSystem handle, out Status status);
    /// <summary>As `ambient_destroy`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_destroy", CallingConvention = Cdecl)]
    public static extern Code Destroy(IntPtr context, AmbientPool handle, out Status status);
    /// <summary>As `ambient_destroy`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_destroy", CallingConvention = Cdecl)]
    public static extern Code Destroy(IntPtr context, Hull handle, out Status status);
    /// <summary>As `ambient_destroy`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_destroy", CallingConvention = Cdecl)]
    public static extern Code Destroy(IntPtr context, DistanceField handle, out Status status);
    /// <summary>As `ambient_destroy`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_destroy", CallingConvention = Cdecl)]
    public static extern Code Destroy(IntPtr context, Spring handle, out Status status);
    /// <summary>As `ambient_destroy`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_destroy", CallingConvention = Cdecl)]
    public static extern Code Destroy(IntPtr context, RotationSpring handle, out Status status);
    /// <summary>As `ambient_destroy`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_destroy", CallingConvention = Cdecl)]
    public static extern Code Destroy(IntPtr context, ScreenLiquid handle, out Status status);
    /// <summary>As `ambient_destroy`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_destroy", CallingConvention = Cdecl)]
    public static extern Code Destroy(IntPtr context, ProbePlacement handle, out Status status);
    /// <summary>As `ambient_destroy`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_destroy", CallingConvention = Cdecl)]
    public static extern Code Destroy(IntPtr context, ProbeGrid handle, out Status status);
    /// <summary>As `ambient_destroy`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_destroy", CallingConvention = Cdecl)]
    public static extern Code Destroy(IntPtr context, ProbeBlender handle, out Status status);
    /// <summary>As `ambient_destroy`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_destroy", CallingConvention = Cdecl)]
    public static extern Code Destroy(IntPtr context, AmbientTimeline handle, out Status status);
    /// <summary>As `ambient_destroy`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_destroy", CallingConvention = Cdecl)]
    public static extern Code Destroy(IntPtr context, TimelineCursor handle, out Status status);
    /// <summary>As `ambient_destroy`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_destroy", CallingConvention = Cdecl)]
    public static extern Code Destroy(IntPtr context, Mixer handle, out Status status);
    /// <summary>As `ambient_memory_bytes`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_memory_bytes", CallingConvention = Cdecl)]
    public static extern Code MemoryBytes(IntPtr context, Shape handle, out ulong bytes, out Status status);
    /// <summary>As `ambient_memory_bytes`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_memory_bytes", CallingConvention = Cdecl)]
    public static extern Code MemoryBytes(IntPtr context, LiquidMesh handle, out ulong bytes, out Status status);
    /// <summary>As `ambient_memory_bytes`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_memory_bytes", CallingConvention = Cdecl)]
    public static extern Code MemoryBytes(IntPtr context, Model handle, out ulong bytes, out Status status);
    /// <summary>As `ambient_memory_bytes`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_memory_bytes", CallingConvention = Cdecl)]
    public static extern Code MemoryBytes(IntPtr context, World handle, out ulong bytes, out Status status);
    /// <summary>As `ambient_memory_bytes`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_memory_bytes", CallingConvention = Cdecl)]
    public static extern Code MemoryBytes(IntPtr context, FieldSet handle, out ulong bytes, out Status status);
    /// <summary>As `ambient_memory_bytes`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_memory_bytes", CallingConvention = Cdecl)]
    public static extern Code MemoryBytes(IntPtr context, ColliderSet handle, out ulong bytes, out Status status);
    /// <summary>As `ambient_memory_bytes`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_memory_bytes", CallingConvention = Cdecl)]
    public static extern Code MemoryBytes(IntPtr context, Fluid handle, out ulong bytes, out Status status);
    /// <summary>As `ambient_memory_bytes`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_memory_bytes", CallingConvention = Cdecl)]
    public static extern Code MemoryBytes(IntPtr context, Exchange handle, out ulong bytes, out Status status);
    /// <summary>As `ambient_memory_bytes`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_memory_bytes", CallingConvention = Cdecl)]
    public static extern Code MemoryBytes(IntPtr context, Walker handle, out ulong bytes, out Status status);
    /// <summary>As `ambient_memory_bytes`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_memory_bytes", CallingConvention = Cdecl)]
    public static extern Code MemoryBytes(IntPtr context, Tiling handle, out ulong bytes, out Status status);
    /// <summary>As `ambient_memory_bytes`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_memory_bytes", CallingConvention = Cdecl)]
    public static extern Code MemoryBytes(IntPtr context, TempoMap handle, out ulong bytes, out Status status);
    /// <summary>As `ambient_memory_bytes`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_memory_bytes", CallingConvention = Cdecl)]
    public static extern Code MemoryBytes(IntPtr context, Clock handle, out ulong bytes, out Status status);
    /// <summary>As `ambient_memory_bytes`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_memory_bytes", CallingConvention = Cdecl)]
    public static extern Code MemoryBytes(IntPtr context, StepCursor handle, out ulong bytes, out Status status);
    /// <summary>As `ambient_memory_bytes`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_memory_bytes", CallingConvention = Cdecl)]
    public static extern Code MemoryBytes(IntPtr context, FluidMesh handle, out ulong bytes, out Status status);
    /// <summary>As `ambient_memory_bytes`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_memory_bytes", CallingConvention = Cdecl)]
    public static extern Code MemoryBytes(IntPtr context, Spray handle, out ulong bytes, out Status status);
    /// <summary>As `ambient_memory_bytes`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_memory_bytes", CallingConvention = Cdecl)]
    public static extern Code MemoryBytes(IntPtr context, Xpbd handle, out ulong bytes, out Status status);
    /// <summary>As `ambient_memory_bytes`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_memory_bytes", CallingConvention = Cdecl)]
    public static extern Code MemoryBytes(IntPtr context, Emitter handle, out ulong bytes, out Status status);
    /// <summary>As `ambient_memory_bytes`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_memory_bytes", CallingConvention = Cdecl)]
    public static extern Code MemoryBytes(IntPtr context, AmbientParticleSystem handle, out ulong bytes, out Status status);
    /// <summary>As `ambient_memory_bytes`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_memory_bytes", CallingConvention = Cdecl)]
    public static extern Code MemoryBytes(IntPtr context, AmbientPool handle, out ulong bytes, out Status status);
    /// <summary>As `ambient_memory_bytes`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_memory_bytes", CallingConvention = Cdecl)]
    public static extern Code MemoryBytes(IntPtr context, Hull handle, out ulong bytes, out Status status);
    /// <summary>As `ambient_memory_bytes`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_memory_bytes", CallingConvention = Cdecl)]
    public static extern Code MemoryBytes(IntPtr context, DistanceField handle, out ulong bytes, out Status status);
    /// <summary>As `ambient_memory_bytes`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_memory_bytes", CallingConvention = Cdecl)]
    public static extern Code MemoryBytes(IntPtr context, Spring handle, out ulong bytes, out Status status);
    /// <summary>As `ambient_memory_bytes`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_memory_bytes", CallingConvention = Cdecl)]
    public static extern Code MemoryBytes(IntPtr context, RotationSpring handle, out ulong bytes, out Status status);
    /// <summary>As `ambient_memory_bytes`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_memory_bytes", CallingConvention = Cdecl)]
    public static extern Code MemoryBytes(IntPtr context, ScreenLiquid handle, out ulong bytes, out Status status);
    /// <summary>As `ambient_memory_bytes`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_memory_bytes", CallingConvention = Cdecl)]
    public static extern Code MemoryBytes(IntPtr context, ProbePlacement handle, out ulong bytes, out Status status);
    /// <summary>As `ambient_memory_bytes`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_memory_bytes", CallingConvention = Cdecl)]
    public static extern Code MemoryBytes(IntPtr context, ProbeGrid handle, out ulong bytes, out Status status);
    /// <summary>As `ambient_memory_bytes`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_memory_bytes", CallingConvention = Cdecl)]
    public static extern Code MemoryBytes(IntPtr context, ProbeBlender handle, out ulong bytes, out Status status);
    /// <summary>As `ambient_memory_bytes`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_memory_bytes", CallingConvention = Cdecl)]
    public static extern Code MemoryBytes(IntPtr context, AmbientTimeline handle, out ulong bytes, out Status status);
    /// <summary>As `ambient_memory_bytes`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_memory_bytes", CallingConvention = Cdecl)]
    public static extern Code MemoryBytes(IntPtr context, TimelineCursor handle, out ulong bytes, out Status status);
    /// <summary>As `ambient_memory_bytes`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_memory_bytes", CallingConvention = Cdecl)]
    public static extern Code MemoryBytes(IntPtr context, Mixer handle, out ulong bytes, out Status status);
    /// <summary>As `ambient_save`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_save", CallingConvention = Cdecl)]
    public static extern Code Save(IntPtr context, Shape handle, IntPtr bytes, uint capacity, out uint count, out Status status);
    /// <summary>As `ambient_save`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_save", CallingConvention = Cdecl)]
    public static extern Code Save(IntPtr context, LiquidMesh handle, IntPtr bytes, uint capacity, out uint count, out Status status);
    /// <summary>As `ambient_save`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_save", CallingConvention = Cdecl)]
    public static extern Code Save(IntPtr context, Model handle, IntPtr bytes, uint capacity, out uint count, out Status status);
    /// <summary>As `ambient_save`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_save", CallingConvention = Cdecl)]
    public static extern Code Save(IntPtr context, World handle, IntPtr bytes, uint capacity, out uint count, out Status status);
    /// <summary>As `ambient_save`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_save", CallingConvention = Cdecl)]
    public static extern Code Save(IntPtr context, FieldSet handle, IntPtr bytes, uint capacity, out uint count, out Status status);
    /// <summary>As `ambient_save`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_save", CallingConvention = Cdecl)]
    public static extern Code Save(IntPtr context, ColliderSet handle, IntPtr bytes, uint capacity, out uint count, out Status status);
    /// <summary>As `ambient_save`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_save", CallingConvention = Cdecl)]
    public static extern Code Save(IntPtr context, Fluid handle, IntPtr bytes, uint capacity, out uint count, out Status status);
    /// <summary>As `ambient_save`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_save", CallingConvention = Cdecl)]
    public static extern Code Save(IntPtr context, Exchange handle, IntPtr bytes, uint capacity, out uint count, out Status status);
    /// <summary>As `ambient_save`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_save", CallingConvention = Cdecl)]
    public static extern Code Save(IntPtr context, Walker handle, IntPtr bytes, uint capacity, out uint count, out Status status);
    /// <summary>As `ambient_save`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_save", CallingConvention = Cdecl)]
    public static extern Code Save(IntPtr context, Tiling handle, IntPtr bytes, uint capacity, out uint count, out Status status);
    /// <summary>As `ambient_save`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_save", CallingConvention = Cdecl)]
    public static extern Code Save(IntPtr context, TempoMap handle, IntPtr bytes, uint capacity, out uint count, out Status status);
    /// <summary>As `ambient_save`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_save", CallingConvention = Cdecl)]
    public static extern Code Save(IntPtr context, Clock handle, IntPtr bytes, uint capacity, out uint count, out Status status);
    /// <summary>As `ambient_save`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_save", CallingConvention = Cdecl)]
    public static extern Code Save(IntPtr context, StepCursor handle, IntPtr bytes, uint capacity, out uint count, out Status status);
    /// <summary>As `ambient_save`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_save", CallingConvention = Cdecl)]
    public static extern Code Save(IntPtr context, FluidMesh handle, IntPtr bytes, uint capacity, out uint count, out Status status);
    /// <summary>As `ambient_save`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_save", CallingConvention = Cdecl)]
    public static extern Code Save(IntPtr context, Spray handle, IntPtr bytes, uint capacity, out uint count, out Status status);
    /// <summary>As `ambient_save`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_save", CallingConvention = Cdecl)]
    public static extern Code Save(IntPtr context, Xpbd handle, IntPtr bytes, uint capacity, out uint count, out Status status);
    /// <summary>As `ambient_save`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_save", CallingConvention = Cdecl)]
    public static extern Code Save(IntPtr context, Emitter handle, IntPtr bytes, uint capacity, out uint count, out Status status);
    /// <summary>As `ambient_save`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_save", CallingConvention = Cdecl)]
    public static extern Code Save(IntPtr context, AmbientParticleSystem handle, IntPtr bytes, uint capacity, out uint count, out Status status);
    /// <summary>As `ambient_save`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_save", CallingConvention = Cdecl)]
    public static extern Code Save(IntPtr context, AmbientPool handle, IntPtr bytes, uint capacity, out uint count, out Status status);
    /// <summary>As `ambient_save`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_save", CallingConvention = Cdecl)]
    public static extern Code Save(IntPtr context, Hull handle, IntPtr bytes, uint capacity, out uint count, out Status status);
    /// <summary>As `ambient_save`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_save", CallingConvention = Cdecl)]
    public static extern Code Save(IntPtr context, DistanceField handle, IntPtr bytes, uint capacity, out uint count, out Status status);
    /// <summary>As `ambient_save`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_save", CallingConvention = Cdecl)]
    public static extern Code Save(IntPtr context, Spring handle, IntPtr bytes, uint capacity, out uint count, out Status status);
    /// <summary>As `ambient_save`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_save", CallingConvention = Cdecl)]
    public static extern Code Save(IntPtr context, RotationSpring handle, IntPtr bytes, uint capacity, out uint count, out Status status);
    /// <summary>As `ambient_save`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_save", CallingConvention = Cdecl)]
    public static extern Code Save(IntPtr context, ScreenLiquid handle, IntPtr bytes, uint capacity, out uint count, out Status status);
    /// <summary>As `ambient_save`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_save", CallingConvention = Cdecl)]
    public static extern Code Save(IntPtr context, ProbePlacement handle, IntPtr bytes, uint capacity, out uint count, out Status status);
    /// <summary>As `ambient_save`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_save", CallingConvention = Cdecl)]
    public static extern Code Save(IntPtr context, ProbeGrid handle, IntPtr bytes, uint capacity, out uint count, out Status status);
    /// <summary>As `ambient_save`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_save", CallingConvention = Cdecl)]
    public static extern Code Save(IntPtr context, ProbeBlender handle, IntPtr bytes, uint capacity, out uint count, out Status status);
    /// <summary>As `ambient_save`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_save", CallingConvention = Cdecl)]
    public static extern Code Save(IntPtr context, AmbientTimeline handle, IntPtr bytes, uint capacity, out uint count, out Status status);
    /// <summary>As `ambient_save`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_save", CallingConvention = Cdecl)]
    public static extern Code Save(IntPtr context, TimelineCursor handle, IntPtr bytes, uint capacity, out uint count, out Status status);
    /// <summary>As `ambient_save`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_save", CallingConvention = Cdecl)]
    public static extern Code Save(IntPtr context, Mixer handle, IntPtr bytes, uint capacity, out uint count, out Status status);
    /// <summary>As `ambient_default_mesh_shape_settings`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_default_mesh_shape_settings", CallingConvention = Cdecl)]
    public static extern Code DefaultMeshShapeSettings(out MeshShapeSettings result, out Status status);
    /// <summary>As `ambient_default_level_table_settings`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_default_level_table_settings", CallingConvention = Cdecl)]
    public static extern Code DefaultLevelTableSettings(out LevelTableSettings result, out Status status);
    /// <summary>As `ambient_shape_create_frustum`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_shape_create_frustum", CallingConvention = Cdecl)]
    public static extern Code ShapeCreateFrustum(IntPtr context, float bottomRadius, float bottomY, float topRadius, float topY, int lidded, out Shape shape, out Status status);
    /// <summary>As `ambient_shape_create_box`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_shape_create_box", CallingConvention = Cdecl)]
    public static extern Code ShapeCreateBox(IntPtr context, [In] ref AmbientVec3 lowCorner, [In] ref AmbientVec3 highCorner, int lidded, out Shape shape, out Status status);
    /// <summary>As `ambient_shape_create_lathe`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_shape_create_lathe", CallingConvention = Cdecl)]
    public static extern Code ShapeCreateLathe(IntPtr context, IntPtr profile, uint count, int lidded, out Shape shape, out Status status);
    /// <summary>As `ambient_shape_create_mesh`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_shape_create_mesh", CallingConvention = Cdecl)]
    public static extern Code ShapeCreateMesh(IntPtr context, IntPtr vertices, uint vertexCount, IntPtr indices, uint indexCount, [In] ref MeshShapeSettings settings, out Shape shape, out Status status);
    /// <summary>As `ambient_shape_create_mesh`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_shape_create_mesh", CallingConvention = Cdecl)]
    public static extern Code ShapeCreateMesh(IntPtr context, IntPtr vertices, uint vertexCount, IntPtr indices, uint indexCount, IntPtr settings, out Shape shape, out Status status);
    /// <summary>As `ambient_shape_create_transformed`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_shape_create_transformed", CallingConvention = Cdecl)]
    public static extern Code ShapeCreateTransformed(IntPtr context, Shape source, [In] ref Affine transform, out Shape shape, out Status status);
    /// <summary>As `ambient_shape_create_baked`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_shape_create_baked", CallingConvention = Cdecl)]
    public static extern Code ShapeCreateBaked(IntPtr context, Shape source, [In] ref LevelTableSettings settings, out Shape shape, out Status status);
    /// <summary>As `ambient_shape_create_baked`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_shape_create_baked", CallingConvention = Cdecl)]
    public static extern Code ShapeCreateBaked(IntPtr context, Shape source, IntPtr settings, out Shape shape, out Status status);
    /// <summary>As `ambient_shape_bake`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_shape_bake", CallingConvention = Cdecl)]
    public static extern Code ShapeBake(IntPtr context, Shape source, [In] ref LevelTableSettings settings, IntPtr progress, IntPtr user, out Shape shape, out Status status);
    /// <summary>As `ambient_shape_bake`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_shape_bake", CallingConvention = Cdecl)]
    public static extern Code ShapeBake(IntPtr context, Shape source, IntPtr settings, IntPtr progress, IntPtr user, out Shape shape, out Status status);
    /// <summary>As `ambient_shape_load_baked`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_shape_load_baked", CallingConvention = Cdecl)]
    public static extern Code ShapeLoadBaked(IntPtr context, Shape source, IntPtr bytes, uint count, out Shape shape, out Status status);
    /// <summary>As `ambient_shape_info`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_shape_info", CallingConvention = Cdecl)]
    public static extern Code ShapeInfo(IntPtr context, Shape shape, out ShapeInfo info, out Status status);
    /// <summary>As `ambient_shape_level_for`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_shape_level_for", CallingConvention = Cdecl)]
    public static extern Code ShapeLevelFor(IntPtr context, Shape shape, [In] ref AmbientVec3 up, float volume, out float level, out Status status);
    /// <summary>As `ambient_shape_levels_for`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_shape_levels_for", CallingConvention = Cdecl)]
    public static extern Code ShapeLevelsFor(IntPtr context, Shape shape, IntPtr ups, IntPtr volumes, uint count, IntPtr levels, out Status status);
    /// <summary>As `ambient_shape_resting_level`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_shape_resting_level", CallingConvention = Cdecl)]
    public static extern Code ShapeRestingLevel(IntPtr context, Shape shape, [In] ref AmbientVec3 up, float volume, out float level, out Status status);
    /// <summary>As `ambient_shape_cut`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_shape_cut", CallingConvention = Cdecl)]
    public static extern Code ShapeCut(IntPtr context, Shape shape, [In] ref AmbientVec3 up, float level, out Cut cut, out Status status);
    /// <summary>As `ambient_shape_spill`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_shape_spill", CallingConvention = Cdecl)]
    public static extern Code ShapeSpill(IntPtr context, Shape shape, [In] ref AmbientVec3 up, out Spill spill, out Status status);
    /// <summary>As `ambient_shape_contains`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_shape_contains", CallingConvention = Cdecl)]
    public static extern Code ShapeContains(IntPtr context, Shape shape, [In] ref AmbientVec3 point, out int inside, out Status status);
    /// <summary>As `ambient_shape_level_texture`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_shape_level_texture", CallingConvention = Cdecl)]
    public static extern Code ShapeLevelTexture(IntPtr context, Shape shape, IntPtr texels, uint capacity, out uint count, out Status status);
    /// <summary>As `ambient_liquid_mesh_create`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_liquid_mesh_create", CallingConvention = Cdecl)]
    public static extern Code LiquidMeshCreate(IntPtr context, Shape shape, int sides, out LiquidMesh mesh, out Status status);
    /// <summary>As `ambient_liquid_mesh_update`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_liquid_mesh_update", CallingConvention = Cdecl)]
    public static extern Code LiquidMeshUpdate(IntPtr context, LiquidMesh mesh, [In] ref AmbientPlane surface, int pouring, out LiquidMeshSize size, out Status status);
    /// <summary>As `ambient_liquid_mesh_corners`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_liquid_mesh_corners", CallingConvention = Cdecl)]
    public static extern Code LiquidMeshCorners(IntPtr context, LiquidMesh mesh, IntPtr positions, IntPtr normals, uint capacity, out uint count, out Status status);
    /// <summary>As `ambient_default_world_settings`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_default_world_settings", CallingConvention = Cdecl)]
    public static extern Code DefaultWorldSettings(out WorldSettings result, out Status status);
    /// <summary>As `ambient_default_vessel_settings`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_default_vessel_settings", CallingConvention = Cdecl)]
    public static extern Code DefaultVesselSettings(out VesselSettings result, out Status status);
    /// <summary>As `ambient_world_create`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_world_create", CallingConvention = Cdecl)]
    public static extern Code WorldCreate(IntPtr context, [In] ref WorldSettings settings, out World world, out Status status);
    /// <summary>As `ambient_world_create`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_world_create", CallingConvention = Cdecl)]
    public static extern Code WorldCreate(IntPtr context, IntPtr settings, out World world, out Status status);
    /// <summary>As `ambient_world_load`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_world_load", CallingConvention = Cdecl)]
    public static extern Code WorldLoad(IntPtr context, IntPtr bytes, uint count, IntPtr shapes, uint shapeCount, out World world, out Status status);
    /// <summary>As `ambient_world_restore`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_world_restore", CallingConvention = Cdecl)]
    public static extern Code WorldRestore(IntPtr context, World world, IntPtr bytes, uint count, out Status status);
    /// <summary>As `ambient_world_add_liquid`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_world_add_liquid", CallingConvention = Cdecl)]
    public static extern Code WorldAddLiquid(IntPtr context, World world, [In] ref Liquid properties, out uint liquid, out Status status);
    /// <summary>As `ambient_world_add_shape`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_world_add_shape", CallingConvention = Cdecl)]
    public static extern Code WorldAddShape(IntPtr context, World world, Shape shape, out uint shapeId, out Status status);
    /// <summary>As `ambient_world_set_gravity`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_world_set_gravity", CallingConvention = Cdecl)]
    public static extern Code WorldSetGravity(IntPtr context, World world, [In] ref AmbientVec3 gravity, out Status status);
    /// <summary>As `ambient_world_set_sea`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_world_set_sea", CallingConvention = Cdecl)]
    public static extern Code WorldSetSea(IntPtr context, World world, int present, float level, uint liquid, out Status status);
    /// <summary>As `ambient_world_set_ground`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_world_set_ground", CallingConvention = Cdecl)]
    public static extern Code WorldSetGround(IntPtr context, World world, int present, [In] ref AmbientPlane ground, out Status status);
    /// <summary>As `ambient_world_set_stream_cast`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_world_set_stream_cast", CallingConvention = Cdecl)]
    public static extern Code WorldSetStreamCast(IntPtr context, World world, IntPtr cast, IntPtr user, out Status status);
    /// <summary>As `ambient_world_shift_origin`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_world_shift_origin", CallingConvention = Cdecl)]
    public static extern Code WorldShiftOrigin(IntPtr context, World world, [In] ref AmbientVec3 offset, out Status status);
    /// <summary>As `ambient_world_set_poses`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_world_set_poses", CallingConvention = Cdecl)]
    public static extern Code WorldSetPoses(IntPtr context, World world, IntPtr vessels, IntPtr poses, uint count, out Status status);
    /// <summary>As `ambient_world_set_timed_poses`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_world_set_timed_poses", CallingConvention = Cdecl)]
    public static extern Code WorldSetTimedPoses(IntPtr context, World world, IntPtr vessels, IntPtr poses, uint count, double time, out Status status);
    /// <summary>As `ambient_world_set_moving_poses`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_world_set_moving_poses", CallingConvention = Cdecl)]
    public static extern Code WorldSetMovingPoses(IntPtr context, World world, IntPtr vessels, IntPtr poses, IntPtr velocities, IntPtr angularVelocities, uint count, out Status status);
    /// <summary>As `ambient_world_set_teleport_distance`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_world_set_teleport_distance", CallingConvention = Cdecl)]
    public static extern Code WorldSetTeleportDistance(IntPtr context, World world, float distance, out Status status);
    /// <summary>As `ambient_world_step`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_world_step", CallingConvention = Cdecl)]
    public static extern Code WorldStep(IntPtr context, World world, float dt, out Status status);
    /// <summary>As `ambient_world_vessels`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_world_vessels", CallingConvention = Cdecl)]
    public static extern Code WorldVessels(IntPtr context, World world, IntPtr vessels, uint capacity, out uint count, out Status status);
    /// <summary>As `ambient_world_vessel_at`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_world_vessel_at", CallingConvention = Cdecl)]
    public static extern Code WorldVesselAt(IntPtr context, World world, [In] ref AmbientVec3 point, out Vessel vessel, out Status status);
    /// <summary>As `ambient_world_events`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_world_events", CallingConvention = Cdecl)]
    public static extern Code WorldEvents(IntPtr context, World world, IntPtr events, uint capacity, out uint count, out Status status);
    /// <summary>As `ambient_world_stream_segments`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_world_stream_segments", CallingConvention = Cdecl)]
    public static extern Code WorldStreamSegments(IntPtr context, World world, IntPtr segments, uint capacity, out uint count, out Status status);
    /// <summary>As `ambient_world_ledger`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_world_ledger", CallingConvention = Cdecl)]
    public static extern Code WorldLedger(IntPtr context, World world, Account account, IntPtr quanta, uint capacity, out uint count, out Status status);
    /// <summary>As `ambient_world_quantum`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_world_quantum", CallingConvention = Cdecl)]
    public static extern Code WorldQuantum(IntPtr context, World world, out double volume, out Status status);
    /// <summary>As `ambient_vessel_add`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_vessel_add", CallingConvention = Cdecl)]
    public static extern Code VesselAdd(IntPtr context, World world, uint shapeId, [In] ref AmbientPose pose, [In] ref VesselSettings settings, out Vessel vessel, out Status status);
    /// <summary>As `ambient_vessel_add`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_vessel_add", CallingConvention = Cdecl)]
    public static extern Code VesselAdd(IntPtr context, World world, uint shapeId, [In] ref AmbientPose pose, IntPtr settings, out Vessel vessel, out Status status);
    /// <summary>As `ambient_vessel_remove`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_vessel_remove", CallingConvention = Cdecl)]
    public static extern Code VesselRemove(IntPtr context, World world, Vessel vessel, out Status status);
    /// <summary>As `ambient_vessel_set_pose`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_vessel_set_pose", CallingConvention = Cdecl)]
    public static extern Code VesselSetPose(IntPtr context, World world, Vessel vessel, [In] ref AmbientPose pose, out Status status);
    /// <summary>As `ambient_vessel_set_timed_pose`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_vessel_set_timed_pose", CallingConvention = Cdecl)]
    public static extern Code VesselSetTimedPose(IntPtr context, World world, Vessel vessel, [In] ref AmbientPose pose, double time, out Status status);
    /// <summary>As `ambient_vessel_set_moving_pose`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_vessel_set_moving_pose", CallingConvention = Cdecl)]
    public static extern Code VesselSetMovingPose(IntPtr context, World world, Vessel vessel, [In] ref AmbientPose pose, [In] ref AmbientVec3 velocity, [In] ref AmbientVec3 angularVelocity, out Status status);
    /// <summary>As `ambient_vessel_teleport`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_vessel_teleport", CallingConvention = Cdecl)]
    public static extern Code VesselTeleport(IntPtr context, World world, Vessel vessel, [In] ref AmbientPose pose, out Status status);
    /// <summary>As `ambient_vessel_set_lid`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_vessel_set_lid", CallingConvention = Cdecl)]
    public static extern Code VesselSetLid(IntPtr context, World world, Vessel vessel, int lidded, out Status status);
    /// <summary>As `ambient_vessel_set_plugged`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_vessel_set_plugged", CallingConvention = Cdecl)]
    public static extern Code VesselSetPlugged(IntPtr context, World world, Vessel vessel, int plugged, out Status status);
    /// <summary>As `ambient_vessel_is_plugged`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_vessel_is_plugged", CallingConvention = Cdecl)]
    public static extern Code VesselIsPlugged(IntPtr context, World world, Vessel vessel, out int plugged, out Status status);
    /// <summary>As `ambient_vessel_hole_drain`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_vessel_hole_drain", CallingConvention = Cdecl)]
    public static extern Code VesselHoleDrain(IntPtr context, World world, Vessel vessel, uint hole, out Drain drain, out Status status);
    /// <summary>As `ambient_vessel_set_vented`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_vessel_set_vented", CallingConvention = Cdecl)]
    public static extern Code VesselSetVented(IntPtr context, World world, Vessel vessel, int vented, out Status status);
    /// <summary>As `ambient_vessel_is_vented`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_vessel_is_vented", CallingConvention = Cdecl)]
    public static extern Code VesselIsVented(IntPtr context, World world, Vessel vessel, out int vented, out Status status);
    /// <summary>As `ambient_vessel_set_displacement`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_vessel_set_displacement", CallingConvention = Cdecl)]
    public static extern Code VesselSetDisplacement(IntPtr context, World world, Vessel vessel, float volume, out Status status);
    /// <summary>As `ambient_vessel_set_slosh`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_vessel_set_slosh", CallingConvention = Cdecl)]
    public static extern Code VesselSetSlosh(IntPtr context, World world, Vessel vessel, [In] ref SloshSettings slosh, out Status status);
    /// <summary>As `ambient_vessel_fill`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_vessel_fill", CallingConvention = Cdecl)]
    public static extern Code VesselFill(IntPtr context, World world, Vessel vessel, float volume, uint liquid, out float moved, out Status status);
    /// <summary>As `ambient_vessel_take`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_vessel_take", CallingConvention = Cdecl)]
    public static extern Code VesselTake(IntPtr context, World world, Vessel vessel, float volume, out float moved, out Status status);
    /// <summary>As `ambient_vessel_transfer`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_vessel_transfer", CallingConvention = Cdecl)]
    public static extern Code VesselTransfer(IntPtr context, World world, Vessel from, Vessel to, float volume, out float moved, out Status status);
    /// <summary>As `ambient_vessel_state`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_vessel_state", CallingConvention = Cdecl)]
    public static extern Code VesselState(IntPtr context, World world, Vessel vessel, out VesselState state, out Status status);
    /// <summary>As `ambient_vessel_flow`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_vessel_flow", CallingConvention = Cdecl)]
    public static extern Code VesselFlow(IntPtr context, World world, Vessel vessel, out int pouring, out Status status);
    /// <summary>As `ambient_vessel_liquid_load`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_vessel_liquid_load", CallingConvention = Cdecl)]
    public static extern Code VesselLiquidLoad(IntPtr context, World world, Vessel vessel, out VesselLoad load, out Status status);
    /// <summary>As `ambient_vessel_motion`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_vessel_motion", CallingConvention = Cdecl)]
    public static extern Code VesselMotion(IntPtr context, World world, Vessel vessel, out VesselMotion motion, out Status status);
    /// <summary>As `ambient_vessel_mixture`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_vessel_mixture", CallingConvention = Cdecl)]
    public static extern Code VesselMixture(IntPtr context, World world, Vessel vessel, IntPtr quanta, uint capacity, out uint count, out Status status);
    /// <summary>As `ambient_vessel_claim`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_vessel_claim", CallingConvention = Cdecl)]
    public static extern Code VesselClaim(IntPtr context, World world, Vessel vessel, out Status status);
    /// <summary>As `ambient_vessel_claim_with_rank`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_vessel_claim_with_rank", CallingConvention = Cdecl)]
    public static extern Code VesselClaimWithRank(IntPtr context, World world, Vessel vessel, uint rank, out Status status);
    /// <summary>As `ambient_vessel_make_packet`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_vessel_make_packet", CallingConvention = Cdecl)]
    public static extern Code VesselMakePacket(IntPtr context, World world, Vessel vessel, IntPtr bytes, uint capacity, out uint count, out Status status);
    /// <summary>As `ambient_vessel_apply_packet`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_vessel_apply_packet", CallingConvention = Cdecl)]
    public static extern Code VesselApplyPacket(IntPtr context, World world, Vessel vessel, IntPtr bytes, uint count, IntPtr mixture, uint mixtureCount, out int applied, out Status status);
    /// <summary>As `ambient_tap_add`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_tap_add", CallingConvention = Cdecl)]
    public static extern Code TapAdd(IntPtr context, World world, [In] ref TapSettings settings, out Tap tap, out Status status);
    /// <summary>As `ambient_tap_add`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_tap_add", CallingConvention = Cdecl)]
    public static extern Code TapAdd(IntPtr context, World world, IntPtr settings, out Tap tap, out Status status);
    /// <summary>As `ambient_tap_set`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_tap_set", CallingConvention = Cdecl)]
    public static extern Code TapSet(IntPtr context, World world, Tap tap, [In] ref TapSettings settings, out Status status);
    /// <summary>As `ambient_tap_set`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_tap_set", CallingConvention = Cdecl)]
    public static extern Code TapSet(IntPtr context, World world, Tap tap, IntPtr settings, out Status status);
    /// <summary>As `ambient_tap_remove`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_tap_remove", CallingConvention = Cdecl)]
    public static extern Code TapRemove(IntPtr context, World world, Tap tap, out Status status);
    /// <summary>As `ambient_world_taps`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_world_taps", CallingConvention = Cdecl)]
    public static extern Code WorldTaps(IntPtr context, World world, IntPtr taps, uint capacity, out uint count, out Status status);
    /// <summary>As `ambient_drain_add`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_drain_add", CallingConvention = Cdecl)]
    public static extern Code DrainAdd(IntPtr context, World world, [In] ref DrainSettings settings, out Drain drain, out Status status);
    /// <summary>As `ambient_drain_add`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_drain_add", CallingConvention = Cdecl)]
    public static extern Code DrainAdd(IntPtr context, World world, IntPtr settings, out Drain drain, out Status status);
    /// <summary>As `ambient_drain_set`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_drain_set", CallingConvention = Cdecl)]
    public static extern Code DrainSet(IntPtr context, World world, Drain drain, [In] ref DrainSettings settings, out Status status);
    /// <summary>As `ambient_drain_set`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_drain_set", CallingConvention = Cdecl)]
    public static extern Code DrainSet(IntPtr context, World world, Drain drain, IntPtr settings, out Status status);
    /// <summary>As `ambient_drain_remove`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_drain_remove", CallingConvention = Cdecl)]
    public static extern Code DrainRemove(IntPtr context, World world, Drain drain, out Status status);
    /// <summary>As `ambient_world_drains`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_world_drains", CallingConvention = Cdecl)]
    public static extern Code WorldDrains(IntPtr context, World world, IntPtr drains, uint capacity, out uint count, out Status status);
    /// <summary>As `ambient_default_liquid_properties`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_default_liquid_properties", CallingConvention = Cdecl)]
    public static extern Code DefaultLiquidProperties(out LiquidProperties result, out Status status);
    /// <summary>As `ambient_default_stream_mesh_settings`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_default_stream_mesh_settings", CallingConvention = Cdecl)]
    public static extern Code DefaultStreamMeshSettings(out StreamMeshSettings result, out Status status);
    /// <summary>As `ambient_world_add_liquid_with_properties`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_world_add_liquid_with_properties", CallingConvention = Cdecl)]
    public static extern Code WorldAddLiquidWithProperties(IntPtr context, World world, [In] ref LiquidProperties properties, out uint liquid, out Status status);
    /// <summary>As `ambient_vessel_liquid_properties`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_vessel_liquid_properties", CallingConvention = Cdecl)]
    public static extern Code VesselLiquidProperties(IntPtr context, World world, Vessel vessel, out LiquidProperties properties, out Status status);
    /// <summary>As `ambient_world_stream_departures`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_world_stream_departures", CallingConvention = Cdecl)]
    public static extern Code WorldStreamDepartures(IntPtr context, World world, IntPtr departures, uint capacity, out uint count, out Status status);
    /// <summary>As `ambient_world_stream_mesh`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_world_stream_mesh", CallingConvention = Cdecl)]
    public static extern Code WorldStreamMesh(IntPtr context, World world, [In] ref StreamMeshSettings settings, IntPtr positions, IntPtr normals, IntPtr colours, uint vertexCapacity, IntPtr indices, uint indexCapacity, out StreamMeshSize size, out Status status);
    /// <summary>As `ambient_world_stream_mesh`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_world_stream_mesh", CallingConvention = Cdecl)]
    public static extern Code WorldStreamMesh(IntPtr context, World world, IntPtr settings, IntPtr positions, IntPtr normals, IntPtr colours, uint vertexCapacity, IntPtr indices, uint indexCapacity, out StreamMeshSize size, out Status status);
    /// <summary>As `ambient_default_drink`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_default_drink", CallingConvention = Cdecl)]
    public static extern Code DefaultDrink(out Drink result, out Status status);
    /// <summary>As `ambient_world_create_with_drink`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_world_create_with_drink", CallingConvention = Cdecl)]
    public static extern Code WorldCreateWithDrink(IntPtr context, [In] ref WorldSettings settings, [In] ref Drink drink, out World world, out Status status);
    /// <summary>As `ambient_world_create_with_drink`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_world_create_with_drink", CallingConvention = Cdecl)]
    public static extern Code WorldCreateWithDrink(IntPtr context, IntPtr settings, IntPtr drink, out World world, out Status status);
    /// <summary>As `ambient_world_add_drink`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_world_add_drink", CallingConvention = Cdecl)]
    public static extern Code WorldAddDrink(IntPtr context, World world, [In] ref Drink drink, out uint liquid, out Status status);
    /// <summary>As `ambient_world_add_drink`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_world_add_drink", CallingConvention = Cdecl)]
    public static extern Code WorldAddDrink(IntPtr context, World world, IntPtr drink, out uint liquid, out Status status);
    /// <summary>As `ambient_world_set_immiscible`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_world_set_immiscible", CallingConvention = Cdecl)]
    public static extern Code WorldSetImmiscible(IntPtr context, World world, uint a, uint b, int immiscible, out Status status);
    /// <summary>As `ambient_world_are_immiscible`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_world_are_immiscible", CallingConvention = Cdecl)]
    public static extern Code WorldAreImmiscible(IntPtr context, World world, uint a, uint b, out int immiscible, out Status status);
    /// <summary>As `ambient_vessel_drink`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_vessel_drink", CallingConvention = Cdecl)]
    public static extern Code VesselDrink(IntPtr context, World world, Vessel vessel, out Drink drink, out Status status);
    /// <summary>As `ambient_vessel_drink`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_vessel_drink", CallingConvention = Cdecl)]
    public static extern Code VesselDrink(IntPtr context, World world, Vessel vessel, IntPtr drink, out Status status);
    /// <summary>As `ambient_vessel_set_waves`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_vessel_set_waves", CallingConvention = Cdecl)]
    public static extern Code VesselSetWaves(IntPtr context, World world, Vessel vessel, int waves, out Status status);
    /// <summary>As `ambient_vessel_has_waves`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_vessel_has_waves", CallingConvention = Cdecl)]
    public static extern Code VesselHasWaves(IntPtr context, World world, Vessel vessel, out int waves, out Status status);
    /// <summary>As `ambient_vessel_splash`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_vessel_splash", CallingConvention = Cdecl)]
    public static extern Code VesselSplash(IntPtr context, World world, Vessel vessel, [In] ref AmbientVec3 point, float momentum, out Status status);
    /// <summary>As `ambient_vessel_knock`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_vessel_knock", CallingConvention = Cdecl)]
    public static extern Code VesselKnock(IntPtr context, World world, Vessel vessel, [In] ref AmbientVec3 velocityChange, out Status status);
    /// <summary>As `ambient_vessel_stir`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_vessel_stir", CallingConvention = Cdecl)]
    public static extern Code VesselStir(IntPtr context, World world, Vessel vessel, float swirl, out Status status);
    /// <summary>As `ambient_vessel_swirl`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_vessel_swirl", CallingConvention = Cdecl)]
    public static extern Code VesselSwirl(IntPtr context, World world, Vessel vessel, out float swirl, out Status status);
    /// <summary>As `ambient_vessel_level_at`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_vessel_level_at", CallingConvention = Cdecl)]
    public static extern Code VesselLevelAt(IntPtr context, World world, Vessel vessel, [In] ref AmbientVec3 point, out float level, out Status status);
    /// <summary>As `ambient_vessel_normal_at`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_vessel_normal_at", CallingConvention = Cdecl)]
    public static extern Code VesselNormalAt(IntPtr context, World world, Vessel vessel, [In] ref AmbientVec3 point, out AmbientVec3 normal, out Status status);
    /// <summary>As `ambient_vessel_levels_at`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_vessel_levels_at", CallingConvention = Cdecl)]
    public static extern Code VesselLevelsAt(IntPtr context, World world, Vessel vessel, IntPtr points, uint count, IntPtr levels, IntPtr normals, out Status status);
    /// <summary>As `ambient_vessel_packed_waves`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_vessel_packed_waves", CallingConvention = Cdecl)]
    public static extern Code VesselPackedWaves(IntPtr context, World world, Vessel vessel, IntPtr packed, uint capacity, out uint count, out Status status);
    /// <summary>As `ambient_vessel_set_layers`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_vessel_set_layers", CallingConvention = Cdecl)]
    public static extern Code VesselSetLayers(IntPtr context, World world, Vessel vessel, int layers, out Status status);
    /// <summary>As `ambient_vessel_keeps_layers`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_vessel_keeps_layers", CallingConvention = Cdecl)]
    public static extern Code VesselKeepsLayers(IntPtr context, World world, Vessel vessel, out int layers, out Status status);
    /// <summary>As `ambient_vessel_layers`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_vessel_layers", CallingConvention = Cdecl)]
    public static extern Code VesselLayers(IntPtr context, World world, Vessel vessel, IntPtr layers, uint capacity, out uint count, out Status status);
    /// <summary>As `ambient_vessel_colour_at`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_vessel_colour_at", CallingConvention = Cdecl)]
    public static extern Code VesselColourAt(IntPtr context, World world, Vessel vessel, [In] ref AmbientVec3 point, out Colour colour, out Status status);
    /// <summary>As `ambient_vessel_foam`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_vessel_foam", CallingConvention = Cdecl)]
    public static extern Code VesselFoam(IntPtr context, World world, Vessel vessel, out Foam foam, out Status status);
    /// <summary>As `ambient_liquid_mesh_update_waves`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_liquid_mesh_update_waves", CallingConvention = Cdecl)]
    public static extern Code LiquidMeshUpdateWaves(IntPtr context, LiquidMesh mesh, World world, Vessel vessel, out LiquidMeshSize size, out Status status);
    /// <summary>As `ambient_liquid_mesh_update_layer`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_liquid_mesh_update_layer", CallingConvention = Cdecl)]
    public static extern Code LiquidMeshUpdateLayer(IntPtr context, LiquidMesh mesh, World world, Vessel vessel, uint layer, out LiquidMeshSize size, out Status status);
    /// <summary>As `ambient_liquid_mesh_update_head`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_liquid_mesh_update_head", CallingConvention = Cdecl)]
    public static extern Code LiquidMeshUpdateHead(IntPtr context, LiquidMesh mesh, World world, Vessel vessel, out LiquidMeshSize size, out Status status);
    /// <summary>As `ambient_vessel_make_drink_packet`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_vessel_make_drink_packet", CallingConvention = Cdecl)]
    public static extern Code VesselMakeDrinkPacket(IntPtr context, World world, Vessel vessel, IntPtr bytes, uint capacity, out uint count, out Status status);
    /// <summary>As `ambient_vessel_apply_drink_packet`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_vessel_apply_drink_packet", CallingConvention = Cdecl)]
    public static extern Code VesselApplyDrinkPacket(IntPtr context, World world, Vessel vessel, IntPtr bytes, uint count, IntPtr mixture, uint mixtureCount, out int applied, out Status status);
    /// <summary>As `ambient_default_contact_settings`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_default_contact_settings", CallingConvention = Cdecl)]
    public static extern Code DefaultContactSettings(out ContactSettings result, out Status status);
    /// <summary>As `ambient_field_set_create`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_field_set_create", CallingConvention = Cdecl)]
    public static extern Code FieldSetCreate(IntPtr context, out FieldSet fields, out Status status);
    /// <summary>As `ambient_field_set_apply`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_field_set_apply", CallingConvention = Cdecl)]
    public static extern Code FieldSetApply(IntPtr context, FieldSet fields, [In] ref Particles particles, float dt, out uint nonFinite, out Status status);
    /// <summary>As `ambient_field_set_shift_origin`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_field_set_shift_origin", CallingConvention = Cdecl)]
    public static extern Code FieldSetShiftOrigin(IntPtr context, FieldSet fields, [In] ref AmbientVec3 offset, out Status status);
    /// <summary>As `ambient_field_add`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_field_add", CallingConvention = Cdecl)]
    public static extern Code FieldAdd(IntPtr context, FieldSet fields, out Field field, out Status status);
    /// <summary>As `ambient_field_remove`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_field_remove", CallingConvention = Cdecl)]
    public static extern Code FieldRemove(IntPtr context, FieldSet fields, Field field, out Status status);
    /// <summary>As `ambient_field_as_gravity`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_field_as_gravity", CallingConvention = Cdecl)]
    public static extern Code FieldAsGravity(IntPtr context, FieldSet fields, Field field, [In] ref AmbientVec3 acceleration, out Status status);
    /// <summary>As `ambient_field_as_centre_spring`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_field_as_centre_spring", CallingConvention = Cdecl)]
    public static extern Code FieldAsCentreSpring(IntPtr context, FieldSet fields, Field field, [In] ref AmbientVec3 centre, float stiffness, float damping, int classic, out Status status);
    /// <summary>As `ambient_field_as_wind`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_field_as_wind", CallingConvention = Cdecl)]
    public static extern Code FieldAsWind(IntPtr context, FieldSet fields, Field field, [In] ref AmbientVec3 velocity, float linear, float quadratic, out Status status);
    /// <summary>As `ambient_field_as_attractor`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_field_as_attractor", CallingConvention = Cdecl)]
    public static extern Code FieldAsAttractor(IntPtr context, FieldSet fields, Field field, [In] ref AmbientVec3 centre, float strength, float softening, out Status status);
    /// <summary>As `ambient_field_as_vortex`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_field_as_vortex", CallingConvention = Cdecl)]
    public static extern Code FieldAsVortex(IntPtr context, FieldSet fields, Field field, [In] ref AmbientVec3 centre, [In] ref AmbientVec3 axis, float swirl, float coreRadius, float pull, out Status status);
    /// <summary>As `ambient_field_as_turbulence`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_field_as_turbulence", CallingConvention = Cdecl)]
    public static extern Code FieldAsTurbulence(IntPtr context, FieldSet fields, Field field, [In] ref AmbientVec3 origin, float strength, float size, uint seed, int octaves, float phase, out Status status);
    /// <summary>As `ambient_field_as_grid`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_field_as_grid", CallingConvention = Cdecl)]
    public static extern Code FieldAsGrid(IntPtr context, FieldSet fields, Field field, [In] ref GridField grid, out Status status);
    /// <summary>As `ambient_field_as_function`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_field_as_function", CallingConvention = Cdecl)]
    public static extern Code FieldAsFunction(IntPtr context, FieldSet fields, Field field, IntPtr function, IntPtr user, out Status status);
    /// <summary>As `ambient_field_as_falloff`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_field_as_falloff", CallingConvention = Cdecl)]
    public static extern Code FieldAsFalloff(IntPtr context, FieldSet fields, Field field, FieldSet source, [In] ref AmbientVec3 halfExtents, [In] ref AmbientPose pose, float fade, out Status status);
    /// <summary>As `ambient_field_as_flow`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_field_as_flow", CallingConvention = Cdecl)]
    public static extern Code FieldAsFlow(IntPtr context, FieldSet fields, Field field, FieldSet source, float linear, float quadratic, out Status status);
    /// <summary>As `ambient_collider_set_create`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_collider_set_create", CallingConvention = Cdecl)]
    public static extern Code ColliderSetCreate(IntPtr context, out ColliderSet colliders, out Status status);
    /// <summary>As `ambient_collider_set_step`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_collider_set_step", CallingConvention = Cdecl)]
    public static extern Code ColliderSetStep(IntPtr context, ColliderSet colliders, IntPtr starts, [In] ref Particles particles, float dt, [In] ref ContactSettings settings, out ContactReport report, out Status status);
    /// <summary>As `ambient_collider_set_step`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_collider_set_step", CallingConvention = Cdecl)]
    public static extern Code ColliderSetStep(IntPtr context, ColliderSet colliders, IntPtr starts, [In] ref Particles particles, float dt, IntPtr settings, out ContactReport report, out Status status);
    /// <summary>As `ambient_collider_set_shift_origin`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_collider_set_shift_origin", CallingConvention = Cdecl)]
    public static extern Code ColliderSetShiftOrigin(IntPtr context, ColliderSet colliders, [In] ref AmbientVec3 offset, out Status status);
    /// <summary>As `ambient_collider_add_plane`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_collider_add_plane", CallingConvention = Cdecl)]
    public static extern Code ColliderAddPlane(IntPtr context, ColliderSet colliders, [In] ref AmbientPlane plane, [In] ref AmbientPose pose, out AmbientCollider collider, out Status status);
    /// <summary>As `ambient_collider_add_sphere`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_collider_add_sphere", CallingConvention = Cdecl)]
    public static extern Code ColliderAddSphere(IntPtr context, ColliderSet colliders, float radius, int hollow, [In] ref AmbientPose pose, out AmbientCollider collider, out Status status);
    /// <summary>As `ambient_collider_add_box`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_collider_add_box", CallingConvention = Cdecl)]
    public static extern Code ColliderAddBox(IntPtr context, ColliderSet colliders, [In] ref AmbientVec3 halfExtents, int hollow, [In] ref AmbientPose pose, out AmbientCollider collider, out Status status);
    /// <summary>As `ambient_collider_add_capsule`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_collider_add_capsule", CallingConvention = Cdecl)]
    public static extern Code ColliderAddCapsule(IntPtr context, ColliderSet colliders, float radius, float halfLength, [In] ref AmbientPose pose, out AmbientCollider collider, out Status status);
    /// <summary>As `ambient_collider_add_mesh`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_collider_add_mesh", CallingConvention = Cdecl)]
    public static extern Code ColliderAddMesh(IntPtr context, ColliderSet colliders, IntPtr vertices, uint vertexCount, IntPtr indices, uint indexCount, [In] ref AmbientPose pose, out AmbientCollider collider, out Status status);
    /// <summary>As `ambient_collider_add_walls`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_collider_add_walls", CallingConvention = Cdecl)]
    public static extern Code ColliderAddWalls(IntPtr context, ColliderSet colliders, Shape shape, float thickness, int lidded, [In] ref AmbientPose pose, out AmbientCollider collider, out Status status);
    /// <summary>As `ambient_collider_remove`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_collider_remove", CallingConvention = Cdecl)]
    public static extern Code ColliderRemove(IntPtr context, ColliderSet colliders, AmbientCollider collider, out Status status);
    /// <summary>As `ambient_collider_set_pose`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_collider_set_pose", CallingConvention = Cdecl)]
    public static extern Code ColliderSetPose(IntPtr context, ColliderSet colliders, AmbientCollider collider, [In] ref AmbientPose pose, out Status status);
    /// <summary>As `ambient_collider_teleport`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_collider_teleport", CallingConvention = Cdecl)]
    public static extern Code ColliderTeleport(IntPtr context, ColliderSet colliders, AmbientCollider collider, [In] ref AmbientPose pose, out Status status);
    /// <summary>As `ambient_collider_set_material`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_collider_set_material", CallingConvention = Cdecl)]
    public static extern Code ColliderSetMaterial(IntPtr context, ColliderSet colliders, AmbientCollider collider, float friction, float restitution, out Status status);
    /// <summary>As `ambient_collider_impulse`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_collider_impulse", CallingConvention = Cdecl)]
    public static extern Code ColliderImpulse(IntPtr context, ColliderSet colliders, AmbientCollider collider, out Impulse impulse, out Status status);
    /// <summary>As `ambient_collider_pose`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_collider_pose", CallingConvention = Cdecl)]
    public static extern Code ColliderPose(IntPtr context, ColliderSet colliders, AmbientCollider collider, out AmbientPose pose, out Status status);
    /// <summary>As `ambient_default_fluid_settings`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_default_fluid_settings", CallingConvention = Cdecl)]
    public static extern Code DefaultFluidSettings(out FluidSettings result, out Status status);
    /// <summary>As `ambient_default_exchange_settings`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_default_exchange_settings", CallingConvention = Cdecl)]
    public static extern Code DefaultExchangeSettings(out ExchangeSettings result, out Status status);
    /// <summary>As `ambient_fluid_create`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_fluid_create", CallingConvention = Cdecl)]
    public static extern Code FluidCreate(IntPtr context, float particleRadius, [In] ref FluidSettings settings, out Fluid fluid, out Status status);
    /// <summary>As `ambient_fluid_create`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_fluid_create", CallingConvention = Cdecl)]
    public static extern Code FluidCreate(IntPtr context, float particleRadius, IntPtr settings, out Fluid fluid, out Status status);
    /// <summary>As `ambient_fluid_create_with_method`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_fluid_create_with_method", CallingConvention = Cdecl)]
    public static extern Code FluidCreateWithMethod(IntPtr context, float particleRadius, FluidMethod method, [In] ref FluidSettings settings, out Fluid fluid, out Status status);
    /// <summary>As `ambient_fluid_create_with_method`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_fluid_create_with_method", CallingConvention = Cdecl)]
    public static extern Code FluidCreateWithMethod(IntPtr context, float particleRadius, FluidMethod method, IntPtr settings, out Fluid fluid, out Status status);
    /// <summary>As `ambient_fluid_info`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_fluid_info", CallingConvention = Cdecl)]
    public static extern Code FluidInfo(IntPtr context, Fluid fluid, out FluidInfo info, out Status status);
    /// <summary>As `ambient_fluid_load`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_fluid_load", CallingConvention = Cdecl)]
    public static extern Code FluidLoad(IntPtr context, IntPtr bytes, uint count, out Fluid fluid, out Status status);
    /// <summary>As `ambient_fluid_restore`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_fluid_restore", CallingConvention = Cdecl)]
    public static extern Code FluidRestore(IntPtr context, Fluid fluid, IntPtr bytes, uint count, out Status status);
    /// <summary>As `ambient_fluid_fields`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_fluid_fields", CallingConvention = Cdecl)]
    public static extern Code FluidFields(IntPtr context, Fluid fluid, out FieldSet fields, out Status status);
    /// <summary>As `ambient_fluid_colliders`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_fluid_colliders", CallingConvention = Cdecl)]
    public static extern Code FluidColliders(IntPtr context, Fluid fluid, out ColliderSet colliders, out Status status);
    /// <summary>As `ambient_fluid_settings`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_fluid_settings", CallingConvention = Cdecl)]
    public static extern Code FluidSettings(IntPtr context, Fluid fluid, out FluidSettings settings, out Status status);
    /// <summary>As `ambient_fluid_settings`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_fluid_settings", CallingConvention = Cdecl)]
    public static extern Code FluidSettings(IntPtr context, Fluid fluid, IntPtr settings, out Status status);
    /// <summary>As `ambient_fluid_set_settings`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_fluid_set_settings", CallingConvention = Cdecl)]
    public static extern Code FluidSetSettings(IntPtr context, Fluid fluid, [In] ref FluidSettings settings, out Status status);
    /// <summary>As `ambient_fluid_set_settings`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_fluid_set_settings", CallingConvention = Cdecl)]
    public static extern Code FluidSetSettings(IntPtr context, Fluid fluid, IntPtr settings, out Status status);
    /// <summary>As `ambient_fluid_set_gravity`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_fluid_set_gravity", CallingConvention = Cdecl)]
    public static extern Code FluidSetGravity(IntPtr context, Fluid fluid, [In] ref AmbientVec3 gravity, out Status status);
    /// <summary>As `ambient_fluid_add_liquid`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_fluid_add_liquid", CallingConvention = Cdecl)]
    public static extern Code FluidAddLiquid(IntPtr context, Fluid fluid, [In] ref FluidLiquid properties, out uint liquid, out Status status);
    /// <summary>As `ambient_fluid_set_liquid`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_fluid_set_liquid", CallingConvention = Cdecl)]
    public static extern Code FluidSetLiquid(IntPtr context, Fluid fluid, uint liquid, [In] ref FluidLiquid properties, out Status status);
    /// <summary>As `ambient_fluid_reserve`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_fluid_reserve", CallingConvention = Cdecl)]
    public static extern Code FluidReserve(IntPtr context, Fluid fluid, uint count, out Status status);
    /// <summary>As `ambient_fluid_add`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_fluid_add", CallingConvention = Cdecl)]
    public static extern Code FluidAdd(IntPtr context, Fluid fluid, IntPtr positions, uint count, [In] ref FluidSpawn spawn, IntPtr particles, out Status status);
    /// <summary>As `ambient_fluid_add_block`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_fluid_add_block", CallingConvention = Cdecl)]
    public static extern Code FluidAddBlock(IntPtr context, Fluid fluid, [In] ref AmbientVec3 lowCorner, [In] ref AmbientVec3 highCorner, [In] ref FluidSpawn spawn, out uint added, out Status status);
    /// <summary>As `ambient_fluid_remove`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_fluid_remove", CallingConvention = Cdecl)]
    public static extern Code FluidRemove(IntPtr context, Fluid fluid, AmbientParticle particle, out Status status);
    /// <summary>As `ambient_fluid_clear`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_fluid_clear", CallingConvention = Cdecl)]
    public static extern Code FluidClear(IntPtr context, Fluid fluid, out Status status);
    /// <summary>As `ambient_fluid_teleport`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_fluid_teleport", CallingConvention = Cdecl)]
    public static extern Code FluidTeleport(IntPtr context, Fluid fluid, [In] ref AmbientPose change, out Status status);
    /// <summary>As `ambient_fluid_shift_origin`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_fluid_shift_origin", CallingConvention = Cdecl)]
    public static extern Code FluidShiftOrigin(IntPtr context, Fluid fluid, [In] ref AmbientVec3 offset, out Status status);
    /// <summary>As `ambient_fluid_step`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_fluid_step", CallingConvention = Cdecl)]
    public static extern Code FluidStep(IntPtr context, Fluid fluid, float dt, out FluidReport report, out Status status);
    /// <summary>As `ambient_fluid_positions`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_fluid_positions", CallingConvention = Cdecl)]
    public static extern Code FluidPositions(IntPtr context, Fluid fluid, IntPtr positions, uint capacity, out uint count, out Status status);
    /// <summary>As `ambient_fluid_velocities`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_fluid_velocities", CallingConvention = Cdecl)]
    public static extern Code FluidVelocities(IntPtr context, Fluid fluid, IntPtr velocities, uint capacity, out uint count, out Status status);
    /// <summary>As `ambient_fluid_liquid_ids`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_fluid_liquid_ids", CallingConvention = Cdecl)]
    public static extern Code FluidLiquidIds(IntPtr context, Fluid fluid, IntPtr liquids, uint capacity, out uint count, out Status status);
    /// <summary>As `ambient_fluid_particles`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_fluid_particles", CallingConvention = Cdecl)]
    public static extern Code FluidParticles(IntPtr context, Fluid fluid, IntPtr particles, uint capacity, out uint count, out Status status);
    /// <summary>As `ambient_fluid_row_of`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_fluid_row_of", CallingConvention = Cdecl)]
    public static extern Code FluidRowOf(IntPtr context, Fluid fluid, AmbientParticle particle, out uint row, out Status status);
    /// <summary>As `ambient_fluid_set_velocities`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_fluid_set_velocities", CallingConvention = Cdecl)]
    public static extern Code FluidSetVelocities(IntPtr context, Fluid fluid, IntPtr velocities, uint count, out Status status);
    /// <summary>As `ambient_exchange_create`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_exchange_create", CallingConvention = Cdecl)]
    public static extern Code ExchangeCreate(IntPtr context, World world, Fluid fluid, [In] ref ExchangeSettings settings, out Exchange exchange, out Status status);
    /// <summary>As `ambient_exchange_create`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_exchange_create", CallingConvention = Cdecl)]
    public static extern Code ExchangeCreate(IntPtr context, World world, Fluid fluid, IntPtr settings, out Exchange exchange, out Status status);
    /// <summary>As `ambient_exchange_load`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_exchange_load", CallingConvention = Cdecl)]
    public static extern Code ExchangeLoad(IntPtr context, World world, Fluid fluid, IntPtr bytes, uint count, out Exchange exchange, out Status status);
    /// <summary>As `ambient_exchange_restore`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_exchange_restore", CallingConvention = Cdecl)]
    public static extern Code ExchangeRestore(IntPtr context, Exchange exchange, IntPtr bytes, uint count, out Status status);
    /// <summary>As `ambient_exchange_reserve`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_exchange_reserve", CallingConvention = Cdecl)]
    public static extern Code ExchangeReserve(IntPtr context, Exchange exchange, uint count, out Status status);
    /// <summary>As `ambient_exchange_link`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_exchange_link", CallingConvention = Cdecl)]
    public static extern Code ExchangeLink(IntPtr context, Exchange exchange, Vessel vessel, float wallThickness, float friction, out Status status);
    /// <summary>As `ambient_exchange_unlink`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_exchange_unlink", CallingConvention = Cdecl)]
    public static extern Code ExchangeUnlink(IntPtr context, Exchange exchange, Vessel vessel, out Status status);
    /// <summary>As `ambient_exchange_walls`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_exchange_walls", CallingConvention = Cdecl)]
    public static extern Code ExchangeWalls(IntPtr context, Exchange exchange, Vessel vessel, out AmbientCollider walls, out Status status);
    /// <summary>As `ambient_exchange_teleport`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_exchange_teleport", CallingConvention = Cdecl)]
    public static extern Code ExchangeTeleport(IntPtr context, Exchange exchange, Vessel vessel, [In] ref AmbientPose pose, out Status status);
    /// <summary>As `ambient_exchange_shift_origin`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_exchange_shift_origin", CallingConvention = Cdecl)]
    public static extern Code ExchangeShiftOrigin(IntPtr context, Exchange exchange, [In] ref AmbientVec3 offset, out Status status);
    /// <summary>As `ambient_exchange_step`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_exchange_step", CallingConvention = Cdecl)]
    public static extern Code ExchangeStep(IntPtr context, Exchange exchange, float dt, out ExchangeReport report, out Status status);
    /// <summary>As `ambient_default_emitter_settings`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_default_emitter_settings", CallingConvention = Cdecl)]
    public static extern Code DefaultEmitterSettings(out EmitterSettings result, out Status status);
    /// <summary>As `ambient_default_particle_state`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_default_particle_state", CallingConvention = Cdecl)]
    public static extern Code DefaultParticleState(out ParticleState result, out Status status);
    /// <summary>As `ambient_default_particle_system_settings`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_default_particle_system_settings", CallingConvention = Cdecl)]
    public static extern Code DefaultParticleSystemSettings(out ParticleSystemSettings result, out Status status);
    /// <summary>As `ambient_emitter_create`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_emitter_create", CallingConvention = Cdecl)]
    public static extern Code EmitterCreate(IntPtr context, [In] ref EmitterSettings settings, [In] ref AmbientPose pose, out Emitter emitter, out Status status);
    /// <summary>As `ambient_emitter_create`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_emitter_create", CallingConvention = Cdecl)]
    public static extern Code EmitterCreate(IntPtr context, IntPtr settings, [In] ref AmbientPose pose, out Emitter emitter, out Status status);
    /// <summary>As `ambient_emitter_load`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_emitter_load", CallingConvention = Cdecl)]
    public static extern Code EmitterLoad(IntPtr context, IntPtr bytes, uint count, out Emitter emitter, out Status status);
    /// <summary>As `ambient_emitter_restore`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_emitter_restore", CallingConvention = Cdecl)]
    public static extern Code EmitterRestore(IntPtr context, Emitter emitter, IntPtr bytes, uint count, out Status status);
    /// <summary>As `ambient_emitter_settings`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_emitter_settings", CallingConvention = Cdecl)]
    public static extern Code EmitterSettings(IntPtr context, Emitter emitter, out EmitterSettings settings, out Status status);
    /// <summary>As `ambient_emitter_settings`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_emitter_settings", CallingConvention = Cdecl)]
    public static extern Code EmitterSettings(IntPtr context, Emitter emitter, IntPtr settings, out Status status);
    /// <summary>As `ambient_emitter_set_settings`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_emitter_set_settings", CallingConvention = Cdecl)]
    public static extern Code EmitterSetSettings(IntPtr context, Emitter emitter, [In] ref EmitterSettings settings, out Status status);
    /// <summary>As `ambient_emitter_set_settings`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_emitter_set_settings", CallingConvention = Cdecl)]
    public static extern Code EmitterSetSettings(IntPtr context, Emitter emitter, IntPtr settings, out Status status);
    /// <summary>As `ambient_emitter_set_pose`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_emitter_set_pose", CallingConvention = Cdecl)]
    public static extern Code EmitterSetPose(IntPtr context, Emitter emitter, [In] ref AmbientPose pose, out Status status);
    /// <summary>As `ambient_emitter_teleport`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_emitter_teleport", CallingConvention = Cdecl)]
    public static extern Code EmitterTeleport(IntPtr context, Emitter emitter, [In] ref AmbientPose pose, out Status status);
    /// <summary>As `ambient_emitter_shift_origin`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_emitter_shift_origin", CallingConvention = Cdecl)]
    public static extern Code EmitterShiftOrigin(IntPtr context, Emitter emitter, [In] ref AmbientVec3 offset, out Status status);
    /// <summary>As `ambient_emitter_burst`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_emitter_burst", CallingConvention = Cdecl)]
    public static extern Code EmitterBurst(IntPtr context, Emitter emitter, uint count, out Status status);
    /// <summary>As `ambient_emitter_step`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_emitter_step", CallingConvention = Cdecl)]
    public static extern Code EmitterStep(IntPtr context, Emitter emitter, float dt, IntPtr births, uint capacity, out uint count, out Status status);
    /// <summary>As `ambient_fluid_emit`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_fluid_emit", CallingConvention = Cdecl)]
    public static extern Code FluidEmit(IntPtr context, Fluid fluid, Emitter emitter, float dt, out ulong leftOut, out Status status);
    /// <summary>As `ambient_particle_system_create`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_particle_system_create", CallingConvention = Cdecl)]
    public static extern Code ParticleSystemCreate(IntPtr context, [In] ref ParticleSystemSettings settings, out AmbientParticleSystem system, out Status status);
    /// <summary>As `ambient_particle_system_create`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_particle_system_create", CallingConvention = Cdecl)]
    public static extern Code ParticleSystemCreate(IntPtr context, IntPtr settings, out AmbientParticleSystem system, out Status status);
    /// <summary>As `ambient_particle_system_load`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_particle_system_load", CallingConvention = Cdecl)]
    public static extern Code ParticleSystemLoad(IntPtr context, IntPtr bytes, uint count, out AmbientParticleSystem system, out Status status);
    /// <summary>As `ambient_particle_system_restore`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_particle_system_restore", CallingConvention = Cdecl)]
    public static extern Code ParticleSystemRestore(IntPtr context, AmbientParticleSystem system, IntPtr bytes, uint count, out Status status);
    /// <summary>As `ambient_particle_system_fields`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_particle_system_fields", CallingConvention = Cdecl)]
    public static extern Code ParticleSystemFields(IntPtr context, AmbientParticleSystem system, out FieldSet fields, out Status status);
    /// <summary>As `ambient_particle_system_colliders`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_particle_system_colliders", CallingConvention = Cdecl)]
    public static extern Code ParticleSystemColliders(IntPtr context, AmbientParticleSystem system, out ColliderSet colliders, out Status status);
    /// <summary>As `ambient_particle_system_settings`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_particle_system_settings", CallingConvention = Cdecl)]
    public static extern Code ParticleSystemSettings(IntPtr context, AmbientParticleSystem system, out ParticleSystemSettings settings, out Status status);
    /// <summary>As `ambient_particle_system_settings`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_particle_system_settings", CallingConvention = Cdecl)]
    public static extern Code ParticleSystemSettings(IntPtr context, AmbientParticleSystem system, IntPtr settings, out Status status);
    /// <summary>As `ambient_particle_system_set_settings`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_particle_system_set_settings", CallingConvention = Cdecl)]
    public static extern Code ParticleSystemSetSettings(IntPtr context, AmbientParticleSystem system, [In] ref ParticleSystemSettings settings, out Status status);
    /// <summary>As `ambient_particle_system_set_settings`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_particle_system_set_settings", CallingConvention = Cdecl)]
    public static extern Code ParticleSystemSetSettings(IntPtr context, AmbientParticleSystem system, IntPtr settings, out Status status);
    /// <summary>As `ambient_particle_system_add`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_particle_system_add", CallingConvention = Cdecl)]
    public static extern Code ParticleSystemAdd(IntPtr context, AmbientParticleSystem system, [In] ref ParticleState state, out SystemParticle particle, out Status status);
    /// <summary>As `ambient_particle_system_remove`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_particle_system_remove", CallingConvention = Cdecl)]
    public static extern Code ParticleSystemRemove(IntPtr context, AmbientParticleSystem system, SystemParticle particle, out Status status);
    /// <summary>As `ambient_particle_system_step`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_particle_system_step", CallingConvention = Cdecl)]
    public static extern Code ParticleSystemStep(IntPtr context, AmbientParticleSystem system, float dt, IntPtr emitters, uint emitterCount, out ParticleSystemReport report, out Status status);
    /// <summary>As `ambient_particle_system_states`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_particle_system_states", CallingConvention = Cdecl)]
    public static extern Code ParticleSystemStates(IntPtr context, AmbientParticleSystem system, IntPtr states, uint capacity, out uint count, out Status status);
    /// <summary>As `ambient_particle_system_particles`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_particle_system_particles", CallingConvention = Cdecl)]
    public static extern Code ParticleSystemParticles(IntPtr context, AmbientParticleSystem system, IntPtr particles, uint capacity, out uint count, out Status status);
    /// <summary>As `ambient_particle_system_row_of`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_particle_system_row_of", CallingConvention = Cdecl)]
    public static extern Code ParticleSystemRowOf(IntPtr context, AmbientParticleSystem system, SystemParticle particle, out uint row, out Status status);
    /// <summary>As `ambient_particle_system_teleport`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_particle_system_teleport", CallingConvention = Cdecl)]
    public static extern Code ParticleSystemTeleport(IntPtr context, AmbientParticleSystem system, [In] ref AmbientPose change, out Status status);
    /// <summary>As `ambient_particle_system_shift_origin`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_particle_system_shift_origin", CallingConvention = Cdecl)]
    public static extern Code ParticleSystemShiftOrigin(IntPtr context, AmbientParticleSystem system, [In] ref AmbientVec3 offset, out Status status);
    /// <summary>As `ambient_fluid_body_box`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_fluid_body_box", CallingConvention = Cdecl)]
    public static extern Code FluidBodyBox([In] ref AmbientVec3 halfExtents, float density, out FluidBody result, out Status status);
    /// <summary>As `ambient_fluid_body_sphere`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_fluid_body_sphere", CallingConvention = Cdecl)]
    public static extern Code FluidBodySphere(float radius, float density, out FluidBody result, out Status status);
    /// <summary>As `ambient_fluid_set_body`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_fluid_set_body", CallingConvention = Cdecl)]
    public static extern Code FluidSetBody(IntPtr context, Fluid fluid, AmbientCollider collider, [In] ref FluidBody body, out Status status);
    /// <summary>As `ambient_fluid_body`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_fluid_body", CallingConvention = Cdecl)]
    public static extern Code FluidBody(IntPtr context, Fluid fluid, AmbientCollider collider, out FluidBody body, out Status status);
    /// <summary>As `ambient_fluid_remove_body`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_fluid_remove_body", CallingConvention = Cdecl)]
    public static extern Code FluidRemoveBody(IntPtr context, Fluid fluid, AmbientCollider collider, out Status status);
    /// <summary>As `ambient_fluid_cast_ray`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_fluid_cast_ray", CallingConvention = Cdecl)]
    public static extern Code FluidCastRay(IntPtr context, Fluid fluid, [In] ref AmbientVec3 start, [In] ref AmbientVec3 direction, float reach, out FluidHit hit, out Status status);
    /// <summary>As `ambient_fluid_contents_of_box`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_fluid_contents_of_box", CallingConvention = Cdecl)]
    public static extern Code FluidContentsOfBox(IntPtr context, Fluid fluid, [In] ref AmbientPose pose, [In] ref AmbientVec3 halfExtents, out FluidContents contents, out Status status);
    /// <summary>As `ambient_fluid_particles_in_box`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_fluid_particles_in_box", CallingConvention = Cdecl)]
    public static extern Code FluidParticlesInBox(IntPtr context, Fluid fluid, [In] ref AmbientPose pose, [In] ref AmbientVec3 halfExtents, IntPtr particles, uint capacity, out uint count, out Status status);
    /// <summary>As `ambient_fluid_set_colour`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_fluid_set_colour", CallingConvention = Cdecl)]
    public static extern Code FluidSetColour(IntPtr context, Fluid fluid, uint liquid, [In] ref Colour colour, out Status status);
    /// <summary>As `ambient_fluid_colour`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_fluid_colour", CallingConvention = Cdecl)]
    public static extern Code FluidColour(IntPtr context, Fluid fluid, uint liquid, out Colour colour, out Status status);
    /// <summary>As `ambient_fluid_mesh_create`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_fluid_mesh_create", CallingConvention = Cdecl)]
    public static extern Code FluidMeshCreate(IntPtr context, out FluidMesh mesh, out Status status);
    /// <summary>As `ambient_fluid_mesh_update`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_fluid_mesh_update", CallingConvention = Cdecl)]
    public static extern Code FluidMeshUpdate(IntPtr context, FluidMesh mesh, Fluid fluid, out FluidMeshSize size, out Status status);
    /// <summary>As `ambient_fluid_mesh_write`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_fluid_mesh_write", CallingConvention = Cdecl)]
    public static extern Code FluidMeshWrite(IntPtr context, FluidMesh mesh, IntPtr positions, IntPtr normals, IntPtr velocities, IntPtr colours, uint vertexCapacity, IntPtr indices, uint indexCapacity, out Status status);
    /// <summary>As `ambient_default_spray_settings`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_default_spray_settings", CallingConvention = Cdecl)]
    public static extern Code DefaultSpraySettings(out SpraySettings result, out Status status);
    /// <summary>As `ambient_spray_create`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_spray_create", CallingConvention = Cdecl)]
    public static extern Code SprayCreate(IntPtr context, [In] ref SpraySettings settings, out Spray spray, out Status status);
    /// <summary>As `ambient_spray_create`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_spray_create", CallingConvention = Cdecl)]
    public static extern Code SprayCreate(IntPtr context, IntPtr settings, out Spray spray, out Status status);
    /// <summary>As `ambient_spray_step`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_spray_step", CallingConvention = Cdecl)]
    public static extern Code SprayStep(IntPtr context, Spray spray, Fluid fluid, float dt, out uint leftOut, out Status status);
    /// <summary>As `ambient_spray_particles`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_spray_particles", CallingConvention = Cdecl)]
    public static extern Code SprayParticles(IntPtr context, Spray spray, IntPtr particles, uint capacity, out uint count, out Status status);
    /// <summary>As `ambient_spray_clear`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_spray_clear", CallingConvention = Cdecl)]
    public static extern Code SprayClear(IntPtr context, Spray spray, out Status status);
    /// <summary>As `ambient_spray_shift_origin`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_spray_shift_origin", CallingConvention = Cdecl)]
    public static extern Code SprayShiftOrigin(IntPtr context, Spray spray, [In] ref AmbientVec3 offset, out Status status);
    /// <summary>As `ambient_hull_create`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_hull_create", CallingConvention = Cdecl)]
    public static extern Code HullCreate(IntPtr context, IntPtr points, uint count, out Hull hull, out Status status);
    /// <summary>As `ambient_hull_create_simplified`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_hull_create_simplified", CallingConvention = Cdecl)]
    public static extern Code HullCreateSimplified(IntPtr context, Hull hull, uint maxVertices, uint maxPlanes, out Hull simplified, out Status status);
    /// <summary>As `ambient_hull_create_clipped`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_hull_create_clipped", CallingConvention = Cdecl)]
    public static extern Code HullCreateClipped(IntPtr context, Hull hull, [In] ref AmbientPlane plane, out Hull clipped, out Status status);
    /// <summary>As `ambient_hull_info`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_hull_info", CallingConvention = Cdecl)]
    public static extern Code HullInfo(IntPtr context, Hull hull, out HullInfo info, out Status status);
    /// <summary>As `ambient_hull_vertices`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_hull_vertices", CallingConvention = Cdecl)]
    public static extern Code HullVertices(IntPtr context, Hull hull, IntPtr vertices, uint capacity, out uint count, out Status status);
    /// <summary>As `ambient_hull_indices`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_hull_indices", CallingConvention = Cdecl)]
    public static extern Code HullIndices(IntPtr context, Hull hull, IntPtr indices, uint capacity, out uint count, out Status status);
    /// <summary>As `ambient_hull_planes`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_hull_planes", CallingConvention = Cdecl)]
    public static extern Code HullPlanes(IntPtr context, Hull hull, IntPtr planes, uint capacity, out uint count, out Status status);
    /// <summary>As `ambient_hull_contains`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_hull_contains", CallingConvention = Cdecl)]
    public static extern Code HullContains(IntPtr context, Hull hull, IntPtr points, uint count, IntPtr inside, out Status status);
    /// <summary>As `ambient_distance_field_create`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_distance_field_create", CallingConvention = Cdecl)]
    public static extern Code DistanceFieldCreate(IntPtr context, [In] ref DistanceGrid grid, IntPtr samples, uint count, out DistanceField field, out Status status);
    /// <summary>As `ambient_distance_field_bake`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_distance_field_bake", CallingConvention = Cdecl)]
    public static extern Code DistanceFieldBake(IntPtr context, IntPtr vertices, uint vertexCount, IntPtr indices, uint indexCount, float spacing, int hollow, out DistanceField field, out Status status);
    /// <summary>As `ambient_distance_field_load`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_distance_field_load", CallingConvention = Cdecl)]
    public static extern Code DistanceFieldLoad(IntPtr context, IntPtr bytes, uint count, out DistanceField field, out Status status);
    /// <summary>As `ambient_distance_field_at`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_distance_field_at", CallingConvention = Cdecl)]
    public static extern Code DistanceFieldAt(IntPtr context, DistanceField field, [In] ref AmbientVec3 point, out SurfaceDistance distance, out Status status);
    /// <summary>As `ambient_collider_add_hull`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_collider_add_hull", CallingConvention = Cdecl)]
    public static extern Code ColliderAddHull(IntPtr context, ColliderSet colliders, Hull hull, [In] ref AmbientPose pose, out AmbientCollider collider, out Status status);
    /// <summary>As `ambient_collider_add_distance_field`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_collider_add_distance_field", CallingConvention = Cdecl)]
    public static extern Code ColliderAddDistanceField(IntPtr context, ColliderSet colliders, DistanceField field, [In] ref AmbientPose pose, out AmbientCollider collider, out Status status);
    /// <summary>As `ambient_default_walker_settings`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_default_walker_settings", CallingConvention = Cdecl)]
    public static extern Code DefaultWalkerSettings(out WalkerSettings result, out Status status);
    /// <summary>As `ambient_hyperbolic_distance`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_hyperbolic_distance", CallingConvention = Cdecl)]
    public static extern Code HyperbolicDistance([In] ref AmbientVec2 a, [In] ref AmbientVec2 b, out float distance, out Status status);
    /// <summary>As `ambient_isometry_compose`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_isometry_compose", CallingConvention = Cdecl)]
    public static extern Code IsometryCompose([In] ref Isometry outer, [In] ref Isometry inner, out Isometry composed, out Status status);
    /// <summary>As `ambient_isometry_inverse`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_isometry_inverse", CallingConvention = Cdecl)]
    public static extern Code IsometryInverse([In] ref Isometry isometry, out Isometry inverse, out Status status);
    /// <summary>As `ambient_isometry_apply`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_isometry_apply", CallingConvention = Cdecl)]
    public static extern Code IsometryApply([In] ref Isometry isometry, IntPtr points, uint count, IntPtr moved, out Status status);
    /// <summary>As `ambient_walker_create`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_walker_create", CallingConvention = Cdecl)]
    public static extern Code WalkerCreate(IntPtr context, [In] ref WalkerSettings settings, out Walker walker, out Status status);
    /// <summary>As `ambient_walker_create`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_walker_create", CallingConvention = Cdecl)]
    public static extern Code WalkerCreate(IntPtr context, IntPtr settings, out Walker walker, out Status status);
    /// <summary>As `ambient_walker_load`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_walker_load", CallingConvention = Cdecl)]
    public static extern Code WalkerLoad(IntPtr context, IntPtr bytes, uint count, out Walker walker, out Status status);
    /// <summary>As `ambient_walker_walk`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_walker_walk", CallingConvention = Cdecl)]
    public static extern Code WalkerWalk(IntPtr context, Walker walker, [In] ref AmbientVec2 displacement, out Status status);
    /// <summary>As `ambient_walker_slide`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_walker_slide", CallingConvention = Cdecl)]
    public static extern Code WalkerSlide(IntPtr context, Walker walker, [In] ref AmbientVec2 displacement, out Status status);
    /// <summary>As `ambient_walker_turn`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_walker_turn", CallingConvention = Cdecl)]
    public static extern Code WalkerTurn(IntPtr context, Walker walker, float angle, out Status status);
    /// <summary>As `ambient_walker_recentre`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_walker_recentre", CallingConvention = Cdecl)]
    public static extern Code WalkerRecentre(IntPtr context, Walker walker, float fraction, out Status status);
    /// <summary>As `ambient_walker_teleport`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_walker_teleport", CallingConvention = Cdecl)]
    public static extern Code WalkerTeleport(IntPtr context, Walker walker, [In] ref Isometry world, [In] ref Isometry view, out Status status);
    /// <summary>As `ambient_walker_state`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_walker_state", CallingConvention = Cdecl)]
    public static extern Code WalkerState(IntPtr context, Walker walker, out WalkerState state, out Status status);
    /// <summary>As `ambient_walker_encode`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_walker_encode", CallingConvention = Cdecl)]
    public static extern Code WalkerEncode(IntPtr context, Walker walker, IntPtr bytes, uint capacity, out uint count, out Status status);
    /// <summary>As `ambient_walker_sighting`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_walker_sighting", CallingConvention = Cdecl)]
    public static extern Code WalkerSighting(IntPtr context, Walker walker, IntPtr bytes, uint count, out Sighting sighting, out Status status);
    /// <summary>As `ambient_walker_join`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_walker_join", CallingConvention = Cdecl)]
    public static extern Code WalkerJoin(IntPtr context, Walker walker, IntPtr bytes, uint count, [In] ref Isometry view, out Status status);
    /// <summary>As `ambient_tiling_create`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_tiling_create", CallingConvention = Cdecl)]
    public static extern Code TilingCreate(IntPtr context, int sides, int tilesAtCorner, int layers, out Tiling tiling, out Status status);
    /// <summary>As `ambient_tiling_isometries`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_tiling_isometries", CallingConvention = Cdecl)]
    public static extern Code TilingIsometries(IntPtr context, Tiling tiling, IntPtr isometries, uint capacity, out uint count, out Status status);
    /// <summary>As `ambient_tiling_corners`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_tiling_corners", CallingConvention = Cdecl)]
    public static extern Code TilingCorners(IntPtr context, Tiling tiling, IntPtr corners, uint capacity, out uint count, out Status status);
    /// <summary>As `ambient_tiling_neighbours`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_tiling_neighbours", CallingConvention = Cdecl)]
    public static extern Code TilingNeighbours(IntPtr context, Tiling tiling, IntPtr neighbours, uint capacity, out uint count, out Status status);
    /// <summary>As `ambient_tiling_locate`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_tiling_locate", CallingConvention = Cdecl)]
    public static extern Code TilingLocate(IntPtr context, Tiling tiling, [In] ref AmbientVec2 point, out uint tile, out Status status);
    /// <summary>As `ambient_default_tempo_map_settings`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_default_tempo_map_settings", CallingConvention = Cdecl)]
    public static extern Code DefaultTempoMapSettings(out TempoMapSettings result, out Status status);
    /// <summary>As `ambient_default_clock_settings`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_default_clock_settings", CallingConvention = Cdecl)]
    public static extern Code DefaultClockSettings(out ClockSettings result, out Status status);
    /// <summary>As `ambient_default_step_cursor_settings`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_default_step_cursor_settings", CallingConvention = Cdecl)]
    public static extern Code DefaultStepCursorSettings(out StepCursorSettings result, out Status status);
    /// <summary>As `ambient_tempo_map_create`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_tempo_map_create", CallingConvention = Cdecl)]
    public static extern Code TempoMapCreate(IntPtr context, double bpm, [In] ref TempoMapSettings settings, out TempoMap tempo, out Status status);
    /// <summary>As `ambient_tempo_map_create`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_tempo_map_create", CallingConvention = Cdecl)]
    public static extern Code TempoMapCreate(IntPtr context, double bpm, IntPtr settings, out TempoMap tempo, out Status status);
    /// <summary>As `ambient_tempo_map_load`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_tempo_map_load", CallingConvention = Cdecl)]
    public static extern Code TempoMapLoad(IntPtr context, IntPtr bytes, uint count, uint author, out TempoMap tempo, out Status status);
    /// <summary>As `ambient_tempo_map_time_at`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_tempo_map_time_at", CallingConvention = Cdecl)]
    public static extern Code TempoMapTimeAt(IntPtr context, TempoMap tempo, double seconds, out MusicalTime time, out Status status);
    /// <summary>As `ambient_tempo_map_seconds_at`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_tempo_map_seconds_at", CallingConvention = Cdecl)]
    public static extern Code TempoMapSecondsAt(IntPtr context, TempoMap tempo, double beat, out double seconds, out Status status);
    /// <summary>As `ambient_tempo_map_bar_start`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_tempo_map_bar_start", CallingConvention = Cdecl)]
    public static extern Code TempoMapBarStart(IntPtr context, TempoMap tempo, long bar, out double beat, out Status status);
    /// <summary>As `ambient_tempo_map_next_safe_bar`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_tempo_map_next_safe_bar", CallingConvention = Cdecl)]
    public static extern Code TempoMapNextSafeBar(IntPtr context, TempoMap tempo, double committedSeconds, out long bar, out Status status);
    /// <summary>As `ambient_tempo_map_change_tempo`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_tempo_map_change_tempo", CallingConvention = Cdecl)]
    public static extern Code TempoMapChangeTempo(IntPtr context, TempoMap tempo, double beat, double bpm, out Status status);
    /// <summary>As `ambient_tempo_map_change_metre`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_tempo_map_change_metre", CallingConvention = Cdecl)]
    public static extern Code TempoMapChangeMetre(IntPtr context, TempoMap tempo, long bar, [In] ref Metre metre, out Status status);
    /// <summary>As `ambient_tempo_map_change_swing`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_tempo_map_change_swing", CallingConvention = Cdecl)]
    public static extern Code TempoMapChangeSwing(IntPtr context, TempoMap tempo, long bar, double ratio, int note, out Status status);
    /// <summary>As `ambient_tempo_map_add_ramp`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_tempo_map_add_ramp", CallingConvention = Cdecl)]
    public static extern Code TempoMapAddRamp(IntPtr context, TempoMap tempo, double fromBeat, double toBeat, double bpm, out Status status);
    /// <summary>As `ambient_tempo_map_add_stop`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_tempo_map_add_stop", CallingConvention = Cdecl)]
    public static extern Code TempoMapAddStop(IntPtr context, TempoMap tempo, double beat, double seconds, out Status status);
    /// <summary>As `ambient_tempo_map_add_warp`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_tempo_map_add_warp", CallingConvention = Cdecl)]
    public static extern Code TempoMapAddWarp(IntPtr context, TempoMap tempo, double fromBeat, double toBeat, out Status status);
    /// <summary>As `ambient_tempo_map_add_loop`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_tempo_map_add_loop", CallingConvention = Cdecl)]
    public static extern Code TempoMapAddLoop(IntPtr context, TempoMap tempo, double fromBeat, double toBeat, int passes, out Status status);
    /// <summary>As `ambient_tempo_map_remove_ramp`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_tempo_map_remove_ramp", CallingConvention = Cdecl)]
    public static extern Code TempoMapRemoveRamp(IntPtr context, TempoMap tempo, double fromBeat, out Status status);
    /// <summary>As `ambient_tempo_map_remove_stop`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_tempo_map_remove_stop", CallingConvention = Cdecl)]
    public static extern Code TempoMapRemoveStop(IntPtr context, TempoMap tempo, double beat, out Status status);
    /// <summary>As `ambient_tempo_map_remove_warp`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_tempo_map_remove_warp", CallingConvention = Cdecl)]
    public static extern Code TempoMapRemoveWarp(IntPtr context, TempoMap tempo, double fromBeat, out Status status);
    /// <summary>As `ambient_tempo_map_remove_loop`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_tempo_map_remove_loop", CallingConvention = Cdecl)]
    public static extern Code TempoMapRemoveLoop(IntPtr context, TempoMap tempo, double toBeat, out Status status);
    /// <summary>As `ambient_tempo_map_leave_loop`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_tempo_map_leave_loop", CallingConvention = Cdecl)]
    public static extern Code TempoMapLeaveLoop(IntPtr context, TempoMap tempo, double committedSeconds, out Status status);
    /// <summary>As `ambient_tempo_map_pin`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_tempo_map_pin", CallingConvention = Cdecl)]
    public static extern Code TempoMapPin(IntPtr context, TempoMap tempo, double seconds, out Status status);
    /// <summary>As `ambient_tempo_map_forget_before`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_tempo_map_forget_before", CallingConvention = Cdecl)]
    public static extern Code TempoMapForgetBefore(IntPtr context, TempoMap tempo, double seconds, out Status status);
    /// <summary>As `ambient_tempo_map_position_at`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_tempo_map_position_at", CallingConvention = Cdecl)]
    public static extern Code TempoMapPositionAt(IntPtr context, TempoMap tempo, double seconds, out ChartPosition position, out Status status);
    /// <summary>As `ambient_tempo_map_bar_beat_at`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_tempo_map_bar_beat_at", CallingConvention = Cdecl)]
    public static extern Code TempoMapBarBeatAt(IntPtr context, TempoMap tempo, double seconds, out BarBeat time, out Status status);
    /// <summary>As `ambient_tempo_map_running_bar_beat_at`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_tempo_map_running_bar_beat_at", CallingConvention = Cdecl)]
    public static extern Code TempoMapRunningBarBeatAt(IntPtr context, TempoMap tempo, double seconds, [In] ref Metre metre, out BarBeat time, out Status status);
    /// <summary>As `ambient_tempo_map_seconds_in_pass`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_tempo_map_seconds_in_pass", CallingConvention = Cdecl)]
    public static extern Code TempoMapSecondsInPass(IntPtr context, TempoMap tempo, double beat, long pass, out double seconds, out Status status);
    /// <summary>As `ambient_tempo_map_is_skipped`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_tempo_map_is_skipped", CallingConvention = Cdecl)]
    public static extern Code TempoMapIsSkipped(IntPtr context, TempoMap tempo, double beat, out int skipped, out Status status);
    /// <summary>As `ambient_tempo_map_restart`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_tempo_map_restart", CallingConvention = Cdecl)]
    public static extern Code TempoMapRestart(IntPtr context, TempoMap tempo, double originSeconds, double bpm, [In] ref Metre metre, out Status status);
    /// <summary>As `ambient_tempo_map_revision`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_tempo_map_revision", CallingConvention = Cdecl)]
    public static extern Code TempoMapRevision(IntPtr context, TempoMap tempo, out uint revision, out Status status);
    /// <summary>As `ambient_tempo_map_save_since`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_tempo_map_save_since", CallingConvention = Cdecl)]
    public static extern Code TempoMapSaveSince(IntPtr context, TempoMap tempo, uint revision, IntPtr bytes, uint capacity, out uint count, out Status status);
    /// <summary>As `ambient_tempo_map_apply`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_tempo_map_apply", CallingConvention = Cdecl)]
    public static extern Code TempoMapApply(IntPtr context, TempoMap tempo, IntPtr bytes, uint count, out Status status);
    /// <summary>As `ambient_clock_create`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_clock_create", CallingConvention = Cdecl)]
    public static extern Code ClockCreate(IntPtr context, [In] ref ClockSettings settings, out Clock clock, out Status status);
    /// <summary>As `ambient_clock_create`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_clock_create", CallingConvention = Cdecl)]
    public static extern Code ClockCreate(IntPtr context, IntPtr settings, out Clock clock, out Status status);
    /// <summary>As `ambient_clock_observe_ping`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_clock_observe_ping", CallingConvention = Cdecl)]
    public static extern Code ClockObservePing(IntPtr context, Clock clock, double sent, double server, double received, out Status status);
    /// <summary>As `ambient_clock_observe_server`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_clock_observe_server", CallingConvention = Cdecl)]
    public static extern Code ClockObserveServer(IntPtr context, Clock clock, double local, double server, out Status status);
    /// <summary>As `ambient_clock_observe_audio`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_clock_observe_audio", CallingConvention = Cdecl)]
    public static extern Code ClockObserveAudio(IntPtr context, Clock clock, double local, double audio, out Status status);
    /// <summary>As `ambient_clock_change_audio_device`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_clock_change_audio_device", CallingConvention = Cdecl)]
    public static extern Code ClockChangeAudioDevice(IntPtr context, Clock clock, out Status status);
    /// <summary>As `ambient_clock_set_latencies`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_clock_set_latencies", CallingConvention = Cdecl)]
    public static extern Code ClockSetLatencies(IntPtr context, Clock clock, [In] ref Latencies latencies, out Status status);
    /// <summary>As `ambient_clock_teleport`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_clock_teleport", CallingConvention = Cdecl)]
    public static extern Code ClockTeleport(IntPtr context, Clock clock, out Status status);
    /// <summary>As `ambient_clock_advance_to`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_clock_advance_to", CallingConvention = Cdecl)]
    public static extern Code ClockAdvanceTo(IntPtr context, Clock clock, double local, out ClockReport report, out Status status);
    /// <summary>As `ambient_clock_state`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_clock_state", CallingConvention = Cdecl)]
    public static extern Code ClockState(IntPtr context, Clock clock, out ClockState state, out Status status);
    /// <summary>As `ambient_clock_audio_time_at`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_clock_audio_time_at", CallingConvention = Cdecl)]
    public static extern Code ClockAudioTimeAt(IntPtr context, Clock clock, double seconds, out double audioTime, out Status status);
    /// <summary>As `ambient_clock_audio_rate`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_clock_audio_rate", CallingConvention = Cdecl)]
    public static extern Code ClockAudioRate(IntPtr context, Clock clock, out double rate, out Status status);
    /// <summary>As `ambient_clock_nearest_hit`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_clock_nearest_hit", CallingConvention = Cdecl)]
    public static extern Code ClockNearestHit(IntPtr context, Clock clock, TempoMap tempo, [In] ref StepGrid grid, double local, out Hit hit, out Status status);
    /// <summary>As `ambient_step_cursor_create`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_step_cursor_create", CallingConvention = Cdecl)]
    public static extern Code StepCursorCreate(IntPtr context, [In] ref StepCursorSettings settings, out StepCursor cursor, out Status status);
    /// <summary>As `ambient_step_cursor_create`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_step_cursor_create", CallingConvention = Cdecl)]
    public static extern Code StepCursorCreate(IntPtr context, IntPtr settings, out StepCursor cursor, out Status status);
    /// <summary>As `ambient_step_cursor_poll`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_step_cursor_poll", CallingConvention = Cdecl)]
    public static extern Code StepCursorPoll(IntPtr context, StepCursor cursor, TempoMap tempo, double seconds, IntPtr steps, uint capacity, out uint count, out StepReport report, out Status status);
    /// <summary>As `ambient_step_cursor_teleport`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_step_cursor_teleport", CallingConvention = Cdecl)]
    public static extern Code StepCursorTeleport(IntPtr context, StepCursor cursor, TempoMap tempo, long bar, int step, out Status status);
    /// <summary>As `ambient_default_mixer_settings`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_default_mixer_settings", CallingConvention = Cdecl)]
    public static extern Code DefaultMixerSettings(out MixerSettings result, out Status status);
    /// <summary>As `ambient_mixer_create`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_mixer_create", CallingConvention = Cdecl)]
    public static extern Code MixerCreate(IntPtr context, IntPtr samples, uint sampleCount, IntPtr clipSizes, uint clipCount, [In] ref MixerSettings settings, out Mixer mixer, out Status status);
    /// <summary>As `ambient_mixer_create`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_mixer_create", CallingConvention = Cdecl)]
    public static extern Code MixerCreate(IntPtr context, IntPtr samples, uint sampleCount, IntPtr clipSizes, uint clipCount, IntPtr settings, out Mixer mixer, out Status status);
    /// <summary>As `ambient_mixer_set_pattern`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_mixer_set_pattern", CallingConvention = Cdecl)]
    public static extern Code MixerSetPattern(IntPtr context, Mixer mixer, IntPtr notes, uint count, int bars, long firstBar, out Status status);
    /// <summary>As `ambient_mixer_mix`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_mixer_mix", CallingConvention = Cdecl)]
    public static extern Code MixerMix(IntPtr context, Mixer mixer, TempoMap tempo, IntPtr samples, uint count, out Status status);
    /// <summary>As `ambient_mixer_mix_into_loop`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_mixer_mix_into_loop", CallingConvention = Cdecl)]
    public static extern Code MixerMixIntoLoop(IntPtr context, Mixer mixer, TempoMap tempo, double untilSeconds, IntPtr loop, uint count, out Status status);
    /// <summary>As `ambient_mixer_align`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_mixer_align", CallingConvention = Cdecl)]
    public static extern Code MixerAlign(IntPtr context, Mixer mixer, long frame, double seconds, double rate, out Status status);
    /// <summary>As `ambient_mixer_teleport`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_mixer_teleport", CallingConvention = Cdecl)]
    public static extern Code MixerTeleport(IntPtr context, Mixer mixer, long frame, double seconds, out Status status);
    /// <summary>As `ambient_mixer_state`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_mixer_state", CallingConvention = Cdecl)]
    public static extern Code MixerState(IntPtr context, Mixer mixer, out MixerState state, out Status status);
    /// <summary>As `ambient_default_model_settings`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_default_model_settings", CallingConvention = Cdecl)]
    public static extern Code DefaultModelSettings(out ModelSettings result, out Status status);
    /// <summary>As `ambient_model_create`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_model_create", CallingConvention = Cdecl)]
    public static extern Code ModelCreate(IntPtr context, IntPtr vertices, uint vertexCount, IntPtr indices, uint indexCount, [In] ref ModelSettings settings, IntPtr progress, IntPtr user, out Model model, out Status status);
    /// <summary>As `ambient_model_create`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_model_create", CallingConvention = Cdecl)]
    public static extern Code ModelCreate(IntPtr context, IntPtr vertices, uint vertexCount, IntPtr indices, uint indexCount, IntPtr settings, IntPtr progress, IntPtr user, out Model model, out Status status);
    /// <summary>As `ambient_model_info`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_model_info", CallingConvention = Cdecl)]
    public static extern Code ModelInfo(IntPtr context, Model model, out ModelInfo info, out Status status);
    /// <summary>As `ambient_model_mouths`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_model_mouths", CallingConvention = Cdecl)]
    public static extern Code ModelMouths(IntPtr context, Model model, IntPtr mouths, uint capacity, out uint count, out Status status);
    /// <summary>As `ambient_model_stopper_triangles`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_model_stopper_triangles", CallingConvention = Cdecl)]
    public static extern Code ModelStopperTriangles(IntPtr context, Model model, IntPtr triangles, uint capacity, out uint count, out Status status);
    /// <summary>As `ambient_shape_create_from_model`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_shape_create_from_model", CallingConvention = Cdecl)]
    public static extern Code ShapeCreateFromModel(IntPtr context, Model model, out Shape shape, out Status status);
    /// <summary>As `ambient_shape_holes`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_shape_holes", CallingConvention = Cdecl)]
    public static extern Code ShapeHoles(IntPtr context, Shape shape, IntPtr holes, uint capacity, out uint count, out Status status);
    /// <summary>As `ambient_default_pool_settings`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_default_pool_settings", CallingConvention = Cdecl)]
    public static extern Code DefaultPoolSettings(out PoolSettings result, out Status status);
    /// <summary>As `ambient_pool_create`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_pool_create", CallingConvention = Cdecl)]
    public static extern Code PoolCreate(IntPtr context, [In] ref PoolSettings settings, out AmbientPool pool, out Status status);
    /// <summary>As `ambient_pool_create`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_pool_create", CallingConvention = Cdecl)]
    public static extern Code PoolCreate(IntPtr context, IntPtr settings, out AmbientPool pool, out Status status);
    /// <summary>As `ambient_pool_load`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_pool_load", CallingConvention = Cdecl)]
    public static extern Code PoolLoad(IntPtr context, IntPtr bytes, uint count, out AmbientPool pool, out Status status);
    /// <summary>As `ambient_pool_restore`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_pool_restore", CallingConvention = Cdecl)]
    public static extern Code PoolRestore(IntPtr context, AmbientPool pool, IntPtr bytes, uint count, out Status status);
    /// <summary>As `ambient_pool_spawn`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_pool_spawn", CallingConvention = Cdecl)]
    public static extern Code PoolSpawn(IntPtr context, AmbientPool pool, [In] ref PoolSpawn spawn, out Status status);
    /// <summary>As `ambient_pool_step`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_pool_step", CallingConvention = Cdecl)]
    public static extern Code PoolStep(IntPtr context, AmbientPool pool, double dt, out PoolReport report, out Status status);
    /// <summary>As `ambient_pool_step_to`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_pool_step_to", CallingConvention = Cdecl)]
    public static extern Code PoolStepTo(IntPtr context, AmbientPool pool, double time, out PoolReport report, out Status status);
    /// <summary>As `ambient_pool_remove`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_pool_remove", CallingConvention = Cdecl)]
    public static extern Code PoolRemove(IntPtr context, AmbientPool pool, [In] ref PoolSlot slot, out Status status);
    /// <summary>As `ambient_pool_clear`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_pool_clear", CallingConvention = Cdecl)]
    public static extern Code PoolClear(IntPtr context, AmbientPool pool, out Status status);
    /// <summary>As `ambient_pool_shift_origin`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_pool_shift_origin", CallingConvention = Cdecl)]
    public static extern Code PoolShiftOrigin(IntPtr context, AmbientPool pool, [In] ref AmbientVec3 offset, out Status status);
    /// <summary>As `ambient_pool_state`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_pool_state", CallingConvention = Cdecl)]
    public static extern Code PoolState(IntPtr context, AmbientPool pool, out PoolState state, out Status status);
    /// <summary>As `ambient_pool_texels`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_pool_texels", CallingConvention = Cdecl)]
    public static extern Code PoolTexels(IntPtr context, AmbientPool pool, IntPtr texels, uint capacity, out uint count, out Status status);
    /// <summary>As `ambient_pool_changes`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_pool_changes", CallingConvention = Cdecl)]
    public static extern Code PoolChanges(IntPtr context, AmbientPool pool, IntPtr slots, uint capacity, out uint count, out Status status);
    /// <summary>As `ambient_pool_changed_texels`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_pool_changed_texels", CallingConvention = Cdecl)]
    public static extern Code PoolChangedTexels(IntPtr context, AmbientPool pool, IntPtr texels, uint capacity, out uint count, out Status status);
    /// <summary>As `ambient_default_probe_light`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_default_probe_light", CallingConvention = Cdecl)]
    public static extern Code DefaultProbeLight(out ProbeLight result, out Status status);
    /// <summary>As `ambient_probe_placement_create`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_probe_placement_create", CallingConvention = Cdecl)]
    public static extern Code ProbePlacementCreate(IntPtr context, [In] ref ProbeLayout layout, out ProbePlacement placement, out Status status);
    /// <summary>As `ambient_probe_placement_push_out`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_probe_placement_push_out", CallingConvention = Cdecl)]
    public static extern Code ProbePlacementPushOut(IntPtr context, ProbePlacement placement, IntPtr isBuried, IntPtr user, float maxDistance, float clearance, out Status status);
    /// <summary>As `ambient_probe_placement_find_walls`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_probe_placement_find_walls", CallingConvention = Cdecl)]
    public static extern Code ProbePlacementFindWalls(IntPtr context, ProbePlacement placement, IntPtr visibility, IntPtr user, out Status status);
    /// <summary>As `ambient_probe_grid_create`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_probe_grid_create", CallingConvention = Cdecl)]
    public static extern Code ProbeGridCreate(IntPtr context, [In] ref ProbeLayout layout, out ProbeGrid grid, out Status status);
    /// <summary>As `ambient_probe_grid_load`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_probe_grid_load", CallingConvention = Cdecl)]
    public static extern Code ProbeGridLoad(IntPtr context, IntPtr bytes, uint count, out ProbeGrid grid, out Status status);
    /// <summary>As `ambient_probe_grid_bake_light`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_probe_grid_bake_light", CallingConvention = Cdecl)]
    public static extern Code ProbeGridBakeLight(IntPtr context, ProbePlacement placement, [In] ref ProbeLight light, IntPtr visibility, IntPtr user, out ProbeGrid grid, out Status status);
    /// <summary>As `ambient_probe_grid_bake_radiance`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_probe_grid_bake_radiance", CallingConvention = Cdecl)]
    public static extern Code ProbeGridBakeRadiance(IntPtr context, ProbePlacement placement, IntPtr radiance, IntPtr user, int rays, out ProbeGrid grid, out Status status);
    /// <summary>As `ambient_probe_grid_blur`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_probe_grid_blur", CallingConvention = Cdecl)]
    public static extern Code ProbeGridBlur(IntPtr context, ProbeGrid grid, ProbePlacement placement, out Status status);
    /// <summary>As `ambient_probe_grid_fill_invalid`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_probe_grid_fill_invalid", CallingConvention = Cdecl)]
    public static extern Code ProbeGridFillInvalid(IntPtr context, ProbeGrid grid, out Status status);
    /// <summary>As `ambient_probe_grid_layout`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_probe_grid_layout", CallingConvention = Cdecl)]
    public static extern Code ProbeGridLayout(IntPtr context, ProbeGrid grid, out ProbeLayout layout, out Status status);
    /// <summary>As `ambient_probe_grid_shift_origin`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_probe_grid_shift_origin", CallingConvention = Cdecl)]
    public static extern Code ProbeGridShiftOrigin(IntPtr context, ProbeGrid grid, [In] ref AmbientVec3 offset, out Status status);
    /// <summary>As `ambient_probe_grid_irradiance`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_probe_grid_irradiance", CallingConvention = Cdecl)]
    public static extern Code ProbeGridIrradiance(IntPtr context, ProbeGrid grid, IntPtr points, IntPtr normals, uint count, IntPtr irradiances, out Status status);
    /// <summary>As `ambient_probe_grid_texels`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_probe_grid_texels", CallingConvention = Cdecl)]
    public static extern Code ProbeGridTexels(IntPtr context, ProbeGrid grid, ProbeTexture texture, IntPtr texels, uint capacity, out uint count, out Status status);
    /// <summary>As `ambient_probe_grid_half_texels`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_probe_grid_half_texels", CallingConvention = Cdecl)]
    public static extern Code ProbeGridHalfTexels(IntPtr context, ProbeGrid grid, ProbeTexture texture, IntPtr texels, uint capacity, out uint count, out Status status);
    /// <summary>As `ambient_probe_blender_create`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_probe_blender_create", CallingConvention = Cdecl)]
    public static extern Code ProbeBlenderCreate(IntPtr context, IntPtr lights, uint count, out ProbeBlender blender, out Status status);
    /// <summary>As `ambient_probe_blender_blend`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_probe_blender_blend", CallingConvention = Cdecl)]
    public static extern Code ProbeBlenderBlend(IntPtr context, ProbeBlender blender, IntPtr intensities, uint count, ProbeGrid grid, out Status status);
    /// <summary>As `ambient_default_puddle_settings`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_default_puddle_settings", CallingConvention = Cdecl)]
    public static extern Code DefaultPuddleSettings(out PuddleSettings result, out Status status);
    /// <summary>As `ambient_world_create_with_puddles`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_world_create_with_puddles", CallingConvention = Cdecl)]
    public static extern Code WorldCreateWithPuddles(IntPtr context, [In] ref WorldSettings settings, [In] ref PuddleSettings puddleSettings, [In] ref Drink drink, out World world, out Status status);
    /// <summary>As `ambient_world_create_with_puddles`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_world_create_with_puddles", CallingConvention = Cdecl)]
    public static extern Code WorldCreateWithPuddles(IntPtr context, IntPtr settings, IntPtr puddleSettings, IntPtr drink, out World world, out Status status);
    /// <summary>As `ambient_world_set_surface_cast`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_world_set_surface_cast", CallingConvention = Cdecl)]
    public static extern Code WorldSetSurfaceCast(IntPtr context, World world, IntPtr cast, IntPtr user, out Status status);
    /// <summary>As `ambient_world_set_drying_rate`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_world_set_drying_rate", CallingConvention = Cdecl)]
    public static extern Code WorldSetDryingRate(IntPtr context, World world, float rate, out Status status);
    /// <summary>As `ambient_world_puddles`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_world_puddles", CallingConvention = Cdecl)]
    public static extern Code WorldPuddles(IntPtr context, World world, IntPtr puddles, uint capacity, out uint count, out Status status);
    /// <summary>As `ambient_world_puddle_mixture`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_world_puddle_mixture", CallingConvention = Cdecl)]
    public static extern Code WorldPuddleMixture(IntPtr context, World world, uint puddle, IntPtr quanta, uint capacity, out uint count, out Status status);
    /// <summary>As `ambient_world_wipe`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_world_wipe", CallingConvention = Cdecl)]
    public static extern Code WorldWipe(IntPtr context, World world, [In] ref AmbientVec3 point, float radius, float most, out float moved, out Status status);
    /// <summary>As `ambient_default_screen_liquid_settings`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_default_screen_liquid_settings", CallingConvention = Cdecl)]
    public static extern Code DefaultScreenLiquidSettings(out ScreenLiquidSettings result, out Status status);
    /// <summary>As `ambient_default_liquid_look`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_default_liquid_look", CallingConvention = Cdecl)]
    public static extern Code DefaultLiquidLook(out LiquidLook result, out Status status);
    /// <summary>As `ambient_camera_uniforms`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_camera_uniforms", CallingConvention = Cdecl)]
    public static extern Code CameraUniforms([In] ref AmbientCamera camera, out CameraUniforms uniforms, out Status status);
    /// <summary>As `ambient_screen_liquid_create`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_screen_liquid_create", CallingConvention = Cdecl)]
    public static extern Code ScreenLiquidCreate(IntPtr context, [In] ref ScreenLiquidSettings settings, out ScreenLiquid liquid, out Status status);
    /// <summary>As `ambient_screen_liquid_create`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_screen_liquid_create", CallingConvention = Cdecl)]
    public static extern Code ScreenLiquidCreate(IntPtr context, IntPtr settings, out ScreenLiquid liquid, out Status status);
    /// <summary>As `ambient_screen_liquid_find_surface`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_screen_liquid_find_surface", CallingConvention = Cdecl)]
    public static extern Code ScreenLiquidFindSurface(IntPtr context, ScreenLiquid liquid, [In] ref AmbientCamera camera, [In] ref LiquidParticles particles, IntPtr sceneDepth, IntPtr pixels, uint pixelCount, out Status status);
    /// <summary>As `ambient_screen_liquid_draw`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_screen_liquid_draw", CallingConvention = Cdecl)]
    public static extern Code ScreenLiquidDraw(IntPtr context, ScreenLiquid liquid, [In] ref AmbientCamera camera, [In] ref LiquidParticles particles, [In] ref LiquidLook look, IntPtr sceneDepth, IntPtr colours, uint channels, uint pixelCount, out Status status);
    /// <summary>As `ambient_screen_liquid_draw`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_screen_liquid_draw", CallingConvention = Cdecl)]
    public static extern Code ScreenLiquidDraw(IntPtr context, ScreenLiquid liquid, [In] ref AmbientCamera camera, [In] ref LiquidParticles particles, IntPtr look, IntPtr sceneDepth, IntPtr colours, uint channels, uint pixelCount, out Status status);
    /// <summary>As `ambient_default_solid_settings`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_default_solid_settings", CallingConvention = Cdecl)]
    public static extern Code DefaultSolidSettings(out SolidSettings result, out Status status);
    /// <summary>As `ambient_solid_sphere`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_solid_sphere", CallingConvention = Cdecl)]
    public static extern Code SolidSphere(float radius, out SolidShape result, out Status status);
    /// <summary>As `ambient_solid_box`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_solid_box", CallingConvention = Cdecl)]
    public static extern Code SolidBox([In] ref AmbientVec3 size, out SolidShape result, out Status status);
    /// <summary>As `ambient_solid_capsule`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_solid_capsule", CallingConvention = Cdecl)]
    public static extern Code SolidCapsule(float radius, float length, out SolidShape result, out Status status);
    /// <summary>As `ambient_world_add_solid_hull`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_world_add_solid_hull", CallingConvention = Cdecl)]
    public static extern Code WorldAddSolidHull(IntPtr context, World world, IntPtr points, uint count, out SolidShape shape, out Status status);
    /// <summary>As `ambient_world_solid_hull_count`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_world_solid_hull_count", CallingConvention = Cdecl)]
    public static extern Code WorldSolidHullCount(IntPtr context, World world, out uint count, out Status status);
    /// <summary>As `ambient_solid_add`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_solid_add", CallingConvention = Cdecl)]
    public static extern Code SolidAdd(IntPtr context, World world, [In] ref SolidShape shape, [In] ref AmbientPose pose, [In] ref SolidSettings settings, out Solid solid, out Status status);
    /// <summary>As `ambient_solid_add`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_solid_add", CallingConvention = Cdecl)]
    public static extern Code SolidAdd(IntPtr context, World world, [In] ref SolidShape shape, [In] ref AmbientPose pose, IntPtr settings, out Solid solid, out Status status);
    /// <summary>As `ambient_solid_remove`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_solid_remove", CallingConvention = Cdecl)]
    public static extern Code SolidRemove(IntPtr context, World world, Solid solid, out Status status);
    /// <summary>As `ambient_solid_set_shape`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_solid_set_shape", CallingConvention = Cdecl)]
    public static extern Code SolidSetShape(IntPtr context, World world, Solid solid, [In] ref SolidShape shape, float mass, out Status status);
    /// <summary>As `ambient_solid_set_pose`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_solid_set_pose", CallingConvention = Cdecl)]
    public static extern Code SolidSetPose(IntPtr context, World world, Solid solid, [In] ref AmbientPose pose, out Status status);
    /// <summary>As `ambient_solid_set_moving_pose`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_solid_set_moving_pose", CallingConvention = Cdecl)]
    public static extern Code SolidSetMovingPose(IntPtr context, World world, Solid solid, [In] ref AmbientPose pose, [In] ref AmbientVec3 velocity, [In] ref AmbientVec3 angularVelocity, out Status status);
    /// <summary>As `ambient_solid_reading`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_solid_reading", CallingConvention = Cdecl)]
    public static extern Code SolidReading(IntPtr context, World world, Solid solid, out SolidReading reading, out Status status);
    /// <summary>As `ambient_world_solid_count`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_world_solid_count", CallingConvention = Cdecl)]
    public static extern Code WorldSolidCount(IntPtr context, World world, out uint count, out Status status);
    /// <summary>As `ambient_world_set_solid_poses`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_world_set_solid_poses", CallingConvention = Cdecl)]
    public static extern Code WorldSetSolidPoses(IntPtr context, World world, IntPtr solids, IntPtr poses, uint count, out Status status);
    /// <summary>As `ambient_world_set_moving_solids`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_world_set_moving_solids", CallingConvention = Cdecl)]
    public static extern Code WorldSetMovingSolids(IntPtr context, World world, IntPtr solids, IntPtr poses, IntPtr velocities, IntPtr angularVelocities, uint count, out Status status);
    /// <summary>As `ambient_world_solid_readings`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_world_solid_readings", CallingConvention = Cdecl)]
    public static extern Code WorldSolidReadings(IntPtr context, World world, IntPtr solids, uint count, IntPtr readings, out Status status);
    /// <summary>As `ambient_world_solids`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_world_solids", CallingConvention = Cdecl)]
    public static extern Code WorldSolids(IntPtr context, World world, IntPtr solids, uint capacity, out uint count, out Status status);
    /// <summary>As `ambient_spring_create`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_spring_create", CallingConvention = Cdecl)]
    public static extern Code SpringCreate(IntPtr context, [In] ref AmbientVec3 start, float frequency, float dampingRatio, out Spring spring, out Status status);
    /// <summary>As `ambient_spring_step`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_spring_step", CallingConvention = Cdecl)]
    public static extern Code SpringStep(IntPtr context, Spring spring, [In] ref AmbientVec3 target, [In] ref AmbientVec3 targetVelocity, float dt, out SpringState state, out Status status);
    /// <summary>As `ambient_spring_state`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_spring_state", CallingConvention = Cdecl)]
    public static extern Code SpringState(IntPtr context, Spring spring, out SpringState state, out Status status);
    /// <summary>As `ambient_spring_tune`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_spring_tune", CallingConvention = Cdecl)]
    public static extern Code SpringTune(IntPtr context, Spring spring, float frequency, float dampingRatio, out Status status);
    /// <summary>As `ambient_spring_teleport`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_spring_teleport", CallingConvention = Cdecl)]
    public static extern Code SpringTeleport(IntPtr context, Spring spring, [In] ref AmbientVec3 value, [In] ref AmbientVec3 velocity, out Status status);
    /// <summary>As `ambient_spring_shift_origin`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_spring_shift_origin", CallingConvention = Cdecl)]
    public static extern Code SpringShiftOrigin(IntPtr context, Spring spring, [In] ref AmbientVec3 offset, out Status status);
    /// <summary>As `ambient_rotation_spring_create`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_rotation_spring_create", CallingConvention = Cdecl)]
    public static extern Code RotationSpringCreate(IntPtr context, [In] ref AmbientQuat start, float frequency, float dampingRatio, out RotationSpring spring, out Status status);
    /// <summary>As `ambient_rotation_spring_step`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_rotation_spring_step", CallingConvention = Cdecl)]
    public static extern Code RotationSpringStep(IntPtr context, RotationSpring spring, [In] ref AmbientQuat target, [In] ref AmbientVec3 targetSpin, float dt, out RotationSpringState state, out Status status);
    /// <summary>As `ambient_rotation_spring_state`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_rotation_spring_state", CallingConvention = Cdecl)]
    public static extern Code RotationSpringState(IntPtr context, RotationSpring spring, out RotationSpringState state, out Status status);
    /// <summary>As `ambient_rotation_spring_tune`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_rotation_spring_tune", CallingConvention = Cdecl)]
    public static extern Code RotationSpringTune(IntPtr context, RotationSpring spring, float frequency, float dampingRatio, out Status status);
    /// <summary>As `ambient_rotation_spring_teleport`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_rotation_spring_teleport", CallingConvention = Cdecl)]
    public static extern Code RotationSpringTeleport(IntPtr context, RotationSpring spring, [In] ref AmbientQuat rotation, [In] ref AmbientVec3 spin, out Status status);
    /// <summary>As `ambient_default_timeline_settings`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_default_timeline_settings", CallingConvention = Cdecl)]
    public static extern Code DefaultTimelineSettings(out TimelineSettings result, out Status status);
    /// <summary>As `ambient_timeline_create`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_timeline_create", CallingConvention = Cdecl)]
    public static extern Code TimelineCreate(IntPtr context, IntPtr events, uint count, [In] ref TimelineSettings settings, out AmbientTimeline timeline, out Status status);
    /// <summary>As `ambient_timeline_create`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_timeline_create", CallingConvention = Cdecl)]
    public static extern Code TimelineCreate(IntPtr context, IntPtr events, uint count, IntPtr settings, out AmbientTimeline timeline, out Status status);
    /// <summary>As `ambient_timeline_parse`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_timeline_parse", CallingConvention = Cdecl)]
    public static extern Code TimelineParse(IntPtr context, IntPtr text, uint count, [In] ref TimelineSettings settings, out AmbientTimeline timeline, out Status status);
    /// <summary>As `ambient_timeline_parse`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_timeline_parse", CallingConvention = Cdecl)]
    public static extern Code TimelineParse(IntPtr context, IntPtr text, uint count, IntPtr settings, out AmbientTimeline timeline, out Status status);
    /// <summary>As `ambient_timeline_events`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_timeline_events", CallingConvention = Cdecl)]
    public static extern Code TimelineEvents(IntPtr context, AmbientTimeline timeline, IntPtr events, uint capacity, out uint count, out Status status);
    /// <summary>As `ambient_timeline_cursor_create`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_timeline_cursor_create", CallingConvention = Cdecl)]
    public static extern Code TimelineCursorCreate(IntPtr context, double lookahead, double grace, out TimelineCursor cursor, out Status status);
    /// <summary>As `ambient_timeline_cursor_poll`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_timeline_cursor_poll", CallingConvention = Cdecl)]
    public static extern Code TimelineCursorPoll(IntPtr context, TimelineCursor cursor, AmbientTimeline timeline, TempoMap tempo, double seconds, IntPtr cues, uint capacity, out uint count, out Status status);
    /// <summary>As `ambient_timeline_cursor_restart`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_timeline_cursor_restart", CallingConvention = Cdecl)]
    public static extern Code TimelineCursorRestart(IntPtr context, TimelineCursor cursor, out Status status);
    /// <summary>As `ambient_default_xpbd_settings`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_default_xpbd_settings", CallingConvention = Cdecl)]
    public static extern Code DefaultXpbdSettings(out XpbdSettings result, out Status status);
    /// <summary>As `ambient_xpbd_create`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_xpbd_create", CallingConvention = Cdecl)]
    public static extern Code XpbdCreate(IntPtr context, [In] ref XpbdSettings settings, out Xpbd solver, out Status status);
    /// <summary>As `ambient_xpbd_create`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_xpbd_create", CallingConvention = Cdecl)]
    public static extern Code XpbdCreate(IntPtr context, IntPtr settings, out Xpbd solver, out Status status);
    /// <summary>As `ambient_xpbd_load`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_xpbd_load", CallingConvention = Cdecl)]
    public static extern Code XpbdLoad(IntPtr context, IntPtr bytes, uint count, out Xpbd solver, out Status status);
    /// <summary>As `ambient_xpbd_restore`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_xpbd_restore", CallingConvention = Cdecl)]
    public static extern Code XpbdRestore(IntPtr context, Xpbd solver, IntPtr bytes, uint count, out Status status);
    /// <summary>As `ambient_xpbd_fields`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_xpbd_fields", CallingConvention = Cdecl)]
    public static extern Code XpbdFields(IntPtr context, Xpbd solver, out FieldSet fields, out Status status);
    /// <summary>As `ambient_xpbd_colliders`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_xpbd_colliders", CallingConvention = Cdecl)]
    public static extern Code XpbdColliders(IntPtr context, Xpbd solver, out ColliderSet colliders, out Status status);
    /// <summary>As `ambient_xpbd_settings`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_xpbd_settings", CallingConvention = Cdecl)]
    public static extern Code XpbdSettings(IntPtr context, Xpbd solver, out XpbdSettings settings, out Status status);
    /// <summary>As `ambient_xpbd_settings`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_xpbd_settings", CallingConvention = Cdecl)]
    public static extern Code XpbdSettings(IntPtr context, Xpbd solver, IntPtr settings, out Status status);
    /// <summary>As `ambient_xpbd_set_settings`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_xpbd_set_settings", CallingConvention = Cdecl)]
    public static extern Code XpbdSetSettings(IntPtr context, Xpbd solver, [In] ref XpbdSettings settings, out Status status);
    /// <summary>As `ambient_xpbd_set_settings`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_xpbd_set_settings", CallingConvention = Cdecl)]
    public static extern Code XpbdSetSettings(IntPtr context, Xpbd solver, IntPtr settings, out Status status);
    /// <summary>As `ambient_xpbd_add_particle`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_xpbd_add_particle", CallingConvention = Cdecl)]
    public static extern Code XpbdAddParticle(IntPtr context, Xpbd solver, [In] ref AmbientVec3 position, [In] ref AmbientVec3 velocity, float inverseMass, out uint particle, out Status status);
    /// <summary>As `ambient_xpbd_set_particle`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_xpbd_set_particle", CallingConvention = Cdecl)]
    public static extern Code XpbdSetParticle(IntPtr context, Xpbd solver, uint particle, [In] ref AmbientVec3 position, [In] ref AmbientVec3 velocity, out Status status);
    /// <summary>As `ambient_xpbd_pin`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_xpbd_pin", CallingConvention = Cdecl)]
    public static extern Code XpbdPin(IntPtr context, Xpbd solver, uint particle, [In] ref AmbientVec3 target, float compliance, out Status status);
    /// <summary>As `ambient_xpbd_unpin`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_xpbd_unpin", CallingConvention = Cdecl)]
    public static extern Code XpbdUnpin(IntPtr context, Xpbd solver, uint particle, out Status status);
    /// <summary>As `ambient_constraint_add`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_constraint_add", CallingConvention = Cdecl)]
    public static extern Code ConstraintAdd(IntPtr context, Xpbd solver, [In] ref ConstraintSettings definition, out Constraint constraint, out Status status);
    /// <summary>As `ambient_constraint_set_rest`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_constraint_set_rest", CallingConvention = Cdecl)]
    public static extern Code ConstraintSetRest(IntPtr context, Xpbd solver, Constraint constraint, float rest, out Status status);
    /// <summary>As `ambient_constraint_set_compliance`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_constraint_set_compliance", CallingConvention = Cdecl)]
    public static extern Code ConstraintSetCompliance(IntPtr context, Xpbd solver, Constraint constraint, float compliance, out Status status);
    /// <summary>As `ambient_constraint_set_damping`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_constraint_set_damping", CallingConvention = Cdecl)]
    public static extern Code ConstraintSetDamping(IntPtr context, Xpbd solver, Constraint constraint, float damping, out Status status);
    /// <summary>As `ambient_constraint_remove`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_constraint_remove", CallingConvention = Cdecl)]
    public static extern Code ConstraintRemove(IntPtr context, Xpbd solver, Constraint constraint, out Status status);
    /// <summary>As `ambient_xpbd_step`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_xpbd_step", CallingConvention = Cdecl)]
    public static extern Code XpbdStep(IntPtr context, Xpbd solver, float dt, out XpbdReport report, out Status status);
    /// <summary>As `ambient_xpbd_positions`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_xpbd_positions", CallingConvention = Cdecl)]
    public static extern Code XpbdPositions(IntPtr context, Xpbd solver, IntPtr positions, uint capacity, out uint count, out Status status);
    /// <summary>As `ambient_xpbd_velocities`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_xpbd_velocities", CallingConvention = Cdecl)]
    public static extern Code XpbdVelocities(IntPtr context, Xpbd solver, IntPtr velocities, uint capacity, out uint count, out Status status);
    /// <summary>As `ambient_xpbd_teleport`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_xpbd_teleport", CallingConvention = Cdecl)]
    public static extern Code XpbdTeleport(IntPtr context, Xpbd solver, [In] ref AmbientPose change, out Status status);
    /// <summary>As `ambient_xpbd_shift_origin`.</summary>
    [DllImport(Library, EntryPoint = "ambient_plain_xpbd_shift_origin", CallingConvention = Cdecl)]
    public static extern Code XpbdShiftOrigin(IntPtr context, Xpbd solver, [In] ref AmbientVec3 offset, out Status status);
}

}

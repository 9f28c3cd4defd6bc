// A glass and a bottle in one world, with their liquid and streams as triangles. It knows no engine.
using System;
using Ambient;

public sealed class Bar : IDisposable {
    public const int Glass = 0, Bottle = 1;

    // The last mesh that was asked for, in its first CornerCount elements: three for each triangle.
    public AmbientVec3[] Corners = new AmbientVec3[0], Normals = new AmbientVec3[0];
    public int CornerCount;

    readonly IntPtr context;
    readonly World world;
    readonly Vessel[] vessels = new Vessel[2];
    readonly LiquidMesh[] liquids = new LiquidMesh[2];
    AmbientVec3[] streamPoints = new AmbientVec3[0], streamNormals = new AmbientVec3[0];
    uint[] streamIndices = new uint[0];

    // Each pose is that of the middle of the floor. The glass is 10 cm tall, and the bottle 30.
    public Bar(AmbientPose glass, AmbientPose bottle) {
        var settings = new ContextSettings();
        Native.ContextCreate(ref settings, out context).Check();
        Native.WorldCreate(context, IntPtr.Zero, out world).Check();
        Native.ShapeCreateFrustum(context, 0.03f, 0, 0.04f, 0.1f, 0, out Shape tumbler).Check();
        AmbientVec2[] wall = { Point(0.035f, 0), Point(0.035f, 0.18f), Point(0.01f, 0.23f), Point(0.01f, 0.3f) };
        Native.ShapeCreateLathe(context, wall, (uint)wall.Length, 0, out Shape flask).Check();
        Add(Glass, tumbler, glass, 150e-6f);
        Add(Bottle, flask, bottle, 500e-6f);
    }

    // Once a frame, with the poses that are drawn, however the physics or the tracking made them.
    public void Step(AmbientPose glass, AmbientPose bottle, float seconds) {
        Native.VesselSetPose(context, world, vessels[Glass], glass).Check();
        Native.VesselSetPose(context, world, vessels[Bottle], bottle).Check();
        Native.WorldStep(context, world, seconds).Check();
    }

    public VesselState State(int which) {
        Native.VesselState(context, world, vessels[which], out VesselState state).Check();
        return state;
    }

    // In the vessel's frame.
    public void MeshLiquid(int which) {
        VesselState state = State(which);
        Native.VesselFlow(context, world, vessels[which], out int pouring).Check();
        Native.LiquidMeshUpdate(context, liquids[which], state.LocalSurface, pouring, out LiquidMeshSize size).Check();
        MakeRoom(size.CornerCount);
        Native.LiquidMeshCorners(context, liquids[which], Corners, Normals, (uint)Corners.Length, out uint written).Check();
        CornerCount = (int)written;
    }

    // In the world's frame.
    public void MeshStreams() {
        StreamMeshSettings settings = Native.DefaultStreamMeshSettings();
        Native.WorldStreamMesh(context, world, ref settings, null, null, null, 0, null, 0, out StreamMeshSize size).Check();
        CornerCount = (int)size.IndexCount;
        if (CornerCount == 0) return;
        Grow(ref streamPoints, size.VertexCount);
        Grow(ref streamNormals, size.VertexCount);
        Grow(ref streamIndices, size.IndexCount);
        Native.WorldStreamMesh(context, world, ref settings, streamPoints, streamNormals, null, size.VertexCount,
                               streamIndices, size.IndexCount, out size).Check();
        MakeRoom(size.IndexCount);
        for (int i = 0; i < CornerCount; ++i) {
            Corners[i] = streamPoints[streamIndices[i]];
            Normals[i] = streamNormals[streamIndices[i]];
        }
    }

    public void Dispose() { Native.ContextDestroy(context); }

    void Add(int which, Shape shape, AmbientPose pose, float volume) {
        Native.LiquidMeshCreate(context, shape, 32, out liquids[which]).Check();
        Native.WorldAddShape(context, world, shape, out uint shapeId).Check();
        VesselSettings settings = Native.DefaultVesselSettings();
        settings.Volume = volume;
        Native.VesselAdd(context, world, shapeId, pose, ref settings, out vessels[which]).Check();
    }

    void MakeRoom(uint corners) {
        Grow(ref Corners, corners);
        Grow(ref Normals, corners);
    }

    static void Grow<T>(ref T[] array, uint size) {
        if (array.Length < size) array = new T[2 * size];
    }

    static AmbientVec2 Point(float radius, float y) { return new AmbientVec2 { X = radius, Y = y }; }
}

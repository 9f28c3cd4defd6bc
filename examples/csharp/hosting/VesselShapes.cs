using System;
using System.Collections.Generic;

namespace Ambient.Hosting {

/// <summary>How a mesh is read as a vessel. All zeros are the defaults. Lengths are in the mesh's own units.</summary>
public struct ModelOptions {
    /// <summary>In the mesh's frame. Zero takes the axis that is most nearly upright when the vessel first joins.</summary>
    public AmbientVec3 Up;
    public ModelReading Reading;
    /// <summary>Lattice cells along each axis, from 16 to 400.</summary>
    public int Resolution;
    /// <summary>Comes off a closed solid all round.</summary>
    public float WallThickness;
    /// <summary>Makes a table of levels: slower to load, and quicker to step.</summary>
    public bool Bake;
}

/// <summary>A mesh's hollow at one stretch.</summary>
sealed class VesselShape {
    public Affine Stretch;
    /// <summary>The capacity at a scale of one.</summary>
    public float ModelVolume;
    public uint Id;
    public Shape Shape;
    public LiquidMesh Liquid;
    public bool IsClosed;
}

/// <summary>Reads each mesh once, and measures it once for each stretch. A world can't drop shapes, so these stay.</summary>
sealed class VesselShapes {
    sealed class Hollow {
        public Shape Shape;
        public float Capacity;
        public bool IsClosed;
        public readonly List<VesselShape> Stretched = new List<VesselShape>();
    }

    readonly IntPtr context;
    readonly World world;
    readonly Dictionary<Tuple<object, ModelOptions>, Hollow> hollows = new Dictionary<Tuple<object, ModelOptions>, Hollow>();

    public VesselShapes(IntPtr context, World world) {
        this.context = context;
        this.world = world;
    }

    public VesselShape Find(IHostModel model, ModelOptions options, Affine stretch) {
        Tuple<object, ModelOptions> key = Tuple.Create(model.Key, options);
        if (!hollows.TryGetValue(key, out Hollow hollow)) {
            hollow = Read(model, options);
            hollows.Add(key, hollow);
        }
        stretch = Placement.Measurable(stretch, hollow.Capacity);
        foreach (VesselShape known in hollow.Stretched) {
            if (Placement.AreAlike(known.Stretch, stretch)) return known;
        }
        VesselShape made = Measure(hollow, stretch);
        hollow.Stretched.Add(made);
        return made;
    }

    Hollow Read(IHostModel host, ModelOptions options) {
        var mesh = new MeshBuffer();
        host.Read(mesh);
        ModelSettings settings = Native.DefaultModelSettings();
        settings.Up = options.Up;
        settings.Reading = options.Reading;
        settings.WallThickness = options.WallThickness;
        if (options.Resolution != 0) settings.Resolution = options.Resolution;
        Native.ModelCreate(context, mesh.Positions, (uint)mesh.VertexCount, mesh.Indices, (uint)mesh.IndexCount,
                           ref settings, null, IntPtr.Zero, out Model model).Check();
        try {
            Native.ModelInfo(context, model, out ModelInfo info).Check();
            Native.ShapeCreateFromModel(context, model, out Shape shape).Check();
            Native.ShapeInfo(context, shape, out ShapeInfo measured).Check();
            return new Hollow { Shape = options.Bake ? Baked(shape) : shape, Capacity = measured.Capacity, IsClosed = info.IsClosed != 0 };
        } finally {
            Native.Destroy(context, model);
        }
    }

    Shape Baked(Shape source) {
        Status status = Native.ShapeCreateBaked(context, source, IntPtr.Zero, out Shape baked);
        Native.Destroy(context, source);
        status.Check();
        return baked;
    }

    VesselShape Measure(Hollow hollow, Affine stretch) {
        const int sides = 32;
        var made = new VesselShape { Stretch = stretch, ModelVolume = hollow.Capacity, IsClosed = hollow.IsClosed };
        Native.ShapeCreateTransformed(context, hollow.Shape, stretch, out made.Shape).Check();
        try {
            Native.WorldAddShape(context, world, made.Shape, out made.Id).Check();
            Native.LiquidMeshCreate(context, made.Shape, sides, out made.Liquid).Check();
            return made;
        } catch (AmbientException) {
            Native.Destroy(context, made.Shape);
            throw;
        }
    }
}

}

using System;
using System.Collections.Generic;

namespace Ambient.Hosting {

/// <summary>A mesh's convex hull, the box around it, or the ball in that box.</summary>
public enum SolidForm { Hull, Box, Sphere }

/// <summary>A mesh as a solid at one stretch.</summary>
sealed class FittedSolid {
    public Affine Stretch;
    /// <summary>Of the box around it, at a scale of one.</summary>
    public float ModelVolume;
    public SolidForm Form;
    public SolidShape Shape;
    /// <summary>The shape's origin, in the mesh's frame.</summary>
    public AmbientVec3 Centre;
}

/// <summary>Fits each mesh once for each form and stretch, since a world can't drop hulls.</summary>
sealed class SolidShapes {
    static readonly Affine Unstretched = new Affine {
        XAxis = new AmbientVec3(1, 0, 0), YAxis = new AmbientVec3(0, 1, 0), ZAxis = new AmbientVec3(0, 0, 1)
    };

    readonly IntPtr context;
    readonly World world;
    readonly Dictionary<object, List<FittedSolid>> fitted = new Dictionary<object, List<FittedSolid>>();

    public SolidShapes(IntPtr context, World world) {
        this.context = context;
        this.world = world;
    }

    public FittedSolid Find(IHostModel model, SolidForm form, Affine stretch) {
        if (!fitted.TryGetValue(model.Key, out List<FittedSolid> fits)) {
            fits = new List<FittedSolid>();
            fitted.Add(model.Key, fits);
        }
        if (fits.Count > 0) stretch = Placement.Measurable(stretch, fits[0].ModelVolume);
        foreach (FittedSolid known in fits) {
            if (known.Form == form && Placement.AreAlike(known.Stretch, stretch)) return known;
        }
        FittedSolid made = Fit(model, form, stretch);
        fits.Add(made);
        return made;
    }

    FittedSolid Fit(IHostModel model, SolidForm form, Affine stretch) {
        var mesh = new MeshBuffer();
        model.Read(mesh);
        if (mesh.VertexCount == 0) throw new ArgumentException("the solid's mesh has no vertices");
        AmbientVec3[] points = mesh.Positions;
        AmbientVec3 size = BoxAround(mesh, Unstretched, out AmbientVec3 centre);
        float volume = size.X * size.Y * size.Z;
        stretch = Placement.Measurable(stretch, volume);
        size = BoxAround(mesh, stretch, out centre);
        var made = new FittedSolid { Stretch = stretch, ModelVolume = volume, Form = form, Centre = stretch.Inverse().Point(centre) };
        if (form == SolidForm.Box) {
            made.Shape = Native.SolidBox(size);
        } else if (form == SolidForm.Sphere) {
            made.Shape = Native.SolidSphere(Math.Min(size.X, Math.Min(size.Y, size.Z)) / 2);
        } else {
            for (int i = 0; i < mesh.VertexCount; ++i) points[i] = stretch.Point(points[i]) - centre;
            Native.WorldAddSolidHull(context, world, points, (uint)mesh.VertexCount, out made.Shape).Check();
        }
        return made;
    }

    /// <summary>Returns its size.</summary>
    static AmbientVec3 BoxAround(MeshBuffer mesh, Affine stretch, out AmbientVec3 centre) {
        AmbientVec3 low = stretch.Point(mesh.Positions[0]), high = low;
        for (int i = 0; i < mesh.VertexCount; ++i) {
            AmbientVec3 point = stretch.Point(mesh.Positions[i]);
            low = new AmbientVec3(Math.Min(low.X, point.X), Math.Min(low.Y, point.Y), Math.Min(low.Z, point.Z));
            high = new AmbientVec3(Math.Max(high.X, point.X), Math.Max(high.Y, point.Y), Math.Max(high.Z, point.Z));
        }
        centre = (low + high) * 0.5f;
        return high - low;
    }
}

}

using System;

namespace Ambient.Hosting {

/// <summary>An engine's transform, split into the pose that a world takes and the stretch that goes into a shape.</summary>
public struct Placement {
    /// <summary>A cubic millimetre. A model that is scaled below it is popping in or out, and too small to measure.</summary>
    internal const float LeastVolume = 1e-9f;
    /// <summary>Just within what a world takes.</summary>
    const float Farthest = 9e11f;

    public Affine Transform;
    public AmbientPose Pose;
    /// <summary>Scale, shear and mirroring, which come before the pose. Turning the object doesn't change it.</summary>
    public Affine Stretch;

    /// <summary>False for a transform that is flat, isn't finite, or is out of a world's reach.</summary>
    public static bool TrySplit(Affine transform, out Placement placement) {
        placement = new Placement { Transform = transform };
        float size = Math.Abs(transform.Determinant);
        if (!(size > 1e-30f && size < float.MaxValue && transform.Translation.Length < Farthest)) return false;

        AmbientVec3 y = transform.YAxis.Unit;
        AmbientVec3 z = transform.XAxis.Cross(y).Unit;
        var turn = new Affine { XAxis = y.Cross(z), YAxis = y, ZAxis = z };
        placement.Pose = new AmbientPose { Position = transform.Translation, Rotation = RotationOf(turn) };
        placement.Stretch = new Affine {
            XAxis = turn.TransposedVector(transform.XAxis),
            YAxis = turn.TransposedVector(transform.YAxis),
            ZAxis = turn.TransposedVector(transform.ZAxis)
        };
        return true;
    }

    /// <summary>To a thousandth, so that rounding makes no new shape.</summary>
    public static bool AreAlike(Affine a, Affine b) {
        return AreAlike(a.XAxis, b.XAxis) && AreAlike(a.YAxis, b.YAxis) && AreAlike(a.ZAxis, b.ZAxis);
    }

    /// <summary>The stretch, enlarged if it leaves nearly nothing of a model that has this volume.</summary>
    internal static Affine Measurable(Affine stretch, float modelVolume) {
        double volume = (double)modelVolume * Math.Abs(stretch.Determinant);
        if (!(volume > 0 && volume < LeastVolume)) return stretch;
        // With quanta enough to keep a vessel's share until it has grown.
        var growth = (float)Math.Pow(100 * LeastVolume / volume, 1.0 / 3);
        return new Affine { XAxis = stretch.XAxis * growth, YAxis = stretch.YAxis * growth, ZAxis = stretch.ZAxis * growth };
    }

    static bool AreAlike(AmbientVec3 a, AmbientVec3 b) => (a - b).Length <= 1e-3f * a.Length;

    // Shepperd's method: each case is the quaternion times its largest part, so none loses digits.
    static AmbientQuat RotationOf(Affine turn) {
        AmbientVec3 x = turn.XAxis, y = turn.YAxis, z = turn.ZAxis;
        if (x.X + y.Y + z.Z > 0) return Normalised(y.Z - z.Y, z.X - x.Z, x.Y - y.X, 1 + x.X + y.Y + z.Z);
        if (x.X > y.Y && x.X > z.Z) return Normalised(1 + x.X - y.Y - z.Z, x.Y + y.X, z.X + x.Z, y.Z - z.Y);
        if (y.Y > z.Z) return Normalised(x.Y + y.X, 1 - x.X + y.Y - z.Z, y.Z + z.Y, z.X - x.Z);
        return Normalised(z.X + x.Z, y.Z + z.Y, 1 - x.X - y.Y + z.Z, x.Y - y.X);
    }

    static AmbientQuat Normalised(float x, float y, float z, float w) {
        var length = (float)Math.Sqrt(x * x + y * y + z * z + w * w);
        return new AmbientQuat { X = x / length, Y = y / length, Z = z / length, W = w / length };
    }
}

}

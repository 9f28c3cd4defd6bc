// The arithmetic that the layer needs on the binding's vectors.
using System;

namespace Ambient {

public partial struct AmbientVec3 {
    public AmbientVec3(float x, float y, float z) {
        X = x;
        Y = y;
        Z = z;
    }

    public float Length => (float)Math.Sqrt(Dot(this));
    /// <summary>Zero stays zero.</summary>
    public AmbientVec3 Unit => Length > 0 ? this * (1 / Length) : this;

    public float Dot(AmbientVec3 b) => X * b.X + Y * b.Y + Z * b.Z;
    public AmbientVec3 Cross(AmbientVec3 b) => new AmbientVec3(Y * b.Z - Z * b.Y, Z * b.X - X * b.Z, X * b.Y - Y * b.X);

    public static AmbientVec3 operator +(AmbientVec3 a, AmbientVec3 b) => new AmbientVec3(a.X + b.X, a.Y + b.Y, a.Z + b.Z);
    public static AmbientVec3 operator -(AmbientVec3 a, AmbientVec3 b) => new AmbientVec3(a.X - b.X, a.Y - b.Y, a.Z - b.Z);
    public static AmbientVec3 operator *(AmbientVec3 a, float b) => new AmbientVec3(a.X * b, a.Y * b, a.Z * b);
}

public partial struct AmbientQuat {
    internal AmbientQuat Conjugate => new AmbientQuat { X = -X, Y = -Y, Z = -Z, W = W };

    internal AmbientVec3 Rotate(AmbientVec3 v) {
        var axis = new AmbientVec3(X, Y, Z);
        return v + axis.Cross(axis.Cross(v) + v * W) * 2;
    }
}

public partial struct Affine {
    /// <summary>Negative if it mirrors.</summary>
    public float Determinant => XAxis.Dot(YAxis.Cross(ZAxis));

    public AmbientVec3 Vector(AmbientVec3 v) => XAxis * v.X + YAxis * v.Y + ZAxis * v.Z;
    public AmbientVec3 Point(AmbientVec3 p) => Vector(p) + Translation;
    public AmbientVec3 TransposedVector(AmbientVec3 v) => new AmbientVec3(XAxis.Dot(v), YAxis.Dot(v), ZAxis.Dot(v));

    public Affine Inverse() {
        float reciprocal = 1 / Determinant;
        AmbientVec3 first = YAxis.Cross(ZAxis) * reciprocal;
        AmbientVec3 second = ZAxis.Cross(XAxis) * reciprocal;
        AmbientVec3 third = XAxis.Cross(YAxis) * reciprocal;
        var inverse = new Affine {
            XAxis = new AmbientVec3(first.X, second.X, third.X),
            YAxis = new AmbientVec3(first.Y, second.Y, third.Y),
            ZAxis = new AmbientVec3(first.Z, second.Z, third.Z)
        };
        inverse.Translation = inverse.Vector(Translation) * -1;
        return inverse;
    }
}

}

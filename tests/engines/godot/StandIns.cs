// Stand-ins for Godot's classes. Public members have the documented signatures, and refuse what Godot refuses.
// Internal ones are for the tests.
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using Ambient;
using Ambient.Hosting;

namespace Godot.Collections {

public sealed class Array {
    Variant[] items = new Variant[0];

    public Variant this[int index] {
        get { return items[index]; }
        set { items[index] = value; }
    }

    public int Count => items.Length;
    public void Resize(int newSize) => System.Array.Resize(ref items, newSize);
}

}

namespace Godot {

public enum PropertyHint : long { None = 0, Range = 1, Layers3DPhysics = 11 }
public sealed class ExportAttribute : Attribute { public ExportAttribute(PropertyHint hint = PropertyHint.None, string hintString = "") {} }
public sealed class ExportGroupAttribute : Attribute { public ExportGroupAttribute(string name, string prefix = "") {} }
public sealed class GlobalClassAttribute : Attribute {}
public struct Basis { public Vector3 X, Y, Z; }
public struct Rid { internal RigidBody3D Body; }
public class Resource : GodotObject { public Resource Duplicate(bool subresources = false) => (Resource)MemberwiseClone(); }
public class Material : Resource { public int RenderPriority { get; set; } }

public class GodotObject {
    internal bool IsFreed;

    public static bool IsInstanceValid(GodotObject instance) => instance != null && !instance.IsFreed;
    public ulong GetInstanceId() => Live((ulong)GetHashCode());

    /// <summary>A freed object's wrapper lives on, and throws when it is used.</summary>
    internal T Live<T>(T value) => IsFreed ? throw new ObjectDisposedException(GetType().FullName) : value;
}

public struct Vector3 {
    public float X, Y, Z;

    public Vector3(float x, float y, float z) {
        X = x;
        Y = y;
        Z = z;
    }

    internal AmbientVec3 Value => new AmbientVec3(X, Y, Z);
    internal static Vector3 Of(AmbientVec3 v) => new Vector3(v.X, v.Y, v.Z);
}

public struct Transform3D {
    public Basis Basis;
    public Vector3 Origin;

    internal Affine Value => new Affine { XAxis = Basis.X.Value, YAxis = Basis.Y.Value, ZAxis = Basis.Z.Value, Translation = Origin.Value };

    internal static Transform3D Of(Affine a) {
        var basis = new Basis { X = Vector3.Of(a.XAxis), Y = Vector3.Of(a.YAxis), Z = Vector3.Of(a.ZAxis) };
        return new Transform3D { Basis = basis, Origin = Vector3.Of(a.Translation) };
    }
}

public struct Color {
    public float R, G, B, A;

    public Color(float r, float g, float b, float a = 1) {
        R = r;
        G = g;
        B = b;
        A = a;
    }

    public Color SrgbToLinear() => new Color((float)Math.Pow(R, 2.2), (float)Math.Pow(G, 2.2), (float)Math.Pow(B, 2.2), A);
}

public struct Variant : IDisposable {
    internal object Held;

    public static implicit operator Variant(Span<Vector3> from) => new Variant { Held = from.ToArray() };
    public static implicit operator Variant(Span<Color> from) => new Variant { Held = from.ToArray() };
    public static implicit operator Variant(Span<int> from) => new Variant { Held = from.ToArray() };

    public Vector3[] AsVector3Array() => Held as Vector3[] ?? new Vector3[0];
    public int[] AsInt32Array() => Held as int[] ?? new int[0];
    public Vector3 AsVector3() => (Vector3)Held;
    public float AsSingle() => (float)Held;
    public void Dispose() => Held = null;
}

public sealed class StringName {
    string text;
    public static implicit operator StringName(string from) => new StringName { text = from };
    public override string ToString() => text;
}

public static class ProjectSettings {
    public static string GlobalizePath(string path) => path.Replace("res://addons/ambient", Environment.GetEnvironmentVariable("PACKAGE"));

    public static Variant GetSetting(string name, Variant defaultValue = default(Variant)) {
        if (name == "physics/3d/default_gravity") return new Variant { Held = 9.8f };
        return name == "physics/3d/default_gravity_vector" ? new Variant { Held = new Vector3(0, -1, 0) } : defaultValue;
    }
}

public static class GD {
    public static T Load<T>(string path) where T : class => File.Exists(ProjectSettings.GlobalizePath(path)) ? Activator.CreateInstance<T>() : null;
}

public class Mesh : Resource {
    public enum PrimitiveType : long { Triangles = 3 }
    public enum ArrayType : long { Vertex = 0, Normal = 1, Color = 3, Index = 12, Max = 13 }

    internal readonly List<Collections.Array> Surfaces = new List<Collections.Array>();

    public int GetSurfaceCount() => Surfaces.Count;
    public Collections.Array SurfaceGetArrays(int surfIdx) => Surfaces[surfIdx];
}

public class ArrayMesh : Mesh {
    public void ClearSurfaces() => Surfaces.Clear();

    public void AddSurfaceFromArrays(PrimitiveType primitive, Collections.Array arrays) {
        int count = arrays[(int)ArrayType.Vertex].AsVector3Array().Length;
        Check.That(arrays.Count == (int)ArrayType.Max && count > 0, "a surface has every slot, and vertices");
        Check.That(arrays[(int)ArrayType.Normal].AsVector3Array().Length == count, "each vertex has a normal");
        Check.That(arrays[(int)ArrayType.Index].AsInt32Array().All(index => index < count), "an index is a vertex's");
        var copy = new Collections.Array();
        copy.Resize(arrays.Count);
        for (int slot = 0; slot < arrays.Count; ++slot) copy[slot] = arrays[slot];
        Surfaces.Add(copy);
    }
}

public class Node3D : Node {
    internal Affine? Local;
    bool isVisible = true;

    public Vector3 Position { get; set; }
    // Right for a turn about one axis.
    public Vector3 Rotation { get; set; }
    public Vector3 Scale { get; set; } = new Vector3(1, 1, 1);
    public bool TopLevel { get; set; }

    public bool Visible {
        get { return Live(isVisible); }
        set { isVisible = Live(value); }
    }

    public bool IsVisibleInTree() => Visible && (GetParent() as Node3D)?.IsVisibleInTree() != false;

    public Transform3D GlobalTransform {
        get {
            Check.That(IsInsideTree(), "a node with a global transform is in the tree");
            return Transform3D.Of(Space.Compose(Above, Local ?? Space.Place(Position.Value, Rotation.Value, Scale.Value)));
        }
        set {
            Check.That(Above.Determinant != 0, "the parent's transform has an inverse");
            Local = Space.Compose(Above.Inverse(), value.Value);
        }
    }

    Affine Above => !TopLevel && GetParent() is Node3D ? ((Node3D)GetParent()).GlobalTransform.Value : Space.Place(0, 0);
}

public class MeshInstance3D : Node3D {
    public Mesh Mesh { get; set; }
    public Material MaterialOverride { get; set; }
}

public class CollisionObject3D : Node3D {
    /// <summary>It collides as the top of this unit cube, in its own frame.</summary>
    internal Affine? Box;

    public Rid GetRid() => new Rid { Body = Live(this) as RigidBody3D };
}

public class StaticBody3D : CollisionObject3D {}
public class AnimatableBody3D : StaticBody3D {}
public class CharacterBody3D : CollisionObject3D {}

public class RigidBody3D : CollisionObject3D {
    internal AmbientVec3 Force, Torque, Centre;
    float mass = 1;

    public bool Freeze { get; set; }

    public float Mass {
        get { return Live(mass); }
        set { mass = Live(value); }
    }
}

public class PhysicsDirectBodyState3D : GodotObject {
    internal RigidBody3D Body;

    public Transform3D Transform => Body.GlobalTransform;
    public Vector3 CenterOfMass => Vector3.Of(Transform.Value.Vector(Body.Centre));
    public Vector3 LinearVelocity { get; set; }
    public Vector3 AngularVelocity { get; set; }

    public void ApplyCentralForce(Vector3? force = null) => Body.Force += force.Value.Value;
    public void ApplyTorque(Vector3 torque) => Body.Torque += torque.Value;
}

public static class PhysicsServer3D {
    public static PhysicsDirectBodyState3D BodyGetDirectState(Rid body) => new PhysicsDirectBodyState3D { Body = body.Body };
}

public class RayCast3D : Node3D {
    readonly HashSet<CollisionObject3D> exceptions = new HashSet<CollisionObject3D>();
    CollisionObject3D collider;
    AmbientVec3 point;

    public bool Enabled { get; set; } = true;
    public uint CollisionMask { get; set; } = 1;
    public Vector3 TargetPosition { get; set; }

    public void AddException(CollisionObject3D node) => exceptions.Add(node);
    public void ClearExceptions() => exceptions.Clear();
    public bool IsColliding() => collider != null;
    public GodotObject GetCollider() => collider;
    public Vector3 GetCollisionPoint() => Vector3.Of(point);
    public Vector3 GetCollisionNormal() => new Vector3(0, 1, 0);

    public void ForceRaycastUpdate() {
        Check.That(Tree.IsTicking, "rays are cast on a tick");
        AmbientVec3 origin = GlobalTransform.Origin.Value, direction = TargetPosition.Value.Unit;
        float nearest = TargetPosition.Value.Length;
        collider = null;
        foreach (CollisionObject3D other in Tree.Root.All().OfType<CollisionObject3D>().Except(exceptions).Where(other => other.Box != null)) {
            float distance = Space.DistanceToTop(Space.Compose(other.GlobalTransform.Value, other.Box.Value), origin, direction);
            if (distance < 0 || distance > nearest) continue;
            nearest = distance;
            collider = other;
            point = origin + direction * distance;
        }
    }
}

}

// Stand-ins for Unity's classes. Public members have the documented signatures, and refuse what Unity refuses.
// Internal ones are for the tests.
using System;
using System.Collections.Generic;
using System.Linq;
using Ambient;
using Ambient.Hosting;

namespace AOT {

public class MonoPInvokeCallbackAttribute : Attribute {
    public MonoPInvokeCallbackAttribute(Type type) {}
}

}

namespace UnityEngine.Rendering {

public enum IndexFormat { UInt16, UInt32 }

}

namespace UnityEngine {

public sealed class AddComponentMenu : Attribute { public AddComponentMenu(string menuName) {} }
public sealed class DisallowMultipleComponent : Attribute {}
public class HeaderAttribute : Attribute { public HeaderAttribute(string header) {} }
public class TooltipAttribute : Attribute { public TooltipAttribute(string tooltip) {} }
public sealed class RangeAttribute : Attribute { public RangeAttribute(float min, float max) {} }
public enum PrimitiveType { Cube = 3 }
public enum QueryTriggerInteraction { UseGlobal, Ignore, Collide }
public struct Mathf { public const float Rad2Deg = 57.29578f; }
public sealed class Shader : Object {}

public class DefaultExecutionOrder : Attribute {
    public DefaultExecutionOrder(int order) { this.order = order; }
    public int order { get; }
}

public struct Vector3 {
    public float x, y, z;

    public Vector3(float x, float y, float z) {
        this.x = x;
        this.y = y;
        this.z = z;
    }

    internal AmbientVec3 Value => new AmbientVec3(x, y, z);
    internal static Vector3 Of(AmbientVec3 v) => new Vector3(v.X, v.Y, v.Z);
}

public struct Quaternion {
    internal AmbientVec3 Turn;
    // Right for a turn about one axis.
    public static Quaternion Euler(float x, float y, float z) => new Quaternion { Turn = new AmbientVec3(x, y, z) * (1 / Mathf.Rad2Deg) };
}

public struct Color {
    public float r, g, b, a;

    public Color(float r, float g, float b, float a) {
        this.r = r;
        this.g = g;
        this.b = b;
        this.a = a;
    }

    public Color linear => new Color((float)Math.Pow(r, 2.2), (float)Math.Pow(g, 2.2), (float)Math.Pow(b, 2.2), a);
}

/// <summary>The first digit is the row.</summary>
public struct Matrix4x4 { public float m00, m10, m20, m01, m11, m21, m02, m12, m22, m03, m13, m23; }

public struct LayerMask {
    int bits;
    public static implicit operator int(LayerMask mask) => mask.bits;
    public static implicit operator LayerMask(int intVal) => new LayerMask { bits = intVal };
}

public static class Time {
    public static float timeScale { get; set; } = 1;
    public static float deltaTime => timeScale / 60;
    public static float fixedDeltaTime { get; set; } = 0.02f;
}

public class Object {
    internal bool IsDestroyed, OutlastsScene;

    public virtual string name { get; set; }

    // A destroyed object equals null.
    public static bool operator ==(Object x, Object y) => ReferenceEquals(x?.IsDestroyed == true ? null : x, y?.IsDestroyed == true ? null : y);
    public static bool operator !=(Object x, Object y) => !(x == y);
    public override bool Equals(object other) => ReferenceEquals(this, other);
    public override int GetHashCode() => base.GetHashCode();

    public static void Destroy(Object obj) => obj.End();
    public static void DontDestroyOnLoad(Object target) => target.OutlastsScene = true;

    internal virtual void End() => IsDestroyed = true;
    internal T Live<T>(T value) => IsDestroyed ? throw new InvalidOperationException("it has been destroyed") : value;
}

public sealed class GameObject : Object {
    internal readonly List<Component> Components = new List<Component>();

    public GameObject(string name) {
        this.name = name;
        transform = AddComponent<Transform>();
        Player.Objects.Add(this);
    }

    public Transform transform { get; }
    public int layer { get; set; }

    public static GameObject CreatePrimitive(PrimitiveType type) => new GameObject("Cube").AddComponent<Collider>().gameObject;

    public T AddComponent<T>() where T : Component {
        var component = Activator.CreateInstance<T>();
        component.gameObject = this;
        Components.Add(component);
        if (component is MonoBehaviour) Player.Add((MonoBehaviour)(Component)component);
        return component;
    }

    internal override void End() {
        if (IsDestroyed) return;
        foreach (Component component in Components) component.End();
        foreach (Transform child in transform.Children.ToArray()) child.gameObject.End();
        transform.Parent?.Children.Remove(transform);
        Player.Objects.Remove(this);
        base.End();
    }
}

public class Component : Object {
    public GameObject gameObject { get; internal set; }
    public Transform transform => Live(gameObject).transform;
    public override string name => gameObject.name;

    public T GetComponent<T>() {
        foreach (object component in Live(gameObject).Components) {
            if (component is T && !((Component)component).IsDestroyed) return (T)component;
        }
        return default(T);
    }

    public bool TryGetComponent<T>(out T component) => (component = GetComponent<T>()) != null;
    public T GetComponentInParent<T>() => TryGetComponent(out T own) || transform.Parent == null ? own : transform.Parent.GetComponentInParent<T>();

    public T GetComponentInChildren<T>() {
        T found = GetComponent<T>();
        for (int i = 0; found == null && i < transform.Children.Count; ++i) found = transform.Children[i].GetComponentInChildren<T>();
        return found;
    }
}

public class MonoBehaviour : Component {
    bool isEnabled = true;

    public bool enabled {
        get { return isEnabled; }
        set {
            if (value == isEnabled) return;
            isEnabled = value;
            Player.Send(this, value ? "OnEnable" : "OnDisable");
        }
    }

    internal override void End() {
        enabled = false;
        Player.Send(this, "OnDestroy");
        base.End();
    }
}

public class Transform : Component {
    internal readonly List<Transform> Children = new List<Transform>();
    internal Transform Parent;
    Quaternion rotation;

    // The tests place only roots by these, or children of a root at the origin.
    public Vector3 position { get; set; }
    public Vector3 localScale { get; set; } = new Vector3(1, 1, 1);

    public Matrix4x4 localToWorldMatrix {
        get {
            Affine a = World;
            return new Matrix4x4 {
                m00 = a.XAxis.X, m01 = a.YAxis.X, m02 = a.ZAxis.X, m03 = a.Translation.X,
                m10 = a.XAxis.Y, m11 = a.YAxis.Y, m12 = a.ZAxis.Y, m13 = a.Translation.Y,
                m20 = a.XAxis.Z, m21 = a.YAxis.Z, m22 = a.ZAxis.Z, m23 = a.Translation.Z
            };
        }
    }

    internal Affine World => Parent == null ? Local : Space.Compose(Parent.World, Local);
    Affine Local => Space.Place(position.Value, rotation.Turn, localScale.Value);

    public Transform Find(string n) => Children.Find(child => child != null && child.name == n);

    public void SetParent(Transform parent, bool worldPositionStays) {
        Parent = parent;
        parent?.Children.Add(this);
    }

    public void SetPositionAndRotation(Vector3 position, Quaternion rotation) {
        this.position = position;
        this.rotation = rotation;
    }
}

public sealed class Camera : Component {
    public static Camera main => null;
    public float nearClipPlane { get; set; }
}

public sealed class MeshFilter : Component { public Mesh sharedMesh { get; set; } }
public class MeshRenderer : Component {
    bool isEnabled = true;

    public Material sharedMaterial { get; set; }

    public bool enabled {
        get { return Live(isEnabled); }
        set { isEnabled = Live(value); }
    }
}

public class Material : Object {
    public Material(Shader shader) { Check.That(shader != null, "a material has a shader"); }
    public Material(Material source) {}
    public int renderQueue { get; set; }
}

public sealed class Resources {
    public static T Load<T>(string path) where T : Object {
        bool exists = System.IO.File.Exists($"{Environment.GetEnvironmentVariable("PACKAGE")}/Runtime/Resources/{path}.shader");
        return exists ? Activator.CreateInstance<T>() : null;
    }
}

public sealed class Mesh : Object {
    internal readonly MeshBuffer Data = new MeshBuffer();

    public Rendering.IndexFormat indexFormat { get; set; }
    public bool isReadable { get; internal set; } = true;
    public Vector3[] vertices => Data.Positions.Take(Data.VertexCount).Select(Vector3.Of).ToArray();
    public int[] triangles => Data.Indices.Take(Data.IndexCount).Select(index => (int)index).ToArray();

    public void MarkDynamic() {}
    public void Clear() => Data.Clear();

    public void SetVertices(Vector3[] inVertices, int start, int length) {
        Check.That(length >= Data.VertexCount || Data.IndexCount == 0, "no triangle loses its vertices");
        Data.VertexCount = 0;
        for (int i = 0; i < length; ++i) Data.AddVertex(inVertices[start + i].Value);
    }

    public void SetNormals(Vector3[] inNormals, int start, int length) => Check.That(length == Data.VertexCount, "each vertex has a normal");

    public void SetColors(Color[] inColors, int start, int length) {
        Check.That(length == Data.VertexCount, "each vertex has a colour");
        for (int i = 0; i < length; ++i) Data.Colours[i] = new Colour { Red = inColors[start + i].r, Opacity = inColors[start + i].a };
    }

    public void SetTriangles(int[] triangles, int trianglesStart, int trianglesLength, int submesh, bool calculateBounds = true, int baseVertex = 0) {
        for (int i = trianglesStart; i < trianglesStart + trianglesLength; i += 3) {
            Check.That(Math.Max(triangles[i], Math.Max(triangles[i + 1], triangles[i + 2])) < Data.VertexCount, "an index is a vertex's");
            Data.AddTriangle(triangles[i], triangles[i + 1], triangles[i + 2]);
        }
    }
}

public class Rigidbody : Component {
    internal AmbientVec3 Force, Torque;

    public float mass { get; set; } = 1;
    public bool isKinematic { get; set; }
    public Vector3 angularVelocity { get; set; }
    public Vector3 worldCenterOfMass => Vector3.Of(transform.World.Translation);

    public Vector3 GetPointVelocity(Vector3 worldPoint) => new Vector3();
    public void AddForce(Vector3 force) => Force += force.Value;
    public void AddTorque(Vector3 torque) => Torque += torque.Value;
}

/// <summary>The top of a unit cube.</summary>
public class Collider : Component { public Rigidbody attachedRigidbody => GetComponentInParent<Rigidbody>(); }

public struct RaycastHit {
    public Collider collider { get; internal set; }
    public float distance { get; set; }
    public Vector3 normal { get; set; }
}

public class Physics {
    public const int DefaultRaycastLayers = ~4;
    public static Vector3 gravity { get; set; } = new Vector3(0, -9.81f, 0);

    // In no order, and no more than fit.
    public static int RaycastNonAlloc(Vector3 origin, Vector3 direction, RaycastHit[] results, float maxDistance, int layerMask,
                                      QueryTriggerInteraction queryTriggerInteraction) {
        int count = 0;
        foreach (GameObject thing in Player.Objects) {
            if (count == results.Length || (layerMask >> thing.layer & 1) == 0 || !thing.transform.TryGetComponent(out Collider collider)) continue;
            float distance = Space.DistanceToTop(thing.transform.World, origin.Value, direction.Value);
            if (distance < 0 || distance > maxDistance) continue;
            results[count++] = new RaycastHit { collider = collider, distance = distance, normal = new Vector3(0, 1, 0) };
        }
        return count;
    }
}

}

using System;
using Ambient.Hosting;
using Godot;

namespace Ambient.Components {

/// <summary>A node's transform, mesh and rigid body, as the layer sees them.</summary>
sealed class SceneObject : IHostObject, IHostModel {
    readonly Node3D node;
    readonly CarriedMass<RigidBody3D> liquid =
        new CarriedMass<RigidBody3D>(GodotObject.IsInstanceValid, body => body.Mass, (body, mass) => body.Mass = mass);

    public SceneObject(Node3D node) {
        this.node = node;
    }

    /// <summary>A mesh that isn't above its part can be freed, or leave the tree, without it.</summary>
    public bool IsPresent => GodotObject.IsInstanceValid(node) && node.IsInsideTree();

    public Affine LocalToWorld {
        get {
            if (!IsPresent) return new Affine();
            Transform3D t = node.GlobalTransform;
            return new Affine { XAxis = t.Basis.X.ToAmbient(), YAxis = t.Basis.Y.ToAmbient(), ZAxis = t.Basis.Z.ToAmbient(), Translation = t.Origin.ToAmbient() };
        }
    }

    public object Key => Model;

    // Not kept, since picking a thing up may change its parent.
    RigidBody3D Body {
        get {
            Node above = IsPresent ? node : null;
            while (above != null && !(above is RigidBody3D)) above = above.GetParent();
            return (RigidBody3D)above;
        }
    }

    Mesh Model {
        get {
            Mesh mesh = ((MeshInstance3D)node).Mesh;
            if (mesh == null) throw new InvalidOperationException($"{node.Name} has no mesh");
            return mesh;
        }
    }

    /// <summary>Whether this is its rigid body, its parent, or a collider under it.</summary>
    public bool Owns(Node collider) => IsPresent && (collider == Body || collider == node.GetParent() || node.IsAncestorOf(collider));

    public bool TryGetBody(out BodyState state) {
        RigidBody3D body = Body;
        state = new BodyState();
        if (body == null || body.Freeze) return false;
        // The node knows its centre of mass only if that was set by hand.
        PhysicsDirectBodyState3D direct = PhysicsServer3D.BodyGetDirectState(body.GetRid());
        if (direct == null) return false;
        state.Mass = body.Mass;
        state.CentreOfMass = direct.Transform.Origin.ToAmbient() + direct.CenterOfMass.ToAmbient();
        state.Velocity = direct.LinearVelocity.ToAmbient();
        state.AngularVelocity = direct.AngularVelocity.ToAmbient();
        return true;
    }

    public void Push(AmbientVec3 force, AmbientVec3 torque) {
        PhysicsDirectBodyState3D direct = PhysicsServer3D.BodyGetDirectState(Body.GetRid());
        direct.ApplyCentralForce(force.ToGodot());
        direct.ApplyTorque(torque.ToGodot());
    }

    public void Carry(float mass) => liquid.Set(mass > 0 ? Body : null, mass);

    public void Read(MeshBuffer mesh) {
        Mesh model = Model;
        for (int surface = 0; surface < model.GetSurfaceCount(); ++surface) {
            Godot.Collections.Array arrays = model.SurfaceGetArrays(surface);
            int first = mesh.VertexCount;
            foreach (Vector3 vertex in arrays[(int)Mesh.ArrayType.Vertex].AsVector3Array()) mesh.AddVertex(vertex.ToAmbient());
            int[] corners = arrays[(int)Mesh.ArrayType.Index].AsInt32Array();
            for (int i = 0; i + 2 < corners.Length; i += 3) mesh.AddTriangle(first + corners[i], first + corners[i + 1], first + corners[i + 2]);
            if (corners.Length > 0) continue;
            for (int i = first; i + 2 < mesh.VertexCount; i += 3) mesh.AddTriangle(i, i + 1, i + 2);
        }
    }
}

}

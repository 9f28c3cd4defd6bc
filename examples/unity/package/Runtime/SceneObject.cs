using System;
using Ambient.Hosting;
using UnityEngine;

namespace Ambient.Components {

/// <summary>A component's transform, mesh and rigid body, as the layer sees them.</summary>
sealed class SceneObject : IHostObject, IHostModel {
    readonly Component component;
    readonly CarriedMass<Rigidbody> liquid = new CarriedMass<Rigidbody>(body => body != null, body => body.mass, (body, mass) => body.mass = mass);
    /// <summary>A new scale or world needs the mesh again, and its filter may have been destroyed by then.</summary>
    Mesh lastModel;

    public SceneObject(Component component) {
        this.component = component;
    }

    public Affine LocalToWorld {
        get {
            Matrix4x4 m = component.transform.localToWorldMatrix;
            return new Affine {
                XAxis = new AmbientVec3(m.m00, m.m10, m.m20),
                YAxis = new AmbientVec3(m.m01, m.m11, m.m21),
                ZAxis = new AmbientVec3(m.m02, m.m12, m.m22),
                Translation = new AmbientVec3(m.m03, m.m13, m.m23)
            };
        }
    }

    public object Key => Model;

    // Not kept, since picking a thing up may change its parent.
    Rigidbody Body => component.GetComponentInParent<Rigidbody>();

    Mesh Model {
        get {
            if (component.TryGetComponent(out MeshFilter filter) && filter.sharedMesh != null) lastModel = filter.sharedMesh;
            if (lastModel != null) return lastModel;
            throw new InvalidOperationException(component.name + " needs a MeshFilter with a mesh");
        }
    }

    public bool TryGetBody(out BodyState state) {
        Rigidbody body = Body;
        state = new BodyState();
        if (body == null || body.isKinematic) return false;
        state.Mass = body.mass;
        state.CentreOfMass = body.worldCenterOfMass.ToAmbient();
        // Unity 6 renames `velocity`.
        state.Velocity = body.GetPointVelocity(body.worldCenterOfMass).ToAmbient();
        state.AngularVelocity = body.angularVelocity.ToAmbient();
        return true;
    }

    public void Push(AmbientVec3 force, AmbientVec3 torque) {
        Rigidbody body = Body;
        body.AddForce(force.ToUnity());
        body.AddTorque(torque.ToUnity());
    }

    public void Carry(float mass) => liquid.Set(mass > 0 ? Body : null, mass);

    public void Read(MeshBuffer mesh) {
        Mesh model = Model;
        if (!model.isReadable) throw new InvalidOperationException("turn on Read/Write in the import settings of the mesh " + model.name);
        foreach (Vector3 vertex in model.vertices) mesh.AddVertex(vertex.ToAmbient());
        int[] corners = model.triangles;
        for (int i = 0; i < corners.Length; i += 3) mesh.AddTriangle(corners[i], corners[i + 1], corners[i + 2]);
    }
}

}

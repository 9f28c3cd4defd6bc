using System;
using System.Collections.Generic;
using Godot;

namespace Ambient.Components {

/// <summary>A part whose shape is a mesh: its parent's, or else the first under its parent. Streams pass through its colliders.</summary>
public abstract partial class LiquidModel : LiquidPart {
    static readonly List<LiquidModel> InTree = new List<LiquidModel>();

    /// <summary>Null until it has found its mesh.</summary>
    internal SceneObject Host;

    protected override bool CanJoin => Host == null || Host.IsPresent;

    internal static void WithdrawThoseWithoutMeshes() {
        foreach (LiquidModel model in InTree) {
            if (!model.CanJoin) model.Withdraw();
        }
    }

    internal static bool AnyOwns(CollisionObject3D collider) {
        if (collider == null) return false;
        foreach (LiquidModel model in InTree) {
            if (model.Host != null && model.Host.Owns(collider)) return true;
        }
        return false;
    }

    public override void _EnterTree() {
        base._EnterTree();
        InTree.Add(this);
    }

    public override void _ExitTree() {
        base._ExitTree();
        InTree.Remove(this);
    }

    /// <summary>It also sets Host.</summary>
    protected MeshInstance3D FindModel() {
        MeshInstance3D model = FirstMesh(GetParent());
        if (model == null) throw new InvalidOperationException($"{Name} needs a MeshInstance3D as its parent, or under its parent");
        Host = new SceneObject(model);
        return model;
    }

    static MeshInstance3D FirstMesh(Node node) {
        var found = node as MeshInstance3D;
        for (int i = 0; found == null && node != null && i < node.GetChildCount(); ++i) found = FirstMesh(node.GetChild(i));
        return found;
    }
}

}

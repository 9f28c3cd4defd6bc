using Ambient.Hosting;
using Godot;

namespace Ambient.Components {

/// <summary>Makes its parent's mesh hold liquid. Its properties are read once: after that, use Vessel.</summary>
[GlobalClass]
public partial class LiquidVessel : LiquidModel {
    [Export] public BeverageKind Beverage { get; set; }
    /// <summary>With an alpha of zero, the beverage keeps its own colour.</summary>
    [Export] public Color Colour { get; set; } = new Color(0, 0, 0, 0);
    [Export(PropertyHint.Range, "0,1")] public float Fill { get; set; } = 0.5f;
    /// <summary>Opens a model that is drawn closed.</summary>
    [Export] public bool Uncorked { get; set; }
    [Export] public bool Waves { get; set; }
    /// <summary>Liquids that could mix lie in layers until they are stirred.</summary>
    [Export] public bool Layers { get; set; }
    /// <summary>Carrying it never spills.</summary>
    [Export] public bool Calm { get; set; }
    /// <summary>Its RigidBody3D feels the liquid's weight and slosh.</summary>
    [Export] public bool Weighs { get; set; }
    /// <summary>For the liquid. It should show vertex colours.</summary>
    [Export] public Material Material { get; set; }

    /// <summary>In the mesh's frame. Zero takes the axis that is most nearly upright at the start.</summary>
    [ExportGroup("Reading the model")]
    [Export] public Vector3 Up { get; set; }
    [Export] public ModelReading Reading { get; set; }
    [Export(PropertyHint.Range, "16,400")] public int Resolution { get; set; } = 128;
    /// <summary>Comes off a model that has no inside, in the mesh's units.</summary>
    [Export] public float WallThickness { get; set; }
    /// <summary>Slower to load, and quicker to step.</summary>
    [Export] public bool Bake { get; set; }

    MeshInstance3D model;
    DrawnMesh liquid;

    public LiquidVessel() {
        // After the scripts that move its model, and before the world.
        ProcessPriority = 9999;
    }

    public HostedVessel Vessel => (HostedVessel)Member;

    // The liquid is a child of this node, to be freed and hidden with it, and is meshed in the model's frame.
    protected override bool Follow() {
        if (!IsInstanceValid(liquid.Holder)) return false;
        // Under a parent with a scale of zero, no global transform can be set.
        bool isShown = Host.IsPresent && model.IsVisibleInTree() && Host.LocalToWorld.Determinant != 0;
        liquid.Holder.Visible = isShown;
        if (isShown) GlobalTransform = model.GlobalTransform;
        return true;
    }

    protected override Member MakeMember() {
        var options = new VesselOptions {
            Model = new ModelOptions { Up = Up.ToAmbient(), Reading = Reading, Resolution = Resolution, WallThickness = WallThickness, Bake = Bake },
            Beverage = Beverage.ToBeverage(Colour),
            Fill = Fill,
            Uncorked = Uncorked,
            Waves = Waves,
            Layers = Layers,
            Calm = Calm
        };
        // Duplicate copies the child of a vessel that is in play, and the copy would show the original's liquid.
        if (liquid == null) GetNodeOrNull("AmbientLiquid")?.Free();
        model = FindModel();
        liquid = liquid ?? new DrawnMesh("AmbientLiquid", this, Material);
        return new HostedVessel(Host, Host, options, liquid) { Weighs = Weighs };
    }
}

}

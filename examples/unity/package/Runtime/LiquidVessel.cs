using Ambient.Hosting;
using UnityEngine;

namespace Ambient.Components {

/// <summary>Makes this object's mesh hold liquid. Its fields are read once: after that, use Vessel.</summary>
[AddComponentMenu("Ambient/Liquid Vessel")]
public sealed class LiquidVessel : LiquidModel {
    public BeverageKind beverage;
    [Tooltip("With an alpha of zero, the beverage keeps its own colour.")]
    public Color colour;
    [Range(0, 1)]
    public float fill = 0.5f;
    [Tooltip("Opens a model that is drawn closed.")]
    public bool uncorked;
    public bool waves;
    [Tooltip("Liquids that could mix lie in layers until they are stirred.")]
    public bool layers;
    [Tooltip("Carrying it never spills.")]
    public bool calm;
    [Tooltip("Its Rigidbody feels the liquid's weight and slosh.")]
    public bool weighs;
    [Tooltip("For the liquid. It should show vertex colours.")]
    public Material material;

    [Header("Reading the model")]
    [Tooltip("In the mesh's frame. Zero takes the axis that is most nearly upright at the start.")]
    public Vector3 up;
    public ModelReading reading;
    [Range(16, 400)]
    public int resolution = 128;
    [Tooltip("Comes off a model that has no inside, in the mesh's units.")]
    public float wallThickness;
    [Tooltip("Slower to load, and quicker to step.")]
    public bool bake;

    DrawnMesh liquid;

    public HostedVessel Vessel => (HostedVessel)Member;

    protected override Member MakeMember() {
        var options = new VesselOptions {
            Model = new ModelOptions { Up = up.ToAmbient(), Reading = reading, Resolution = resolution, WallThickness = wallThickness, Bake = bake },
            Beverage = beverage.ToBeverage(colour),
            Fill = fill,
            Uncorked = uncorked,
            Waves = waves,
            Layers = layers,
            Calm = calm
        };
        // Instantiate copies the child of a vessel that is in play, and the copy would show the original's liquid.
        Transform copied = transform.Find("Ambient Liquid");
        if (liquid == null && copied != null) Destroy(copied.gameObject);
        liquid = liquid ?? new DrawnMesh("Ambient Liquid", transform, material);
        var host = new SceneObject(this);
        return new HostedVessel(host, host, options, liquid) { Weighs = weighs };
    }

    protected override void OnDisable() {
        base.OnDisable();
        liquid?.Clear();
    }

    // A child is hidden with its object, but not with its object's renderer.
    void LateUpdate() {
        if (liquid != null && liquid.Renderer != null && TryGetComponent(out MeshRenderer glass)) liquid.Renderer.enabled = glass.enabled;
    }

    void OnDestroy() => liquid?.Destroy();
}

}

using System;
using System.Linq;
using Ambient.Components;
using Ambient.Hosting;
using UnityEngine;

static class UnityTests {
    public static void TheSampleFillsItsGlass() {
        Player.Quit();
        new GameObject("Sample").AddComponent<PouringSample>();
        Player.Play(2);
        double bottle = Drawn("Bottle"), inFlight = 0;
        for (int frame = 0; frame < 660; ++frame) {
            Player.Play(1);
            inFlight = Math.Max(inFlight, Drawn("Streams"));
        }
        Check.That(inFlight > 1, "a stream was drawn");
        Check.Near(Drawn("Glass"), 220, 100, "what the glass shows");
        Check.Near(Drawn("Glass") + Drawn("Bottle"), bottle, 2, "what both show");
        Check.That(Drawn("Puddles") == 0, "nothing was spilled");
        Player.Quit();
        Check.That(SharedWorld.Current == null && Player.Objects.Count == 0, "nothing is left");
    }

    public static void StreamsPassAVesselsCollidersAndLandOnOthers() {
        Player.Quit();
        AddBox(null, 0, -0.5f);
        LiquidVessel glass = AddGlass("Glass", 0);
        glass.colour = new Color(0.5f, 0, 0, 1);
        glass.fill = 0.001f;
        // More than the first buffer holds.
        for (int i = 0; i < 10; ++i) AddBox(glass.transform, 0, -0.39f);
        AddBox(null, 5, -0.5f);
        Player.Play(2);
        Check.Near(MeshOf("Glass").Colours[0].Red, 0.22, 0.01, "the red, in linear light");
        foreach (float x in new[] { 0, 5f }) new GameObject("Tap").AddComponent<LiquidTap>().transform.position = new Vector3(x, 0.3f, 0);
        Player.Play(72);
        Check.Near(Drawn("Glass"), 50, 2, "what the glass shows");
        Check.Near(Drawn("Puddles"), 50, 2, "what the other table shows");

        var world = Player.Objects.Find(thing => thing.name == "Liquid World").transform.GetComponent<LiquidWorld>();
        Action frame = Player.Method(world, "FixedUpdate") + Player.Method(world, "LateUpdate");
        Check.Near(Check.Garbage(frame), 0, 0, "the bytes allocated in a frame");
    }

    public static void BodiesGetTheirForcesUnlessTheyAreKinematic() {
        Player.Quit();
        var tray = new GameObject("Tray").AddComponent<Rigidbody>();
        LiquidVessel glass = AddGlass("Glass", 0.1f);
        glass.transform.SetParent(tray.transform, false);
        glass.weighs = true;
        GameObject cork = AddModel("Cork", Space.Cork());
        cork.transform.position = new Vector3(0.1f, 0.03f, 0);
        cork.AddComponent<LiquidSolid>();
        Rigidbody floater = cork.AddComponent<Rigidbody>();
        floater.mass = 0.003f;
        Player.Play(60);
        tray.Force = tray.Torque = floater.Force = new Ambient.AmbientVec3();
        Player.Play(6);
        Check.Near(tray.mass, 1 + glass.Vessel.State.Mass, 1e-6, "the mass");
        Check.Near(tray.Torque.Z / 5 / (-9.81 * glass.Vessel.State.Mass), 0.1, 0.002, "its arm in each of five ticks");
        Check.That(floater.Force.Y / 5 > 9.81 * floater.mass, "the cork would rise");
        tray.isKinematic = true;
        tray.Torque = new Ambient.AmbientVec3();
        Player.Play(6);
        Check.That(tray.Torque.Length == 0 && tray.mass == 1, "a kinematic body gets none");
    }

    public static void AGlassKeepsItsLiquidWhenDisabledAndBetweenScenes() {
        Player.Quit();
        LiquidVessel glass = AddGlass("Glass", 0);
        UnityEngine.Object.DontDestroyOnLoad(glass.gameObject);
        var world = new GameObject("World").AddComponent<LiquidWorld>();
        Player.Play(2);
        Check.That(glass.Vessel.Simulation == world.Simulation, "the scene's own world is used");
        glass.Vessel.Take(50 * Space.Millilitre);
        double left = glass.Vessel.Volume / Space.Millilitre;
        glass.enabled = false;
        Player.Play(1);
        Check.That(Drawn("Glass") == 0, "a disabled vessel shows nothing");
        glass.enabled = true;
        Player.UnloadScene();
        AddGlass("Another", 1);
        Player.Play(2);
        Check.Near(Drawn("Glass"), left, 1, "what it shows in the next scene");
    }

    public static void LiquidIsHiddenWithItsGlassesRenderer() {
        Player.Quit();
        LiquidVessel glass = AddGlass("Glass", 0);
        foreach (bool isShown in new[] { false, true }) {
            glass.GetComponent<MeshRenderer>().enabled = isShown;
            Player.Play(1);
            Check.That(glass.transform.Find("Ambient Liquid").GetComponent<MeshRenderer>().enabled == isShown, "it is as visible as its glass");
        }
    }

    public static void AVesselOutlivesItsOtherComponentsAndItsChild() {
        Func<LiquidVessel, UnityEngine.Object>[] parts = {
            glass => glass.transform.Find("Ambient Liquid").gameObject,
            glass => glass.GetComponent<MeshFilter>(),
            glass => glass.GetComponent<MeshRenderer>(),
            glass => glass.GetComponent<Rigidbody>()
        };
        foreach (Func<LiquidVessel, UnityEngine.Object> part in parts) {
            Player.Quit();
            LiquidVessel glass = AddGlass("Glass", 0);
            glass.weighs = true;
            glass.gameObject.AddComponent<Rigidbody>();
            Player.Play(3);
            UnityEngine.Object.Destroy(part(glass));
            glass.transform.localScale = new Vector3(2, 1, 1);
            Player.Play(30);
            Check.Near(glass.Vessel.Volume / Space.Millilitre, 354, 1, "what it holds at twice the width");
        }
    }

    public static void AGameThatStartsPausedShowsItsLiquidAndPoursNone() {
        foreach (Timing timing in new[] { Timing.Automatic, Timing.Frames, Timing.Ticks }) {
            Player.Quit();
            new GameObject("World").AddComponent<LiquidWorld>().timing = timing;
            LiquidVessel glass = AddGlass("Glass", 0);
            new GameObject("Tap").AddComponent<LiquidTap>().transform.position = new Vector3(0, 0.3f, 0);
            Time.timeScale = 0;
            try {
                Player.Play(1);
                double half = glass.Vessel.State.Capacity / 2 / Space.Millilitre;
                Check.Near(Drawn("Glass"), half, 1, "what it shows at the start");
                glass.Vessel.Take(50 * Space.Millilitre);
                Player.Play(60);
                Check.Near(Drawn("Glass"), half - 50, 1, "what it shows after a sip");
                Check.That(Drawn("Streams") == 0, "the tap doesn't run");
            } finally {
                Time.timeScale = 1;
            }
        }
    }

    public static void AGameWithItsOwnGravityStillPours() {
        Player.Quit();
        Vector3 usual = Physics.gravity;
        Physics.gravity = new Vector3(0, 0, 0);
        try {
            LiquidVessel glass = AddGlass("Glass", 0);
            Player.Play(2);
            Check.That(Drawn("Glass") > 50, "the liquid is drawn");
            glass.Vessel.Simulation.Gravity = new Ambient.AmbientVec3(0, 9.81f, 0);
            Player.Play(120);
            Check.That(Drawn("Glass") == 0, "it has fallen upward");
        } finally {
            Physics.gravity = usual;
        }
    }

    public static void ManyVesselsStepOnJobs() {
        Player.Quit();
        var world = new GameObject("World").AddComponent<LiquidWorld>();
        world.enabled = false;
        world.useJobs = true;
        world.enabled = true;
        Mesh shared = AddGlass("First", -1).GetComponent<MeshFilter>().sharedMesh;
        LiquidVessel[] glasses = Enumerable.Range(0, 300).Select(i => AddGlass("Glass", i)).ToArray();
        foreach (LiquidVessel glass in glasses) {
            glass.GetComponent<MeshFilter>().sharedMesh = shared;
            glass.transform.SetPositionAndRotation(glass.transform.position, Quaternion.Euler(0, 0, 10));
        }
        Player.Play(2);
        Check.That(Unity.Jobs.JobHandle.Completed > 0, "jobs ran");
        Check.That(glasses.All(glass => glass.Vessel.State.ShapeId == 0), "all share one shape");
        Check.Near(glasses.Min(glass => glass.Vessel.State.Surface.Normal.Y), 1, 1e-4, "the most tilted surface");
    }

    public static void AMeshThatIsMissingOrUnreadableIsNamed() {
        Player.Quit();
        new GameObject("Bare").AddComponent<LiquidVessel>();
        Check.Refused(() => Player.Play(1), "Bare needs a MeshFilter");
        AddGlass("Glass", 0).GetComponent<MeshFilter>().sharedMesh.isReadable = false;
        Check.Refused(() => Player.Play(1), "Read/Write");
        AddGlass("Good", 1);
        Player.Play(1);
        Check.That(Drawn("Good") > 100, "others still work");
    }

    public static void TheManualsScriptTopsUpAGlassThatRunsDry() {
        Player.Quit();
        LiquidVessel glass = AddGlass("Glass", 0);
        glass.gameObject.AddComponent<BottomlessGlass>();
        Player.Play(2);
        glass.Vessel.Take(1);
        Player.Play(3);
        Check.Near(Drawn("Glass"), 200, 5, "what it shows");
    }

    static GameObject AddModel(string name, MeshBuffer model) {
        var drawn = new DrawnMesh(name, null, null);
        drawn.Show(model);
        return drawn.Holder;
    }

    static LiquidVessel AddGlass(string name, float x) {
        var glass = AddModel(name, Glassware.Tumbler()).AddComponent<LiquidVessel>();
        glass.transform.position = new Vector3(x, 0, 0);
        glass.resolution = 32;
        return glass;
    }

    static void AddBox(Transform parent, float x, float y) {
        Transform box = GameObject.CreatePrimitive(PrimitiveType.Cube).transform;
        box.position = new Vector3(x, y, 0);
        box.SetParent(parent, false);
    }

    static MeshBuffer MeshOf(string name) {
        Transform thing = Player.Objects.Find(candidate => candidate.name == name).transform;
        return (thing.Find("Ambient Liquid") ?? thing).GetComponent<MeshFilter>().sharedMesh.Data;
    }

    static double Drawn(string name) => Space.Millilitres(MeshOf(name));
}

// Objects that are hidden, shrunk to nothing, or blown up by their physics.
using System;
using Ambient;
using Ambient.Hosting;

static class AbsenceTests {
    static readonly AmbientVec3 Zero = new AmbientVec3();
    static readonly AmbientVec3[] NearlyNothing = {
        Space.One * 1e-2f, Space.One * 1e-3f, Space.One * 1e-8f, new AmbientVec3(1, 1e-6f, 1), new AmbientVec3(1e-3f, 1, 1e-3f)
    };
    static readonly SolidForm[] Forms = { SolidForm.Hull, SolidForm.Box, SolidForm.Sphere };

    public static void ABodyThatBlowsUpGetsNoForceAndRecovers() {
        foreach (float bad in new[] { float.NaN, float.PositiveInfinity, 1e13f }) {
            Action<Thing>[] faults = {
                thing => thing.LocalToWorld = Space.Place(bad, 0), thing => thing.Velocity.X = bad, thing => thing.Spin.Z = bad
            };
            foreach (Action<Thing> fault in faults) CheckRecovery(fault);
        }
        CheckRecovery(thing => thing.Centre.X = float.NaN);
        CheckRecovery(thing => thing.Mass = float.PositiveInfinity);
    }

    public static void AThingThatShrinksToNearlyNothingStaysAsItWas() {
        using (var room = new Room()) {
            var thing = new Thing(Space.Place(0, 0)) { Mass = 1 };
            HostedVessel glass = room.Add(room.Tumbler, thing, 200);
            glass.Weighs = true;
            HostedSolid[] solids = Array.ConvertAll(Forms, form => AddCork(room, thing, form));
            Vessel handle = glass.Handle;
            Solid[] handles = Array.ConvertAll(solids, solid => solid.Handle);
            foreach (AmbientVec3 scale in NearlyNothing) {
                thing.LocalToWorld = Space.Place(new AmbientVec3(1, 0, 0), new AmbientVec3(0, 0, 3), scale);
                glass.Teleport();
                room.Play(30);
                Check.That(glass.Handle == handle && glass.State.Pose.Position.X == 0, "the glass keeps its shape and place");
                for (int i = 0; i < solids.Length; ++i) Check.That(solids[i].Handle == handles[i], "a solid keeps its shape");
                Check.That(thing.Force.Length + thing.Torque.Length + thing.Carried == 0, "the body feels nothing");
                Check.Near(glass.Millilitres(), 200, 0.001, "what it holds");
            }
        }
    }

    public static void AThingPopsInFromNearlyNothing() {
        foreach (AmbientVec3 scale in NearlyNothing) {
            using (var room = new Room()) {
                Thing thing = new Thing(Space.Place(Zero, Zero, scale)), cork = new Thing(Space.Place(Space.Up * 0.03f, Zero, scale));
                HostedVessel glass = room.Add(room.Tumbler, thing, 0, new VesselOptions { Fill = 0.5f });
                HostedSolid[] solids = Array.ConvertAll(Forms, form => AddCork(room, cork, form));
                room.Play(30);
                thing.LocalToWorld = Space.Place(0, 0);
                cork.LocalToWorld = Space.Place(0, 0.03f);
                room.Play(30);
                Check.Near(glass.Millilitres(), 177, 1, $"what it holds after a scale of {scale.X} by {scale.Y}");
                Check.Near(solids[1].Reading.WetVolume / Space.Millilitre, 8, 0.01, "the wet volume of the box");
            }
        }
    }

    public static void AHiddenVesselTakesNothingFromASeaBelowIt() {
        using (var room = new Room()) {
            Thing shrunk = new Thing(Space.Place(0, 5)), disabled = new Thing(Space.Place(1, 5));
            HostedVessel[] glasses = { room.Add(room.Tumbler, shrunk, 50), room.Add(room.Tumbler, disabled, 50) };
            Native.WorldSetSea(room.Simulation.Context, room.Simulation.World, 1, 2, 0).Check();
            shrunk.LocalToWorld = new Affine();
            glasses[1].Leave();
            room.Play(60);
            shrunk.LocalToWorld = Space.Place(0, 5);
            glasses[1].Join(room.Simulation);
            room.Play(60);
            foreach (HostedVessel glass in glasses) Check.Near(glass.Millilitres(), 50, 0.001, "what it holds");
        }
    }

    static void CheckRecovery(Action<Thing> fault) {
        using (var room = new Room()) {
            room.Simulation.Timing = Timing.Ticks;
            Thing cup = new Thing(Space.Place(0, 0)), cork = new Thing(Space.Place(0, 0.03f)), nozzle = new Thing(Space.Place(1, 0.3f));
            Thing[] things = { cup, cork, nozzle };
            Affine[] places = Array.ConvertAll(things, thing => thing.LocalToWorld);
            HostedVessel glass = room.Add(room.Tumbler, cup, 200);
            glass.Weighs = true;
            AddCork(room, cork, SolidForm.Box);
            new HostedTap(nozzle, Room.Water) { Rate = Space.Millilitre }.Join(room.Simulation);
            foreach (bool isSound in new[] { true, false, true }) {
                for (int i = 0; i < things.Length; ++i) {
                    things[i].LocalToWorld = places[i];
                    things[i].Mass = 0.005f;
                    things[i].Centre = things[i].Velocity = things[i].Spin = things[i].Force = things[i].Torque = Zero;
                    if (!isSound) fault(things[i]);
                }
                room.Play(10);
                float felt = cup.Force.Length + cup.Torque.Length + cup.Carried + cork.Force.Length + cork.Torque.Length;
                Check.That(isSound ? felt < 10 && cup.Carried > 0 && cork.Force.Y > 0 : felt == 0, "only sound bodies feel the liquid");
            }
            Check.Near(glass.Millilitres(), 200, 0.001, "what the glass holds");
        }
    }

    static HostedSolid AddCork(Room room, Thing thing, SolidForm form) {
        var solid = new HostedSolid(thing, new Asset(Space.Cork()), form);
        solid.Join(room.Simulation);
        return solid;
    }
}

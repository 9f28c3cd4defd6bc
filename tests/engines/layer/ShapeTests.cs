using System;
using Ambient;
using Ambient.Hosting;

static class ShapeTests {
    static readonly AmbientVec3 Zero = new AmbientVec3();

    public static void AnyTransformIsItsPoseAfterItsStretch() {
        var random = new Random(1);
        Func<float, AmbientVec3> any = reach =>
            new AmbientVec3((float)random.NextDouble() - 0.5f, (float)random.NextDouble() - 0.5f, (float)random.NextDouble() - 0.5f) * reach;
        Affine sheared = Space.Compose(Space.Place(Zero, Zero, new AmbientVec3(-2, 1, 0.5f)), Space.Place(Zero, any(2), Space.One));
        Placement.TrySplit(sheared, out Placement first);
        for (int i = 0; i < 500; ++i) {
            Affine transform = Space.Compose(Space.Place(any(9), any(7), Space.One), sheared);
            Check.That(Placement.TrySplit(transform, out Placement split), "it splits");
            Check.That(Placement.AreAlike(first.Stretch, split.Stretch), "turning keeps the stretch");
            AmbientVec3 point = any(1), stretched = split.Stretch.Point(point);
            AmbientQuat q = split.Pose.Rotation;
            var axis = new AmbientVec3(q.X, q.Y, q.Z);
            AmbientVec3 placed = split.Pose.Position + stretched + axis.Cross(axis.Cross(stretched) + stretched * q.W) * 2;
            Check.Near((placed - transform.Point(point)).Length, 0, 1e-5, "the error");
        }
    }

    public static void ScaledShearedAndMirroredCopiesReadOneModel() {
        using (var room = new Room()) {
            HostedVessel plain = room.Add(room.Tumbler, new Thing(Space.Place(0, 0)), 100);
            HostedVessel turned = room.Add(room.Tumbler, new Thing(Space.Place(1, 0, 0.3f)), 100);
            Check.That(plain.State.ShapeId == turned.State.ShapeId, "copies share a shape");
            Check.Near(plain.State.Capacity / Space.Millilitre, Math.PI * 9.2 * (9 + 12 + 16) / 3, 4, "the frustum's capacity");

            Affine wide = Space.Place(new AmbientVec3(2, 0, 0), Zero, new AmbientVec3(2, 1.5f, 0.7f));
            Affine mirrored = Space.Place(new AmbientVec3(3, 0, 0), new AmbientVec3(0.2f, 1, 0), new AmbientVec3(-1, 2, 1));
            Affine sheared = Space.Compose(wide, Space.Place(1, 0, 0.2f));
            foreach (Affine place in new[] { wide, mirrored, sheared }) {
                var thing = new Thing(place);
                HostedVessel vessel = room.Add(room.Tumbler, thing, 200);
                room.Play(2);
                float scale = Math.Abs(place.Determinant);
                Check.Near(vessel.State.Capacity / plain.State.Capacity, scale, 1e-3, "the ratio of capacities");
                Check.Near(thing.Liquid.Millilitres * scale, 200, 1, "the volume that the engine draws");
                CheckSurface(thing, vessel.State.Surface);
            }
            Check.That(room.Tumbler.Reads == 1, "the model was read once");
        }
    }

    public static void AModelInCentimetresOnItsBackIsStoodUp() {
        MeshBuffer lying = Glassware.Tumbler();
        Affine export = Space.Place(Zero, new AmbientVec3((float)Math.PI / 2, 0, 0), Space.One * 100);
        for (int i = 0; i < lying.VertexCount; ++i) lying.Positions[i] = export.Point(lying.Positions[i]);
        using (var room = new Room()) {
            var options = new VesselOptions { Model = { Bake = true } };
            var thing = new Thing(export.Inverse());
            HostedVessel vessel = room.Add(new Asset(lying), thing, 300, options);
            room.Play(10);
            Check.Near(vessel.Millilitres(), 300, 0.01, "what it holds");
            Check.Near(thing.Liquid.Millilitres * 1e-6, 300, 2, "what it draws");
        }
    }

    public static void AClosedModelPoursOnlyOnceItIsOpened() {
        var solid = new Asset(Glassware.Lathe(new[,] { { 0, 0 }, { 0.04f, 0 }, { 0.04f, 0.1f }, { 0, 0.1f } }));
        using (var room = new Room()) {
            var thing = new Thing(Space.Place(0, 0.5f, 2));
            HostedVessel can = room.Add(solid, thing, 300, new VesselOptions { Model = { Up = Space.Up } });
            room.Play(20);
            Check.Near(can.Millilitres(), 300, 0.01, "what it keeps closed");
            can.Lidded = false;
            room.Play(90);
            Check.Near(can.Millilitres(), 0, 5, "what it keeps open");
        }
    }

    public static void AnAnimatedScaleMakesOneShapeAndKeepsTheShare() {
        using (var room = new Room()) {
            var thing = new Thing(Space.Place(0, 0));
            HostedVessel vessel = room.Add(room.Tumbler, thing, 200);
            VesselState before = vessel.State;
            for (int frame = 1; frame <= 50; ++frame) {
                thing.LocalToWorld = Space.Place(Zero, Zero, Space.One * (1 + frame / 50f));
                room.Play(1);
            }
            room.Play(20);
            Check.That(vessel.State.ShapeId == before.ShapeId + 1, "one shape was added");
            Check.Near(vessel.State.Capacity / before.Capacity, 8, 0.01, "the ratio of capacities");
            Check.Near(thing.Liquid.Millilitres * 8, 1600, 1, "what it draws");

            thing.LocalToWorld = Space.Place(Zero, Zero, Zero);
            room.Play(20);
            thing.LocalToWorld = Space.Place(Zero, Zero, Space.One * 1e5f);
            Check.Refused(() => room.Play(20), "quant");
            room.Play(20);
            Check.Near(vessel.Millilitres(), 200 * vessel.State.Capacity / before.Capacity, 0.01, "what is left after a scale of zero and a vast one");
        }
    }

    public static void AGlassThatPopsInAndOutKeepsItsShare() {
        using (var room = new Room()) {
            var thing = new Thing(Space.Place(Zero, Zero, Space.One * 0.1f));
            HostedVessel glass = room.Add(room.Tumbler, thing, 0, new VesselOptions { Beverage = Room.Water, Fill = 0.5f });
            for (int frame = 0; frame < 60; ++frame) {
                thing.LocalToWorld = Space.Place(Zero, Zero, Space.One * Math.Min(1, 0.1f + frame / 15f));
                room.Play(1);
            }
            Check.Near(glass.Millilitres(), 177, 1, "what it holds at full size");
            glass.Take(glass.Volume - 100 * Space.Millilitre);
            glass.Leave();
            thing.LocalToWorld = Space.Place(Zero, Zero, Space.One * 0.1f);
            glass.Join(room.Simulation);
            thing.LocalToWorld = Space.Place(0, 0);
            room.Play(20);
            Check.Near(glass.Millilitres(), 100, 0.01, "what it holds after a sip and a second entry");
        }
    }

    public static void BadInputIsRefusedAndChangesNothing() {
        using (var room = new Room()) {
            var thing = new Thing(Space.Place(0, 0));
            HostedVessel vessel = room.Add(room.Tumbler, thing, 100);
            var sheet = new Asset(Glassware.Lathe(new[,] { { 0, 0 }, { 0.1f, 0f } }));
            Check.Refused(() => room.Add(sheet, thing, 0), "holds nothing");
            Check.Refused(() => room.Add(new Asset(new MeshBuffer()), thing, 0), "triangles");
            Check.Refused(() => room.Add(room.Tumbler, new Thing(new Affine()), 0), "scale of zero");
            Check.Refused(() => room.Add(room.Tumbler, new Thing(Space.Place(float.NaN, 0)), 0), "finite");
            Check.Refused(() => room.Add(room.Tumbler, thing, 0, new VesselOptions { Fill = 2 }), "fill");
            Beverage weightless = Room.Water;
            weightless.Drink.Liquid.Density = 0;
            Check.Refused(() => room.Add(room.Tumbler, thing, 0, new VesselOptions { Beverage = weightless, Fill = 1 }), "density");
            Check.Refused(() => vessel.Fill(Room.Water, -1), "volume");
            Check.Refused(() => room.Simulation.Frame(float.NaN), "seconds");
            Check.Refused(() => new HostedTap(thing, Room.Water).Rate = -1, "rate");
            Check.Refused(() => new Simulation(new SimulationSettings { DryingRate = -1 }), "drying");
            Native.WorldVessels(room.Simulation.Context, room.Simulation.World, null, 0, out uint count).Check();
            Check.That(count == 1, "no vessel was left behind");
            Check.Near(vessel.Millilitres(), 100, 0.01, "what the first holds");
        }
    }

    public static void TheManualsPropIsHalfFilled() {
        var prop = new Prop();
        Check.Near(prop.FillHalf() / Space.Millilitre, 354, 1, "half of a tumbler that is twice as wide");
        Check.That(prop.Triangles > 0, "it was shown");
    }

    // The surface is level in the world, and so is its normal as an engine carries it there.
    static void CheckSurface(Thing thing, AmbientPlane surface) {
        MeshBuffer mesh = thing.Liquid.Mesh;
        Check.Near(thing.LocalToWorld.Point(mesh.Positions[0]).Y, surface.Offset, 1e-4, "the height of the drawn surface");
        Check.Near(thing.LocalToWorld.Inverse().TransposedVector(mesh.Normals[0]).Unit.Y, 1, 1e-4, "its normal's upward part");
    }
}

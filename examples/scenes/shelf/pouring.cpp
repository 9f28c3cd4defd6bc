#include "pouring.hpp"

#include <toolkit/streams.hpp>
#include <toolkit/toolkit.hpp>

#include <ambient/vessel/frustum.hpp>
#include <ambient/vessel/liquid_body.hpp>

namespace shelf {
namespace {

using namespace ambient;
using demo::value_or_fail;
using demo::Vector;

constexpr int step_rate = 100;
constexpr float dt = 1.0F / step_rate, longest = 20, uncorked_at = 0.5F, pouring_time = 4;
constexpr float steepest = 2.5F; ///< Radians.

Quat<float> tipped(float angle) { return Quat<float>(Eigen::AngleAxisf(-angle, Vector::UnitZ())); }

class Pour {
public:
    Pour(const demo::StoodModel& model, const AnyShape<float>& shape, bool is_closed)
        : model_(model), shape_(shape), is_closed_(is_closed), leaks_(shape.hole_count() > 0),
          world_(value_or_fail(VesselWorld<float>::make(settings_for(shape)))),
          cavity_(value_or_fail(VesselMesh<float>::make(shape))) {
        for (const Vector& point : model.body.positions) box_.extend(point);
        const float held = shape.kept_volume(Vector::UnitY());
        given_ = leaks_ ? plan_tap(held) : 0.8F * held;
        // It has to be wide for a stream that is thrown far, and for one from a wide rim.
        bowl_radius_ =
            std::max({1.1F * std::cbrt(given_), 0.3F * box_.sizes().y(), 0.65F * spread()});
        bowl_height_ =
            std::max(2 * given_ / (pi<float> * bowl_radius_ * bowl_radius_), bowl_radius_ / 4);
        bowl_cavity_ = value_or_fail(VesselMesh<float>::make(value_or_fail(
            Frustum<float>::make(0.85F * bowl_radius_, 0, bowl_radius_, bowl_height_))));
        bowl_glass_ = demo::smoothed(
            demo::glass_mesh({{0, 0}, {0.85F * bowl_radius_, 0}, {bowl_radius_, bowl_height_}},
                             bowl_radius_ / 40, bowl_radius_ / 40));
        pivot_ = leaks_ ? shape.hole(0).position : shape.spill(up_at(0.6F)).point;

        world_.set_ground(Plane<float>{Vector::UnitY(), -bowl_radius_ / 40});
        bowl_ = value_or_fail(
            world_.add_vessel(value_or_fail(world_.add_shape(bowl_cavity_->shape())), {}));
        vessel_ = value_or_fail(world_.add_vessel(value_or_fail(world_.add_shape(shape)),
                                                  pose_at(0), {leaks_ ? 0 : given_, 0, is_closed}));
        // A teapot's lid has a vent, which its model seldom shows.
        world_.set_vented(vessel_, !is_closed && shape.capacity() > 1.02F * held);
        if (leaks_) {
            tap_.position = pose_at(0).to_world(model.mouths[0].centre.cast<float>() +
                                                Vector::UnitY() * (box_.sizes().y() / 2));
            tap_handle_ = value_or_fail(world_.add_tap(tap_));
        }
        aim_camera();
    }

    /// False once it is over.
    bool step() {
        time_ += dt;
        if (is_closed_ && time_ > uncorked_at) world_.set_lid(vessel_, false);
        if (leaks_ && time_ > pouring_time) tap_.rate = 0;
        if (leaks_) {
            world_.set_tap(tap_handle_, tap_);
        } else {
            turn();
        }
        world_.step(dt);
        const bool is_done = time_ > pouring_time &&
                             world_.vessel(vessel_)->volume() < 0.01F * given_ &&
                             world_.stream_segment_count() < 8;
        done_for_ += is_done ? dt : 0;
        return done_for_ < 0.6F && time_ < longest;
    }

    Poured result() const {
        const auto volume = [&](LiquidAccount account) {
            return world_.volume_of(world_.ledger(account));
        };
        return {leaks_ ? -volume(LiquidAccount::taps) : given_, world_.vessel(bowl_)->volume(),
                world_.vessel(vessel_)->volume() + volume(LiquidAccount::flight),
                volume(LiquidAccount::ground), time_};
    }

    demo::Image draw() const {
        demo::Stage stage(560, 480, camera_);
        stage.studio.ground = -bowl_radius_ / 40;
        const VesselView<float> vessel = *world_.vessel(vessel_);
        add(stage, model_.body, cavity_, vessel);
        add(stage, bowl_glass_, *bowl_cavity_, *world_.vessel(bowl_));
        if (!model_.stopper.triangles.empty() && time_ < 2 * uncorked_at) {
            const float lift = std::max(time_ - uncorked_at / 2, 0.0F) * box_.sizes().y() / 2;
            stage.add(model_.stopper, demo::matte(demo::hex(0x8a5a34)),
                      pose_at(0) * Pose<float>{{0, lift, 0}});
        }
        stage.add(demo::stream_mesh(world_), demo::liquid(demo::white));
        demo::Image image = stage.render();
        const Poured now = result();
        demo::Canvas(image).text({14, 20},
                                 demo::format("%s %.0f ml, bowl %.0f ml, spilled %.0f ml",
                                              vessel.is_open() ? "model" : "closed model",
                                              vessel.volume() * 1e6, now.in_bowl * 1e6,
                                              now.spilled * 1e6),
                                 16);
        return image;
    }

private:
    static VesselWorldSettings<float> settings_for(const AnyShape<float>& shape) {
        VesselWorldSettings<float> settings;
        settings.quantum = std::min(1e-12, shape.capacity() * 1e-7);
        settings.liquid.colour = demo::tint_of(demo::amber, 1);
        return settings;
    }

    static Vector up_at(float angle) { return tipped(angle).conjugate() * Vector::UnitY(); }

    static void add(demo::Stage& stage, const demo::Mesh& glass, const VesselMesh<float>& cavity,
                    const VesselView<float>& vessel) {
        stage.add(glass, demo::glass(), vessel.pose());
        LiquidBody<float> body;
        if (!vessel.is_empty() && body.update(cavity, vessel.local_surface(), vessel.flow()))
            stage.add(demo::Mesh::from(body.vertices(), body.triangles()),
                      demo::liquid(demo::amber), vessel.pose());
    }

    /// How far apart the places are that liquid may leave by.
    float spread() const {
        float reach = 0;
        for (std::size_t i = 0; i < shape_.hole_count(); ++i)
            reach = std::max(reach, 2 * (shape_.hole(i).position - shape_.hole(0).position).norm());
        return leaks_                     ? reach
               : model_.mouths.size() > 1 ? box_.sizes().z()
                                          : 2 * static_cast<float>(model_.mouths[0].radius);
    }

    /// The tap keeps it about half deep, but neither overfills it nor floods the room. Returns what
    /// it gives.
    float plan_tap(float held) {
        float area = 0;
        for (std::size_t i = 0; i < shape_.hole_count(); ++i) area += shape_.hole(i).area;
        const float depth = shape_.spill_level(Vector::UnitY()) - shape_.hole(0).position.y();
        tap_.rate =
            std::min(0.61F * area * std::sqrt(2 * 9.81F * 0.7F * depth), 8 * held / pouring_time);
        return tap_.rate * pouring_time;
    }

    /// The lip is over the bowl, and as low as it can be with the model clear of bowl and ground.
    Pose<float> pose_at(float angle) const {
        const Vector place(leaks_ ? 0 : -0.55F * bowl_radius_, 0, 0);
        float height = 0;
        for (const Vector& point : model_.body.positions) {
            const Vector offset = tipped(angle) * (point - pivot_);
            const float beside = std::max(-(offset + place).x() - 1.1F * bowl_radius_, 0.0F);
            height = std::max(height, std::max(bowl_height_ - beside, 0.0F) - offset.y());
        }
        const float gap = bowl_radius_ * (leaks_ ? 0.5F : 0.25F);
        return {place + Vector(0, height + gap, 0) - tipped(angle) * pivot_, tipped(angle)};
    }

    /// The least tilt that keeps no more than `volume`.
    float angle_keeping(float volume) const {
        float angle = 0;
        while (angle < steepest && shape_.kept_volume(up_at(angle)) > volume) angle += 0.01F;
        return angle;
    }

    /// So that it would empty evenly, as a hand does, and with no jerk.
    void turn() {
        const float start = is_closed_ ? 2 * uncorked_at : 0.2F;
        const float share = std::clamp((time_ - start - 1) / pouring_time, 0.0F, 1.0F);
        const float wanted =
            angle_keeping(given_ * (1 - share) + 0.002F * given_) + (share == 1 ? 0.25F : 0);
        const float eased = demo::smooth_step(start, start + 1.5F, time_) * wanted;
        spin_ += (36 * (eased - angle_) - 12 * spin_) * dt;
        angle_ += spin_ * dt;
        world_.set_pose(vessel_, pose_at(angle_));
    }

    void aim_camera() {
        Eigen::AlignedBox3f seen(Vector(-bowl_radius_, 0, 0), Vector(bowl_radius_, 0, 0));
        const float last = leaks_ ? 0 : angle_keeping(0.002F * given_) + 0.25F;
        for (int i = 0; i <= 12; ++i) {
            const Pose<float> pose = pose_at(last * i / 12);
            for (const Vector& point : model_.body.positions) seen.extend(pose.to_world(point));
        }
        if (leaks_) seen.extend(tap_.position);
        camera_ = demo::Camera::orbit(seen.center(),
                                      1.4F * std::max(seen.sizes().y(), 0.86F * seen.sizes().x()),
                                      0.15F, 0.22F);
    }

    const demo::StoodModel& model_;
    AnyShape<float> shape_;
    bool is_closed_, leaks_;
    VesselWorld<float> world_;
    VesselMesh<float> cavity_;
    std::optional<VesselMesh<float>> bowl_cavity_;
    demo::Mesh bowl_glass_;
    Eigen::AlignedBox3f box_;
    float given_ = 0, bowl_radius_ = 0, bowl_height_ = 0;
    Vector pivot_ = Vector::Zero();
    VesselHandle vessel_, bowl_;
    LiquidTap<float> tap_;
    TapHandle tap_handle_;
    demo::Camera camera_;
    float time_ = 0, angle_ = 0, spin_ = 0, done_for_ = 0;
};

} // namespace

Poured pour(const demo::StoodModel& model, const AnyShape<float>& shape, bool is_closed,
            demo::Animation& animation) {
    Pour scene(model, shape, is_closed);
    int steps = 0;
    do {
        if (steps++ % (step_rate / pouring_frame_rate) == 0) animation.add(scene.draw());
    } while (scene.step());
    return scene.result();
}

} // namespace shelf

// What a drawn model can be, and how to take it.
#pragma once

#include <ambient/core/vector.hpp>

#include <cstdint>

namespace ambient {

enum class ModelKind : std::uint8_t {
    open,               ///< It holds what is poured in, as a cup does.
    closed_with_inside, ///< It has an inner wall, as a corked bottle may. That bounds the liquid.
    closed_solid,       ///< It is only an outer surface, and the liquid fills that.
    leaking,            ///< It would be open but for holes below, as a funnel or a flower pot.
};

/// "open", "closed_with_inside", "closed_solid" or "leaking".
inline const char* model_kind_name(ModelKind kind) {
    constexpr const char* names[] = {"open", "closed_with_inside", "closed_solid", "leaking"};
    return kind <= ModelKind::leaking ? names[static_cast<int>(kind)] : "unknown";
}

enum class ModelReading : std::uint8_t {
    automatic,
    open,   ///< The basin on top, however shallow. Its kind is `open` or `leaking`.
    closed, ///< What the model shuts in. A single surface has its missing faces filled.
};

/// A disc in the model's frame.
struct ModelMouth {
    Vec3<double> centre = {0, 0, 0};
    Vec3<double> normal = {0, 0, 0}; ///< The way out, of any length.
    double radius = 0;               ///< Zero means the whole plane.

    /// False while all of it is zero.
    bool is_given() const {
        bool any = radius != 0;
        for (int i = 0; i < 3; ++i) any = any || centre.data()[i] != 0 || normal.data()[i] != 0;
        return any;
    }
};

struct VesselModelSettings {
    Vec3<double> up = {0, 1, 0}; ///< Up in the model's frame, as it stands.
    ModelReading reading = ModelReading::automatic;
    /// Lattice cells along each axis, from 16 to 400. Passages narrower than a cell may be missed.
    int resolution = 128;
    double wall_thickness = 0; ///< Comes off a closed solid all round. Other kinds ignore it.
    bool opens = true;         ///< Gives a closed model a mouth. Without one it can never pour.
    /// Where to open a closed model, instead of at its top. What lies beyond is cut away. A mouth
    /// on the model's outside sinks along its normal until it is in the liquid's space.
    ModelMouth mouth = {};
};

} // namespace ambient

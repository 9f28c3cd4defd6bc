// One vessel's state in 16 bytes.
#pragma once

#include <ambient/core/stored_data.hpp>
#include <ambient/vessel/detail/world/edits.hpp>

namespace ambient::detail {

inline constexpr std::uint64_t vessel_packet_version = 1;
inline constexpr int packet_lid_bit = 56, packet_swaying_bit = 57, packet_filling_bit = 58,
                     packet_emptying_bit = 59, packet_version_shift = 60;
/// How far a new owner's numbers leap, to pass the last owner's packets that it hasn't seen: by
/// itself, and when the host says that it has taken over.
inline constexpr std::uint32_t handover_leap = 1U << 14, claim_leap = 1U << 20;
/// And further for each rank, to pass what a rival sends before it hears of the claim.
inline constexpr std::uint32_t rank_leap = 1U << 12;

template <class Packet>
std::uint8_t packet_checksum(const Packet& packet) {
    return static_cast<std::uint8_t>(hash_bytes({packet.bytes, 15}));
}

/// Exchanges the lower half of an octahedron with the corners of its square (Meyer et al. 2010).
template <class T>
Vec2<T> fold_octahedron(const Vec2<T>& p) {
    return {(1 - std::abs(p.y())) * T(p.x() < 0 ? -1 : 1),
            (1 - std::abs(p.x())) * T(p.y() < 0 ? -1 : 1)};
}

/// Twelve bits for each of two coordinates: within 0.07 degrees.
template <class T>
std::uint32_t pack_direction(const Vec3<T>& v) {
    Vec2<T> p = Vec2<T>(v.x(), v.z()) / (std::abs(v.x()) + std::abs(v.y()) + std::abs(v.z()));
    if (v.y() < 0) p = fold_octahedron(p);
    const auto code = [](T x) {
        return static_cast<std::uint32_t>(simd::clamp(x * 2047 + T(2047.5), 0, 4094));
    };
    return code(p.x()) | code(p.y()) << 12;
}

template <class T>
Vec3<T> unpack_direction(std::uint32_t bits) {
    Vec2<T> p((static_cast<T>(bits & 4095) - 2047) / 2047,
              (static_cast<T>(bits >> 12 & 4095) - 2047) / 2047);
    const T y = 1 - std::abs(p.x()) - std::abs(p.y());
    if (y < 0) p = fold_octahedron(p);
    return normalized_or(Vec3<T>(p.x(), y, p.y()), Vec3<T>::UnitY());
}

template <class T>
void become_owner(VesselWorldState<T>& world, std::uint32_t slot, std::uint32_t leap) {
    VesselDetails<T>& own = world.vessels.details[slot];
    own.sequence = (std::max)(own.sequence + leap, std::uint32_t{leap > 0});
    own.owned = true;
    world.followers.erase(slot);
}

template <class T>
VesselPacket make_vessel_packet(VesselWorldState<T>& world, std::uint32_t slot) {
    VesselDetails<T>& own = world.vessels.details[slot];
    const auto total = static_cast<std::uint64_t>(
        (std::min)(world.vessels.held.total(slot), 2 * most_vessel_quanta - 1));
    const bool swaying = world.vessels.motions[slot].agitation > 0;
    VesselPacket packet{};
    const int trend = world.trend(slot);
    if (!own.owned) become_owner(world, slot, own.sequence == 0 ? 0 : handover_leap);
    if (++own.sequence == 0) own.sequence = 1;
    ByteWriter(packet.bytes)
        .write_all(own.sequence,
                   total | std::uint64_t{own.lidded} << packet_lid_bit |
                       std::uint64_t{swaying} << packet_swaying_bit |
                       std::uint64_t{trend > 0} << packet_filling_bit |
                       std::uint64_t{trend < 0} << packet_emptying_bit |
                       vessel_packet_version << packet_version_shift,
                   pack_direction(world.vessels.motions[slot].normal));
    packet.bytes[15] = packet_checksum(packet);
    return packet;
}

/// At once, unless a pour is under way here or at the owner's.
template <class T>
void take_amount(VesselWorldState<T>& world, std::uint32_t slot, LiquidQuanta total, int trend,
                 Span<const LiquidQuanta> mixture, LiquidQuanta weight) {
    VesselDetails<T>& own = world.vessels.details[slot];
    const LiquidQuanta held = world.vessels.held.total(slot);
    if (trend == 0 && world.trend(slot) == 0 && world.followers.find(slot) == nullptr) {
        correct_amount(world, slot, total, mixture, weight);
        own.changed_at = VesselDetails<T>().changed_at;
        return;
    }
    // An empty vessel needs a little, to keep the shares in.
    correct_amount(world, slot, held > 0 ? (std::min)(held, own.room) : total / 50, mixture,
                   weight);
    follow_owner(world, slot, total, trend, held > 0 ? 0 : total / 50);
}

template <class T>
Result<bool> apply_vessel_packet(VesselWorldState<T>& world, std::uint32_t slot,
                                 const VesselPacket& packet, Span<const LiquidQuanta> mixture) {
    ByteReader reader(packet.bytes);
    const auto sequence = reader.next<std::uint32_t>();
    const auto bits = reader.next<std::uint64_t>();
    const auto direction = reader.next<std::uint32_t>();
    const std::uint64_t version = bits >> packet_version_shift;
    if (packet.bytes[15] != packet_checksum(packet) || version == 0 || sequence == 0) {
        return Error(ErrorCode::corrupt_data, "the packet's checksum is wrong: it is corrupt");
    }
    if (version > vessel_packet_version) {
        return Error(ErrorCode::unsupported_version,
                     "the packet's version is newer than this release reads");
    }
    const Result<LiquidQuanta> weight = world.ledger.sum_of(mixture);
    if (!weight) return weight.error();
    VesselDetails<T>& own = world.vessels.details[slot];
    if (own.sequence != 0 && sequence - own.sequence - 1 >= 0x7fffffffU) return false;

    const auto sent = static_cast<LiquidQuanta>(bits) & (2 * most_vessel_quanta - 1);
    const LiquidQuanta total = (std::min)(sent, own.room);
    if ((std::max)(total, world.vessels.held.total(slot)) >
        world.ledger.account(LiquidAccount::sync).least_credit())
        return ledger_is_full;
    own.sequence = sequence;
    own.owned = false;
    own.lidded = (bits >> packet_lid_bit & 1) != 0;
    derive_vessel(world, slot);
    const int trend = static_cast<int>(bits >> packet_filling_bit & 1) -
                      static_cast<int>(bits >> packet_emptying_bit & 1);
    take_amount(world, slot, total, trend, mixture, *weight);

    VesselMotion<T>& motion = world.vessels.motions[slot];
    const bool swaying = (bits >> packet_swaying_bit & 1) != 0;
    motion.normal = swaying ? unpack_direction<T>(direction) : world.clock.up;
    if (!swaying) motion.rate.setZero();
    const T tilt = length<Vec3<T>>(motion.normal - world.clock.up);
    motion.agitation = swaying ? (std::max)({motion.agitation, tilt, T(slosh_rest_angle)}) : 0;
    world.vessels.contents[slot].surface.up =
        world.vessels.pose(slot).direction_to_local(motion.normal);
    refresh_level(world, slot);
    return true;
}
AMBIENT_COMPILED_ONCE(Result<bool> apply_vessel_packet(VesselWorldState<float>&, std::uint32_t,
                                                       const VesselPacket&,
                                                       Span<const LiquidQuanta>));

} // namespace ambient::detail

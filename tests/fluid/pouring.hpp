// The scene that the exchange's tests share.
#pragma once

#include "fluid/support.hpp"

#include <ambient/fluid/exchange.hpp>
#include <ambient/vessel/frustum.hpp>

namespace fluid_test {

using ambient::LiquidAccount;
using World = ambient::VesselWorld<float>;
using Exchange = ambient::FluidExchange<float>;

inline ambient::Pose<float> leaning(const Vector& position, float degrees) {
    return {position, ambient::Quat<float>(
                          Eigen::AngleAxisf(-degrees * ambient::pi<float> / 180, Vector::UnitZ()))};
}

/// A cup of 503 ml, holding 300 ml of water and 100 ml of syrup, above a wide bowl.
struct Pouring {
    std::vector<ambient::AnyShape<float>> shapes{
        *ambient::Frustum<float>::make(0.04F, 0, 0.04F, 0.1F),
        *ambient::Frustum<float>::make(0.15F, 0, 0.2F, 0.12F)};
    World world = *World::make();
    Fluid fluid;
    Exchange exchange;
    ambient::VesselHandle cup, bowl;
    ambient::FluidExchangeReport<float> totals;

    explicit Pouring(const ambient::FluidSettings<float>& settings = {},
                     const ambient::FluidExchangeSettings<float>& jets = {})
        : fluid(make_fluid(0.004F, gravity, settings)),
          exchange(*Exchange::make(world, fluid, jets)) {
        cup = *world.add_vessel(*world.add_shape(shapes[0]), leaning({-0.1F, 0.25F, 0}, 0));
        bowl = *world.add_vessel(*world.add_shape(shapes[1]), {});
        REQUIRE((exchange.link(world, fluid, cup) && exchange.link(world, fluid, bowl)));
        REQUIRE(world.fill(cup, 300e-6F));
        REQUIRE(world.fill(cup, 100e-6F, *world.add_liquid({1300, 1e-4F})));
    }

    ambient::FluidExchangeReport<float> step(float dt) {
        const auto report = support::require(exchange.step(world, fluid, dt));
        totals.emitted += report.emitted, totals.absorbed += report.absorbed,
            totals.lost += report.lost;
        totals.fluid_full |= report.fluid_full;
        for (const ambient::LiquidId liquid : {0, 1}) {
            REQUIRE(world.ledger(LiquidAccount::vessels, liquid) +
                        world.ledger(LiquidAccount::flight, liquid) +
                        world.ledger(LiquidAccount::ground, liquid) +
                        world.ledger(LiquidAccount::sea, liquid) + exchange.quanta(liquid) ==
                    exchange.adopted_quanta(liquid) - world.ledger(LiquidAccount::host, liquid));
        }
        return report;
    }

    std::vector<std::vector<std::uint8_t>> snapshots() const {
        return {ambient::to_bytes(world), ambient::to_bytes(fluid), ambient::to_bytes(exchange)};
    }

    /// Tips the cup to 120° in the first second.
    void pour(float from, float until, float rate = 60) {
        for (long i = std::lround(from * rate) + 1; i <= std::lround(until * rate); ++i) {
            REQUIRE(
                world.set_pose(cup, leaning({-0.1F, 0.25F, 0}, 120 * std::min(i / rate, 1.0F))));
            step(1 / rate);
        }
    }
};

} // namespace fluid_test

#include "cameras.hpp"

#include <ambient/core/random.hpp>
#include <support/allocation_counter.hpp>
#include <support/shared_files.hpp>

namespace render_test {

template <class T>
ProbeGrid<T> random_probes(const ProbeCounts& counts, std::uint64_t seed) {
    auto grid = support::require(ProbeGrid<T>::make({{-1, 2, T(0.5)}, {T(0.5), 1, 2}, counts}));
    Random random(seed);
    for (auto& probe : grid.probes()) {
        const Vec3<T> direction = random.direction<T>();
        probe = ProbeHarmonics<T>::directional(direction, random.in_cube<T>() + Vec3<T>::Ones());
    }
    return grid;
}

template <class T>
double probe_gap(const ProbeHarmonics<T>& a, const ProbeHarmonics<T>& b) {
    const Vec4<T> most = (a.red - b.red)
                             .cwiseAbs()
                             .cwiseMax((a.green - b.green).cwiseAbs())
                             .cwiseMax((a.blue - b.blue).cwiseAbs());
    return is_finite(a) && is_finite(b) ? most.maxCoeff() : HUGE_VAL;
}

TEST_CASE("sampling reproduces a trilinear field, clamps outside, and survives a shift") {
    const auto layout = ProbeLayout<double>::filling({0, 0, 0}, {4, 3, 10}, {4, 6, 5});
    const auto field = [](const Vec3<double>& p) {
        return ProbeHarmonics<double>::directional({0, 0.6, 0.8},
                                                   {1 + p.x(), p.y() * p.z(), p.prod()});
    };
    auto grid = support::require(
        bake_probes(support::require(ProbePlacement<double>::make(layout)), field));
    const Vec3<double> offset(100, -50, 7), up(0, 1, 0);
    grid.shift_origin(offset);
    Random random(9);
    for (int i = 0; i < 200; ++i) {
        const Vec3<double> point =
            (random.in_cube<double>().array() + 0.8) * Eigen::Array3d(3, 2, 6);
        const auto expected =
            field(point.cwiseMax(Vec3<double>(0.5, 0.25, 1)).cwiseMin(Vec3<double>(3.5, 2.75, 9)));
        const Vec3<double> shifted = point + offset;
        Vec3<double> batched;
        grid.irradiance({&shifted, 1}, {&up, 1}, {&batched, 1});
        CHECK_LT(probe_gap(grid.sample(shifted), expected), 1e-11);
        CHECK_LT(gap(batched, expected.irradiance(up)), 1e-11);
        CHECK_LT(gap(grid.mean_irradiance(shifted), expected.mean_irradiance()), 1e-11);
    }
    CHECK(is_finite(grid.sample({NAN, INFINITY, -1e300})));
}

TEST_CASE("a layout's faults are named") {
    const Vec3<float> zero = Vec3<float>::Zero(), one = Vec3<float>::Ones();
    CHECK(support::refused(ProbeGrid<float>::make({zero, one, {4, 0, 4}}), "counts"));
    CHECK(support::refused(ProbeGrid<float>::make({zero, one, {65536, 65536, 65536}}),
                           "max_probe_count"));
    CHECK(support::refused(ProbeGrid<float>::make({zero, zero}), "spacing"));
    CHECK(support::refused(ProbeGrid<float>::make({one * NAN}), "origin"));
}

TEST_CASE_TEMPLATE("both blends equal the weighted sum", T, float, double) {
    for (const ProbeCounts& counts :
         {ProbeCounts(1, 1, 1), ProbeCounts(3, 5, 7), ProbeCounts(16, 16, 9)}) {
        std::vector<ProbeGrid<T>> lights;
        const std::vector<T> intensities{T(0.5), 0, 2, 1, T(0.25), 1, T(0.1)};
        for (int i = 0; i < 7; ++i) lights.push_back(random_probes<T>(counts, i));
        const std::size_t size = lights[0].probes().size(), dark = size / 2, invalid = size - 1;
        for (auto& light : lights) light.probes()[dark] = {};
        lights[3].validity()[invalid] = size == 1;
        support::CountingAllocator host;
        const auto blender = support::require(ProbeBlender<T>::make(lights, host.allocator()));
        CHECK_EQ(blender.memory_bytes(), host.live_bytes);
        auto exact = random_probes<T>(counts, 99), fast = exact, tinted = exact;
        std::vector<Vec3<T>> colours(7);
        for (int i = 0; i < 7; ++i) colours[i] = Vec3<T>(1, 0, 2) * intensities[i];
        BackwardJobs jobs;
        CHECK_EQ(support::allocations_during([&] {
                     blend_probes(lights, intensities, exact, jobs);
                     blender.blend(intensities, fast, jobs);
                     blender.blend_colours(colours, tinted);
                 }),
                 0);
        for (std::size_t i = 0; i < size; ++i) {
            CHECK_EQ(exact.validity()[i], lights[3].validity()[i]);
            CHECK_EQ(fast.validity()[i], lights[3].validity()[i]);
            if (!fast.validity()[i]) continue;
            ProbeHarmonics<T> sum;
            for (int light = 0; light < 7; ++light)
                sum.add(lights[light].probes()[i], intensities[light]);
            // No coefficient is over 1, and the intensities sum to 4.85.
            const double bound = i == dark ? 0 : 4.85 / 65000;
            CHECK_LE(probe_gap(exact.probes()[i], sum), 1e-6);
            CHECK_LE(probe_gap(fast.probes()[i], sum), bound);
            CHECK_LE(probe_gap(tinted.probes()[i], {sum.red, sum.green * 0, sum.blue * 2}),
                     2 * bound);
        }
    }
}

TEST_CASE("a refused blend changes nothing") {
    std::vector<ProbeGrid<float>> lights{random_probes<float>({2, 2, 2}, 1),
                                         random_probes<float>({2, 2, 2}, 2)};
    const auto blender = support::require(ProbeBlender<float>::make(lights));
    auto out = lights[0], other = random_probes<float>({2, 2, 3}, 3);
    const float good[] = {1, 1}, bad[] = {1, NAN}, few[] = {1};
    CHECK(support::refused(blender.blend(bad, out), "not finite"));
    CHECK(support::refused(blender.blend(few, out), "number of intensities"));
    CHECK(support::refused(blender.blend(good, other), "counts"));
    CHECK(support::refused(blend_probes(lights, good, lights[1]), "one of the lights"));
    CHECK(to_bytes(out) == to_bytes(lights[0]));
    lights[1].probes()[5].blue.y() = INFINITY;
    CHECK(support::refused(ProbeBlender<float>::make(lights), "not finite"));
    lights[1] = other;
    CHECK(support::refused(ProbeBlender<float>::make(lights), "counts"));
    CHECK(support::refused(ProbeBlender<float>::make({}), "no lights"));
}

TEST_CASE("filtering the packed textures gives the grid's own samples") {
    auto grid = random_probes<float>({4, 3, 5}, 10);
    grid.validity()[17] = grid.validity()[30] = 0;
    Random random(11);
    for (int i = 0; i < 50; ++i) {
        const Vec3<float> point = grid.layout().position_of(17) + random.in_cube<float>() * 2;
        const auto at = probe_strip_coordinates(grid.layout(), point);
        const auto fetch = [&](ProbeTexture texture) -> Vec4<float> {
            std::vector<float> texels(240);
            REQUIRE(pack_probe_texture(grid, texture, texels));
            const auto strip = PixelView<const Vec4<float>>::from_bytes(texels.data(), 4, 15);
            return sample_pixels(strip, at.u * 4, at.v_below * 15) * (1 - at.share) +
                   sample_pixels(strip, at.u * 4, at.v_above * 15) * at.share;
        };
        const Vec4<float> mean = fetch(ProbeTexture::mean);
        const ProbeHarmonics<float> filtered{fetch(ProbeTexture::red), fetch(ProbeTexture::green),
                                             fetch(ProbeTexture::blue)};
        CHECK_LT(probe_gap(filtered * (1 / mean.w()), grid.sample(point)), 1e-5);
        CHECK_LT(
            gap(grid.mean_irradiance(point), Vec3<float>(mean.x(), mean.y(), mean.z()) / mean.w()),
            1e-5);
    }
    CHECK_LT(gap(grid.layout().texture_coordinates(grid.layout().position_of(17)),
                 {1.5F / 4, 0.5F, 0.3F}),
             1e-6);
    std::vector<std::uint16_t> halves(240), few(239);
    REQUIRE(pack_probe_texture(grid, ProbeTexture::mean, halves));
    CHECK_EQ(halves[3], 0x3c00);
    CHECK(support::refused(pack_probe_texture(grid, ProbeTexture::mean, few), "four numbers"));
}

TEST_CASE("half floats round as Eigen's do") {
    int wrong = 0;
    for (std::uint32_t bits = 0x32000000; bits < 0x477ff000; bits += 0x800) {
        for (const std::uint32_t low : {0U, 1U, 0x80000000U}) {
            const auto value = detail::bit_cast<float>(bits | low);
            wrong += detail::to_half_float(value) !=
                     Eigen::numext::bit_cast<std::uint16_t>(Eigen::half(value));
        }
    }
    CHECK_EQ(wrong, 0);
    CHECK_EQ(detail::to_half_float(1e9F), 0x7bff);
}

TEST_CASE("the shading sum has each of its terms") {
    const Vec3<double> normal(0, 1, 0), light(0.6, 0.8, 0), eye(-0.8, 0.6, 0), spot(0.1, 0.2, 0.3);
    const auto probe = ProbeHarmonics<double>::directional(light, {4, 4, 4});
    const ProbeMaterial<double> material{{1, 0.5, 0}, {0.5, 0, 0}, 0.9, 0.2, 0.3, 4, 40, 0.7, 3};
    const double baked =
        0.9 * 2.6 + 0.3 * (std::pow(0.96, 4) + std::pow(0.96, 40)) + 0.2 + 0.7 * 0.064;
    CHECK_LT(gap(shade_with_probe(material, probe, normal, eye, spot),
                 {baked + 0.6, (baked + 0.2) / 2, 0}),
             1e-12);
    CHECK_LT(
        gap(shade_with_mean_irradiance(material, probe.mean_irradiance(), spot), {1.7, 0.65, 0}),
        1e-12);
    CHECK_LT(gap(shade_with_probe(material, {}, normal, eye), {0.5, 0, 0}), 1e-12);
}

TEST_CASE("a stored grid loads in either precision, and damage is refused") {
    auto grid = random_probes<float>({2, 3, 2}, 12);
    grid.validity()[4] = 0;
    const auto bytes = to_bytes(grid);
    CHECK(to_bytes(support::require(ProbeGrid<double>::load(bytes))) == bytes);
    const auto stored =
        support::read_bytes(support::source_path("tests/render/samples/probe_grid_v1.bin"));
    const auto sample = support::require(ProbeGrid<float>::load(stored));
    CHECK_EQ(sample.validity()[4], 0);
    CHECK_LT(probe_gap(sample.sample({-0.8F, 3.3F, 1}), grid.sample({-0.8F, 3.3F, 1})), 1e-6);
    for (std::size_t size = 0; size < bytes.size(); ++size)
        CHECK(!ProbeGrid<float>::load({bytes.data(), size}));
    const auto damaged = [&](std::size_t at, std::vector<std::uint8_t> with) {
        auto copy = bytes;
        std::copy(with.begin(), with.end(), &copy[at]);
        support::reseal(copy);
        return ProbeGrid<float>::load(copy);
    };
    CHECK(support::refused(damaged(4, {2}), "newer"));
    CHECK(support::refused(damaged(47, {0xbf}), "spacing"));
    CHECK(support::refused(damaged(64, {9}), "number of probes"));
    CHECK(support::refused(damaged(76, {2}), "damaged"));
    CHECK(support::refused(damaged(79, {0xff, 0x7f}), "damaged"));
}

TEST_CASE("stored light that would overflow when sampled is refused") {
    auto grid = random_probes<float>({2, 2, 2}, 12);
    for (auto& probe : grid.probes()) probe.green.setConstant(1e30F);
    const auto brightest = support::require(ProbeGrid<float>::load(to_bytes(grid)));
    CHECK(is_finite(brightest.irradiance({-0.8F, 3.3F, 1}, Vec3<float>(1, 1, 1).normalized())));
    for (const float coefficient : {3.4e38F, -3.4e38F, 1.1e30F}) {
        grid.probes()[5].blue.y() = coefficient;
        CHECK(support::refused(ProbeGrid<float>::load(to_bytes(grid)), "over 1e30"));
        CHECK(support::refused(ProbeGrid<double>::load(to_bytes(grid)), "over 1e30"));
    }
}

} // namespace render_test

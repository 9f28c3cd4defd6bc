#include "scene.hpp"

#include <ambient/core/random.hpp>
#include <ambient/rhythm.hpp>

namespace {

const bool rhythm_joined = determinism::join("rhythm", [](determinism::Hash& hash) {
    using namespace ambient;
    Random random(6);
    TempoMap tempo = *TempoMap::make(137);
    tempo.change_metre(9, {7, 8});
    tempo.change_swing(4, {0.6});
    SharedClock clock = *SharedClock::make();
    StepCursor steps = *StepCursor::make({{}, 0.1});
    ConveyorNetwork belts = *ConveyorNetwork::make();
    belts.connect(*belts.add_line({1.3, 0.7, 0.1, ConveyorRouting::take_turns, false, 0.25}), 0);

    float clip[301], block[50];
    for (float& sample : clip) sample = random.uniform(-1.0F, 1.0F);
    const Span<const float> clips[] = {clip};
    const PatternNote notes[] = {{0, 0, 0.3F}, {3, 0, 0.7F}, {5, 0, 0.9F}};
    BarMixer mixer = *BarMixer::make(clips, {500});
    mixer.set_pattern(notes);

    for (int frame = 0; frame < 600; ++frame) {
        const double local = frame * 0.1, out = random.uniform(0.02, 0.045);
        const double back = random.uniform(0.02, 0.045);
        clock.observe_ping(local - out - back, (local - back) * 1.0001 - (frame > 300), local);
        clock.observe_audio(local, std::floor(local * 46.877) / 46.875);
        hash.add(clock.advance_to(local)->shared.error);
        const auto polled = steps.poll(tempo, clock.seconds(), [&](const RhythmStep& step) {
            hash.add(step.index, clock.audio_time_at(step.seconds));
        });
        hash.add(polled->delivered);
        if (frame % 100 == 50)
            tempo.change_tempo_at_next_safe_bar(local + 1, random.uniform(90.0, 180.0));
        belts.advance_to(tempo.beat_at(clock.seconds()));
        mixer.mix(tempo, block);
        for (const float sample : block) hash.add(sample);
        hash.add(clock.seconds(), tempo.bar_beat_at(clock.seconds()).beat);
    }
    hash.add_bytes(to_bytes(belts));
});

} // namespace

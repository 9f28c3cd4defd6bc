// Makes the compiler check every template in float and double; `./dev lint` builds it.
#pragma once

#include <ambient/rhythm.hpp>

template <class T>
T use_rhythm(ambient::ConveyorNetwork& network, ambient::StepCursor& steps,
             const ambient::BeatTimeline& timeline, const ambient::TempoMap& tempo) {
    if (!steps.poll(tempo, 0, [](const ambient::RhythmStep&) {})) return 0;
    if (!ambient::TimelineCursor().poll(timeline, tempo, 0, [](const ambient::TimelineCue&) {}))
        return 0;
    ambient::Vec3<T> point = ambient::Vec3<T>::Zero();
    network.distances<T>(0, {point.data(), 3});
    const ambient::BeatAnimation animation;
    return animation.between(animation.between(point, point, 0).x(), T(1), 0);
}

template float use_rhythm(ambient::ConveyorNetwork&, ambient::StepCursor&,
                          const ambient::BeatTimeline&, const ambient::TempoMap&);
template double use_rhythm(ambient::ConveyorNetwork&, ambient::StepCursor&,
                           const ambient::BeatTimeline&, const ambient::TempoMap&);

#include <ambient/core/random.hpp>
#include <ambient/rhythm/timeline.hpp>

#include <support/allocation_counter.hpp>
#include <support/checks.hpp>

using namespace ambient;
using support::refused;
using support::require;

namespace {

std::string listing_of(const std::string& text) {
    const BeatTimeline timeline = require(BeatTimeline::parse(text));
    std::string listing;
    for (std::size_t i = 0; i < timeline.size(); ++i) {
        const TimelineEvent event = timeline[i];
        listing += std::to_string(event.at.bar) + ":" + std::to_string(event.at.step) + ":" +
                   event.name.data() + (event.kind == TimelineEventKind::one_shot ? "! " : " ");
    }
    return listing;
}

} // namespace

TEST_CASE("a timeline reads the same however it was typed or saved") {
    for (const char* text : {
             "-2,0,on\n7,12,flash,once\n",
             "\xef\xbb\xbf 7 , 12 , flash , ONCE \r\n\r\n\t-2,\t0\t,on",
             "-2,0,on,state\r7,12,flash,one-shot\r\x1a",
             "sep=;\nBar;Step;Name;Kind\n;;;\n-2;0;on;\n+7;12.0;flash;once;;\n",
             "-2\t0\ton\n7\t12\tflash\tonce\n",
             "# cues\n  \"-2,0,on\", // lights\n\"7\",\"12\",\"flash\",\"once\" # loud\n",
             "\tname\tnotes\tkind\tstep\tbar\n\ton\ta, b\t\t0\t-2\n\tflash\t\tonce\t12\t7\n",
             "−２，０，on　\n７、１２、flash、once\n",
         }) {
        CAPTURE(std::string(text));
        CHECK(listing_of(text) == "-2:0:on 7:12:flash! ");
    }
    CHECK(listing_of("1,0,z\n1,0,C#\n1,0,hit #2\n0,0,\"a, \"\"b\"\"\"") ==
          "0:0:a, \"b\" 1:0:z 1:0:C# 1:0:hit #2 ");
    CHECK(listing_of("1,0,gate\u00a0open") == "1:0:gate open ");
    CHECK(listing_of("").empty());
    for (const int high : {0, 1}) {
        std::string wide;
        for (const char16_t unit : std::u16string(u"\uFEFF1,2,é餅\U0001F361\r\n")) {
            for (const int half : {high, 1 - high}) wide += static_cast<char>(unit >> (8 * half));
        }
        CHECK(listing_of(wide) == "1:2:é餅\U0001F361 ");
    }
}

TEST_CASE("a timeline's error names its line and its cause") {
    const std::pair<std::string, const char*> faults[] = {
        {"x,0,a", "bar is not"},          {"1.5,0,a", "bar is not"},
        {"1.000,0,a", "bar is not"},      {"9999999999,0,a", "bar"},
        {"1,,a", "step is not"},          {"#REF!,0,a", "bar is not"},
        {"1,-1,a", "negative"},           {"1,16,a", "steps_per_bar"},
        {"1,0", "name is missing"},       {"1,0,a,b", "kind"},
        {"1,0,a,once,b", "too many"},     {"1,0,\"a", "not closed"},
        {"1,0,\"a\"b", "closing quote"},  {"1,0,caf\xe9", "UTF-8"},
        {"1 0 a", "bar,step,name"},       {std::string("1\0,", 3), "zero byte"},
        {std::string(5000, '1'), "4,096"}};
    for (const auto& fault : faults) {
        CAPTURE(fault.first);
        const auto timeline = BeatTimeline::parse("0,0,fine\r\n\r\n" + fault.first + "\r\n");
        CHECK(refused(timeline, fault.second));
        CHECK(timeline.error().index() == 3);
    }
    CHECK(BeatTimeline::parse("1,19,a", {{}, 20}));
    const TimelineEvent events[] = {{{0, 0}, "a"}, {{0, 0}, ""}};
    CHECK(BeatTimeline::make(events).error().index() == 1);
}

TEST_CASE("scrambled text is refused or gives ordered, named events") {
    Random random(8);
    const std::string letters = "0123-,,,;\t\"\n\r #a\xef\xbc\xff\xfe";
    int accepted = 0;
    for (int trial = 0; trial < 5000; ++trial) {
        std::string text = "3,1,\"a\"\n-1;2;b;once\n2,0,c\n";
        for (int i = 0; i < 2; ++i) {
            const char letter = letters[random.below(static_cast<std::uint32_t>(letters.size()))];
            text[random.below(static_cast<std::uint32_t>(text.size()))] = letter;
        }
        const auto timeline = BeatTimeline::parse(text);
        accepted += static_cast<bool>(timeline);
        for (std::size_t i = 1; timeline && i < timeline->size(); ++i) {
            CHECK_FALSE((*timeline)[i].at < (*timeline)[i - 1].at);
            CHECK_FALSE((*timeline)[i].name.empty());
        }
    }
    CHECK(accepted > 50);
}

TEST_CASE("a late joiner replays state and skips one-shots, and a hitch loses nothing") {
    support::CountingAllocator host;
    const BeatTimeline timeline = require(BeatTimeline::parse(
        "-1,0,A\n0,0,b,once\n1,4,C\n2,0,d,once\n3,15,e,once\n4,0,F", {}, host.allocator()));
    CHECK(host.live_bytes == timeline.memory_bytes());
    TempoMap tempo = require(TempoMap::make(120));
    tempo.change_metre(3, {2, 4});
    const auto heard = [&](std::initializer_list<double> polls) {
        TimelineCursor cursor;
        std::string log;
        for (const double seconds : polls) {
            const auto calls = cursor.poll(timeline, tempo, seconds, [&](const TimelineCue& cue) {
                log += std::string(cue.event.name) + (cue.replayed ? "*" : "");
                if (cue.event.name == "C") CHECK(cue.seconds == 2.5);
            });
            log += calls ? "|" : "!";
        }
        return log;
    };
    CHECK(heard({-3, 0, 6.9, 1, 7}) == "|Ab|Cd||eF|");
    CHECK(heard({std::nan(""), 3, 100}) == "!A*C*|deF|");
    CHECK(heard({4.01}) == "A*C*d|");
}

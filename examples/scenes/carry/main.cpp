// Carries a tray of glasses with a real physics engine, and fills them with a shaky hand.
#include "pictures.hpp"

#include <toolkit/toolkit.hpp>

#include <cstdio>

namespace {

/// The ledger after each step.
class Books {
public:
    /// Exits if it doesn't balance.
    void record(const carry::Service& service) {
        const std::vector<carry::LedgerLine> lines = service.ledger();
        if (table_.empty()) start(lines);
        times_.push_back(service.time());
        table_ += demo::format("%.4f", service.time());
        long long sum = 0;
        for (std::size_t i = 0; i < lines.size(); ++i) {
            volumes_[i].push_back(static_cast<double>(lines[i].quanta) * service.world().quantum() *
                                  1e6);
            table_ += demo::format(",%.6f", volumes_[i].back());
            sum += lines[i].quanta;
        }
        table_ += demo::format(",%lld\n", sum);
        if (sum != 0 || !service.balances())
            demo::fail(demo::format("the ledger does not balance at %.2f s", service.time()));
    }

    void print() const {
        std::printf("%-20s %10s %10s\n", "ml", "at first", "at last");
        for (std::size_t i = 0; i < names_.size(); ++i)
            std::printf("%-20s %10.1f %10.1f\n", names_[i].c_str(), volumes_[i].front(),
                        volumes_[i].back());
        std::printf("These summed to exactly zero, for each liquid, after each of %zu steps.\n",
                    times_.size() - 1);
    }

    const std::string& table() const { return table_; }

    /// Of the first `glasses` lines, and of what was spilled.
    demo::Image plot(std::size_t glasses) const {
        constexpr std::size_t like_its_drink[] = {2, 4, 3, 1, 5, 0};
        demo::Plot plot("What the glasses hold", "time (s)", "volume (ml)");
        for (std::size_t i = 0; i < names_.size(); ++i) {
            if (i < glasses || names_[i] == "spilled")
                plot.line(names_[i], times_, volumes_[i],
                          i < glasses ? demo::palette(like_its_drink[i % 6]) : demo::ink);
        }
        return plot.draw(900, 520);
    }

private:
    void start(const std::vector<carry::LedgerLine>& lines) {
        table_ = "t_s";
        for (const carry::LedgerLine& line : lines) {
            names_.push_back(line.name);
            table_ += ',';
            for (const char c : line.name) table_ += c == ' ' || c == ',' ? '_' : c;
            table_ += "_ml";
        }
        table_ += ",sum_quanta\n";
        volumes_.resize(lines.size());
    }

    std::vector<std::string> names_;
    std::vector<double> times_;
    std::vector<std::vector<double>> volumes_;
    std::string table_;
};

} // namespace

int main(int argc, char** argv) {
    using Course = carry::Service::Course;
    demo::ModelOptions model;
    int step_rate = 60;
    int width = 640;
    double frame_rate = 12.5;
    bool ledger_only = false;
    demo::Flags flags(
        "Carries a tray of glasses with Bullet, sets it down, and fills the glasses.");
    flags.text("--model", model.path,
               "An OBJ, STL, PLY, glTF, GLB or FBX file to pour the tea from");
    model.add_to(flags);
    flags.number("--rate", step_rate, "Steps of the liquid a second; Bullet's stay at 50", 30, 240);
    flags.number("--width", width, "Of the animation, in pixels", 240, 1920);
    flags.number("--fps", frame_rate, "Frames of the animation a second", 0.5, 30);
    flags.toggle("--ledger-only", ledger_only, "Draw nothing");
    const demo::Output output = demo::start_scene("carry", flags, argc, argv);

    carry::Service service(flags.was_given("--model") ? carry::model_ware(model) : carry::teapot());
    demo::Animation animation(frame_rate);
    carry::Poster poster;
    Books books;
    books.record(service);
    demo::Progress progress("serving", static_cast<int>(Course::over));
    for (int frames = 0; service.time_in(Course::over) < 0.8F;) {
        if (!ledger_only && service.time() * frame_rate >= frames) {
            animation.add(carry::draw_frame(service, width));
            ++frames;
        }
        const Course course = service.course();
        service.step(1.0 / step_rate);
        books.record(service);
        if (!ledger_only) poster.watch(service);
        if (service.course() != course) progress.advance();
    }

    books.print();
    output.write("ledger.csv", books.table());
    if (ledger_only) return 0;
    output.write_png("ledger.png", books.plot(service.glass_count()));
    output.write_png("carry.png", poster.finish(service));
    output.write_animation("carry", animation);
}

// Vessels as an artist would model them: closed parts with walls, lips, lids, corks and holes.
#pragma once

#include <ambient/core/pose.hpp>
#include <ambient/core/random.hpp>
#include <ambient/vessel/vessel_model.hpp>

#include <functional>
#include <vector>

namespace pottery {

using namespace ambient;
using Point = Vec3<double>;
using Part = std::vector<Point>; ///< Three corners for each triangle.
using Parts = std::vector<Part>;

inline void add_quad(Part& part, const Point& a, const Point& b, const Point& c, const Point& d) {
    part.insert(part.end(), {a, b, c, a, c, d});
}

/// About the y axis, through points of (radius, y).
inline Part turned(const std::vector<Vec2<double>>& outline, int sides = 24) {
    Part part;
    const auto at = [&](std::size_t j, int i) {
        const double angle = 2 * pi<double> * (i % sides) / sides;
        return Point(outline[j].x() * std::cos(angle), outline[j].y(),
                     outline[j].x() * std::sin(angle));
    };
    for (std::size_t j = 0; j + 1 < outline.size(); ++j) {
        for (int i = 0; i < sides; ++i)
            add_quad(part, at(j, i), at(j + 1, i), at(j + 1, i + 1), at(j, i + 1));
    }
    return part;
}

inline Part cylinder(double radius, double bottom, double top) {
    return turned({{0, bottom}, {radius, bottom}, {radius, top}, {0, top}});
}

inline Part moved(Part part, const Point& offset) {
    for (Point& point : part) point += offset;
    return part;
}

/// The area of what `turned` makes of a circle.
inline double polygon_area(double radius, int sides = 24) {
    return sides / 2.0 * std::sin(2 * pi<double> / sides) * radius * radius;
}

/// A pot about one unit tall, whose wall is a grid of `sides` by `rows` panels over a floor of two
/// rings.
struct Pot {
    static constexpr int sides = 24, rows = 8;
    double foot = 0.4, belly = 0.5, neck = 0.4, wall = 0.07;
    double oval = 1, squareness = 0;
    double slant = 0, saddle = 0; ///< Of the rim.
    double lip = 0, heading = 0;  ///< How far the lip is cut down and pulled out, and where.
    double hole = 0;              ///< Its radius, in the middle of the floor.
    bool is_plugged = false;
    std::vector<std::pair<int, int>> windows; ///< Panels that are left out, as (side, row).

    /// Rings -2 and -1 are the axis and the hole's edge.
    Point at(int side, int ring, double outset) const {
        const double angle = 2 * pi<double> * (side % sides) / sides, turn = angle - heading;
        const double t = std::max(ring, 0) / double{rows};
        const double in_lip = lip * std::max(0.0, (std::cos(turn) - 0.85) / 0.15) * t * t * t;
        double radius =
            foot * (1 - t) * (1 - 2 * t) + belly * 4 * t * (1 - t) + neck * t * (2 * t - 1);
        radius = ring == -2   ? 0
                 : ring == -1 ? (hole > 0 ? hole : foot / 2)
                              : radius + outset + in_lip / 2;
        const double top = 1 + slant * std::cos(turn + 1) + saddle * std::cos(2 * turn);
        const double corner = std::max(std::abs(std::cos(angle)), std::abs(std::sin(angle)));
        radius *= 1 + squareness * (1 / corner - 1);
        return {radius * std::cos(angle) * oval, ring <= 0 ? -outset : t * top - in_lip,
                radius * std::sin(angle)};
    }

    bool has_panel(int side, int row) const {
        if (row == -2) return hole == 0 || is_plugged;
        const std::pair<int, int> panel{(side + sides) % sides, row};
        return row < rows && std::find(windows.begin(), windows.end(), panel) == windows.end();
    }

    Part part() const {
        Part part;
        for (int i = 0; i < sides; ++i) {
            for (int j = -2; j < rows; ++j) {
                if (!has_panel(i, j)) continue;
                for (const double out : {0.0, wall})
                    add_quad(part, at(i, j, out), at(i, j + 1, out), at(i + 1, j + 1, out),
                             at(i + 1, j, out));
                const auto edge = [&](int a, int b, int c, int d) {
                    add_quad(part, at(a, b, 0), at(c, d, 0), at(c, d, wall), at(a, b, wall));
                };
                if (!has_panel(i, j + 1)) edge(i, j + 1, i + 1, j + 1);
                if (j > -2 && !has_panel(i, j - 1)) edge(i, j, i + 1, j);
                if (!has_panel(i - 1, j)) edge(i, j, i, j + 1);
                if (!has_panel(i + 1, j)) edge(i + 1, j, i + 1, j + 1);
            }
        }
        return part;
    }

    /// A slab with the rim's outline, sunk a little into a level rim.
    Part lid() const {
        Pot plain = *this;
        plain.lip = 0;
        return slab(plain, wall, 0.99, 1.1);
    }

    Part cork() const { return slab(*this, wall / 2, 0.93, 1.15); }

    static Pot random(Random& random) {
        Pot pot;
        pot.foot = random.uniform(0.25, 0.5);
        pot.belly = random.uniform(0.35, 0.6);
        pot.neck = random.uniform(0.25, 0.6);
        pot.oval = random.uniform(0.8, 1.4);
        pot.squareness = random.below(3) == 0 ? 1 : 0;
        pot.heading = random.uniform(0.0, 2 * pi<double>);
        return pot;
    }

private:
    static Part slab(const Pot& pot, double outset, double bottom, double top) {
        Part part;
        for (int i = 0; i < sides; ++i) {
            const auto corner = [&](int side, double y) {
                const Point rim = pot.at(side, rows, outset);
                return Point(rim.x(), y, rim.z());
            };
            add_quad(part, corner(i, bottom), corner(i, top), corner(i + 1, top),
                     corner(i + 1, bottom));
            for (const double y : {bottom, top})
                part.insert(part.end(), {Point(0, y, 0), corner(i, y), corner(i + 1, y)});
        }
        return part;
    }
};

/// All the parts in one list of triangles, as a file would have them.
template <class T = double>
struct Soup {
    explicit Soup(const Parts& parts, const Pose<double>& pose = {}) {
        for (const Part& part : parts) {
            for (const Point& point : part) {
                indices.push_back(static_cast<std::uint32_t>(vertices.size()));
                vertices.push_back(pose.to_world(point).template cast<T>());
            }
        }
    }

    static VesselModelSettings coarse(ModelReading reading = ModelReading::automatic) {
        return {{0, 1, 0}, reading, 64};
    }

    Result<VesselModel<T>> model(const VesselModelSettings& settings = coarse()) const {
        return VesselModel<T>::make(vertices, indices, settings);
    }

    std::vector<Vec3<T>> vertices;
    std::vector<std::uint32_t> indices;
};

} // namespace pottery

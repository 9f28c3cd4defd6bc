// Quickhull (Barber, Dobkin and Huhdanpaa 1996) with exact decisions, so it needs no repair step.
#pragma once

#include <ambient/core/allocator.hpp>
#include <ambient/geometry/detail/hull/exact_orientation.hpp>

namespace ambient::detail {
inline namespace AMBIENT_BACKEND {

template <class = void>
class BasicQuickhull {
public:
    static constexpr std::uint32_t none = ~std::uint32_t{0};

    struct Point {
        LatticePoint position;
        std::uint32_t next;  ///< In the list of points above one face.
        std::uint32_t spoke; ///< The new face whose edge on the horizon starts here.
    };

    struct Face {
        LatticePoint normal; ///< Outward, twice the area long.
        double offset;
        std::array<std::uint32_t, 3> corner;
        /// Across the edge that starts at each corner: 4 * face + that face's number for the edge.
        std::array<std::uint32_t, 3> twin;
        std::uint32_t above; ///< The list of points that this face answers for, highest first.
        std::uint32_t state; ///< `removed`, or the last apex found not to be above it.
    };

    BasicQuickhull(const BinaryLattice& lattice, const Allocator& allocator)
        : points(allocator), faces(allocator), lattice_(lattice), pending_(allocator),
          unused_(allocator), visible_(allocator), horizon_(allocator), cone_(allocator) {}

    /// Fills `faces` with the hull of `points`. The last corner of `simplex` lies strictly below
    /// the other three. A point within a flat face or a straight edge may remain as a vertex.
    void build(const std::array<std::uint32_t, 4>& simplex) {
        start(simplex);
        // First in, first out: the hull grows evenly, which discards inner points soonest. Once it
        // is too large for the cache, each face is finished with all that sprang from it.
        for (std::size_t next = 0; next < pending_.size();) {
            const std::size_t waiting = pending_.size();
            add_apex_of(pending_[next++]);
            if (faces.size() < cached_faces) continue;
            for (std::size_t i = waiting; i < pending_.size(); ++i) add_apex_of(pending_[i]);
            pending_.resize(waiting);
        }
        close_gaps();
    }

    /// The corner of the neighbour across `edge` that `face` doesn't share.
    std::uint32_t beyond(const Face& face, std::size_t edge) const {
        return faces[face.twin[edge] >> 2].corner[((face.twin[edge] & 3) + 2) % 3];
    }

    double height(const Face& face, std::uint32_t point) const {
        return dot(face.normal, points[point].position) - face.offset;
    }

    /// The exact sign of `height`, given its rounded value.
    AMBIENT_INLINE int side(const Face& face, std::uint32_t point, double rounded) const {
        if (std::abs(rounded) > lattice_.uncertainty()) return rounded > 0 ? 1 : -1;
        return lattice_.side(position(face, 0), position(face, 1), position(face, 2),
                             points[point].position);
    }

    const LatticePoint& position(const Face& face, std::size_t corner) const {
        return points[face.corner[corner]].position;
    }

    const BinaryLattice& lattice() const { return lattice_; }

    Buffer<Point> points;
    Buffer<Face> faces;

private:
    static constexpr std::uint32_t removed = none - 1;
    static constexpr std::size_t cached_faces = 2048;

    struct HorizonEdge {
        std::uint32_t from, to, twin;
    };

    /// A face of the cone from the apex to the horizon, while it collects its points.
    struct ConeFace {
        LatticePoint normal;
        double offset, highest;
        std::uint32_t face, apex, others;
    };

    void start(const std::array<std::uint32_t, 4>& simplex) {
        faces.clear();
        pending_.clear();
        unused_.clear();
        cone_.clear();
        const auto [a, b, c, d] = simplex;
        add_face(a, b, c);
        horizon_.assign({{b, a, 0}, {c, b, 1}, {a, c, 2}});
        add_cone(d);
        for (std::uint32_t i = 0; i < points.size(); ++i) {
            if (i != a && i != b && i != c && i != d) assign(i);
        }
        queue_cone();
    }

    void add_apex_of(std::uint32_t first) {
        const std::uint32_t apex = faces[first].above;
        if (apex == none || faces[first].state == removed) return;
        faces[first].above = points[apex].next;
        find_horizon(first, apex);
        cone_.clear();
        add_cone(apex);
        for (const std::uint32_t face : visible_) {
            for (std::uint32_t point = faces[face].above; point != none;) {
                const std::uint32_t next = points[point].next;
                assign(point);
                point = next;
            }
            unused_.push_back(face);
        }
        queue_cone();
    }

    void find_horizon(std::uint32_t first, std::uint32_t apex) {
        horizon_.clear();
        visible_.assign(1, first);
        faces[first].state = removed;
        for (std::size_t i = 0; i < visible_.size(); ++i) {
            const Face& face = faces[visible_[i]];
            for (std::size_t edge = 0; edge < 3; ++edge) {
                const std::uint32_t twin = face.twin[edge];
                Face& other = faces[twin >> 2];
                if (other.state == removed) continue;
                if (other.state != apex && side(other, apex, height(other, apex)) > 0) {
                    other.state = removed;
                    visible_.push_back(twin >> 2);
                } else {
                    other.state = apex;
                    horizon_.push_back({face.corner[edge], face.corner[(edge + 1) % 3], twin});
                }
            }
        }
    }

    std::uint32_t add_face(std::uint32_t a, std::uint32_t b, std::uint32_t c) {
        auto index = static_cast<std::uint32_t>(faces.size());
        if (unused_.empty()) {
            faces.emplace_back();
        } else {
            index = unused_.back();
            unused_.pop_back();
        }
        const LatticePoint& origin = points[a].position;
        const LatticePoint normal = cross(points[b].position - origin, points[c].position - origin);
        const double offset = dot(normal, origin);
        faces[index] = {normal, offset, {a, b, c}, {}, none, none};
        cone_.push_back({normal, offset, -largest<double>, index, none, none});
        return index;
    }

    void add_cone(std::uint32_t apex) {
        for (const HorizonEdge& edge : horizon_) {
            const std::uint32_t face = add_face(edge.from, edge.to, apex);
            join(4 * face, edge.twin);
            points[edge.from].spoke = face;
        }
        for (const HorizonEdge& edge : horizon_) {
            join(4 * points[edge.from].spoke + 1, 4 * points[edge.to].spoke + 2);
        }
    }

    void join(std::uint32_t a, std::uint32_t b) {
        faces[a >> 2].twin[a & 3] = b;
        faces[b >> 2].twin[b & 3] = a;
    }

    /// Gives `point` to the first new face that it is above. Above none, it is inside for good.
    AMBIENT_INLINE void assign(std::uint32_t point) {
        const LatticePoint position = points[point].position;
        const double doubt = lattice_.uncertainty();
        for (ConeFace& face : cone_) {
            const double rise = dot(face.normal, position) - face.offset;
            if (rise < -doubt || side(faces[face.face], point, rise) <= 0) continue;
            if (rise > face.highest) {
                face.highest = rise;
                std::swap(point, face.apex);
                if (point == none) return;
            }
            points[point].next = face.others;
            face.others = point;
            return;
        }
    }

    void queue_cone() {
        for (const ConeFace& face : cone_) {
            if (face.apex == none) continue;
            points[face.apex].next = face.others;
            faces[face.face].above = face.apex;
            pending_.push_back(face.face);
        }
    }

    /// Moves faces from the end into the places of removed ones.
    void close_gaps() {
        for (const std::uint32_t gap : unused_) {
            while (faces.back().state == removed) faces.pop_back();
            if (gap >= faces.size()) continue;
            faces[gap] = faces.back();
            faces.pop_back();
            for (std::uint32_t edge = 0; edge < 3; ++edge) {
                join(4 * gap + edge, faces[gap].twin[edge]);
            }
        }
    }

    BinaryLattice lattice_;
    Buffer<std::uint32_t> pending_, unused_, visible_;
    Buffer<HorizonEdge> horizon_;
    Buffer<ConeFace> cone_;
};

using Quickhull = BasicQuickhull<>;

} // namespace AMBIENT_BACKEND
} // namespace ambient::detail

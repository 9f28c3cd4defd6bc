// The boundary of a region of a lattice as a closed mesh, by dual contouring (Ju et al. 2002).
//
// Each lattice edge by which liquid cannot go on gets a quad. A cell has a vertex for each separate
// body of liquid in it, so that walls thinner than a cell survive, and the vertex sits where the
// planes of the model's own triangles meet, so that flat faces and sharp edges are kept.
#pragma once

#include <ambient/geometry/detail/meshing/quadric.hpp>
#include <ambient/geometry/detail/meshing/region.hpp>

namespace ambient::detail::meshing {

/// Where a region ends on the edge that leaves `node` in `direction`. In cells.
template <class Real>
struct Face {
    static constexpr float near_miss = 4, unmet = 1e9F;

    Node node;
    std::uint8_t direction;
    OpeningIndex opening;
    float rank; ///< Of the crossings on the edge, the one with the least counts.
    Vec3<Real> point;
    Vec3<Real> normal; ///< Out of the region.

    bool is_met() const { return rank < unmet; }
    bool is_crossed() const { return rank < near_miss - 2; }
};

template <class Real>
class Contour {
public:
    Contour(const Region<Real>& region, Stages& stages)
        : region_(region), lattice_(*region.lattice), faces_(allocator()), vertices_(allocator()),
          slots_(lattice_.size(), none, allocator()) {
        list_faces();
        stages.begin(0.1);
        meet_triangles(stages);
    }

    /// The caller places those that no triangle has met, and says which are openings.
    Span<Face<Real>> faces() { return faces_; }

    Boundary<Real> boundary() {
        for (const Face<Real>& face : faces_) slots_[face.node] = none;
        Buffer<Deferred<Quad, Real>> quads(allocator());
        quads.reserve(faces_.size());
        vertices_.reserve(faces_.size() + faces_.size() / 8);
        for (const Face<Real>& face : faces_) {
            quads.push_back(quad(face.node, face.direction));
            const auto plane = Quadric<Real>::of_plane(face.normal, face.point, 1);
            for (const std::uint32_t index : quads.back()) vertices_[index].add(face, plane);
        }
        Boundary<Real> result(allocator());
        result.openings = region_.openings;
        result.mesh.points.reserve(vertices_.size());
        result.mesh.triangles.reserve(2 * faces_.size());
        for (const Vertex& vertex : vertices_) {
            if (vertex.is_ridge && region_.marks[vertex.node] > 1)
                result.ridges.push_back(
                    {static_cast<std::uint32_t>(result.mesh.points.size()), outward(vertex)});
            result.mesh.points.push_back(position(vertex));
            result.opening_at.push_back(vertex.opening);
        }
        for (const bool openings : {false, true}) {
            result.mesh.first_opening = result.mesh.triangles.size();
            for (std::size_t i = 0; i < faces_.size(); ++i) {
                if ((faces_[i].opening != no_opening) == openings && !cancels(faces_[i], quads[i]))
                    add_quad(result.mesh, quads[i]);
            }
        }
        return result;
    }

private:
    using Quad = std::array<std::uint32_t, 4>;
    static constexpr std::uint32_t none = ~0U;

    struct Vertex {
        Node cell, node; ///< Its first corner, and one that the liquid covers.
        std::uint32_t next_in_cell;
        std::uint8_t body; ///< A bit for each of the cell's corners that its liquid covers.
        OpeningIndex opening = no_opening;
        bool is_ridge =
            false; ///< The liquid goes round the end of a wall that is under a cell thick.
        const Face<Real>* wall = nullptr;
        Quadric<Real> planes = {};
        Vec3<Real> point_sum = Vec3<Real>::Zero();

        void add(const Face<Real>& face, const Quadric<Real>& plane) {
            planes += plane;
            point_sum += face.point;
            if (face.opening != no_opening) {
                opening = face.opening;
            } else if (wall == nullptr) {
                wall = &face;
            } else if (dot(wall->normal, face.normal) < -0.3) {
                is_ridge = is_ridge || dot(Vec3<Real>(wall->normal - face.normal),
                                           wall->point - face.point) < 0.05;
            }
        }
    };

    const Allocator& allocator() const { return lattice_.allocator(); }

    Vec3<Real> position(const Vertex& vertex) const {
        const Opening<Real>* opening =
            vertex.opening != no_opening ? &region_.openings[vertex.opening] : nullptr;
        const bool is_held = opening != nullptr && opening->is_flat;
        auto best = vertex.planes.minimum_near(vertex.point_sum / vertex.planes.weight, 1e-3);
        if (is_held) best = best.on_plane(opening->normal, opening->offset);
        const Vec3<Real> corner = lattice_.position(vertex.cell);
        const Vec3<Real> point = best.point.cwiseMax(corner - Vec3<Real>::Constant(0.5))
                                     .cwiseMin(corner + Vec3<Real>::Constant(1.5));
        if (!is_held) return point;
        return point + opening->normal * (opening->offset - dot(opening->normal, point));
    }

    /// The way along a ridge's wall in which that ends.
    Vec3<Real> outward(const Vertex& vertex) const {
        const Vec3<Real> way = lattice_.position(vertex.cell) + Vec3<Real>::Constant(0.5) -
                               vertex.point_sum / vertex.planes.weight;
        return normalized_or<Real>(way - vertex.wall->normal * dot(vertex.wall->normal, way),
                                   Vec3<Real>::UnitZ());
    }

    void list_faces() {
        faces_.reserve(std::size_t{6} * lattice_.layer_size());
        region_.for_each_end([&](Node node, int direction) {
            if (slots_[node] == none) slots_[node] = static_cast<std::uint32_t>(faces_.size());
            faces_.push_back({node, static_cast<std::uint8_t>(direction), no_opening,
                              Face<Real>::unmet, lattice_.position(node),
                              step_along<Real>(direction)});
        });
    }

    void meet_triangles(Stages& stages) {
        std::uint32_t known = none;
        Vec3<Real> normal = Vec3<Real>::Zero();
        lattice_.for_each_crossing(stages, [&](const Crossing<Real>& at) {
            for (const int direction : {2 * at.axis, 2 * at.axis + 1}) {
                const Node node =
                    direction % 2 == 0 ? at.node : lattice_.neighbour(at.node, 2 * at.axis);
                Face<Real>* face = region_.holds(node) ? face_at(node, direction) : nullptr;
                if (face == nullptr) continue;
                const double along = std::abs(at.point[at.axis] - lattice_.position(node)[at.axis]);
                const float rank = static_cast<float>(region_.ends_outermost ? -along : along) +
                                   (at.is_exact ? 0 : Face<Real>::near_miss);
                if (rank >= face->rank) continue;
                if (std::exchange(known, at.triangle) != at.triangle)
                    normal = normal_in_cells(at.triangle);
                face->rank = rank;
                face->point = at.point;
                face->normal = normal == Vec3<Real>::Zero() ? step_along<Real>(direction)
                               : (normal[at.axis] < 0) == (direction % 2 == 0) ? Vec3<Real>(-normal)
                                                                               : normal;
            }
        });
    }

    Vec3<Real> normal_in_cells(std::uint32_t triangle) const {
        const Model<Real>& model = lattice_.model();
        return normalized_or<Real>(
            model.normal(model.triangles[triangle]).cwiseProduct(lattice_.cell()),
            Vec3<Real>::Zero());
    }

    Face<Real>* face_at(Node node, int direction) {
        for (std::size_t i = slots_[node]; i < faces_.size() && faces_[i].node == node; ++i) {
            if (faces_[i].direction == direction) return &faces_[i];
        }
        return nullptr;
    }

    /// The vertex of the cell in which `node` is corner number `corner`.
    std::uint32_t vertex_for(Node node, unsigned corner) {
        const Node cell = node - lattice_.node_at(corner & 1, corner >> 1 & 1, corner >> 2);
        for (std::uint32_t i = slots_[cell]; i != none; i = vertices_[i].next_in_cell) {
            if ((vertices_[i].body >> corner & 1) != 0) return i;
        }
        unsigned body = 0;
        gather_body(node, corner, body);
        vertices_.push_back({cell, node, slots_[cell], static_cast<std::uint8_t>(body)});
        return slots_[cell] = static_cast<std::uint32_t>(vertices_.size() - 1);
    }

    void gather_body(Node node, unsigned corner, unsigned& body) const {
        body |= 1U << corner;
        for (int axis = 0; axis < 3; ++axis) {
            const int direction = 2 * axis + static_cast<int>(corner >> axis & 1);
            const unsigned next = corner ^ (1U << axis);
            if ((body >> next & 1) == 0 && region_.continues(node, direction)) {
                gather_body(lattice_.neighbour(node, direction), next, body);
            }
        }
    }

    /// Counter-clockwise seen from beyond the edge.
    Quad quad(Node node, int direction) {
        const int axis = direction / 2;
        unsigned u = 1U << (axis + 1) % 3, v = 1U << (axis + 2) % 3;
        if (direction % 2 == 1) std::swap(u, v);
        const unsigned end = static_cast<unsigned>(direction % 2) << axis;
        return {vertex_for(node, end), vertex_for(node, end | u), vertex_for(node, end | u | v),
                vertex_for(node, end | v)};
    }

    /// An edge that is blocked with the same liquid all round has two quads back to back.
    bool cancels(const Face<Real>& face, const Quad& corners) {
        const Node beyond = lattice_.neighbour(face.node, face.direction);
        if (!region_.holds(beyond)) return false;
        Quad opposite = quad(beyond, face.direction ^ 1);
        std::swap(opposite[1], opposite[3]);
        return opposite == corners;
    }

    /// Splits along the diagonal that folds the quad least, which follows a sharp edge through it.
    static void add_quad(Model<Real>& mesh, const Quad& q) {
        const Corners halves[2][2] = {{{q[0], q[1], q[2]}, {q[0], q[2], q[3]}},
                                      {{q[1], q[2], q[3]}, {q[1], q[3], q[0]}}};
        const auto flatness = [&](const Corners(&pair)[2]) {
            const Vec3<Real> a = mesh.normal(pair[0]), b = mesh.normal(pair[1]);
            return dot(a, b) * std::abs(dot(a, b)) / (dot(a, a) * dot(b, b) + 1e-300);
        };
        const double first = flatness(halves[0]);
        const auto& chosen = halves[first > 1 - 1e-9 || first >= flatness(halves[1]) ? 0 : 1];
        mesh.triangles.push_back(chosen[0]);
        mesh.triangles.push_back(chosen[1]);
    }

    const Region<Real>& region_;
    const Lattice<Real>& lattice_;
    Buffer<Face<Real>> faces_;
    Buffer<Vertex> vertices_;
    Buffer<std::uint32_t> slots_; ///< For each node its first face; later, for each cell a vertex.
};

} // namespace ambient::detail::meshing

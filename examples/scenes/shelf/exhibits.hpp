// The vessels on the shelf.
#pragma once

#include <toolkit/mesh.hpp>

#include <ambient/vessel/vessel_mesh.hpp>

#include <string>

namespace shelf {

/// Standing upright along +y.
struct Exhibit {
    std::string name;
    ambient::VesselMesh<float> vessel;
    demo::Mesh glass;
};

std::vector<Exhibit> built_in_exhibits();

} // namespace shelf

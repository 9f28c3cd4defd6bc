// Liquid in containers.
#pragma once

#include <ambient/vessel/any_shape.hpp>
#include <ambient/vessel/baked_shape.hpp>
#include <ambient/vessel/box.hpp>
#include <ambient/vessel/classic_containment.hpp>
#include <ambient/vessel/classic_level.hpp>
#include <ambient/vessel/containment.hpp>
#include <ambient/vessel/frustum.hpp>
#include <ambient/vessel/lathe.hpp>
#include <ambient/vessel/level_batch.hpp>
#include <ambient/vessel/level_texture.hpp>
#include <ambient/vessel/liquid_body.hpp>
#include <ambient/vessel/liquid_slices.hpp>
#include <ambient/vessel/mesh_shape.hpp>
#include <ambient/vessel/mixture.hpp>
#include <ambient/vessel/slosh.hpp>
#include <ambient/vessel/stream_mesh.hpp>
#include <ambient/vessel/transformed_shape.hpp>
#include <ambient/vessel/vessel_model.hpp>
#include <ambient/vessel/vessel_tetrahedra.hpp>
#include <ambient/vessel/world.hpp>

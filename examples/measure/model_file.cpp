#include "model_file.hpp"

#include "plain_text.hpp"

#include <assimp/DefaultIOSystem.h>
#include <assimp/Importer.hpp>
#include <assimp/MemoryIOWrapper.h>
#include <assimp/commonMetaData.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <utility>

namespace demo {
namespace {

constexpr std::uintmax_t most_file_bytes = std::uintmax_t{1} << 30;

/// Serves the model from memory, and the files that it names from the disk.
class ModelSource : public Assimp::DefaultIOSystem {
public:
    ModelSource(std::string path, std::string bytes)
        : path_(std::move(path)), bytes_(std::move(bytes)) {}

    Assimp::IOStream* Open(const char* path, const char* mode) override {
        if (path_ != path) return DefaultIOSystem::Open(path, mode);
        return new Assimp::MemoryIOStream(reinterpret_cast<const std::uint8_t*>(bytes_.data()),
                                          bytes_.size());
    }

private:
    std::string path_, bytes_;
};

void add_mesh(const aiMesh& mesh, const aiMatrix4x4t<double>& transform, ModelFile& model) {
    const auto first = static_cast<std::uint32_t>(model.vertices.size());
    for (unsigned i = 0; i < mesh.mNumVertices; ++i) {
        const aiVector3t<double> point = transform * aiVector3t<double>(mesh.mVertices[i]);
        model.vertices.emplace_back(point.x, point.y, point.z);
    }
    for (unsigned i = 0; i < mesh.mNumFaces; ++i) {
        const aiFace& face = mesh.mFaces[i];
        for (unsigned k = 0; face.mNumIndices == 3 && k < 3; ++k)
            model.indices.push_back(first + face.mIndices[k]);
    }
}

void add_node(const aiScene& scene, const aiNode& node, const aiMatrix4x4t<double>& parent,
              ModelFile& model) {
    const aiMatrix4x4t<double> transform = parent * aiMatrix4x4t<double>(node.mTransformation);
    for (unsigned i = 0; i < node.mNumMeshes; ++i)
        add_mesh(*scene.mMeshes[node.mMeshes[i]], transform, model);
    for (unsigned i = 0; i < node.mNumChildren; ++i)
        add_node(scene, *node.mChildren[i], transform, model);
}

/// Triangulation reads through the indices, so they are checked before it.
bool indices_are_in_range(const aiScene& scene) {
    return std::all_of(scene.mMeshes, scene.mMeshes + scene.mNumMeshes, [](const aiMesh* mesh) {
        return (mesh->mFaces != nullptr || mesh->mNumFaces == 0) &&
               std::all_of(mesh->mFaces, mesh->mFaces + mesh->mNumFaces, [&](const aiFace& face) {
                   return face.mNumIndices > 0 &&
                          *std::max_element(face.mIndices, face.mIndices + face.mNumIndices) <
                              mesh->mNumVertices;
               });
    });
}

/// Assimp stores one number as different types in its different versions.
std::optional<double> stated_number(const aiScene& scene, const char* key) {
    if (scene.mMetaData == nullptr) return std::nullopt;
    if (double value = 0; scene.mMetaData->Get(key, value)) return value;
    if (float value = 0; scene.mMetaData->Get(key, value)) return value;
    if (std::int32_t value = 0; scene.mMetaData->Get(key, value)) return value;
    return std::nullopt;
}

/// FBX states both in its header, the unit in centimetres. glTF's are fixed by its specification.
void read_unit_and_up(const aiScene& scene, ModelFile& model) {
    aiString format;
    if (scene.mMetaData != nullptr) scene.mMetaData->Get(AI_METADATA_SOURCE_FORMAT, format);
    if (std::string_view(format.C_Str()).rfind("glTF", 0) == 0) {
        model.metres_per_unit = 1;
        model.up = "y";
    }
    const std::optional<double> unit = stated_number(scene, "UnitScaleFactor");
    if (!unit) return;
    // Later versions of Assimp turn and scale the root by these, and the file's own axes are
    // wanted.
    scene.mRootNode->mTransformation = {};
    if (*unit > 1e-12 && *unit < 1e12) model.metres_per_unit = *unit / 100;
    const double axis = stated_number(scene, "UpAxis").value_or(-1);
    if (axis >= 0 && axis <= 2) {
        model.up = stated_number(scene, "UpAxisSign").value_or(1) < 0 ? "-" : "";
        model.up += "xyz"[static_cast<int>(axis)];
    }
}

ModelFile failure(const std::string& path, const std::string& reason) {
    return {{}, {}, "cannot read " + path + ": " + reason};
}

} // namespace

ModelFile read_model(const std::string& path) {
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(path, error);
    if (error) return failure(path, error.message());
    if (size == 0) return failure(path, "the file is empty");
    if (size > most_file_bytes) return failure(path, "the file is larger than 1 GiB");
    std::ostringstream bytes;
    if (!(bytes << std::ifstream(path, std::ios::binary).rdbuf()))
        return failure(path, "it cannot be opened");
    std::optional<std::string> text = to_utf8(bytes.str());
    if (!text) return failure(path, "its UTF-16 is damaged");

    Assimp::Importer importer;
    importer.SetIOHandler(new ModelSource(path, plain_text(std::move(*text))));
    const aiScene* scene = importer.ReadFile(path, 0);
    if (scene != nullptr && !indices_are_in_range(*scene)) {
        return failure(path, "a face is empty, or has an index out of range");
    }
    if (scene != nullptr) scene = importer.ApplyPostProcessing(aiProcess_Triangulate);
    if (scene == nullptr || scene->mRootNode == nullptr)
        return failure(path, importer.GetErrorString());
    ModelFile model;
    read_unit_and_up(*scene, model);
    add_node(*scene, *scene->mRootNode, {}, model);
    return model.indices.empty() ? failure(path, "it has no faces") : model;
}

} // namespace demo

#include "support/checks.hpp"

#include <ambient/core/result.hpp>

#include <memory>

namespace {

using ambient::Error;
using ambient::ErrorCode;
using ambient::Result;

TEST_CASE("a result owns its value once, through copies, moves and assignment") {
    using Shared = Result<std::shared_ptr<int>>;
    const auto value = std::make_shared<int>(7);
    const Shared refusal = Error(ErrorCode::degenerate, "no value", 3);
    {
        Shared first = value, second = first;
        CHECK(value.use_count() == 3);
        second = refusal;
        CHECK(value.use_count() == 2);
        CHECK(support::refused(second, "no value"));
        CHECK(second.error().index() == 3);
        second = std::move(first);
        CHECK(value.use_count() == 2);
        const Shared& same = second;
        second = same;
        CHECK(**second == 7);
        CHECK(*second.error().message() == '\0');
    }
    CHECK(value.use_count() == 1);
}

TEST_CASE("a result carries a value that can only be moved") {
    Result<std::unique_ptr<int>> first = std::make_unique<int>(5);
    Result<std::unique_ptr<int>> second = std::move(first);
    CHECK(**std::move(second) == 5);
}

} // namespace

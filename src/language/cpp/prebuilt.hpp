// What the cache holds: this file as a precompiled header, and as an object without `extern`.
// Most of a build would otherwise go on compiling the same checked containers again.

// These headers cost each build time, even precompiled. A file that uses one goes without the cache.
#define _GLIBCXX_FILESYSTEM
#define _GLIBCXX_FUTURE
#define _GLIBCXX_MEMORY_RESOURCE
#define _GLIBCXX_REGEX
#include "driver.hpp"

#if defined(_GLIBCXX_DEBUG) && defined(__GLIBCXX__) && !defined(__clang__)
#ifndef NQUEENS_EXTERN
#define NQUEENS_EXTERN extern
#endif

// A checked container is built on a plain one.
#define NQUEENS_CONTAINER(type)                              \
    NQUEENS_EXTERN template class std::_GLIBCXX_STD_C::type; \
    NQUEENS_EXTERN template class std::__debug::type;

NQUEENS_EXTERN template class std::basic_string<char>;
NQUEENS_CONTAINER(vector<bool>)
NQUEENS_CONTAINER(vector<char>)
NQUEENS_CONTAINER(vector<int>)
NQUEENS_CONTAINER(vector<std::string>)
NQUEENS_CONTAINER(vector<std::vector<char>>)
NQUEENS_CONTAINER(vector<std::vector<int>>)
NQUEENS_CONTAINER(vector<std::vector<std::string>>)
NQUEENS_CONTAINER(set<int>)
NQUEENS_CONTAINER(unordered_set<int>)
NQUEENS_EXTERN template void nqueens_judge_::report(const std::vector<std::vector<std::string>>&);
#endif

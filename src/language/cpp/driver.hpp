// Comes in front of the user's file.
#undef _LIBCPP_HARDENING_MODE
#define _LIBCPP_HARDENING_MODE _LIBCPP_HARDENING_MODE_DEBUG
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <iostream>
#include <string_view>
#include <utility>

// LeetCode offers the whole library. A file whose own names clash with it is built without.
#if defined(NQUEENS_OWN_INCLUDES)
#elif defined(__GLIBCXX__)
#include <bits/stdc++.h>
#else
#include <algorithm>
#include <array>
#include <bit>
#include <bitset>
#include <cassert>
#include <climits>
#include <cmath>
#include <cstring>
#include <deque>
#include <fstream>
#include <functional>
#include <iomanip>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <optional>
#include <queue>
#include <random>
#include <ranges>
#include <set>
#include <sstream>
#include <stack>
#include <stdexcept>
#include <string>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <vector>
#endif

#include "watch.hpp"

namespace nqueens_judge_ {

// The user's globals are made before the first call, so until then there is no bound.
inline long variant, steps, budget = 1L << 30, hits[4096];
inline std::FILE* answers;
inline std::chrono::steady_clock::time_point started;

struct OutOfSteps {};

inline void step(int counter) {
    ++hits[counter];
    if (++steps > budget) throw OutOfSteps();
}

inline void write_hits() {
    std::fprintf(answers, " %ld", hits[0]);
    for (long i = 1, total = hits[0]; i < 4096 && total < steps; total += hits[i++]) {
        std::fprintf(answers, ",%ld", hits[i]);
    }
}

inline void write_text(std::string_view text) {
    std::fputc('"', answers);
    for (unsigned char symbol : text) {
        bool plain = symbol >= ' ' && symbol != '"' && symbol != '\\';
        if (plain) {
            std::fputc(symbol, answers);
        } else {
            std::fprintf(answers, "\\x%02x", symbol);
        }
    }
    std::fputc('"', answers);
}

template <typename Value>
void write(const Value& value) {
    if constexpr (std::is_same_v<Value, char>) {
        write_text(std::string_view(&value, 1));
    } else if constexpr (std::is_convertible_v<Value, std::string_view>) {
        write_text(value);
    } else if constexpr (std::is_convertible_v<Value, long long>) {
        std::fprintf(answers, "%lld", static_cast<long long>(value));
    } else if constexpr (std::is_convertible_v<Value, std::pair<long long, long long>>) {
        const std::pair<long long, long long> square = value;
        std::fprintf(answers, "[%lld,%lld]", square.first, square.second);
    } else {
        std::fputc('[', answers);
        for (const auto& item : value) {
            write(item);
            std::fputc(',', answers);
        }
        std::fputc(']', answers);
    }
}

template <typename Answer>
void report(const Answer& answer) {
    std::chrono::nanoseconds nanos = std::chrono::steady_clock::now() - started;
    std::cout.flush();
    std::fprintf(answers, "answer %lld", static_cast<long long>(nanos.count()));
    write_hits();
    std::fputc(' ', answers);
    write(answer);
    std::fputc('\n', answers);
    std::fflush(answers);
}

// Reads the next call's three numbers, and gives its n, or 0 after the last.
inline int next_call() {
    static char* rest = std::getenv("NQUEENS_CALLS");
    // Binary, so that a line ends in one byte on Windows too.
    if (!answers) answers = std::fopen(std::getenv("NQUEENS_ANSWERS"), "ab");
    variant = std::strtol(rest, &rest, 10);
    int n = std::strtol(rest, &rest, 10);
    budget = std::strtol(rest, &rest, 10);
    steps = 0;
    for (long& count : hits) count = 0;
    started = std::chrono::steady_clock::now();
    return n;
}

inline void report_spin() {
    std::fputs("spin", answers);
    write_hits();
    std::fputc('\n', answers);
    std::fflush(answers);
}

inline void serve(void (*call)(int)) {
    // Unbuffered, so that a crash loses no prints.
    std::setvbuf(stdout, nullptr, _IONBF, 0);
    long failed = -1;
    while (int n = next_call()) {
        try {
            if (variant != failed) call(n);
        } catch (OutOfSteps) {
            report_spin();
            failed = variant;
        }
    }
}

// Lives for as long as the user's own `main` runs.
struct WholeProgram {
    WholeProgram() {
        next_call();
        // Nothing catches what `step` throws out of the user's own `main`.
        static std::terminate_handler usual = std::set_terminate([] {
            if (steps > budget) report_spin(), std::_Exit(0);
            usual();
        });
    }
    ~WholeProgram() { report(0); }
};

}  // namespace nqueens_judge_

#ifndef NQUEENS_OWN_INCLUDES
using namespace std;
#endif

// Comes in front of the user's file. Usage of the built program: program ANSWERS N...
#if __has_include(<bits/stdc++.h>)
#include <bits/stdc++.h>
#else
#include <algorithm>
#include <array>
#include <bitset>
#include <chrono>
#include <climits>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <functional>
#include <iostream>
#include <map>
#include <numeric>
#include <queue>
#include <set>
#include <stack>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>
#endif

namespace nqueens_driver_ {

// Appended to the user's file. It hands the answer to `report`.
void call(int n);

inline std::FILE* answers;
inline std::chrono::steady_clock::time_point started;

template <typename Value>
void write(const Value& value) {
    if constexpr (std::is_same_v<Value, char>) {
        write(std::string(1, value));
    } else if constexpr (std::is_convertible_v<Value, std::string_view>) {
        std::fputc('"', answers);
        for (unsigned char symbol : std::string_view(value)) {
            bool plain = symbol >= ' ' && symbol != '"' && symbol != '\\';
            std::fprintf(answers, plain ? "%c" : "\\x%02x", symbol);
        }
        std::fputc('"', answers);
    } else if constexpr (std::is_arithmetic_v<Value>) {
        std::fprintf(answers, "%lld", static_cast<long long>(value));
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
    std::fprintf(answers, "answer %lld ", static_cast<long long>(nanos.count()));
    write(answer);
    std::fputc('\n', answers);
    std::fflush(answers);
}

}  // namespace nqueens_driver_

int main(int count, char** arguments) {
    // Unbuffered, so that a crash loses no prints.
    std::setvbuf(stdout, nullptr, _IONBF, 0);
    nqueens_driver_::answers = std::fopen(arguments[1], "a");
    for (int i = 2; i < count; i++) {
        nqueens_driver_::started = std::chrono::steady_clock::now();
        nqueens_driver_::call(std::atoi(arguments[i]));
    }
}

using namespace std;
#define main users_main

// The probes of a watched run.
#include <cstdio>
#include <cstdlib>
#include <iterator>
#include <sstream>
#include <string>
#include <type_traits>

namespace nqueens_judge_watch {

struct State {
    long most_lines = 0, most_steps = 0, focus = -1, lines = 0, steps = 0, rounds = 0, frames = 0;
    std::string steering, seen;
    std::FILE* log = std::fopen("watched.log", "ab");

    State() { std::istringstream(std::getenv("NQUEENS_WATCH")) >> most_lines >> most_steps >> focus >> steering; }
};

// The user's own globals may call a probe before `main` starts, and after it ends.
inline State& state() {
    static State* const only = new State;
    return *only;
}

inline bool write(const std::string& text) {
    if (state().lines > state().most_lines) return false;
    std::fputs(text.c_str(), state().log);
    std::fflush(state().log);
    return false;
}

inline void stop(const char* reason) {
    state().lines = 0;
    write(reason);
    std::_Exit(0);
}

// A pointer does not know how much it points at, so it has no text.
template <typename Value>
std::string text_of(const Value&, long) {
    return "?";
}

template <typename Value, typename = std::enable_if_t<std::is_arithmetic_v<Value>>>
std::string text_of(const Value& value, int, int = 0) {
    if (std::is_same_v<Value, bool>) return value ? "true" : "false";
    if (std::is_same_v<Value, char> && value >= ' ') return {'\'', static_cast<char>(value), '\''};
    return std::to_string(value);
}

inline std::string text_of(const std::string& text, int) {
    return '"' + text.substr(0, text.find_first_of("\t\n")) + '"';
}

template <typename Pair>
auto text_of(const Pair& pair, int) -> decltype(pair.first, pair.second, std::string());

template <typename Items>
auto text_of(const Items& items, int) -> decltype(std::begin(items), std::string()) {
    std::string text;
    for (const auto& item : items) {
        if (text.size() > 400) break;
        text += (text.empty() ? "" : ", ") + text_of(item, 0);
    }
    return '{' + text + '}';
}

template <typename Pair>
auto text_of(const Pair& pair, int) -> decltype(pair.first, pair.second, std::string()) {
    return '{' + text_of(pair.first, 0) + ", " + text_of(pair.second, 0) + '}';
}

template <typename Value>
bool show(const Value& value) {
    return write('\t' + text_of(value, 0));
}

// No template takes an array whose length is a variable.
inline bool show(const volatile void*) { return write("\t?"); }

inline bool mark(long probe, const char* outcome = "") {
    state().lines++;
    return write('\n' + std::to_string(probe) + outcome);
}

inline long enter(long probe) {
    mark(probe);
    write('\t' + std::to_string(++state().frames));
    return state().frames;
}

inline bool begin(long probe) {
    if (state().rounds++ == state().focus) stop("");
    state().steps = 0;
    return mark(probe);
}

inline bool skips() {
    const std::string& steering = state().steering;
    std::size_t round = state().rounds;
    return !steering.empty() && (round > steering.size() || steering[round - 1] != '1');
}

inline bool asks(long probe) { return state().rounds == state().focus && !mark(probe); }

inline bool test(long probe, int echo, bool holds) {
    State& now = state();
    if (++now.steps > now.most_steps) stop("\nspin");
    std::size_t place = 2 * probe + holds;
    if (now.seen.size() <= place) now.seen.resize(place + 1);
    if (echo + holds >= 2 || now.rounds == now.focus || !now.seen[place]) mark(probe, holds ? "=1" : "=0");
    now.seen[place] = 1;
    return holds;
}

}  // namespace nqueens_judge_watch

// Comes before each of a student's files that has our hooks in it. It keeps to C++11, as some courses do.
#ifndef NW_PRELUDE
#define NW_PRELUDE
#include <type_traits>

#include "habits.h"

namespace nw {
enum Part { FILL, SHUFFLE, MATCHING, DISPLAY };
// Calls a student's function on a table of this length, and gives its result as a number.
using Call = int (*)(int* table, int length);

// While main is tried, these stand in for the student's functions.
extern bool stands_in[4];
void fill(int* wheel);
void shuffle(int* table, long length);
bool matching(const int* wheel);
void display(const int* wheel);

// The first thing in main. If one function is being tried, it does that and ends the program.
void begin();
bool offer(Part part, Call call);
bool constant(const char* name, long value, bool is_constant);
struct Absent {};
inline bool constant(const char*, Absent, bool) { return false; }

using Wheel = int[11];
template <int N> struct Rank : Rank<N - 1> {};
template <> struct Rank<0> {};

// The ways to pass a table, with the best first.
template <class F> auto pass(F f, int* table, int length, Rank<2>) -> decltype(f(table, length)) { return f(table, length); }
template <class F> auto pass(F f, int* table, int length, Rank<1>) -> decltype(f(length, table)) { return f(length, table); }
template <class F> auto pass(F f, int* table, int, Rank<0>) -> decltype(f(*reinterpret_cast<Wheel*>(table))) {
    return f(*reinterpret_cast<Wheel*>(table));
}

template <class F> auto call(int* table, int length, Rank<1>) -> decltype(static_cast<bool>(pass(F{}, table, length, Rank<2>{})) + 0) {
    return static_cast<bool>(pass(F{}, table, length, Rank<2>{}));
}
template <class F> int call(int* table, int length, Rank<0>) {
    pass(F{}, table, length, Rank<2>{});
    return -1;
}

template <class F> auto offer_any(Part part, F f, int) -> decltype(pass(f, nullptr, 0, Rank<2>{}), true) {
    return offer(part, [](int* table, int length) -> int { return call<F>(table, length, Rank<1>{}); });
}
template <class F> bool offer_any(Part, F, long) { return false; }
}

#define NW_JOIN(a, b) a##b
#define NW_NAMED(number) NW_JOIN(nw_hook_, number)
#define NW_AT_START(work) static const bool NW_NAMED(__COUNTER__) = work;
#define NW_OFFER(part, name) NW_OFFER_AS(NW_NAMED(__COUNTER__), part, name)
#define NW_OFFER_AS(Caller, part, name) \
    namespace { struct Caller { \
        template <class... NwAll> auto operator()(NwAll&&... nw_all) const -> decltype(name(nw_all...)) { return name(nw_all...); } \
    }; } \
    NW_AT_START(nw::offer_any(nw::part, Caller{}, 0))
#define NW_IS_CONSTANT(name) !std::is_assignable<decltype((name)), int>::value
#define NW_CONSTANT(name) NW_AT_START(nw::constant(#name, name, NW_IS_CONSTANT(name)))
// `::name` is the student's if there is one, and only otherwise ours.
#define NW_LOOK_FOR(name) \
    namespace nw_absent { static const nw::Absent name{}; } \
    using namespace nw_absent; \
    NW_AT_START(nw::constant(#name, ::name, NW_IS_CONSTANT(::name)))
#define NW_STANDS_IN(part) (!__builtin_is_constant_evaluated() && nw::stands_in[nw::part])
#endif

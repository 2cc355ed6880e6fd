// Linked with a student's program: our clock and rand(), the sound functions, and the calls that try one function.
// It only reports, on lines of standard error that start "@nw". The judging is done outside this process.
// NW_TRIAL is "KIND CLOCK NUMBER…", as `trial.rs` writes it.
#include <csignal>
#include <cstring>
#include <iostream>
#include <sys/time.h>
#include <unistd.h>

#include "prelude.h"

namespace {
const long CPU_MICROSECONDS = 250000;
char kind[16];
long second;
const char* numbers = "";
nw::Call calls[4];
unsigned ring[34], at;

void report(const char* what, const int* values = nullptr, int count = 0) {
    char line[512];
    int length = snprintf(line, sizeof line, "\n@nw %s", what);
    for (int i = 0; i < count; i++) length += snprintf(line + length, sizeof line - length, " %d", values[i]);
    line[length++] = '\n';
    if (write(2, line, length) < 0) _exit(1);
}

void report(const char* what, int value) { report(what, &value, 1); }

// The GNU C library's generator, as `rand.rs` has it.
int step() {
    at = (at + 1) % 34;
    ring[at] = ring[(at + 3) % 34] + ring[(at + 31) % 34];
    return ring[at] >> 1;
}

void seed(unsigned value) {
    ring[0] = value == 0 ? 1 : value;
    for (int i = 1; i < 31; i++) ring[i] = (16807LL * static_cast<int>(ring[i - 1]) % 2147483647 + 2147483647) % 2147483647;
    for (int i = 31; i < 34; i++) ring[i] = ring[i - 31];
    at = 33;
    for (int i = 0; i < 310; i++) step();
}

void limit_time(long microseconds) {
    itimerval timer = {{0, 0}, {0, microseconds}};
    setitimer(ITIMER_PROF, &timer, nullptr);
}

// Before any of the student's code, which may start in a global's constructor.
__attribute__((constructor(101))) void prepare() {
    const char* trial = getenv("NW_TRIAL");
    int length = 0;
    if (trial && sscanf(trial, "%15s %ld%n", kind, &second, &length) == 2) numbers = trial + length;
    nw::stands_in = strcmp(kind, "main") == 0;
    seed(1);
    signal(SIGPROF, [](int) {
        report("endless");
        _exit(1);
    });
    limit_time(CPU_MICROSECONDS);
}

int next_number() {
    char* rest;
    int number = strtol(numbers, &rest, 10);
    numbers = rest;
    return number;
}

// Each table is a seed, a length and its values. It has memory of just its size, so that a step past its end is caught.
void try_tables(nw::Call call) {
    while (*numbers) {
        seed(next_number());
        int length = next_number();
        int* table = new int[length];
        for (int i = 0; i < length; i++) table[i] = next_number();
        report("call");
        report("result", call(table, length));
        report("table", table, length);
        delete[] table;
    }
}
}

// The C library declares these as not throwing on some systems, so they take their names by label.
#define NW_TEXT(prefix) #prefix
#define NW_SYMBOL(prefix, name) asm(NW_TEXT(prefix) #name)
#define NW_REPLACE(result, name, parameters) \
    result our_##name parameters NW_SYMBOL(__USER_LABEL_PREFIX__, name); \
    result our_##name parameters

NW_REPLACE(int, rand, ()) {
    if (strcmp(kind, "runs") != 0) report("rand");
    return step();
}
NW_REPLACE(void, srand, (unsigned value)) {
    report("srand", value);
    seed(value);
}
NW_REPLACE(time_t, time, (time_t* copy)) {
    report("clock");
    return copy ? *copy = second : second;
}
NW_REPLACE(int, clock_gettime, (clockid_t, timespec* now)) {
    *now = {our_time(nullptr), 0};
    return 0;
}
NW_REPLACE(int, system, (const char*)) { return 0; }
NW_REPLACE(unsigned, sleep, (unsigned)) { return 0; }
NW_REPLACE(int, usleep, (unsigned)) { return 0; }
NW_REPLACE(int, nanosleep, (const timespec*, timespec*)) { return 0; }

// The sanitizer needs time to look up a line.
extern "C" void __asan_on_error() { limit_time(0); }

bool nw::stands_in;

void nw::fill(int* wheel) {
    report("fill");
    for (int i = 0; i < 11; i++) wheel[i] = i + 1;
}

void nw::shuffle(int* table, long length) {
    report("shuffle", length);
    for (int a = 0; a < length && length <= 11; a++) std::swap(table[a], table[step() % length]);
}

bool nw::matching(const int* wheel) {
    bool is_solved = true;
    for (int i = 1; i < 5; i++) is_solved = is_solved && wheel[i] + wheel[i + 5] == wheel[0] + wheel[5];
    report("matching", is_solved);
    return is_solved;
}

void nw::display(const int* wheel) {
    report("display", wheel, 11);
    std::cout.flush();
    printf("* Outside circles (clockwise from the top):\n\n");
    for (int i = 0; i < 10; i++) printf("%4d", wheel[i]);
    printf("\n\n\n* Center circle: %d\n", wheel[10]);
    fflush(stdout);
}

bool nw::offer(Part part, Call call) { return (calls[part] = call); }

bool nw::constant(const char* name, long value, bool is_constant) {
    int both[] = {static_cast<int>(value), is_constant};
    report(name, both, 2);
    return true;
}

void nw::begin() {
    const char* kinds[] = {"fill", "shuffle", "matching", "display"};
    for (int part = FILL; part <= DISPLAY; part++) {
        if (strcmp(kind, kinds[part]) != 0) continue;
        if (calls[part]) try_tables(calls[part]);
        else report("uncallable");
        exit(0);
    }
}

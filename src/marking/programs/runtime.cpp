// Linked with a student's program: our clock and rand(), the sound functions, and the calls that try one function.
// It only reports, on standard error, in lines that start with "@nw" and a key. The judging is done outside this process.
// NW_TRIAL is "KEY KIND CLOCK NUMBER…", as `trial.rs` writes it.
#include <csignal>
#include <cstring>
#include <iostream>
#include <sys/time.h>
#include <unistd.h>

#include "prelude.h"

namespace {
const long CPU_MICROSECONDS = 250000;
char key[16], kind[16];
long second;
const char* numbers = "";
nw::Call calls[4];
unsigned ring[34], at;
long clock_reads;
bool has_paused, has_result;
const char* own_path = "";

void report(const char* what, const int* values = nullptr, int count = 0) {
    char line[512];
    int length = snprintf(line, sizeof line, "@nw%s %s", key, what);
    for (int i = 0; i < count; i++) length += snprintf(line + length, sizeof line - length, " %d", values[i]);
    line[length++] = '\n';
    if (write(2, line, length) < 0) _exit(1);
}

void report(const char* what, int value) { report(what, &value, 1); }

// There is no input, so any read leaves its mark on the stream.
void report_input() {
    static bool is_reported;
    if (is_reported || !(has_paused || feof(stdin) || ferror(stdin) || std::cin.eof() || std::cin.bad())) return;
    is_reported = true;
    report("input");
}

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

bool should_stand_in(int part) { return strcmp(kind, "main") == 0 || (strcmp(kind, "runs-filled") == 0 && part == nw::FILL); }

// A sound function that is called at any other time would be doing the student's work.
void enter(nw::Part part) {
    if (should_stand_in(part)) return;
    report("trespass");
    _exit(1);
}

// Before any of the student's code, which may start in a global's constructor.
__attribute__((constructor(101))) void prepare(int, char** arguments) {
    static std::ios_base::Init streams;
    own_path = arguments[0];
    char* trial = getenv("NW_TRIAL");
    int length = 0;
    if (trial && sscanf(trial, "%15s %15s %ld%n", key, kind, &second, &length) == 3) {
        numbers = strdup(trial + length);
        // The student's code learns neither the key nor what is being tried.
        memset(trial, 0, strlen(trial));
        unsetenv("NW_TRIAL");
    }
    for (int part = nw::FILL; part <= nw::DISPLAY; part++) nw::stands_in[part] = should_stand_in(part);
    seed(1);
    signal(SIGPROF, [](int) {
        report_input();
        report("endless");
        _exit(1);
    });
    atexit([] {
        if (!has_result) report_input();
    });
    limit_time(CPU_MICROSECONDS);
}

// Has the compiler made a function with this name, as the linker spells it?
bool has_symbol(const char* name) {
    FILE* file = fopen(own_path, "rb");
    if (!file || fseek(file, 0, SEEK_END) != 0) _exit(1);
    size_t size = ftell(file);
    char* contents = new char[size];
    rewind(file);
    return memmem(contents, fread(contents, 1, size, file), name, strlen(name));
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
    static bool is_first = true;
    if (is_first || strncmp(kind, "runs", 4) != 0) report("rand");
    is_first = false;
    return step();
}
NW_REPLACE(void, srand, (unsigned value)) {
    report("srand", value);
    seed(value);
}
// The clock moves only as it is read, so a run is the same every time, and one that waits for it still ends.
NW_REPLACE(time_t, time, (time_t* copy)) {
    if (clock_reads == 0) report("clock");
    time_t now = second + clock_reads++ / 100;
    return copy ? *copy = now : now;
}
NW_REPLACE(int, clock_gettime, (clockid_t, timespec* now)) {
    // The fraction differs from second to second too, since some seed from that alone.
    long nanoseconds = clock_reads % 100 * 10000000 + second * 1234567 % 10000000;
    *now = {our_time(nullptr), nanoseconds};
    return 0;
}
NW_REPLACE(int, timespec_get, (timespec* now, int base)) { return our_clock_gettime(CLOCK_REALTIME, now), base; }
NW_REPLACE(int, gettimeofday, (timeval* now, void*)) {
    timespec fine;
    our_clock_gettime(CLOCK_REALTIME, &fine);
    now->tv_sec = fine.tv_sec;
    now->tv_usec = fine.tv_nsec / 1000;
    return 0;
}
NW_REPLACE(clock_t, clock, ()) {
    static clock_t ticks;
    return ticks += CLOCKS_PER_SEC / 100;
}
NW_REPLACE(int, system, (const char* command)) {
    has_paused = has_paused || (command && strncasecmp(command, "pause", 5) == 0);
    return 0;
}
NW_REPLACE(unsigned, sleep, (unsigned)) { return 0; }
NW_REPLACE(int, usleep, (unsigned)) { return 0; }
NW_REPLACE(int, nanosleep, (const timespec*, timespec*)) { return 0; }

// The sanitizer needs time to look up a line.
extern "C" void __asan_on_error() { limit_time(0); }

bool nw::stands_in[4];

void nw::fill(int* wheel) {
    enter(FILL);
    report("fill");
    for (int i = 0; i < 11; i++) wheel[i] = i + 1;
}

void nw::shuffle(int* table, long length) {
    enter(SHUFFLE);
    report("shuffle", length);
    for (int a = 0; a < length && length <= 11; a++) std::swap(table[a], table[step() % length]);
}

bool nw::matching(const int* wheel) {
    enter(MATCHING);
    bool is_solved = true;
    for (int i = 1; i < 5; i++) is_solved = is_solved && wheel[i] + wheel[i + 5] == wheel[0] + wheel[5];
    report_input();
    report("matching", is_solved);
    return is_solved;
}

// `whole.rs` puts the course's layout in place of this mark.
void nw::display(const int* wheel) {
    enter(DISPLAY);
    report_input();
    has_result = true;
    report("display", wheel, 11);
    std::cout.flush();
    fputs("@nw display\n", stdout);
    fflush(stdout);
}

bool nw::offer(Part part, Call call) { return (calls[part] = call); }

bool nw::constant(const char* name, long value, bool is_constant) {
    int both[] = {static_cast<int>(value), is_constant};
    report(name, both, 2);
    return true;
}

void nw::begin() {
    if (strcmp(kind, "constants") == 0) exit(0);
    if (strcmp(kind, "symbol") == 0) {
        report("symbol", has_symbol(numbers + 1));
        exit(0);
    }
    const char* kinds[] = {"fill", "shuffle", "matching", "display"};
    for (int part = FILL; part <= DISPLAY; part++) {
        if (strcmp(kind, kinds[part]) != 0) continue;
        if (calls[part]) try_tables(calls[part]);
        else report("uncallable");
        exit(0);
    }
}

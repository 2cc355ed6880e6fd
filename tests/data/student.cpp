// The assignment as a student might write it. Each -D name below puts in one slip.
#include <cstdlib>
#include <ctime>
#include <iomanip>
#include <iostream>
using namespace std;

const int MAX_CIRCLES = 11;

void fillTheWheel(int wheel[]) {
#if defined(FROM_ZERO)
    for (int i = 0; i < MAX_CIRCLES; i++) wheel[i] = i;
#elif defined(UP_TO_TEN)
    for (int i = 0; i < MAX_CIRCLES - 1; i++) wheel[i] = i + 1;
#else
    for (int i = 0; i < MAX_CIRCLES; i++) wheel[i] = i + 1;
#endif
}

bool matchingSums(const int wheel[]) {
    for (int i = 1; i < 5; i++) {
        if (wheel[i] + wheel[i + 5] != wheel[0] + wheel[5]) return false;
#ifdef RETURNS_EARLY
        return true;
#endif
    }
    return true;
}

void randomizeTheContents(int items, int table[]) {
    int first = 0, end = items, range = items;
#if defined(STARTS_LATE)
    first = 1;
#elif defined(STOPS_EARLY)
    end = items - 1;
#elif defined(SMALL_RANGE)
    range = items - 1;
#elif defined(TEN_ITEMS)
    end = range = items - 1;
#endif
    for (int a = first; a < end; a++) {
        int b = rand() % range, held = table[a];
        table[a] = table[b];
#ifdef BROKEN_SWAP
        held = table[a];
#endif
        table[b] = held;
    }
}

void displayWheelContents(const int wheel[]) {
    int outside = 10, width = 4;
#if defined(ELEVEN_OUTSIDE)
    outside = 11;
#elif defined(NINE_OUTSIDE)
    outside = 9;
#elif defined(NARROW)
    width = 3;
#endif
    cout << "* Outside circles (clockwise from the top):\n\n";
    for (int i = 0; i < outside; i++) cout << setw(width) << wheel[i];
    cout << "\n\n\n* Center circle: " << wheel[10] << endl;
}

int main() {
    int wheel[MAX_CIRCLES] = {}, attempts = 0;
#ifndef NOT_SEEDED
    srand(time(NULL));
#endif
    fillTheWheel(wheel);
    while (!matchingSums(wheel)) {
#ifndef NEVER_COUNTS
        attempts++;
#endif
#ifdef REFILLS
        fillTheWheel(wheel);
#endif
        randomizeTheContents(MAX_CIRCLES, wheel);
    }
#ifdef ONE_OUT
    attempts++;
#endif
    cout << "After " << attempts << " unsuccessful attempts, the following solution was found:\n";
    displayWheelContents(wheel);
}

// A sound program, which goes the way of every student's before any is marked. `reference.rs` fills in what is in capitals.
#include <cstdlib>
#include <ctime>
#include <iomanip>
#include <iostream>
using namespace std;

const int MAX_CIRCLES = 11;
const int CENTER_CIRCLE_INDEX = 10;
// These stand here for a `given_matching` that does not declare them itself.
const int MAX_OUTER_CIRCLES = MAX_CIRCLES - 1;
const int STARTING_INDEX = 0;
const int OPPOSITE_SIDE_FACTOR = 5;

void fillTheWheel(int wheel[]) {
    for (int i = 0; i < MAX_CIRCLES; i++) wheel[i] = i + 1;
}

THE_MATCHING

void randomizeTheContents(int nbrOfItems, int table[]) {
    int temp, indexA, indexB;
    for (indexA = 0; indexA < nbrOfItems; indexA++) {
        indexB = rand() % nbrOfItems;
        temp = table[indexA];
        table[indexA] = table[indexB];
        table[indexB] = temp;
    }
}

void displayWheelContents(int wheel[]) {
    int shown[MAX_CIRCLES];
    for (int i = 0; i <= CENTER_CIRCLE_INDEX; i++) shown[i] = wheel[i];
    cout << THE_DISPLAY;
}

int main(void) {
    int wheel[MAX_CIRCLES];
    int attempts = 0;
    srand(time(NULL));
    fillTheWheel(wheel);
    while (!matchingSums(wheel)) {
        attempts++;
        randomizeTheContents(MAX_CIRCLES, wheel);
    }
    THE_RESULT
}

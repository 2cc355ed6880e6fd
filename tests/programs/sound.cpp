// The assignment, as a student who follows the course writes it. The tests restyle it, and break it.
#include <iostream>
#include <iomanip>
#include <cstdlib>
#include <ctime>
using namespace std;

const int MAX_CIRCLES = 11;
const int CENTER_CIRCLE_INDEX = 10;

void fillTheWheel(int wheel[]);
bool matchingSums(int wheel[]);
void randomizeTheContents(int nbrOfItems, int table[]);
void displayWheelContents(int wheel[]);

int main() {
    int wheel[MAX_CIRCLES];
    int attempts = 0;
    srand(time(NULL));
    fillTheWheel(wheel);
    while (!matchingSums(wheel)) {
        attempts++;
        randomizeTheContents(MAX_CIRCLES, wheel);
    }
    cout << "After " << attempts << " unsuccessful attempts, the following solution was found:" << endl;
    displayWheelContents(wheel);
    return 0;
}

void fillTheWheel(int wheel[]) {
    for (int i = 0; i < MAX_CIRCLES; i++) wheel[i] = i + 1;
}

bool matchingSums(int wheel[]) {
    const int STARTING_INDEX = 0, MAX_OUTER_CIRCLES = 10, OPPOSITE_SIDE_FACTOR = 5; // the names that the course gives
    int firstSum = wheel[STARTING_INDEX] + wheel[CENTER_CIRCLE_INDEX] + wheel[OPPOSITE_SIDE_FACTOR];
    for (int line = 1; line < MAX_OUTER_CIRCLES / 2; line++) {
        int nextSum = wheel[line] + wheel[CENTER_CIRCLE_INDEX] + wheel[line + OPPOSITE_SIDE_FACTOR];
        if (nextSum != firstSum) return false;
    }
    return true;
}

void randomizeTheContents(int nbrOfItems, int table[]) {
    for (int a = 0; a < nbrOfItems; a++) {
        int b = rand() % nbrOfItems;
        int kept = table[a]; table[a] = table[b]; table[b] = kept;
    }
}

void displayWheelContents(int wheel[]) {
    cout << "* Outside circles (clockwise from the top):" << endl << endl;
    for (int k = 0; k < CENTER_CIRCLE_INDEX; k++) cout << setw(4) << wheel[k];
    cout << endl << endl << endl << "* Center circle: " << wheel[CENTER_CIRCLE_INDEX] << endl;
}

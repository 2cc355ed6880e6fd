#ifndef WHEEL_H_INCLUDED
#define WHEEL_H_INCLUDED

const int MAX_CIRCLES = 11;
const int CENTER_CIRCLE_INDEX = 10;

void fillTheWheel(int wheel[]);
bool matchingSums(int wheel[]);
void randomizeTheContents(int nbrOfItems, int table[]);
void displayWheelContents(int wheel[]);

#endif // WHEEL_H_INCLUDED

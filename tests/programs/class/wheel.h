#ifndef WHEEL_H_INCLUDED
#define WHEEL_H_INCLUDED

const int MAX_CIRCLES = 11;
const int CENTER_CIRCLE_INDEX = 10;

void fillTheWheel(int wheel[]);
void displayWheelContents(int wheel[]);
void randomizeTheContents(int nbrOfItems, int table[]);
bool matchingSums(int wheel[]);

#endif

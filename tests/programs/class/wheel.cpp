#include "wheel.h"
#include <cstdlib>
#include <iomanip>
#include <iostream>

using std::cout;
using std::endl;

static void printRow(int values[], int count)
{
    for (int i = 0; i < count; i++)
    {
        cout.width(4);
        cout << values[i];
    }
    cout << endl;
}

void fillTheWheel(int wheel[])
{
    for (int i = MAX_CIRCLES - 1; i >= 0; i--)
        wheel[i] = i + 1;
}

GIVEN

void randomizeTheContents(int nbrOfItems, int table[])
{
    for (int indexA = 0; indexA <= nbrOfItems - 1; indexA++)
    {
        int indexB = rand() % nbrOfItems;
        int saved = table[indexB];
        table[indexB] = table[indexA];
        table[indexA] = saved;
    }
}

void displayWheelContents(int wheel[])
{
    cout << "* Outside circles (clockwise from the top):" << endl << endl;
    printRow(wheel, MAX_CIRCLES - 1);
    cout << endl << endl << "* Center circle: " << wheel[CENTER_CIRCLE_INDEX] << endl;
}

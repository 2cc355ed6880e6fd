#include "wheel.h"
#include <cstdlib>
#include <iostream>

using std::cout;

static void printRow(const int values[], int count)
{
    for (int i = 0; i < count; i++)
    {
        cout.width(4);
        cout << values[i];
    }
    cout << '\n';
}

static void trade(int& first, int& second)
{
    int temp = first;
    first = second;
    second = temp;
}

void fillTheWheel(int wheel[])
{
    for (int i = MAX_CIRCLES - 1; i >= 0; i--)
        wheel[i] = i + 1;
}

void displayWheelContents(int wheel[])
{
    cout << "* Outside circles (clockwise from the top):\n\n";
    printRow(wheel, MAX_CIRCLES - 1);
    cout << "\n\n* Center circle: " << wheel[CENTER_CIRCLE_INDEX] << '\n';
}

void randomizeTheContents(int nbrOfItems, int table[])
{
    for (int indexA = 0; indexA < nbrOfItems; indexA++)
    {
        int indexB = rand() % nbrOfItems;
        trade(table[indexA], table[indexB]);
    }
}

GIVEN

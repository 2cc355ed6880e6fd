// Number wheel. Each step is done just as the design lists it.
#include <iostream>
#include <iomanip>
#include <cstdlib>
#include <ctime>
using namespace std;

const int MAX_CIRCLES = 11;
const int CENTER_CIRCLE_INDEX = 10;

void fillTheWheel(int wheel[]);
void displayWheelContents(int wheel[]);
void randomizeTheContents(int nbrOfItems, int table[]);
bool matchingSums(int wheel[]);

int main(void)
{
	int wheel[MAX_CIRCLES];
	int iterations = 0;

	srand(time(NULL));
	fillTheWheel(wheel);

	while (!matchingSums(wheel))
	{
		iterations++;
		randomizeTheContents(MAX_CIRCLES, wheel);
	}

	cout << "After " << iterations << " unsuccessful attempts, the following solution was found:" << endl;
	displayWheelContents(wheel);
	return 0;
}

void fillTheWheel(int wheel[])
{
	for (int index = 0; index < MAX_CIRCLES; index++)
	{
		wheel[index] = index + 1;
	}
}

void displayWheelContents(int wheel[])
{
	cout << "* Outside circles (clockwise from the top):" << endl;
	cout << endl;
	for (int index = 0; index <= MAX_CIRCLES - 1; index++)
	{
		cout << setw(4) << wheel[index];
	}
	cout << endl << endl;
	cout << "* Center circle: " << wheel[CENTER_CIRCLE_INDEX] << endl;
}

void randomizeTheContents(int nbrOfItems, int table[])
{
	int temp;
	int indexA;
	int indexB;
	for (indexA = 0; indexA < nbrOfItems; indexA++)
	{
		indexB = rand() % nbrOfItems;
		temp = table[indexA];
		table[indexA] = table[indexB];
		table[indexB] = temp;
	}
}

GIVEN

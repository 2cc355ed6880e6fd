/*****************************************
 * Program 7 - Number Wheel
 * Puts 1-11 in the wheel so the lines match {finally!}
 *****************************************/
#include <iostream>
#include <iomanip>
#include <ctime>
using namespace std;

const int MAX_CIRCLES = 11;          //size of array
const int CENTER_CIRCLE_INDEX = 10;  //the middle one

void fillTheWheel(int[]);
bool matchingSums(int[]);
void randomizeTheContents(int, int[]);
void displayWheelContents(int[]);

int main()
{
	int theWheel[MAX_CIRCLES];
	int counter = 0;

	srand((unsigned)time(0));
	fillTheWheel(theWheel);

	while (matchingSums(theWheel) == false)
	{
		counter = counter + 1;
		randomizeTheContents(MAX_CIRCLES, theWheel);
	}

	cout << "After " << counter << " unsuccessful attempts, ";
	cout << "the following solution was found:\n";
	displayWheelContents(theWheel);

	system("pause");
	return 0;
}

void fillTheWheel(int theWheel[])
{
	for (int x = 1; x <= MAX_CIRCLES; x++)
	{
		theWheel[x - 1] = x;
	}
}

GIVEN

void randomizeTheContents(int nbrOfItems, int table[])
{
	int indexA, indexB, temp;
	for (indexA = 0; indexA < nbrOfItems; indexA++)
	{
		indexB = rand() % nbrOfItems;
		temp = table[indexA];
		table[indexA] = table[indexB];
		table[indexB] = temp;
	}
}

void displayWheelContents(int theWheel[])
{
	cout << "* Outside circles (clockwise from the top):\n\n";
	for (int x = 0; x < CENTER_CIRCLE_INDEX; x++)
		cout << setw(4) << theWheel[x];
	cout << "\n\n\n";
	cout << "* Center circle: " << theWheel[CENTER_CIRCLE_INDEX] << "\n";
}

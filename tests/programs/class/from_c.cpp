#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define MAX_CIRCLES 11
#define CENTER_CIRCLE_INDEX 10
#define DEBUG 0

void swap(int *a, int *b) { int t = *a; *a = *b; *b = t; }

void fillTheWheel(int *w)
{
    int i = 0;
    while (i < MAX_CIRCLES) { w[i] = i + 1; i++; }
}

GIVEN

void randomizeTheContents(int nbrOfItems, int *table)
{
    int a;
    for (a = 0; a < nbrOfItems; a++) swap(&table[a], &table[rand() % nbrOfItems]);
}

void displayWheelContents(int *w)
{
    int i;
    puts("* Outside circles (clockwise from the top):\n");
    for (i = 0; i < CENTER_CIRCLE_INDEX; i++) printf("%4d", w[i]);
    printf("\n\n\n* Center circle: %d\n", w[CENTER_CIRCLE_INDEX]);
}

int main(void)
{
    int w[MAX_CIRCLES], n = 0;
    srand(time(NULL));
    fillTheWheel(w);
    while (!matchingSums(w)) {
        n++;
#if DEBUG
        displayWheelContents(w);
#endif
        randomizeTheContents(MAX_CIRCLES, w);
    }
    printf("After %d unsuccessful attempts, the following solution was found:\n", n);
    displayWheelContents(w);
    return 0;
}

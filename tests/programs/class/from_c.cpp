/* The wheel, by someone who learnt C first. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define MAX_CIRCLES 11
#define CENTER_CIRCLE_INDEX 10
#define VERBOSE 0

GIVEN

void fillTheWheel(int *w)
{
    int i;
    for (i = 0; i < MAX_CIRCLES; i++) w[i] = i + 1;
}

void displayWheelContents(int *w)
{
    int i;
    printf("* Outside circles (clockwise from the top):\n");
    printf("\n");
    for (i = 0; i < CENTER_CIRCLE_INDEX; i++) printf("%4d", w[i]);
    printf("\n\n\n");
    printf("* Center circle: %d\n", w[CENTER_CIRCLE_INDEX]);
}

void randomizeTheContents(int nbrOfItems, int *table)
{
    int temp, indexA, indexB;
    for (indexA = 0; indexA < nbrOfItems; indexA++) {
        indexB = rand() % nbrOfItems;
        temp = table[indexA];
        table[indexA] = table[indexB];
        table[indexB] = temp;
    }
}

int main(void)
{
    int w[MAX_CIRCLES], n = 0;
    srand(time(NULL));
    fillTheWheel(w);
    while (!matchingSums(w)) {
        n = n + 1;
#if VERBOSE
        displayWheelContents(w);
#endif
        randomizeTheContents(MAX_CIRCLES, w);
    }
    printf("After %d unsuccessful attempts, the following solution was found:\n", n);
    displayWheelContents(w);
    return 0;
}

#include <cstdlib>
#include <ctime>
#include <iostream>
#include "wheel.h"

int main(void)
{
    int wheel[MAX_CIRCLES];
    unsigned int failures = 0;
    srand(time(nullptr));
    fillTheWheel(wheel);
    while (!matchingSums(wheel))
    {
        failures++;
        randomizeTheContents(MAX_CIRCLES, wheel);
    }
    std::cout << "After " << failures << " unsuccessful attempts, the following solution was found:" << std::endl;
    displayWheelContents(wheel);
    return EXIT_SUCCESS;
}

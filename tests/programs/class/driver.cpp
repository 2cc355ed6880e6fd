#include <cstdlib>
#include <ctime>
#include <iostream>
#include "wheel.h"

int main()
{
    int wheel[MAX_CIRCLES];
    unsigned int failed = 0;
    srand(time(nullptr));
    fillTheWheel(wheel);
    while (true)
    {
        if (matchingSums(wheel))
            break;
        failed++;
        randomizeTheContents(MAX_CIRCLES, wheel);
    }
    std::cout << "After " << failed << " unsuccessful attempts, the following solution was found:" << std::endl;
    displayWheelContents(wheel);
    return EXIT_SUCCESS;
}

#include <cstdlib>
#include <ctime>
#include <iomanip>
#include <iostream>
#include <utility>

constexpr int MAX_CIRCLES{11};
constexpr int CENTER_CIRCLE_INDEX{MAX_CIRCLES - 1};

GIVEN

void fillTheWheel(int circles[MAX_CIRCLES]) {
  for (int i{0}; i < MAX_CIRCLES; ++i) {
    circles[i] = i + 1;
  }
}

void randomizeTheContents(const int nbrOfItems, int table[]) {
  for (int indexA{0}; indexA != nbrOfItems; ++indexA) {
    const int indexB{std::rand() % nbrOfItems};
    std::swap(table[indexA], table[indexB]);
  }
}

void displayWheelContents(const int circles[MAX_CIRCLES]) {
  std::cout << "* Outside circles (clockwise from the top):" << '\n' << '\n';
  for (int i{0}; i < CENTER_CIRCLE_INDEX; ++i) {
    std::cout << std::setw(4) << circles[i];
  }
  std::cout << '\n' << '\n' << '\n' << "* Center circle: " << circles[CENTER_CIRCLE_INDEX] << std::endl;
}

int main(int argc, const char * argv[]) {
  std::srand(static_cast<unsigned int>(std::time(nullptr)));
  int circles[MAX_CIRCLES]{};
  fillTheWheel(circles);
  long attempts{0};
  for (; !matchingSums(circles); ++attempts) {
    randomizeTheContents(MAX_CIRCLES, circles);
  }
  std::cout << "After " << attempts << " unsuccessful attempts, the following solution was found:" << std::endl;
  displayWheelContents(circles);
}

#include <cstdlib>
#include <ctime>
#include <iomanip>
#include <iostream>
#include <utility>

constexpr int MAX_CIRCLES{11};
constexpr int CENTER_CIRCLE_INDEX{MAX_CIRCLES - 1};

void fillTheWheel(int circles[]) {
  for (int value{1}; value <= MAX_CIRCLES; ++value) {
    circles[value - 1] = value;
  }
}

void displayWheelContents(const int circles[]) {
  std::cout << "* Outside circles (clockwise from the top):\n\n";
  for (int i{0}; i < MAX_CIRCLES - 1; ++i) {
    std::cout << std::setw(4) << circles[i];
  }
  std::cout << "\n\n\n* Center circle: " << circles[CENTER_CIRCLE_INDEX] << '\n';
}

void randomizeTheContents(const int nbrOfItems, int table[]) {
  for (int indexA{0}; indexA < nbrOfItems; ++indexA) {
    const int indexB{std::rand() % nbrOfItems};
    std::swap(table[indexA], table[indexB]);
  }
}

GIVEN

int main() {
  int circles[MAX_CIRCLES]{};
  long attempts{0};
  std::srand(static_cast<unsigned>(std::time(nullptr)));
  fillTheWheel(circles);
  while (!matchingSums(circles)) {
    ++attempts;
    randomizeTheContents(MAX_CIRCLES, circles);
  }
  std::cout << "After " << attempts << " unsuccessful attempts, the following solution was found:\n";
  displayWheelContents(circles);
}

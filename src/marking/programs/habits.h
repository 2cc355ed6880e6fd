// Comes before each of a student's files: what Visual Studio gives without being asked.
#pragma once
#include <cstdio>
#include <cstdlib>
#include <ctime>

inline int _getch() { return getchar(), '\n'; }
inline int getch() { return _getch(); }
inline void Sleep(unsigned long) {}
inline int SetConsoleCP(unsigned) { return 1; }
inline int SetConsoleOutputCP(unsigned) { return 1; }
const unsigned CP_UTF8 = 65001;
using _TCHAR = char;
using TCHAR = char;
#define printf_s printf

// Stands for the code that the course gives. Each program has it pasted in place of its line GIVEN.
bool matchingSums(int wheel[])
{
    const int STARTING_INDEX = 0;
    const int MAX_OUTER_CIRCLES = 10;
    const int OPPOSITE_SIDE_FACTOR = 5;
    int firstSum = wheel[STARTING_INDEX] + wheel[CENTER_CIRCLE_INDEX] + wheel[STARTING_INDEX + OPPOSITE_SIDE_FACTOR];
    for (int i = STARTING_INDEX + 1; i < MAX_OUTER_CIRCLES / 2; i++)
    {
        int nextSum = wheel[i] + wheel[CENTER_CIRCLE_INDEX] + wheel[i + OPPOSITE_SIDE_FACTOR];
        if (nextSum != firstSum)
            return false; // this line is different
    }
    return true;
}

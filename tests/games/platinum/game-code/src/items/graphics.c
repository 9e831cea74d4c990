static const u8 sBallIDToPaletteNum[] = { 0, 1, 1 };

static const int sBallThrowGraphics[][2] = {
    { 10, 11 },
    { 12, 13 },
};

const Plant gBerryGraphicsTable[] = {
    { 1, 2, 3 },
    { 4, 5, 6 },
};

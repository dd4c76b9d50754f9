float haze(float height) {
    if (height > 0.25) {
        return 0.0;
    }
    return 1.0 - 4.0 * height;
}

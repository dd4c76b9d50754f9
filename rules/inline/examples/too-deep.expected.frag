// fires: inline.too-deep
#version 450
layout(location = 0) in float x;
layout(location = 0) out float y;

void mark() {
    if (x > 0.0) { if (x > 1.0) { if (x > 2.0) { if (x > 3.0) { if (x > 4.0) { if (x > 5.0) {
    if (x > 6.0) { if (x > 7.0) { if (x > 8.0) { if (x > 9.0) { if (x > 10.0) { if (x > 11.0) {
    if (x > 12.0) { if (x > 13.0) { if (x > 14.0) { if (x > 15.0) { if (x > 16.0) { if (x > 17.0) {
    if (x > 18.0) { if (x > 19.0) { if (x > 20.0) { if (x > 21.0) { if (x > 22.0) { if (x > 23.0) {
    if (x > 24.0) { if (x > 25.0) { if (x > 26.0) { if (x > 27.0) { if (x > 28.0) { if (x > 29.0) {
        y = 1.0;
    }}}}}}}}}}}}}}}}}}}}}}}}}}}}}}
}

void main() {
    y = 0.0;
    if (x > 0.0) { if (x > 1.0) { if (x > 2.0) { if (x > 3.0) { if (x > 4.0) { if (x > 5.0) {
    if (x > 6.0) { if (x > 7.0) { if (x > 8.0) { if (x > 9.0) { if (x > 10.0) { if (x > 11.0) {
    if (x > 12.0) { if (x > 13.0) { if (x > 14.0) { if (x > 15.0) { if (x > 16.0) { if (x > 17.0) {
    if (x > 18.0) { if (x > 19.0) { if (x > 20.0) { if (x > 21.0) { if (x > 22.0) { if (x > 23.0) {
    if (x > 24.0) { if (x > 25.0) { if (x > 26.0) { if (x > 27.0) { if (x > 28.0) { if (x > 29.0) {
        mark();
    }}}}}}}}}}}}}}}}}}}}}}}}}}}}}}
}

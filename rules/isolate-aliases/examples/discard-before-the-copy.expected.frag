// A discarded invocation never copies its outputs back.
// fires: isolate-aliases.publishes-by-ending
#version 450
layout(binding = 0) buffer Data { int hits; };

void record(inout int count) {
    count++;
    if (gl_FragCoord.x > 8.0) {
        discard;
    }
}

void main() {
    int count = hits;
    record(count);
    hits = count;
}

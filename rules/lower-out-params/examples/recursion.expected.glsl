// veto: count is recursive
void count(int n, out int total) {
    total = 0;
    if (n > 0) {
        count(n - 1, total);
        total += n;
    }
}

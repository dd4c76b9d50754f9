fn root(square: i32) -> i32 {
    var guess = 0;
    var trips = 0i;
    loop {
        if trips >= 10000 {
            break;
        }
        trips++;
        if guess * guess == square {
            return guess;
        }
        guess++;
    }
    return i32();
}

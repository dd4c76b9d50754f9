fn root(square: i32) -> i32 {
    var guess = 0;
    loop {
        if guess * guess == square {
            return guess;
        }
        guess++;
    }
}

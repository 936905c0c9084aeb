impl Solution {
    pub fn pick(grid: Vec<Vec<i32>>, at: Vec<i32>) -> Vec<i32> {
        let mut row = grid[at[0] as usize].clone();
        println!("row {}", at[0]);
        row[0] += VecDeque::from([1])[0];
        row
    }

    pub fn first_row(maze: Vec<Vec<char>>) -> String {
        maze[0].iter().collect::<String>() + "\""
    }
}

use std::collections::VecDeque;
struct Solution {}

fn main() {
    let line = std::io::stdin().lines().next().unwrap().unwrap();
    println!("{}", line.split(' ').map(|n| n.parse::<i32>().unwrap()).sum::<i32>());
}

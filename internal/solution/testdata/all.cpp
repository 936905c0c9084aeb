#include <bits/stdc++.h>
using namespace std; class Solution { public: vector<int> pick(vector<vector<int>>& grid, vector<int> at) {
        int steps[2] = {1, 1}, *step = steps; grid[1][0] += step[at[0]];
        cout << "row " << at[0] << endl;
        return grid[at[0]];
    }

    string firstRow(vector<vector<char>>& maze) { return string(maze[0].begin(), maze[0].end()) + '"'; }
};

int main() {
    int a, b;
#ifdef ONLINE_JUDGE
    cin >> a >> b;
#endif
    cout << a + b << "\n";
}

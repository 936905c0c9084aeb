#include <bits/stdc++.h>
using namespace std; class Solution { public: vector<int> pick(vector<vector<int>>& grid, vector<int> at) {
        int size = grid.data()[at[0]].size() + *(at.data() + at[0] / 2);
        cout << "row " << at[0] << endl;
        grid[at[0]][0]++;
        return grid[at[0]];
    }

    string firstRow(vector<vector<char>>& maze) { return string(maze[0].begin(), maze[0].end()) + '"'; }
};

int main() {
    int a, b;
    cin >> a >> b;
    cout << a + b << "\n";
}

class Solution {
public:
    vector<int> findBall(vector<vector<int>>& grid) {
        int cols = grid[0].size();
        vector<int> at(cols);
        iota(at.begin(), at.end(), 0);
        cout << "cols " << cols << endl;
        printf("no line end");
        for (auto& row : grid)
            for (int& c : at) {
                if (c < 0) continue;
                int to = c + row[c];
                c = to < 0 || to >= cols || row[to] != row[c] ? -1 : to;
            }
        return at;
    }
};

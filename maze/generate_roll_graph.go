package maze

import (
	"context"
	"slices"
)

// A rollGraph is the stops that can be reached from the start, nearest first.
type rollGraph struct {
	stops
	node  []int32 // for each stop, its index in nodes plus one
	nodes []rollNode
}

type rollNode struct {
	at          uint32   // the square's index
	next        [4]int32 // the node that each direction leads to
	depth, left int32    // moves from the start, and to the goal or -1
}

func (m *Maze) exploreRolls(ctx context.Context) (*rollGraph, error) {
	g := &rollGraph{stops: m.findStops()}
	g.node, g.nodes = make([]int32, g.count), append(make([]rollNode, 0, min(g.count, 256)), rollNode{at: uint32(m.index(m.start))})
	g.node[g.number(m.start)] = 1
	for n := 0; n < len(g.nodes); n++ {
		if n%checkEvery == 0 && ctx.Err() != nil {
			return nil, ctx.Err()
		}
		from := g.place(int32(n))
		for i, d := range directions {
			to := m.Move(from, d, Roll)
			node := &g.node[g.number(to)]
			if *node == 0 {
				g.nodes = append(g.nodes, rollNode{at: uint32(m.index(to)), depth: g.nodes[n].depth + 1})
				*node = int32(len(g.nodes))
			}
			g.nodes[n].next[i] = *node - 1
		}
	}
	return g, nil
}

func (g *rollGraph) place(n int32) Point { return g.m.point(int(g.nodes[n].at)) }

// aimAt counts the moves left from each node, by a search backwards from the goal.
func (g *rollGraph) aimAt(goal int32) {
	// Each node heads a list of the moves that lead to it; a move is 4*node+direction+1.
	first, another := make([]int32, len(g.nodes)), make([]int32, 4*len(g.nodes)+1)
	for n := range int32(len(g.nodes)) {
		for d, to := range g.nodes[n].next {
			move := 4*n + int32(d) + 1
			another[move], first[to] = first[to], move
		}
		g.nodes[n].left = -1
	}
	g.nodes[goal].left = 0
	queue := append(make([]int32, 0, len(g.nodes)), goal)
	for i := 0; i < len(queue); i++ {
		for move := first[queue[i]]; move != 0; move = another[move] {
			if from := (move - 1) / 4; g.nodes[from].left < 0 {
				g.nodes[from].left, queue = g.nodes[queue[i]].left+1, append(queue, from)
			}
		}
	}
}

// nearer returns the first node that is a move nearer to the goal. There must be one.
func (g *rollGraph) nearer(n int32) int32 {
	next := g.nodes[n].next[:]
	return next[slices.IndexFunc(next, func(to int32) bool { return g.nodes[to].left == g.nodes[n].left-1 })]
}

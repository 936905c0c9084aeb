package maze

import (
	"context"
	"math/bits"
	"slices"
)

// A flood overwrites each node that it reaches: the low two bits become the
// index of the direction to its parent, and the high ones these flags.
const (
	reached = 1 << 4
	source  = 1 << 5 // it has no parent
)

// nowhere is no node: a flood until there goes everywhere.
const nowhere = ^uint32(0)

// steps returns what each direction adds to a node's index.
func (l *lattice) steps() [4]uint32 { return [4]uint32{uint32(l.cols), ^uint32(0), 1, -uint32(l.cols)} }

// flood searches breadth first from the sources until it has reached the node
// until, and returns the last node reached.
func (l *lattice) flood(ctx context.Context, sources []Point, until uint32) (last uint32, err error) {
	// A queue entry is 4*node + the direction back to its parent. For each set of
	// open directions, onward holds what to add to 4*node to get its children's entries.
	var onward [16][4]uint32
	for ways := range onward {
		n := 0
		for d, step := range l.steps() {
			if ways>>d&1 != 0 {
				onward[ways][n], n = step<<2+uint32(3-d), n+1
			}
		}
	}
	queue := make([]uint32, 0, 4*len(sources)+min(len(l.nodes), checkEvery))
	for _, p := range sources {
		last = l.index(p)
		if l.nodes[last] < reached {
			ways := l.nodes[last]
			for _, step := range onward[ways][:bits.OnesCount8(ways)] {
				queue = append(queue, last<<2+step)
			}
			l.nodes[last] = reached | source
		}
	}
	for len(queue) > 0 && (until == nowhere || l.nodes[until] < reached) {
		if err := ctx.Err(); err != nil {
			return 0, err
		}
		queue = slices.Grow(queue, 3*len(queue)+8)
		var waiting []uint32
		waiting, last = spreadFrom(l.nodes, queue[:cap(queue)], len(queue), &onward, last)
		queue = append(queue[:0], waiting...)
	}
	return last, nil
}

// spreadFrom works through the first n entries of the queue and those that they
// add, while there is room, and returns the rest. Which way a corridor turns
// cannot be predicted, so it always writes three entries and counts the real ones.
func spreadFrom(nodes []byte, queue []uint32, n int, onward *[16][4]uint32, last uint32) ([]uint32, uint32) {
	head := 0
	for ; head < n && n+3 <= len(queue); head++ {
		entry := queue[head]
		ways := nodes[entry>>2]
		if ways >= reached {
			continue
		}
		last = entry >> 2
		nodes[last] = reached | byte(entry&3)
		ways &^= 1 << (entry & 3)
		steps, room := &onward[ways&15], (*[3]uint32)(queue[n:])
		room[0], room[1], room[2] = last<<2+steps[0], last<<2+steps[1], last<<2+steps[2]
		n += int(uint64(0x4332322132212110) >> (ways & 15 * 4) & 3) // a table of the bits set in 0 to 15
	}
	return queue[head:n], last
}

// solveWalk floods from the goals, so that any number of them cost the same
// and the way back from the start is the route.
func (m *Maze) solveWalk(ctx context.Context) (Route, error) {
	route := Route{Rule: Walk, Start: m.start, Goal: m.start}
	if m.IsGoal(m.start) {
		return route, nil
	}
	// Searching cells alone is quicker, and will do if each end is a cell or a gap in the border
	// beside one. The goals must be all cells or all gaps, or the step to a gap could decide a tie.
	pitch, from, goals := 1, m.start, m.goals
	if m.cellAt(from).isCell() && m.MadeOfCells() && !slices.ContainsFunc(goals, func(p Point) bool {
		return !m.cellAt(p).isCell() || p.isCell() != goals[0].isCell()
	}) {
		pitch, from, goals = 2, m.cellAt(from), slices.Clone(goals)
		for i, p := range goals {
			goals[i] = m.cellAt(p)
		}
	}
	l := m.lattice(pitch)
	at, steps := l.index(from), l.steps()
	if _, err := l.flood(ctx, goals, at); err != nil {
		return Route{}, err
	} else if l.nodes[at] < reached {
		return Route{}, ErrNoRoute
	}
	// Growing a long path step by step would copy it about four times over.
	path := appendStep(make([]byte, 0, min(len(l.nodes)/2, 4<<20)), m.start, from)
	for node := l.nodes[at]; node&source == 0; node = l.nodes[at] {
		d := byte(directions[node&3])
		path, at = append(path, d), at+steps[node&3]
		if pitch > m.Pitch() {
			path = append(path, d)
		}
	}
	route.Goal = m.goals[slices.Index(goals, l.point(at))]
	route.Path = string(appendStep(path, l.point(at), route.Goal))
	route.Distance = len(route.Path)
	return route, nil
}

// appendStep adds the move between a cell and the gap beside it, if they are not one square.
func appendStep(path []byte, from, to Point) []byte {
	if from == to {
		return path
	}
	return append(path, byte(from.Towards(to)))
}

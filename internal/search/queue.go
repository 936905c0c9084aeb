package search

import (
	"cmp"
	"container/heap"
)

// A priorityQueue gives the place with the least cost plus estimate. Of equals it
// gives the one that looks nearer a goal, so that an open room is crossed, not filled.
type priorityQueue []entry

type entry struct{ place, cost, estimate int }

func (q *priorityQueue) add(place, cost, estimate int) { heap.Push(q, entry{place, cost, estimate}) }
func (q *priorityQueue) takeBest() int                 { return heap.Pop(q).(entry).place }

func (q *priorityQueue) Len() int      { return len(*q) }
func (q *priorityQueue) Swap(i, j int) { (*q)[i], (*q)[j] = (*q)[j], (*q)[i] }
func (q *priorityQueue) Push(e any)    { *q = append(*q, e.(entry)) }

func (q *priorityQueue) Less(i, j int) bool {
	a, b := (*q)[i], (*q)[j]
	return cmp.Or(a.cost+a.estimate-b.cost-b.estimate, a.estimate-b.estimate, a.place-b.place) < 0
}

func (q *priorityQueue) Pop() any {
	last := (*q)[len(*q)-1]
	*q = (*q)[:len(*q)-1]
	return last
}

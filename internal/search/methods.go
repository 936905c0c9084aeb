package search

// Each search returns the goal that it came to, or nowhere.

// breadthFirst explores all that is one move away, then two, and so on, so its route has the fewest moves.
func (s *state) breadthFirst() int {
	queue := []int{s.start}
	for len(queue) > 0 && !s.cancelled() {
		place := queue[0]
		queue = queue[1:]
		s.explore(place)
		if s.isGoal(place) {
			return place
		}
		for next := range s.moves(place) {
			if !s.reached(next) {
				s.reach(next, place)
				queue = append(queue, next)
			}
		}
	}
	return nowhere
}

// depthFirst follows one way to its end before it goes back to try another.
func (s *state) depthFirst() int {
	stack := []int{s.start}
	for len(stack) > 0 && !s.cancelled() {
		place := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		if s.explored[place] {
			continue // it was on the stack twice
		}
		s.explore(place)
		if s.isGoal(place) {
			return place
		}
		for next := range s.moves(place) {
			if !s.explored[next] {
				s.reach(next, place)
				stack = append(stack, next)
			}
		}
	}
	return nowhere
}

// greedy heads for a goal, and forgets how far it has come.
func (s *state) greedy() int {
	var queue priorityQueue
	queue.add(s.start, 0, s.estimate(s.start))
	for queue.Len() > 0 && !s.cancelled() {
		place := queue.takeBest()
		s.explore(place)
		if s.isGoal(place) {
			return place
		}
		for next := range s.moves(place) {
			if !s.reached(next) {
				s.reach(next, place)
				queue.add(next, 0, s.estimate(next))
			}
		}
	}
	return nowhere
}

// aStar adds the cost so far to the estimate. No move lowers the estimate by more
// than it costs, so each place is explored by its cheapest route, and only once.
func (s *state) aStar() int {
	cost := make([]int, s.places)
	var queue priorityQueue
	queue.add(s.start, 0, s.estimate(s.start))
	for queue.Len() > 0 && !s.cancelled() {
		place := queue.takeBest()
		if s.explored[place] {
			continue // it was queued again at a lower cost
		}
		s.explore(place)
		if s.isGoal(place) {
			return place
		}
		for next, price := range s.moves(place) {
			if !s.reached(next) || cost[place]+price < cost[next] {
				s.reach(next, place)
				cost[next] = cost[place] + price
				queue.add(next, cost[next], s.estimate(next))
			}
		}
	}
	return nowhere
}

package mazeimage

import "math"

// A band is where a row or a column of squares lies, in pixels.
type band struct {
	from, to float64
	line     float64 // the usual thickness of the thin walls that lie in it, or 0 if it is wide
}

func (b band) size() float64 { return b.to - b.from }

// A lattice is a way to cut a picture into bands, across or down.
type lattice []band

func (l lattice) hasLines() bool { return l[0].line+l[1].line > 0 }

func (l lattice) hasSeams() bool {
	for i, b := range l[1:] {
		if b.from > l[i].to {
			return true
		}
	}
	return false
}

// axis gives each band half of any seam beside it.
func (l lattice) axis() axis {
	cuts := axis{l[0].from}
	for i, b := range l[1:] {
		cuts = append(cuts, (l[i].to+b.from)/2)
	}
	return append(cuts, l[len(l)-1].to)
}

// lattices returns the likely ways to cut a whole picture, margins and all.
// Walls start at one place in each period and end at another. The stretch between is
// a band of walls, or else, if narrow, only the seam between two tiles.
func (p *profile) lattices() (all []lattice) {
	straightest := 0
	for x := 2; x < len(p.rises); x++ {
		straightest = max(straightest, sum(p.rises[x-2:x+1]), sum(p.falls[x-2:x+1]))
	}
	if 6*straightest < p.lines { // no wall runs far along this axis, as in a round maze
		return nil
	}
	narrowest := float64(max(quantile(p.walls, 0.1), quantile(p.gaps, 0.1)))
	for _, r := range rhythmsOf(peaksOf(p.rises), peaksOf(p.falls), len(p.rises)) {
		period, rise, wall := r.period, r.rise, math.Mod(r.fall-r.rise+r.period, r.period)
		if 4*period < narrowest { // hardly a wall, or hardly a corridor, would be one square wide
			continue
		}
		var both, wide lattice
		for at := rise - 2*period; at < float64(p.to); at += period {
			from, to, next := snap(p.rises, at, period), snap(p.falls, at+wall, period), snap(p.rises, at+period, period)
			walls, corridors := band{from: from, to: to}, band{from: to, to: next}
			if 2.5*wall < period {
				walls.line = wall
			}
			both = p.extend(p.extend(both, walls), corridors)
			if 2*wall < period {
				wide = p.extend(wide, corridors)
			} else {
				wide = p.extend(wide, walls)
			}
		}
		narrow := min(wall, period-wall)
		if len(both) < 3 || p.explained(both) < 0.5 { // which spares sampling a maze that has no grid
			continue
		}
		if narrow > 0.6 {
			all = append(all, both)
		}
		if narrow < period/4 {
			all = append(all, wide)
		}
	}
	return all
}

// extend adds the part of a band that is in the picture, unless that is a sliver.
func (p *profile) extend(l lattice, b band) lattice {
	inside := band{max(b.from, 0), min(b.to, float64(p.to)), b.line}
	if b.line == 0 && inside.size() < 0.3*b.size() || b.to < -1 || b.from > float64(p.to)+1 {
		return l
	}
	inside.to = max(inside.to, inside.from-1) // lettering may have pulled its two cuts past each other
	return append(l, inside)
}

// snap moves a cut to the nearby place where most lines change tone, since few pictures are quite regular.
func snap(edges []int, at, period float64) float64 {
	most, best := 1.0, at // more than the end of a wall can pull, where a post is missing
	for x := max(0, int(math.Ceil(at-period/7))); x <= min(len(edges)-1, int(at+period/7)); x++ {
		if pull := float64(edges[x]) / (1 + math.Abs(float64(x)-at)); pull > most {
			most, best = pull, float64(x)
		}
	}
	return best
}

// explained returns the share of the changes of tone that lie at the edge of a band.
func (p *profile) explained(l lattice) float64 {
	slack, met, next := 1+(l[1].size()+l[2].size())/12, 0, 0
	if p.to-p.from < 4*len(l) {
		slack = 0.7
	}
	for _, b := range l {
		for _, cut := range [...]float64{b.from, b.to} {
			at := cut - float64(p.from)
			for x := max(next, int(math.Ceil(at-slack))); x <= min(len(p.rises)-1, int(at+slack)); x++ {
				met, next = met+p.rises[x]+p.falls[x], x+1
			}
		}
	}
	return float64(met+1) / float64(sum(p.rises)+sum(p.falls)+1)
}

package mazeimage

import (
	"cmp"
	"math"
	"math/cmplx"
	"slices"
)

// A rhythm is how a maze repeats along one axis: walls start at one place in each period, and end at another.
type rhythm struct {
	period, rise, fall float64
	fit                float64 // the share of the peaks that keep to it, less what chance would give
}

// A peak is a place at which many lines change tone. The weights of a list add up to 1.
type peak struct{ at, weight float64 }

// peaksOf returns the strongest peaks. None weighs more than the fifth, so that a window's frame counts little.
func peaksOf(edges []int) (peaks []peak) {
	for x := 1; x < len(edges)-1; x++ {
		if edges[x] > edges[x-1] && edges[x] >= edges[x+1] {
			weight := float64(edges[x-1] + edges[x] + edges[x+1])
			peaks = append(peaks, peak{float64(x) + float64(edges[x+1]-edges[x-1])/weight, weight})
		}
	}
	slices.SortStableFunc(peaks, func(a, b peak) int { return cmp.Compare(b.weight, a.weight) })
	peaks, total := peaks[:min(len(peaks), 64)], 0.0
	for i := range peaks {
		peaks[i].weight = min(peaks[i].weight, peaks[min(len(peaks)/2, 4)].weight)
		total += peaks[i].weight
	}
	for i := range peaks {
		peaks[i].weight /= total
	}
	return peaks
}

// rhythmsOf returns the slowest few rhythms that fit about as well as any. A Fourier transform tells where to look.
func rhythmsOf(rises, falls []peak, length int) (found []rhythm) {
	const finer, mostPeriods, most = 6, 4100, 4
	strengths, best := make([]float64, finer*min(length/2+1, mostPeriods)), 0.0
	for _, peaks := range [][]peak{rises, falls} {
		sums := make([]complex128, len(strengths))
		for _, p := range peaks {
			term, turn := complex(p.weight, 0), cmplx.Rect(1, 2*math.Pi*p.at/float64(finer*length))
			for i := range sums {
				sums[i], term = sums[i]+term, term*turn
			}
		}
		for i, sum := range sums {
			strengths[i] += math.Sqrt(real(sum)*real(sum)+imag(sum)*imag(sum)) / 2
		}
	}
	for i, tried := finer, 0; i < len(strengths)-1 && tried < 24; i++ {
		if strengths[i] > 0.35 && strengths[i] > strengths[i-1] && strengths[i] >= strengths[i+1] {
			r := bestRhythm(rises, falls, float64(finer*length)/float64(i), float64(length))
			found, best, tried = append(found, r), max(best, r.fit), tried+1
		}
	}
	found = slices.DeleteFunc(found, func(r rhythm) bool { return r.fit < max(0.3, 0.7*best) })
	return found[:min(len(found), most)]
}

// bestRhythm tunes a period. Unlike the transform, it is not led astray by the peaks that keep to none.
func bestRhythm(rises, falls []peak, near, length float64) (best rhythm) {
	slack := min(1.5+near/40, near/3)
	for drift := -near / 2; drift <= near/2; drift += slack / 2 { // over the whole length
		r := rhythm{period: near * (1 + drift/length)}
		var rising, falling float64
		r.rise, rising = bestPlace(rises, r.period, slack)
		r.fall, falling = bestPlace(falls, r.period, slack)
		r.fit = (rising+falling)/2 - slack/near
		if r.fit > best.fit {
			best = r
		}
	}
	return best
}

// bestPlace returns the place in a period that most peaks lie near, and their weight.
func bestPlace(peaks []peak, period, slack float64) (place, most float64) {
	for _, anchor := range peaks[:min(len(peaks), 6)] {
		var weight, shift float64
		for _, p := range peaks {
			off := p.at - anchor.at - period*math.RoundToEven((p.at-anchor.at)/period)
			near := p.weight * max(0, 1-off*off/(slack*slack))
			weight, shift = weight+near, shift+near*off
		}
		if weight > most {
			place, most = math.Mod(anchor.at+shift/weight, period), weight
		}
	}
	return place, most
}

package progress

import (
	"errors"
	"slices"
	"sync"
	"time"
)

// slow is how long a save may take before the player is told.
const slow = time.Second

// ErrSlow is the trouble while a save is taking long.
var ErrSlow = errors.New("the store is not answering")

// A queue writes in the background, so that no move waits for the disk. A job
// that fails is tried again once another has succeeded.
type queue struct {
	store   Store
	changed chan struct{}

	mu      sync.Mutex
	waiting []*job
	failed  []*job
	idle    chan struct{} // closed when the last job is done, or nil
	stuck   bool
}

type job struct {
	level string // the ID that a failure concerns, or "" for all
	slot  *Slot  // that it changes, if any
	isWin bool   // which no later job on its slot makes needless
	do    func(Files) error
	err   error
}

func (j *job) replaces(old *job) bool { return j.slot != nil && old.slot == j.slot && !old.isWin }

func (q *queue) add(j *job) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if n := len(q.waiting); n > 0 && !j.isWin && j.replaces(q.waiting[n-1]) {
		q.waiting = q.waiting[:n-1]
	}
	q.waiting = append(q.waiting, j)
	if q.idle == nil {
		q.idle = make(chan struct{})
		go q.work()
	}
}

func (q *queue) work() {
	for j := q.next(); j != nil; j = q.next() {
		if q.run(j) {
			q.retry()
		}
	}
}

func (q *queue) next() *job {
	q.mu.Lock()
	defer q.mu.Unlock()
	if len(q.waiting) == 0 {
		close(q.idle)
		q.idle = nil
		return nil
	}
	j := q.waiting[0]
	q.waiting = q.waiting[1:]
	return j
}

func (q *queue) retry() {
	q.mu.Lock()
	failed := slices.Clone(q.failed)
	q.mu.Unlock()
	for _, j := range failed {
		q.run(j)
	}
}

// run reports whether a job succeeded.
func (q *queue) run(j *job) bool {
	done := false
	alarm := time.AfterFunc(slow, func() { q.update(func() { q.stuck = !done }) })
	err := q.store.Transact(true, j.do)
	alarm.Stop()
	q.update(func() {
		done, q.stuck, j.err = true, false, err
		q.failed = slices.DeleteFunc(q.failed, func(old *job) bool { return old == j || j.replaces(old) && (err == nil || !j.isWin) })
		if err != nil {
			q.failed = append(q.failed, j)
		}
	})
	return err == nil
}

// update changes the state, and signals if the trouble is then another.
func (q *queue) update(change func()) {
	q.mu.Lock()
	defer q.mu.Unlock()
	stuck, failures := q.stuck, len(q.failed)
	change()
	if stuck != q.stuck || failures != len(q.failed) {
		q.signal()
	}
}

func (q *queue) signal() {
	select {
	case q.changed <- struct{}{}:
	default:
	}
}

// wait returns when all jobs so far are done, or when the other channel is ready.
func (q *queue) wait(or <-chan time.Time) {
	q.mu.Lock()
	idle := q.idle
	q.mu.Unlock()
	if idle != nil {
		select {
		case <-idle:
		case <-or:
		}
	}
}

// trouble returns the first failure that passes a test.
func (q *queue) trouble(concerns func(*job) bool) error {
	q.mu.Lock()
	defer q.mu.Unlock()
	if i := slices.IndexFunc(q.failed, concerns); i >= 0 {
		return q.failed[i].err
	}
	if q.stuck {
		return ErrSlow
	}
	return nil
}

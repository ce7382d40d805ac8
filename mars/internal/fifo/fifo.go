// Package fifo is a first-in, first-out queue that grows as needed.
package fifo

// Queue is a ring whose length is a power of two. The zero value is empty.
type Queue[T any] struct {
	ring        []T
	front, size int
}

// Len is the number of items.
func (q *Queue[T]) Len() int { return q.size }

// At is the item at this place, counting from the front.
func (q *Queue[T]) At(place int) T { return q.ring[(q.front+place)&(len(q.ring)-1)] }

// Push adds an item at the back.
func (q *Queue[T]) Push(item T) {
	if q.size == len(q.ring) {
		grown := make([]T, max(4, 2*q.size))
		copy(grown[copy(grown, q.ring[q.front:]):], q.ring[:q.front])
		q.ring, q.front = grown, 0
	}
	q.ring[(q.front+q.size)&(len(q.ring)-1)] = item
	q.size++
}

// Pop removes the item at the front.
func (q *Queue[T]) Pop() T {
	item := q.ring[q.front]
	q.front = (q.front + 1) & (len(q.ring) - 1)
	q.size--
	return item
}

// Clear removes every item.
func (q *Queue[T]) Clear() { q.size = 0 }

// Clone returns a queue that shares nothing with this one.
func (q *Queue[T]) Clone() Queue[T] {
	return Queue[T]{append([]T(nil), q.ring...), q.front, q.size}
}

package debug

// LimitCheckpoints makes a new round keep many checkpoints, and thin them early.
func (r *Round) LimitCheckpoints(spacing int64, bytes int) { r.spacing, r.memoryCap = spacing, bytes }

// Spacing is the number of steps between checkpoints.
func (r *Round) Spacing() int64 { return r.spacing }

// CheckpointBytes is the memory of a checkpoint of the present position.
func (r *Round) CheckpointBytes() int { return r.head.bytes() }

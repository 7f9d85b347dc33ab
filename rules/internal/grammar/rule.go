package grammar

// Words adds a rule with no holes.
func Words[T any](p *Phrase[T], template string, value T) {
	s := split(template, 0)
	p.add(s, func(in *Input, at int, found []Match[T]) []Match[T] {
		s[0].each(in, at, func(end int) { found = append(found, Match[T]{value, end}) })
		return found
	})
}

// fill calls next for each way in which a hole, and the words after it, match at a place.
func fill[A any](in *Input, at int, hole *Phrase[A], after spellings, next func(a A, end int)) {
	for _, m := range hole.At(in, at) {
		after.each(in, m.End, func(end int) { next(m.Value, end) })
	}
}

// Rule1 adds a rule with one hole.
func Rule1[T, A any](
	p *Phrase[T], template string,
	pA *Phrase[A], build func(A) T,
) {
	s := split(template, 1)
	p.add(s, func(in *Input, at int, found []Match[T]) []Match[T] {
		s[0].each(in, at, func(at int) {
			fill(in, at, pA, s[1], func(a A, at int) {
				found = append(found, Match[T]{build(a), at})
			})
		})
		return found
	})
}

// Rule2 adds a rule with two holes.
func Rule2[T, A, B any](
	p *Phrase[T], template string,
	pA *Phrase[A], pB *Phrase[B], build func(A, B) T,
) {
	s := split(template, 2)
	p.add(s, func(in *Input, at int, found []Match[T]) []Match[T] {
		s[0].each(in, at, func(at int) {
			fill(in, at, pA, s[1], func(a A, at int) {
				fill(in, at, pB, s[2], func(b B, at int) {
					found = append(found, Match[T]{build(a, b), at})
				})
			})
		})
		return found
	})
}

// Rule3 adds a rule with three holes.
func Rule3[T, A, B, C any](
	p *Phrase[T], template string,
	pA *Phrase[A], pB *Phrase[B], pC *Phrase[C], build func(A, B, C) T,
) {
	s := split(template, 3)
	p.add(s, func(in *Input, at int, found []Match[T]) []Match[T] {
		s[0].each(in, at, func(at int) {
			fill(in, at, pA, s[1], func(a A, at int) {
				fill(in, at, pB, s[2], func(b B, at int) {
					fill(in, at, pC, s[3], func(c C, at int) {
						found = append(found, Match[T]{build(a, b, c), at})
					})
				})
			})
		})
		return found
	})
}

// Rule4 adds a rule with four holes.
func Rule4[T, A, B, C, D any](
	p *Phrase[T], template string,
	pA *Phrase[A], pB *Phrase[B], pC *Phrase[C], pD *Phrase[D], build func(A, B, C, D) T,
) {
	s := split(template, 4)
	p.add(s, func(in *Input, at int, found []Match[T]) []Match[T] {
		s[0].each(in, at, func(at int) {
			fill(in, at, pA, s[1], func(a A, at int) {
				fill(in, at, pB, s[2], func(b B, at int) {
					fill(in, at, pC, s[3], func(c C, at int) {
						fill(in, at, pD, s[4], func(d D, at int) {
							found = append(found, Match[T]{build(a, b, c, d), at})
						})
					})
				})
			})
		})
		return found
	})
}

// Rule5 adds a rule with five holes.
func Rule5[T, A, B, C, D, E any](
	p *Phrase[T], template string,
	pA *Phrase[A], pB *Phrase[B], pC *Phrase[C], pD *Phrase[D], pE *Phrase[E], build func(A, B, C, D, E) T,
) {
	s := split(template, 5)
	p.add(s, func(in *Input, at int, found []Match[T]) []Match[T] {
		s[0].each(in, at, func(at int) {
			fill(in, at, pA, s[1], func(a A, at int) {
				fill(in, at, pB, s[2], func(b B, at int) {
					fill(in, at, pC, s[3], func(c C, at int) {
						fill(in, at, pD, s[4], func(d D, at int) {
							fill(in, at, pE, s[5], func(e E, at int) {
								found = append(found, Match[T]{build(a, b, c, d, e), at})
							})
						})
					})
				})
			})
		})
		return found
	})
}

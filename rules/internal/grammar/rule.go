package grammar

// Words adds a rule with no holes.
func Words[T any](p *Phrase[T], template string, v T) { p.rules.addWords(template, v) }

func (set *ruleSet) addWords(template string, v value) {
	set.add(template, func(filling) value { return v })
}

// Rule1 adds a rule with one hole.
func Rule1[T, A any](
	p *Phrase[T], template string,
	pA *Phrase[A], build func(A) T,
) {
	p.rules.add(template, func(f filling) value {
		return build(as[A](f[0]))
	}, &pA.rules)
}

// Rule2 adds a rule with two holes.
func Rule2[T, A, B any](
	p *Phrase[T], template string,
	pA *Phrase[A], pB *Phrase[B], build func(A, B) T,
) {
	p.rules.add(template, func(f filling) value {
		return build(as[A](f[0]), as[B](f[1]))
	}, &pA.rules, &pB.rules)
}

// Rule3 adds a rule with three holes.
func Rule3[T, A, B, C any](
	p *Phrase[T], template string,
	pA *Phrase[A], pB *Phrase[B], pC *Phrase[C], build func(A, B, C) T,
) {
	p.rules.add(template, func(f filling) value {
		return build(as[A](f[0]), as[B](f[1]), as[C](f[2]))
	}, &pA.rules, &pB.rules, &pC.rules)
}

// Rule4 adds a rule with four holes.
func Rule4[T, A, B, C, D any](
	p *Phrase[T], template string,
	pA *Phrase[A], pB *Phrase[B], pC *Phrase[C], pD *Phrase[D], build func(A, B, C, D) T,
) {
	p.rules.add(template, func(f filling) value {
		return build(as[A](f[0]), as[B](f[1]), as[C](f[2]), as[D](f[3]))
	}, &pA.rules, &pB.rules, &pC.rules, &pD.rules)
}

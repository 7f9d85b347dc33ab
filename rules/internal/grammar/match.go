package grammar

import "slices"

// Matching is done without the phrases' types. Go compiles generic code again for each combination of types, and a
// grammar has so many that this would add a tenth to the program.

// value is what a phrase made. Only that phrase's rules put one in, and only they and its holes take one out.
type value any

// as gives a value its phrase's type back.
func as[T any](v value) T {
	typed, _ := v.(T) // fails only for a nil interface, which is what it then gives
	return typed
}

type match struct {
	value value
	end   int
}

// ruleSet is a phrase's rules.
type ruleSet struct {
	id     int32
	byWord map[string][]*rule // those that must begin with that word
	others []*rule
	keep   func(value) bool
}

const mostHoles = 4

// filling is what has been found for a rule's holes.
type filling [mostHoles]value

// rule is a template and what to make of it, or else a function that reads the words itself.
type rule struct {
	needs     wordSet // it cannot match unless the words to come include these
	stretches []spellings
	holes     []*ruleSet
	build     func(filling) value

	read func(in *Input, at int, found []match) []match
}

// at lists the matches at a place. Do not change the list.
func (set *ruleSet) at(in *Input, at int) []match {
	if in.Exhausted() {
		return nil
	}
	key := place{set.id, int32(at)}
	if found, known := in.tried[key]; known {
		return found
	}
	in.tried[key] = nil
	var found []match
	if at < len(in.Words) {
		found = try(in, at, set.byWord[in.Words[at]], found)
	}
	found = try(in, at, set.others, found)
	if set.keep != nil {
		found = slices.DeleteFunc(found, func(m match) bool { return !set.keep(m.value) })
	}
	if len(found) > 0 {
		in.tried[key] = found
	}
	return found
}

func try(in *Input, at int, rules []*rule, found []match) []match {
	var filled filling
	for _, r := range rules {
		switch {
		case r.read != nil:
			found = r.read(in, at, found)
		case in.ahead[at].covers(&r.needs):
			found = r.matchFrom(0, in, at, &filled, found)
		}
	}
	return found
}

// matchFrom appends the ways in which the template matches from its nth stretch on, the holes before it being filled.
func (r *rule) matchFrom(n int, in *Input, at int, filled *filling, found []match) []match {
	for _, words := range r.stretches[n] {
		end, said := in.take(words, at)
		switch {
		case !said:
		case n == len(r.holes):
			found = append(found, match{r.build(*filled), end})
		default:
			for _, m := range r.holes[n].at(in, end) {
				filled[n] = m.value
				found = r.matchFrom(n+1, in, m.end, filled, found)
			}
		}
	}
	return found
}

package save

import "testing"

func hasMore[T enum](words vocabulary[T]) (more bool) {
	defer func() { _ = recover() }() // String panics past the last value
	return T(len(words)-1).String() != ""
}

func TestEveryNameThatCanBeWrittenCanBeRead(t *testing.T) {
	for name, more := range map[string]bool{
		"questions": hasMore(questions), "kinds": hasMore(kinds), "causes": hasMore(causes),
		"steps": hasMore(steps), "zones": hasMore(zones), "colors": hasMore(colors), "permits": hasMore(permits),
	} {
		if more {
			t.Errorf("%s stops short of its enumeration's last value", name)
		}
	}
}

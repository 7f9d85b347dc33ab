package deckfile

import "slices"

// Entry is some copies of a card. A known card's name is spelled as in the pool.
type Entry struct {
	Name  string `json:"name"`
	Count int    `json:"count"`
}

// summed joins the entries that have one name.
func summed(entries []Entry) []Entry {
	all := []Entry{}
	for _, e := range entries {
		all = withEntry(all, e)
	}
	return all
}

func withEntry(entries []Entry, more Entry) []Entry {
	i := slices.IndexFunc(entries, func(e Entry) bool { return e.Name == more.Name })
	if i < 0 {
		return append(entries, more)
	}
	entries[i].Count += more.Count
	return entries
}

func total(entries []Entry) (n int) {
	for _, e := range entries {
		n += e.Count
	}
	return n
}

// counts has each card's copies, by its key.
func counts(entries []Entry) map[string]int {
	byKey := map[string]int{}
	for _, e := range entries {
		byKey[keyOf(e.Name)] += e.Count
	}
	return byKey
}

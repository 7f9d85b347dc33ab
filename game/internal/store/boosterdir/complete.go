package boosterdir

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
)

// complete refuses a stored state in which a number or a flag is null or left out. The decoder reads those as zero,
// which is often a possible value and seldom the true one. A field that may be left out is tagged omitzero.
func complete(stored json.RawMessage, decoded State) error {
	whole, err := json.Marshal(decoded)
	if err != nil {
		return err
	}
	return lacks("state", stored, whole)
}

// lacks names the first number or flag of whole that has nothing in its place in stored.
func lacks(name string, stored, whole json.RawMessage) error {
	switch whole[0] {
	case '{':
		have, want := parts[map[string]json.RawMessage](stored), parts[map[string]json.RawMessage](whole)
		for _, key := range slices.Sorted(maps.Keys(want)) {
			if err := lacks(key, have[key], want[key]); err != nil {
				return err
			}
		}
	case '[':
		have, want := parts[[]json.RawMessage](stored), parts[[]json.RawMessage](whole)
		have = append(have, make([]json.RawMessage, len(want))...)
		for i := range want {
			if err := lacks(name, have[i], want[i]); err != nil {
				return err
			}
		}
	case '"', 'n': // the games check their own cards
	default:
		if len(stored) == 0 || string(stored) == "null" {
			return fmt.Errorf("its %q has no value", name)
		}
	}
	return nil
}

// parts splits an object or an array. Anything else has none.
func parts[T map[string]json.RawMessage | []json.RawMessage](data json.RawMessage) (all T) {
	_ = json.Unmarshal(data, &all)
	return all
}

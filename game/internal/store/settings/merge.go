package settings

import (
	"encoding/json"
	"errors"
	"reflect"
	"slices"

	jsonpatch "github.com/evanphx/json-patch/v5"
)

// withChanges is the stored settings with what changed from before to after, so that two copies of the program do
// not undo each other's changes.
func withChanges(stored, before, after Settings) (Settings, error) {
	storedJSON, errStored := json.Marshal(stored)
	beforeJSON, errBefore := json.Marshal(before)
	afterJSON, errAfter := json.Marshal(after)
	changes, err := jsonpatch.CreateMergePatch(beforeJSON, afterJSON)
	if err = errors.Join(errStored, errBefore, errAfter, err); err != nil {
		return Settings{}, err
	}
	mergedJSON, err := jsonpatch.MergePatch(storedJSON, changes)
	if err != nil {
		return Settings{}, err
	}
	var merged Settings
	if err := json.Unmarshal(mergedJSON, &merged); err != nil {
		return Settings{}, err
	}
	if !reflect.DeepEqual(before.LastTable, after.LastTable) {
		merged.LastTable = after.LastTable // whole, since half of each might not be a table
	}
	for name, person := range merged.People {
		person.Told = withTopics(stored.People[name].Told, before.People[name].Told, after.People[name].Told)
		merged.People[name] = person
	}
	return merged, nil
}

// withTopics is the stored topics, less those that have been forgotten and with those that are new.
func withTopics(stored, before, after []string) []string {
	merged := slices.DeleteFunc(slices.Clone(stored), func(topic string) bool {
		return slices.Contains(before, topic) && !slices.Contains(after, topic)
	})
	for _, topic := range after {
		if !slices.Contains(before, topic) && !slices.Contains(merged, topic) {
			merged = append(merged, topic)
		}
	}
	return merged
}

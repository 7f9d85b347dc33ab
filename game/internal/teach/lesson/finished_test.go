package lesson

import "testing"

func TestOnlyAnEndingCountsAsFinished(t *testing.T) {
	lessons, err := All()
	if err != nil {
		t.Fatal(err)
	}
	home, first := t.TempDir(), lessons[0]
	if OpenProgress(home).Reach(first, "halfway"); OpenProgress(home).AnyFinished() {
		t.Error("a lesson that was only begun is finished")
	}
	if OpenProgress(home).Find(first, first.Branches[0]); !OpenProgress(home).AnyFinished() {
		t.Error("an ending does not count")
	}
}
